"""What a learner hands in, as a file and as a link, and how two results become the best of both."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, NamedTuple, Self

from ..learner.answers import (
    ANSWERS,
    EARLIER_MISTAKES,
    MISSES,
    Answer,
    Diagnosed,
    Key,
    mistakes_in,
    summed,
)
from ..learner.history import HISTORY, Count, History
from ..learner.signature import IDS, SIGNATURE, LearnerId, LearnerName, ids_of
from ..learner.sittings import SITTINGS
from ..learner.stars import STARS, Stars, stars_for
from ..store import codec
from ..store.codec import Number, Second
from ..store.merging import Merge, greatest, union
from ..store.values import Contents
from .assignment import OPENED, newest_first
from .checklist import DRILLED, REDONE, Checklist, StepIds, checklist_of
from .packing import LONGEST_ENCODED, pack, unpack

FORMAT, VERSION = "mitaine-result", 2
ROUTE = "class/add"
LARGEST_FILE = 2_000_000  # bytes
LONGEST_LINK = 1_900  # characters of route. With a site's address, a message's 2,000
MOST_MISSES = 1000  # the latest missed puzzles. A teacher's class adds up those of every hand-in
HOUR = 3_600_000  # an answer's time is rounded down to it, which keeps a link short

# What a result is made from.
HANDED_IN = (
    STARS, IDS, SIGNATURE, SITTINGS, ANSWERS, MISSES, EARLIER_MISTAKES, OPENED, DRILLED, REDONE,
    *HISTORY,
)  # fmt: skip

# Of two accounts of a question the earlier stands, and within an hour the one with more misses.
_first: Merge[Answer] = greatest(lambda each: (-each.when, each.lost, each.won, each.hints))


class Score(NamedTuple):
    """The best try at a test, finished or not."""

    right: Number
    answered: Number


@dataclass(frozen=True)
class Answers:
    steps: Mapping[Key, Answer] = field(default_factory=dict)  # by "lesson/step"
    questions: Mapping[Key, Answer] = field(default_factory=dict)  # by "lesson/step/rule"
    puzzles: Mapping[Key, Answer] = field(default_factory=dict)  # only those missed, by id
    mistakes: Mapping[Key, Diagnosed] = field(default_factory=dict)  # by "misconception/topic"

    @classmethod
    def of(cls, saved: Contents) -> Self:
        def told(tries: tuple[Answer, ...]) -> Answer:
            return summed(tries)._replace(when=tries[0].when // HOUR * HOUR)

        asked = {key: told(tries) for key, tries in sorted(saved[ANSWERS].items())}
        missed = [(key, tries) for key, tries in saved[MISSES].items() if tries[0].lost]
        missed.sort(key=lambda each: each[1][0].when)
        return cls(
            {key: each for key, each in asked.items() if key.count("/") < 2},
            {key: each for key, each in asked.items() if key.count("/") >= 2},
            {key: told(tries) for key, tries in missed[-MOST_MISSES:]},
            mistakes_in(saved),
        )

    @property
    def implied_stars(self) -> dict[str, int]:
        """Those that the won steps' tries and hints would give. A link lists only the others."""
        return {key: stars_for(e.hints, e.lost, False) for key, e in self.steps.items() if e.won}

    def merge(self, other: Self) -> Self:
        return type(self)(
            union(_first, self.steps, other.steps),
            union(_first, self.questions, other.questions),
            union(_first, self.puzzles, other.puzzles),
            union(max, self.mistakes, other.mistakes),
        )


@dataclass(frozen=True)
class Result:
    """One hand-in, or several merged. An old export may have no id, name or time."""

    id: Annotated[str, codec.matching("([0-9a-f]{12})?")] = ""
    name: LearnerName = ""
    when: Second = 0
    stars: Mapping[Key, Stars] = field(default_factory=dict)
    puzzles_tried: Number = 0
    puzzles_right: Number = 0
    tests: Mapping[Key, Score] = field(default_factory=dict)  # like the stars, by "lesson/step"
    checklists: tuple[Checklist, ...] = ()  # oldest first
    answers: Answers = field(default_factory=Answers)
    abridged: bool = False  # to fit a link
    other_ids: tuple[LearnerId, ...] = ()
    # The puzzles by the device that they were answered on. The rest were counted by a release.
    counts: Mapping[Key, Count] = field(default_factory=dict)

    def __post_init__(self) -> None:
        shares = [(right, tried) for tried, right in self._every_count.values()]
        shares += self.tests.values()
        shares += [(task.done, task.of) for each in self.checklists for task in each.tasks]
        if not all(0 <= part <= whole for part, whole in shares):
            raise ValueError("a part is more than its whole")

    @classmethod
    def of(cls, saved: Contents, steps: StepIds) -> Self:
        """All of a learner's work, under the name last signed."""
        signature, ids, history = saved.chosen(SIGNATURE), ids_of(saved), History.of(saved)
        scores = [
            {key.rpartition("/")[0]: Score(sum(each.results), len(each.results))}
            for key, each in saved[SITTINGS].items()
            if each.results
        ]
        opened = reversed(newest_first(saved, OPENED))
        return cls(
            ids[0] if ids else "",
            signature.name,
            signature.when,
            dict(sorted(saved[STARS].items())),  # in order, they are most like the known phrases
            *history.total,
            tests=union(max, *scores),
            checklists=tuple(checklist_of(saved, each, steps) for each in opened),
            answers=Answers.of(saved),
            other_ids=tuple(sorted(ids[1:])),
            counts=history.counts,
        )

    @property
    def ids(self) -> set[str]:
        return {self.id, *self.other_ids} - {""}

    @cached_property
    def begun(self) -> set[str]:
        """The lessons and checkpoints with a star, or only a miss or a hint."""
        keys = (*self.stars, *self.answers.steps, *self.tests)
        return {key.partition("/")[0] for key in keys}

    @cached_property
    def unpassed(self) -> dict[str, Score]:
        """The best try at each test that was sat and has no star, by lesson or checkpoint."""
        return {k.partition("/")[0]: e for k, e in self.tests.items() if k not in self.stars}

    @property
    def _every_count(self) -> dict[str, Count]:
        tried = self.puzzles_tried - sum(each.tried for each in self.counts.values())
        right = self.puzzles_right - sum(each.right for each in self.counts.values())
        return {**self.counts, "": Count(tried, right)}

    def merge(self, other: Self) -> Self:
        """The best of both, under the later one's name."""
        later = max(
            self, other, key=lambda each: (each.when, not each.abridged, each.name, each.id)
        )
        counts = union(Count.merge, self._every_count, other._every_count)
        lists = union(Checklist.merge, *({e.id: e} for e in (*self.checklists, *other.checklists)))
        return replace(
            later,
            stars=union(max, self.stars, other.stars),
            puzzles_tried=sum(each.tried for each in counts.values()),
            puzzles_right=sum(each.right for each in counts.values()),
            tests=union(max, self.tests, other.tests),
            checklists=tuple(sorted(lists.values(), key=lambda each: (each.opened, each.id))),
            answers=self.answers.merge(other.answers),
            other_ids=tuple(sorted((self.ids | other.ids) - {later.id})),
            counts={counter: each for counter, each in counts.items() if counter},
        )

    def write(self) -> str:
        return codec.write(self, format=FORMAT, version=VERSION)

    @classmethod
    def from_json(cls, data: object) -> Self:
        """Version 1 lacks only what has a default."""
        return codec.from_json(codec.body(data, FORMAT, VERSION), cls)

    @property
    def encoded(self) -> str:
        """All of it as a link carries it, however long."""
        implied = self.answers.implied_stars
        if not implied or implied.keys() - self.stars.keys():
            return pack(self.write())
        others = replace(self, stars=dict(sorted(self.stars.items() - implied.items())))
        return pack(codec.write(others, format=FORMAT, version=VERSION, implied=True))

    @classmethod
    def from_link(
        cls, encoded: str, largest: int = 250_000, longest: int | None = LONGEST_ENCODED
    ) -> Self:
        data = codec.parse(unpack(encoded, largest, longest))
        implied = isinstance(data, dict) and data.pop("implied", False)
        read = cls.from_json(data)
        return (
            replace(read, stars={**read.answers.implied_stars, **read.stars}) if implied else read
        )

    def for_link(self) -> Self | None:
        """The most of it that fits a message. None if even its stars do not."""
        return self.within(LONGEST_LINK - len(f"{ROUTE}/"))

    def within(self, room: int) -> Self | None:
        """The most of it that is encoded in this many characters."""
        return next((each for each in self._ever_shorter() if len(each.encoded) <= room), None)

    def _ever_shorter(self) -> Iterator[Self]:
        yield self
        kept = self.answers
        for count in (20, 10, 5):
            if count < len(kept.puzzles):
                yield self._abridged(puzzles=dict([*kept.puzzles.items()][-count:]))
        yield self._abridged(puzzles={})
        yield self._abridged(puzzles={}, questions=_counts(kept.questions))
        bare = {"puzzles": {}, "questions": _counts(kept.questions), "steps": _counts(kept.steps)}
        yield self._abridged(**bare)
        yield self._abridged(**bare | {"questions": {}})
        most = sorted(kept.mistakes.items(), key=lambda each: -each[1].times)
        yield self._abridged(**bare | {"questions": {}, "mistakes": dict(most[:8])})
        counted = {name: each._replace(example="") for name, each in most[:8]}
        yield self._abridged(**bare | {"questions": {}, "mistakes": counted})
        yield self._abridged(puzzles={}, questions={}, steps={}, mistakes=dict(most[:8]))
        for count in (30, 10, 3):
            yield replace(
                self, checklists=self.checklists[-count:], answers=Answers(), abridged=True
            )

    def _abridged(self, **parts: Any) -> Self:
        return replace(self, answers=replace(self.answers, **parts), abridged=True)


def _counts(answers: Mapping[str, Answer]) -> dict[str, Answer]:
    return {
        key: Answer(*each[:3], rules=each.rules, when=each.when) for key, each in answers.items()
    }
