"""Steps in which the learner predicts, then sees."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from textwrap import shorten
from typing import Any, Self

from ..explanation import LANGUAGES, Words, seat_names
from ..explanation.seats import relation
from ..game import Kind, Move, Position, Problem, Refused, Rules, read_move
from ..game.rule_codes import changes
from ..notebooks.text import Text, in_language
from ..puzzles.question import Positions, Verdict
from .step import Said, Scene, Step, check_list, check_replies, check_texts, play_through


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
        check_replies(self.mistakes)
        if self.right in [*self.mistakes]:
            raise Problem("author.right-answer", text=str(self.right))

    def read_again(self) -> None:
        self.read_table()
        _ = self.right

    def read_table(self) -> None:
        super().read_table()
        check_list("moves", self.moves)
        play_through("moves", self.start, self.playout[:-1])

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
        position = play_through("moves", self.start, self.playout)[-1]
        played = position.history[len(self.start.history) :]
        if not played or any(outcome.taken for outcome in played[:-1]):
            raise Problem("author.predict-moves")
        last = played[-1]
        if left := last.leftovers:
            return left.seat, left.points
        return (last.seat, last.points) if last.taken else None

    def read(self) -> None:
        super().read()
        if not self.mistakes or not all(map(self._is_answer, self.mistakes)):
            raise Problem("author.predict-answers")

    def _is_answer(self, given: object) -> bool:
        match given:
            case (int(seat), int()):
                return seat in range(self.start.players)
        return given is None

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
    """Any question with set options, at a table or with no cards.

    `answer` is the right option, or a function that finds it, given the position on the table.
    """

    answer: Callable[[Position], Any] | Hashable
    options: Mapping[Any, Said] | Sequence[Hashable]  # labels by answer, or the answers themselves

    @property
    def at_table(self) -> bool:
        placed = self.hands, self.pile, self.gone, self.deal, self.first, self.moves
        return any(placed) or callable(self.answer)

    @property
    def prelude(self) -> Positions:
        return self.lead_in if self.at_table else ()

    @cached_property
    def right(self) -> Any:
        if not callable(self.answer):
            return self.answer
        try:
            return self.answer(self.start)
        except Problem:
            raise
        except Exception as error:
            raise Problem("author.answer-failed", text=f"{type(error).__name__}: {error}") from None

    def under(self, rules: Rules) -> Self:
        """A plain answer cannot be worked out again, if it rests on a rule that changes."""
        if not callable(self.answer) and changes(rules, self.in_force).keys() & self.mentions:
            raise Problem("author.not-posable", text=self.id)
        return super().under(rules)

    def read_table(self) -> None:
        if self.at_table:
            super().read_table()

    def read(self) -> None:
        super().read()
        options = self.options
        if isinstance(options, str) or not isinstance(options, Collection):
            raise Problem("author.bad-options")
        if not all(isinstance(option, Hashable) for option in options):
            raise Problem("author.bad-options")
        check_texts("options", options.values() if isinstance(options, Mapping) else ())
        for answer in (self.right, *self.mistakes):
            if answer not in [*options]:
                listed = shorten(", ".join(map(repr, options)), 80, placeholder="…")
                raise Problem("author.not-an-option", text=repr(answer), options=listed)

    def check(self) -> None:
        with self.named():
            for lang in LANGUAGES:
                if not 2 <= len({*self.choices(Words(lang)).values()}) == len(self.options):
                    raise Problem("author.bad-options")
            if self.playout:
                last = self.start.through(self.playout[:-1])[-1].judge(self.playout[-1])
                if last.kind == Refused.NOT_IN_HAND:
                    play_through("moves", self.start, self.playout)

    def choices(self, words: Words) -> dict[Any, str]:
        options = self.options
        labels = options if isinstance(options, Mapping) else {each: each for each in options}
        return {
            answer: in_language(said, words.lang) if isinstance(said, Text) else str(said)
            for answer, said in labels.items()
        }

    def label(self, words: Words, answer: Any) -> str:
        """Another table's answer may be none of the author's options."""
        if answer in [*self.options]:
            return super().label(words, answer)
        if isinstance(answer, Kind):
            return words("moves.title", kind=answer)
        if isinstance(answer, Refused):
            return words("yours.refusal")
        if not isinstance(self.options, Mapping):
            return str(answer)
        return (
            words("yours.my-answer", answer=answer)
            if type(answer) is int
            else words("yours.other-answer")
        )

    def summary(self) -> str:
        return super().summary() if self.at_table else f"{Step.summary(self)}\nanswer: {self.right}"
