"""Steps in which the learner predicts, then sees."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..explanation import Words, seat_names
from ..game import Move, Position, Problem, Refusal, read_move
from .step import Said, Scene, check_list, check_texts
from .text import in_language


@dataclass(eq=False, kw_only=True)
class Question(Scene):
    moves: Sequence[str] = ()  # played out after the answer; the last may be one that is refused
    mistakes: Mapping[Any, Said] = field(default_factory=dict)  # by wrong answer

    @cached_property
    def sequel(self) -> tuple[tuple[Position, ...], Move | None]:
        """The position after each of the `moves`, and the move that is refused, if any."""
        positions = [self.start]
        for number, move in enumerate(self.moves, 1):
            if number == len(self.moves) and isinstance(positions[-1].judge(move), Refusal):
                return tuple(positions[1:]), read_move(move)
            positions.append(positions[-1].play(move))
        return tuple(positions[1:]), None

    @cached_property
    def right(self) -> Any:
        raise NotImplementedError

    def choices(self, words: Words) -> dict[Any, str]:
        """Each answer offered, with its label."""
        raise NotImplementedError

    def read(self) -> None:
        super().read()
        check_list("moves", self.moves)
        check_texts("mistakes", self.mistakes.values())
        _ = self.sequel
        if self.right in self.mistakes:
            raise Problem("author.not-a-mistake", text=str(self.right))

    def summary(self) -> str:
        return f"{super().summary()}\nthen: {', '.join(self.moves) or '-'}\nanswer: {self.right}"


@dataclass(eq=False, kw_only=True)
class Predict(Question):
    """Who takes the pile with the last of the `moves`, and for how much?

    An answer is `(seat, points)`, or None for nobody. The `mistakes` are the wrong ones offered.
    """

    @cached_property
    def right(self) -> tuple[int, int] | None:
        positions, refused = self.sequel
        if refused or not positions or any(each.history[-1].taken for each in positions[:-1]):
            raise Problem("author.predict-moves")
        last = positions[-1].history[-1]
        return (last.seat, last.points) if last.taken else None

    def read(self) -> None:
        super().read()
        seats = range(self.start.players)
        if not self.mistakes or not all(
            wrong is None or (isinstance(wrong, tuple) and len(wrong) == 2 and wrong[0] in seats)
            for wrong in self.mistakes
        ):
            raise Problem("author.predict-answers")

    def choices(self, words: Words) -> dict[Any, str]:
        names = seat_names(words, self.start.players, self.seat)
        return {
            answer: words("lesson.takes", name=names[answer[0]], points=answer[1])
            if answer
            else words("lesson.nobody")
            for answer in sorted([self.right, *self.mistakes], key=lambda each: each or (9, 0))
        }


@dataclass(eq=False, kw_only=True)
class Ask(Question):
    """Any question with set options. `answer` asks the engine, given the position on the table."""

    answer: Callable[[Position], Any]
    options: Mapping[Any, Said] | Sequence[int]  # labels by answer, or plain numbers

    @cached_property
    def right(self) -> Any:
        return self.answer(self.start)

    def read(self) -> None:
        super().read()
        for answer in (self.right, *self.mistakes):
            if answer not in self.options:
                raise Problem("author.not-an-option", text=str(answer))

    def choices(self, words: Words) -> dict[Any, str]:
        if isinstance(self.options, Mapping):
            return {answer: in_language(said, words.lang) for answer, said in self.options.items()}
        return {answer: str(answer) for answer in self.options}
