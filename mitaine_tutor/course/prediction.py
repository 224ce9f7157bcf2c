"""Steps in which the learner predicts, then sees."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from textwrap import shorten
from typing import Any, Self

from ..explanation import LANGUAGES, Words, seat_names
from ..explanation.seats import relation
from ..game import Kind, Move, Position, Problem, Refused, Rules, read_move
from ..game.rule_codes import changes
from ..notebooks.text import Text, in_language
from ..puzzles.question import Positions, Verdict
from .numbers import Typed, exact, how_far_off, in_figures, is_number, matches, write_answer
from .step import Said, Scene, Step, check_list, check_replies, check_texts, play_through

MOST_SHOWN = 4  # of several right answers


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
    """Any question, at a table or with no cards. With no `options`, the learner types a number.

    `answer` is the right one, a set of them, or a function that finds either, given the position.
    `tolerance` is how far off a typed number may be. With none, it may be rounded to two figures.
    """

    answer: Callable[[Position], Any] | Hashable | Set[Any]
    # Labels by answer, or the answers themselves.
    options: Mapping[Any, Said] | Sequence[Hashable] | None = None
    tolerance: float | Fraction | None = None

    @property
    def at_table(self) -> bool:
        placed = self.hands, self.pile, self.gone, self.deal, self.first, self.moves
        return any(placed) or callable(self.answer)

    @property
    def prelude(self) -> Positions:
        return self.lead_in if self.at_table else ()

    @cached_property
    def rights(self) -> tuple[Any, ...]:
        """Every right answer, in an order that is always the same."""
        found = self._worked_out()
        if not isinstance(found, Set) or found in [*self._offered]:
            return (found,)
        if not found:
            raise Problem("author.no-answer")
        return tuple(sorted(found, key=exact if all(map(is_number, found)) else repr))

    @property
    def right(self) -> Any:
        return self.rights[0]

    @property
    def _offered(self) -> Collection[Any]:
        return self.options if isinstance(self.options, Collection) else ()

    def _worked_out(self) -> Any:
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
        if self.options is None:
            self.form = "number"
            self._read_numbers()
        else:
            self._read_options(self.options)
        for wrong in (wrong for wrong in self.mistakes if self.accepts(wrong)):
            raise Problem("author.right-answer", text=str(wrong))

    def _read_numbers(self) -> None:
        for answer in (*self.rights, *self.mistakes):
            if not is_number(answer):
                raise Problem("author.not-numeric", text=repr(answer))
        if self.tolerance is not None and not (is_number(self.tolerance) and self.tolerance >= 0):
            raise Problem("author.bad-tolerance")

    def _read_options(self, options: object) -> None:
        if self.tolerance is not None:
            raise Problem("author.no-effect", name="tolerance")
        if isinstance(options, str) or not isinstance(options, Collection):
            raise Problem("author.bad-options")
        if not all(isinstance(option, Hashable) for option in options):
            raise Problem("author.bad-options")
        check_texts("options", options.values() if isinstance(options, Mapping) else ())
        for answer in (*self.rights, *self.mistakes):
            if answer not in [*options]:
                listed = shorten(", ".join(map(repr, options)), 80, placeholder="…")
                raise Problem("author.not-an-option", text=repr(answer), options=listed)

    def check(self) -> None:
        with self.named():
            for lang in LANGUAGES if self.form == "pick" else ():
                if not 2 <= len({*self.choices(Words(lang)).values()}) == len(self._offered):
                    raise Problem("author.bad-options")
            if self.playout:
                last = self.start.through(self.playout[:-1])[-1].judge(self.playout[-1])
                if last.kind == Refused.NOT_IN_HAND:
                    play_through("moves", self.start, self.playout)

    def choices(self, words: Words) -> dict[Any, str]:
        options = self._offered
        labels = options if isinstance(options, Mapping) else {each: each for each in options}
        return {
            answer: in_language(said, words.lang)
            if isinstance(said, Text)
            else in_figures(words, said)
            for answer, said in labels.items()
        }

    def accepts(self, given: Any) -> bool:
        if isinstance(given, Typed):
            return any(matches(given, right, self.tolerance) for right in self.rights)
        return given in self.rights

    def judge(self, words: Words, given: Any) -> Verdict:
        """A typed miss gives the answer away only if the next try has another."""
        if not isinstance(given, Typed) or self.accepts(given):
            return super().judge(words, given)
        replies = (said for wrong, said in self.mistakes.items() if matches(given, wrong))
        said = next(replies, "")
        text = "" if said else how_far_off(words, given, self.rights, self.tolerance)
        if self.drawn_with is not None:
            text, said = f"{text} {self.show_me(words)}".strip(), said or self.done
        return Verdict(False, text, remark=in_language(said, words.lang))

    def show_me(self, words: Words) -> str:
        labels = [self.label(words, right) for right in self.rights[:MOST_SHOWN]]
        return words("lesson.answer-is", answer=words.join(labels, "or"))

    def label(self, words: Words, answer: Any) -> str:
        """Another table's answer may be none of the author's options."""
        if isinstance(answer, Typed):
            return answer.text
        if self.options is None:
            return write_answer(words, answer)
        if answer in [*self.options]:
            return super().label(words, answer)
        if isinstance(answer, Kind):
            return words("moves.title", kind=answer)
        if isinstance(answer, Refused):
            return words("yours.refusal")
        if not isinstance(self.options, Mapping):
            return in_figures(words, answer)
        return (
            words("yours.my-answer", answer=answer)
            if type(answer) is int
            else words("yours.other-answer")
        )

    def summary(self) -> str:
        head = super().summary() if self.at_table else f"{Step.summary(self)}\nanswer: {self.right}"
        return " | ".join([head, *map(str, self.rights[1:])])
