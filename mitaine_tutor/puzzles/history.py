"""What a learner has done in Practice. It is immutable, and every part of it has a bound."""

from __future__ import annotations

import base64
import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from ..game import Problem
from .levels import LEVELS
from .links import is_id
from .themes import THEMES

VERSION = 1
RECENT = 10  # answers that make a theme's strength
MOST_SEEN = 5000
MOST_FAILED = 100
MOST_DAYS = 60
MOST_TRIES = 10**9
LAST_SECOND = 2**33  # in the year 2242
STEP_UP, STEP_DOWN = 0.2, 0.6  # the level settles where three answers in four are right

_MARK = 4  # characters
T = TypeVar("T", int, float)


class Memory(NamedTuple):
    """An FSRS card. Times are seconds since 1970."""

    state: int
    step: int
    stability: float
    difficulty: float
    reviewed: int
    due: int


class Skill(NamedTuple):
    tries: int
    recent: str  # the latest answers, oldest first: 1 for right
    level: float
    memory: Memory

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
    tries: int = 0  # first answers only
    right: int = 0
    level: float = LEVELS[0]
    skills: Mapping[str, Skill] = field(default_factory=dict)
    seen: tuple[str, ...] = ()  # marks, oldest first
    failed: tuple[str, ...] = ()  # ids, oldest first
    streak: int = 0
    best_streak: int = 0
    days: Mapping[str, bool] = field(default_factory=dict)  # daily puzzles: was it right

    def __post_init__(self) -> None:
        days = dict(sorted(self.days.items())[-MOST_DAYS:])
        object.__setattr__(self, "skills", MappingProxyType(dict(self.skills)))
        object.__setattr__(self, "days", MappingProxyType(days))

    @cached_property
    def _seen(self) -> frozenset[str]:
        return frozenset(self.seen)

    def has_seen(self, id: str) -> bool:
        return mark(id) in self._seen

    def with_first_answer(self, id: str, right: bool, skills: Mapping[str, Skill]) -> History:
        return replace(
            self,
            tries=min(self.tries + 1, MOST_TRIES),
            right=min(self.right + right, MOST_TRIES),
            level=stepped(self.level, right),
            skills={**self.skills, **skills},
            seen=(*self.seen, mark(id))[-MOST_SEEN:],
        )

    def with_failure(self, id: str, failed: bool) -> History:
        """A failure goes to the back of the queue, and a success takes it off."""
        others = tuple(other for other in self.failed if other != id)
        return replace(self, failed=(*others, id)[-MOST_FAILED:] if failed else others)

    def with_streak(self, right: bool) -> History:
        streak = min(self.streak + 1, MOST_TRIES) if right else 0
        return replace(self, streak=streak, best_streak=max(streak, self.best_streak))

    def with_day(self, day: str, right: bool) -> History:
        """Only a day's first answer counts."""
        return replace(self, days={day: right, **self.days})

    def merge(self, other: History) -> History:
        """Both histories in one. Merging the same file twice changes nothing more."""
        fuller = other if other.tries > self.tries else self
        skills = dict(self.skills)
        for theme, skill in other.skills.items():
            if theme not in skills or skill.tries > skills[theme].tries:
                skills[theme] = skill
        return replace(
            fuller,
            skills=skills,
            seen=_joined(other.seen, self.seen, MOST_SEEN),
            failed=_joined(other.failed, self.failed, MOST_FAILED),
            best_streak=max(self.best_streak, other.best_streak),
            days={**other.days, **self.days},
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "tries": self.tries,
            "right": self.right,
            "level": self.level,
            "skills": {theme: [*skill[:-1], *skill.memory] for theme, skill in self.skills.items()},
            "seen": "".join(self.seen),
            "failed": list(self.failed),
            "streak": self.streak,
            "best_streak": self.best_streak,
            "days": dict(self.days),
        }

    @classmethod
    def from_json(cls, data: object) -> History:
        """Read untrusted data, and name the first part that is damaged."""
        if not isinstance(data, dict):
            raise _damaged("practice")
        if _number(data.get("version"), 1, MOST_TRIES, "version") > VERSION:
            raise Problem("puzzles.newer-history")
        tries = _number(data.get("tries"), 0, MOST_TRIES, "tries")
        best_streak = _number(data.get("best_streak"), 0, MOST_TRIES, "best_streak")
        return cls(
            tries=tries,
            right=_number(data.get("right"), 0, tries, "right"),
            level=_level(data.get("level"), "level"),
            skills=_skills(data.get("skills")),
            seen=_marks(data.get("seen")),
            failed=_failed(data.get("failed")),
            streak=_number(data.get("streak"), 0, best_streak, "streak"),
            best_streak=best_streak,
            days=_days(data.get("days")),
        )


def _joined(theirs: tuple[str, ...], ours: tuple[str, ...], most: int) -> tuple[str, ...]:
    known = set(ours)
    return (*(item for item in theirs if item not in known), *ours)[-most:]


def _damaged(part: str) -> Problem:
    return Problem("puzzles.bad-history", text=part)


def _number(value: Any, low: T, high: T, part: str) -> T:
    """A whole number, or any number if the bounds are floats. NaN fails both comparisons."""
    if type(value) not in (int, type(low)) or not low <= value <= high:
        raise _damaged(part)
    return type(low)(value)


def _level(value: object, part: str) -> float:
    return _number(value, float(LEVELS[0]), float(LEVELS[-1]), part)


def _text(value: object, pattern: str, part: str) -> str:
    if not isinstance(value, str) or not re.fullmatch(pattern, value):
        raise _damaged(part)
    return value


def _marks(value: object) -> tuple[str, ...]:
    text = _text(value, rf"(?:[A-Za-z0-9_-]{{{_MARK}}}){{0,{MOST_SEEN}}}", "seen")
    return tuple(text[at : at + _MARK] for at in range(0, len(text), _MARK))


def _failed(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or len(value) > MOST_FAILED or not all(map(is_id, value)):
        raise _damaged("failed")
    return tuple(dict.fromkeys(value))


def _days(value: object) -> dict[str, bool]:
    if not isinstance(value, dict) or len(value) > MOST_DAYS:
        raise _damaged("days")
    if not all(isinstance(right, bool) for right in value.values()):
        raise _damaged("days")
    return {_text(day, r"[0-9]{4}(-[0-9]{2}){2}", "days"): right for day, right in value.items()}


def _skills(value: object) -> dict[str, Skill]:
    if not isinstance(value, dict) or not value.keys() <= THEMES.keys():
        raise _damaged("skills")
    return {theme: _skill(row, theme) for theme, row in value.items()}


def _skill(row: object, theme: str) -> Skill:
    match row:
        case [tries, recent, level, state, step, stability, difficulty, reviewed, due]:
            memory = Memory(
                _number(state, 1, 3, theme),
                _number(step, 0, 9, theme),
                _number(stability, 0.001, 1e6, theme),
                _number(difficulty, 1.0, 10.0, theme),
                _number(reviewed, 0, LAST_SECOND, theme),
                _number(due, 0, LAST_SECOND, theme),
            )
            recent = _text(recent, f"[01]{{1,{RECENT}}}", theme)
            return Skill(_number(tries, 1, MOST_TRIES, theme), recent, _level(level, theme), memory)
    raise _damaged(theme)
