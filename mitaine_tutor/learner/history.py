"""What a learner has done in Practice. It is immutable, and every part of it has a bound."""

import base64
import hashlib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self

from ..puzzles.levels import LEVELS
from ..puzzles.links import is_id
from ..puzzles.themes import THEMES
from ..store.codec import among, at_most, between, spelt

RECENT = 10  # answers that make a theme's strength
MOST_SEEN = 5000
MOST_FAILED = 100
MOST_DAYS = 60
MOST_TRIES = 10**9
LAST_SECOND = 2**33  # in the year 2242
STEP_UP, STEP_DOWN = 0.2, 0.6  # the level settles where three answers in four are right

_MARK = 4  # characters
Number = Annotated[int, between(0, MOST_TRIES)]
Second = Annotated[int, between(0, LAST_SECOND)]  # since 1970
Level = Annotated[float, between(LEVELS[0], LEVELS[-1])]
Theme = Annotated[str, among(THEMES)]
Day = Annotated[str, spelt(r"[0-9]{4}(-[0-9]{2}){2}")]


class Skill(NamedTuple):
    """How a theme is going, then its FSRS card."""

    tries: Annotated[int, between(1, MOST_TRIES)]
    recent: Annotated[str, spelt(f"[01]{{1,{RECENT}}}")]  # oldest first: 1 for right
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


def mark(id: str) -> str:
    """A short stand-in for an id. A clash only makes one puzzle look done."""
    return base64.urlsafe_b64encode(hashlib.blake2s(id.encode(), digest_size=3).digest()).decode()


def stepped(level: float, right: bool) -> float:
    return round(min(max(level + (STEP_UP if right else -STEP_DOWN), LEVELS[0]), LEVELS[-1]), 1)


@dataclass(frozen=True)
class History:
    version: Literal[1] = 1
    tries: Number = 0  # first answers only
    right: Number = 0
    level: Level = LEVELS[0]
    skills: Mapping[Theme, Skill] = field(default_factory=dict)
    # Marks end to end, and ids; both oldest first.
    seen: Annotated[str, spelt(f"([A-Za-z0-9_-]{{{_MARK}}}){{0,{MOST_SEEN}}}")] = ""
    failed: Annotated[tuple[Annotated[str, is_id], ...], at_most(MOST_FAILED)] = ()
    streak: Number = 0
    best_streak: Number = 0
    days: Annotated[Mapping[Day, bool], at_most(MOST_DAYS)] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.right > self.tries or self.streak > self.best_streak:
            raise ValueError("more right than tried")

    @cached_property
    def _marks(self) -> dict[str, None]:
        return dict.fromkeys(self.seen[at : at + _MARK] for at in range(0, len(self.seen), _MARK))

    def has_seen(self, id: str) -> bool:
        return mark(id) in self._marks

    def with_first_answer(self, id: str, right: bool, skills: Mapping[str, Skill]) -> Self:
        return replace(
            self,
            tries=min(self.tries + 1, MOST_TRIES),
            right=min(self.right + right, MOST_TRIES),
            level=stepped(self.level, right),
            skills={**self.skills, **skills},
            seen=(self.seen + mark(id))[-MOST_SEEN * _MARK :],
        )

    def with_failure(self, id: str, failed: bool) -> Self:
        """A failure goes to the back of the queue, and a success takes it off."""
        others = tuple(other for other in self.failed if other != id)
        return replace(self, failed=(*others, id)[-MOST_FAILED:] if failed else others)

    def with_streak(self, right: bool) -> Self:
        streak = min(self.streak + 1, MOST_TRIES) if right else 0
        return replace(self, streak=streak, best_streak=max(streak, self.best_streak))

    def with_day(self, day: str, right: bool) -> Self:
        """Only a day's first answer counts."""
        return replace(self, days=_latest({day: right, **self.days}))

    def merge(self, other: Self) -> Self:
        """Both histories in one. Merging the same file twice changes nothing more."""
        fuller, lesser = (other, self) if other.tries > self.tries else (self, other)
        new = sum(each not in fuller._marks for each in lesser._marks) if lesser.tries else 0
        # A history does not say which of its puzzles were right, so a part counts at its rate.
        right = fuller.right + round(lesser.right * new / max(lesser.tries, new, 1))
        skills = dict(self.skills)
        for theme, skill in other.skills.items():
            if theme not in skills or skill.tries > skills[theme].tries:
                skills[theme] = skill
        return replace(
            fuller,
            tries=min(fuller.tries + new, MOST_TRIES),
            right=min(right, MOST_TRIES),
            skills=skills,
            seen="".join(_joined(other._marks, self._marks, MOST_SEEN)),
            failed=_joined(other.failed, self.failed, MOST_FAILED),
            best_streak=max(self.best_streak, other.best_streak),
            days=_latest({**other.days, **self.days}),
        )


def _joined(theirs: Iterable[str], ours: Collection[str], most: int) -> tuple[str, ...]:
    return (*(item for item in theirs if item not in ours), *ours)[-most:]


def _latest(days: Mapping[str, bool]) -> dict[str, bool]:
    return dict(sorted(days.items())[-MOST_DAYS:])
