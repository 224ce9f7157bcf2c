"""What every kind of puzzle can do: ask, know its answer, and diagnose a wrong one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import ClassVar, Generic, NamedTuple, TypeVar

from ...explanation import Words, seat_names
from ...game import Line, Outcome, Source
from ..chance import Chance
from ..levels import level_of, table_features
from ..links import write_id
from ..misconceptions import Misconception
from ..phrases import the_card
from ..puzzle import Puzzle
from ..themes import Facts, themes_of

Answer = TypeVar("Answer")
OPTIONS = 4


class Mistake(NamedTuple):
    """A misconception, and the moves that it misreads."""

    misconception: Misconception
    misread: tuple[Outcome, ...] = ()

    def reason(self, words: Words) -> str:
        """A clause: "leaves out the stolen Mitten of 7s"."""
        stolen = [
            _earlier_group(words, outcome, line)
            for outcome in self.misread
            for line in outcome.lines
            if line.source is Source.STOLEN
        ]
        card = the_card(words, self.misread[0].move.card) if self.misread else ""
        return words(f"mistakes.{self.misconception.name}", stolen=words.join(stolen), card=card)


def _earlier_group(words: Words, outcome: Outcome, line: Line) -> str:
    """A side does not steal from itself."""
    assert line.group and line.caller is not None
    own = outcome.before.side(line.caller) == outcome.side
    key = "mistakes.collected" if own else "mistakes.stolen"
    return words(key, group=line.group, name=words.group(line.group, line.rank))


class Verdict(NamedTuple):
    right: bool
    text: str
    suspects: tuple[Mistake, ...] = ()  # every known misconception that gives this wrong answer


class Question(ABC, Generic[Answer]):
    watched: ClassVar[bool] = True  # whether the learner sees the moves before answering

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    @cached_property
    def id(self) -> str:
        return write_id(self.puzzle)

    @cached_property
    def answer(self) -> Answer:
        return self.work_out()

    @cached_property
    def themes(self) -> tuple[str, ...]:
        return themes_of(self.facts)

    @property
    def features(self) -> dict[str, bool]:
        return table_features(self.facts, len(self.puzzle.moves))

    @property
    def level(self) -> int:
        return level_of(self.features)

    @property
    def viewer(self) -> int:
        """The learner's seat."""
        return 0

    @property
    def facts(self) -> Facts:
        """The moves that the answer turns on."""
        return self.puzzle.history

    @property
    def sight(self) -> str:
        """What the learner is shown, up to suits. No two puzzles of the bank share it."""
        return f"{self.puzzle.ask}:{self.puzzle.public_shape}"

    @property
    def posable(self) -> bool:
        """Whether the question makes sense here. It must be quick: links are untrusted."""
        return bool(self.puzzle.moves)

    @property
    def worthwhile(self) -> bool:
        """Whether the generator keeps it."""
        return True

    @abstractmethod
    def work_out(self) -> Answer: ...

    @abstractmethod
    def exported(self) -> object:
        """The answer as JSON."""

    @abstractmethod
    def prompt(self, words: Words) -> str: ...

    @abstractmethod
    def label(self, words: Words, answer: Answer) -> str:
        """An answer in words, to stand inside a sentence."""

    def working(self, words: Words) -> list[str]:
        """How to reach the answer, where the moves' own explanations do not say."""
        return []

    def recomputed(self) -> Iterator[tuple[Mistake, Answer]]:
        """The answer under each known misconception."""
        return iter(())

    @cached_property
    def mistakes(self) -> list[tuple[Mistake, Answer]]:
        return [(mistake, given) for mistake, given in self.recomputed() if not self.accepts(given)]

    def alike(self, one: Answer, other: Answer) -> bool:
        return one == other

    def accepts(self, given: Answer) -> bool:
        return self.alike(given, self.answer)

    def look_alikes(self) -> Iterable[Answer]:
        """Options to offer when the misconceptions give too few."""
        return ()

    @cached_property
    def options(self) -> list[Answer]:
        """The answer among the misconceptions' answers, in an order that gives nothing away."""
        chance = Chance(self.id)
        options = [self.answer]
        for option in (*chance.shuffled(given for _, given in self.mistakes), *self.look_alikes()):
            if len(options) < OPTIONS and not any(self.alike(option, kept) for kept in options):
                options.append(option)
        return chance.shuffled(options)

    def suspects(self, given: Answer) -> tuple[Mistake, ...]:
        return tuple(mistake for mistake, wrong in self.mistakes if self.alike(wrong, given))

    def judge(self, words: Words, given: Answer) -> Verdict:
        answer, said = self.label(words, self.answer), self.label(words, given)
        if self.accepts(given):
            return Verdict(True, words("puzzles.right", answer=answer))
        suspects = self.suspects(given)
        reasons = [mistake.reason(words) for mistake in suspects]
        if len(reasons) == 1:
            diagnosis = words("puzzles.said-because", said=said, reason=reasons[0])
        elif reasons:
            either = words("puzzles.or-that").join(reasons)
            diagnosis = words("puzzles.said-either", said=said, reasons=either)
        else:
            diagnosis = words("puzzles.said", said=said)
        return Verdict(False, f"{diagnosis} {words('puzzles.answer-is', answer=answer)}", suspects)

    def seats(self, words: Words) -> tuple[str, ...]:
        return seat_names(words, self.puzzle.players, self.viewer)

    def sides(self, words: Words) -> list[str]:
        """The sides' names, in the order of the scores."""
        table = self.puzzle.position.table
        if table.players < 4:
            return list(self.seats(words))
        ours = table.side(self.viewer)
        return [
            words("puzzles.our-side" if side == ours else "puzzles.their-side") for side in (0, 1)
        ]
