"""Who is in a class, and how the teacher's browser keeps it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Annotated, Literal, NamedTuple, Self
from unicodedata import combining, normalize

from ..game import Problem
from ..learner.history import Number
from ..learner.signature import LearnerName
from ..store import codec
from ..store.codec import plain
from ..store.storage import Format
from .learner import LONGEST_FILE_NAME, Learner
from .packing import inflate
from .result import Result

MOST_LEARNERS = 1000  # and results read at once
LONGEST = 1_000_000  # characters stored
FEW_PUZZLES = 5
CODE = 4  # characters of a key that tell two of one name apart

Arrival = Literal["added", "updated", "known"]


@dataclass(frozen=True)
class Roster:
    learners: tuple[Learner, ...] = ()  # by name

    @classmethod
    def of(cls, learners: Iterable[Learner]) -> Self:
        return cls(tuple(sorted(learners, key=lambda each: (_unaccented(each.name), each.key))))

    @cached_property
    def labels(self) -> dict[str, str]:
        """Each learner's name, by key, with a code after a name that is shared."""
        shared = Counter(each.name.casefold() for each in self.learners)
        return {
            each.key: each.name + f" #{each.key[:CODE]}" * (shared[each.name.casefold()] > 1)
            for each in self.learners
        }

    def find(self, key: str) -> Learner | None:
        return next((each for each in self.learners if each.key == key), None)

    def taking(self, results: Iterable[Learner]) -> tuple[Self, list[Arrival]]:
        """The class with these results, and what became of each."""
        families: dict[str, list[Learner]] = defaultdict(list)
        for each in self.learners:
            families[each.family].append(each)
        arrivals = [_take(families[new.family], new) for new in results]
        learners = [each for family in families.values() for each in family]
        if len(learners) > MOST_LEARNERS:
            raise Problem("report.too-many-learners", most=MOST_LEARNERS)
        return self.of(learners), arrivals

    def without(self, key: str) -> Self:
        return self.of(each for each in self.learners if each.key != key)

    def calling(self, key: str, alias: str) -> Self:
        return self.of(
            replace(each, alias=alias) if each.key == key else each for each in self.learners
        )

    def fitted(self) -> Self:
        """To fit storage, the largest results lose old missed puzzles, then what a link lacks."""
        over, learners = len(self.write()) - LONGEST, list(self.learners)
        if over <= 0:
            return self
        for shorten in (_fewer_puzzles, Result.for_link):
            learners.sort(key=lambda each: -len(each.words[0]))
            for at, each in enumerate(learners):
                if (shorter := shorten(each.latest) or each.latest) is not each.latest:
                    learners[at] = replace(each, latest=shorter)
                    over -= len(each.words[0]) - len(learners[at].words[0])
                if over <= 0:
                    return self.of(learners)
        raise Problem("report.full", limit=LONGEST // 1000)

    def write(self) -> str:
        rows = tuple(_Row(*each.words, each.file, each.alias, each.past) for each in self.learners)
        return codec.write(_Stored(rows), format="mitaine-class", version=1)

    @classmethod
    def read(cls, text: str) -> Self:
        stored = codec.read(text, _Stored, "mitaine-class", 1, longest=LONGEST)
        return cls.of(row.learner() for row in stored.learners)


def _take(family: list[Learner], new: Learner) -> Arrival:
    same = [old for old in family if new.latest.id or new.covers(old)]
    same = same or [old for old in family if old.covers(new)][:1]
    joined = reduce(Learner.joining, same, new)
    family[:] = [*(old for old in family if old not in same), joined]
    if not same:
        return "added"
    return "known" if joined.latest == same[0].latest else "updated"


def _fewer_puzzles(result: Result) -> Result | None:
    if len(puzzles := [*result.answers.puzzles.items()]) <= FEW_PUZZLES:
        return None
    answers = replace(result.answers, puzzles=dict(puzzles[-FEW_PUZZLES:]))
    return replace(result, answers=answers, abridged=True)


def _unaccented(name: str) -> str:
    return "".join(char for char in normalize("NFD", name.casefold()) if not combining(char))


class _Row(NamedTuple):
    latest: str
    before: str
    file: Annotated[str, plain(LONGEST_FILE_NAME)]
    alias: LearnerName
    past: Mapping[str, tuple[Number, Number]]

    def learner(self) -> Learner:
        try:
            latest = Result.read(inflate(self.latest, codec.LONGEST))
            before = Result.read(inflate(self.before, codec.LONGEST)) if self.before else None
        except Problem:
            raise Problem("progress.damaged", part="learners") from None
        learner = Learner(latest, before, self.file, self.alias, self.past)
        vars(learner)["words"] = self.latest, self.before  # which spares packing them again
        return learner


@dataclass(frozen=True)
class _Stored:
    learners: Annotated[tuple[_Row, ...], codec.at_most(MOST_LEARNERS)]


CLASS = Format("class", Roster(), Roster.read, Roster.write, LONGEST)
