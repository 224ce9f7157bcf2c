"""What a learner has done in Practice."""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from ..puzzles.levels import LEVELS
from ..puzzles.links import is_id
from ..puzzles.themes import THEMES
from ..store.codec import Number, Second, Stamp, among, between, matching
from ..store.merging import greatest, stamp
from ..store.values import Choices, Contents, Value
from .ratings import RATINGS
from .sittings import Marked

RECENT = 10  # answers that make a theme's strength
STEP_UP, STEP_DOWN = 0.2, 0.6  # the level settles where three answers in four are right

Level = Annotated[float, between(LEVELS[0], LEVELS[-1])]
Theme = Annotated[str, among(THEMES)]
Day = Annotated[str, matching(r"[0-9]{4}(-[0-9]{2}){2}")]
PuzzleId = Annotated[str, is_id]


class Skill(NamedTuple):
    """How a theme or an own mistake is going, then its FSRS card."""

    tries: Annotated[int, between(1, 10**9)]
    recent: Annotated[str, matching(f"[01]{{1,{RECENT}}}")]  # oldest first: 1 for right
    level: Level
    state: Annotated[int, between(1, 3)]
    step: Annotated[int, between(0, 9)]
    stability: Annotated[float, between(0.001, 1e6)]
    difficulty: Annotated[float, between(1, 10)]
    reviewed: Second
    due: Second

    @property
    def strength(self) -> float:
        return self.recent.count("1") / len(self.recent)


class Queued(NamedTuple):
    when: Stamp
    waiting: bool  # or else it has since been solved


class Count(NamedTuple):
    tried: Number = 0
    right: Number = 0

    def merge(self, other: "Count") -> "Count":
        return Count(max(self.tried, other.tried), max(self.right, other.right))


@dataclass(frozen=True)
class Form:
    """How Practice is going just now."""

    level: Level = LEVELS[0]
    streak: Number = 0
    every_rule: bool = False  # the learner has asked for rules not yet met


# A first answer is "SECOND:RIGHT:COUNTER", so the earliest sorts first. It is text because there
# may be 100,000. A release that kept only the puzzle's mark has NOT_KEPT, and its own count.
NOT_KEPT = "0"
First = Annotated[str, matching(r"0|[0-9]{10}:[01]:[0-9a-f]{6}")]
FIRSTS: Value[str] = Value("puzzles", First, min, "puzzles")  # by the puzzle's mark
EARLIER_COUNT: Value[Count] = Value("puzzles-counted", Count, Count.merge, "puzzles")
RETRY: Value[Queued] = Value("retry", Queued, max, "puzzles", key=PuzzleId)
SKILLS: Value[Skill] = Value(
    "skills", Skill, greatest(lambda skill: (skill.tries, skill.reviewed)), "puzzles", key=Theme
)
# The learner's own mistakes that have come back, each by its id in the archive.
RETURNS: Value[Skill] = Value("returns", Skill, SKILLS.merge, "puzzles")
DAYS: Value[Marked] = Value("days", Marked, min, "puzzles", key=Day)
BESTS: Value[int] = Value("bests", Number, max, "puzzles")
FORM = Choices("form", Form, "puzzles")
HISTORY = (FIRSTS, EARLIER_COUNT, RETRY, SKILLS, DAYS, BESTS, FORM, RATINGS, RETURNS)


def mark(id: str, size: int = 6) -> str:
    """A short stand-in for a puzzle's id. Earlier releases made them of 3 bytes."""
    digest = hashlib.blake2s(id.encode(), digest_size=size).digest()
    return base64.urlsafe_b64encode(digest).decode()


def marks(ids: Iterable[str]) -> str:
    """Several puzzles, as one part of an address."""
    return ".".join(map(mark, ids))


def stepped(level: float, right: bool) -> float:
    return round(min(max(level + (STEP_UP if right else -STEP_DOWN), LEVELS[0]), LEVELS[-1]), 1)


def queue(saved: Contents, id: str, waiting: bool, after: int = 0) -> None:
    """Puts a puzzle at the back of those to retry, or takes it off."""
    saved.add(RETRY, {id: Queued(stamp(after), waiting)})


@dataclass(frozen=True)
class History:
    """All of it at one moment."""

    contents: Contents = field(default_factory=Contents)

    @classmethod
    def of(cls, saved: Contents) -> Self:
        return cls(saved.copy(HISTORY))

    @property
    def skills(self) -> Mapping[str, Skill]:
        return self.contents[SKILLS]

    @property
    def level(self) -> float:
        return self.contents.chosen(FORM).level

    @property
    def streak(self) -> int:
        return self.contents.chosen(FORM).streak

    @property
    def best_streak(self) -> int:
        return self.contents[BESTS].get("streak", 0)

    @property
    def days(self) -> dict[str, bool]:
        """Whether the first answer to each day's puzzle was right."""
        return {day: first.right for day, first in self.contents[DAYS].items()}

    @cached_property
    def failed(self) -> tuple[str, ...]:
        """The puzzles to retry, oldest first."""
        waiting = [(each.when, id) for id, each in self.contents[RETRY].items() if each.waiting]
        return tuple(id for _, id in sorted(waiting))

    @cached_property
    def counts(self) -> dict[str, Count]:
        """The first answers given on each device."""
        found = Counter(first[11:] for first in self.contents[FIRSTS].values())
        counters = sorted({key[2:] for key in found if key})
        return {c: Count(found[f"0:{c}"] + found[f"1:{c}"], found[f"1:{c}"]) for c in counters}

    @property
    def total(self) -> Count:
        every = [*self.counts.values(), *self.contents[EARLIER_COUNT].values()]
        return Count(sum(each.tried for each in every), sum(each.right for each in every))

    def has_seen(self, id: str) -> bool:
        firsts = self.contents[FIRSTS]
        return mark(id) in firsts or mark(id, 3) in firsts

    def waits(self, id: str) -> bool:
        return self.contents[RETRY].get(id, Queued(0, False)).waiting

    def solved(self, id: str) -> bool:
        return self.has_seen(id) and not self.waits(id)
