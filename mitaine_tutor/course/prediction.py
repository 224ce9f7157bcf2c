"""Steps in which the learner predicts, then sees."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ..explanation import Words, seat_names
from ..explanation.seats import relation
from ..game import Move, Outcome, Position, Problem, read_move
from ..puzzles.question import Verdict
from .step import Said, Scene, check_list, check_texts
from .text import in_language


@dataclass(eq=False, kw_only=True)
class Prediction(Scene):
    moves: Sequence[str] = ()  # played out after the answer; the last may be one that is refused
    mistakes: Mapping[Any, Said] = field(default_factory=dict)  # by wrong answer
    silent: bool = False  # no points, hidden hands and no explanation until the answer

    @cached_property
    def playout(self) -> tuple[Move, ...]:
        return tuple(map(read_move, self.moves))

    def read(self) -> None:
        super().read()
        self.hides_score = self.silent
        check_list("moves", self.moves)
        check_texts("mistakes", self.mistakes.values())
        self.start.through(self.playout[:-1])
        if self.right in self.mistakes:
            raise Problem("author.not-a-mistake", text=str(self.right))

    def judge(self, words: Words, given: Any) -> Verdict:
        if self.accepts(given):
            return Verdict(True, "")
        said = self.mistakes.get(given)
        text = "" if said else self.show_me(words)
        return Verdict(False, text, remark=in_language(said or self.done, words.lang))

    def summary(self) -> str:
        return f"{super().summary()}\nthen: {', '.join(self.moves) or '-'}\nanswer: {self.right}"


@dataclass(eq=False, kw_only=True)
class Predict(Prediction):
    """Who takes the pile with the last of the `moves`, and for how much?

    An answer is `(seat, points)`, or None for nobody. The `mistakes` are the wrong ones offered.
    """

    @cached_property
    def right(self) -> tuple[int, int] | None:
        position = self.start.through(self.playout[:-1])[-1]
        last = position.judge(self.playout[-1]) if self.playout else None
        earlier = position.history[len(self.start.history) :]
        if not isinstance(last, Outcome) or any(outcome.taken for outcome in earlier):
            raise Problem("author.predict-moves")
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
        players = self.start.players
        names = seat_names(words, players, self.seat)

        def takes(seat: int, points: int) -> str:
            who = relation(seat, players, self.seat)
            return words("lesson.takes", name=names[seat], who=who, points=points)

        return {
            answer: takes(*answer) if answer else words("lesson.nobody")
            for answer in sorted([self.right, *self.mistakes], key=lambda each: each or (9, 0))
        }


@dataclass(eq=False, kw_only=True)
class Ask(Prediction):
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
