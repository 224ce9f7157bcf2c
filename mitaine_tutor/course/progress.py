"""What a learner has done, and the versioned JSON that the browser keeps it in."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..game import Problem
from .settings import Settings

FORMAT = "mitaine-progress"
VERSION = 1
LONGEST = 250_000  # characters
MOST_STARS = 3


def stars_for(hints: int, retries: int, saw_answer: bool) -> int:
    """Three unaided, two with a little help, one with more or with the answer shown."""
    aid = hints + retries
    return 1 if saw_answer or aid > 2 else 2 if aid else MOST_STARS


@dataclass(frozen=True)
class Progress:
    # Stars by "lesson/step". Ids that the course no longer has are kept.
    steps: Mapping[str, int] = field(default_factory=dict)
    last: str | None = None  # the step done most recently
    settings: Settings = field(default_factory=Settings)
    practice: Any = None  # the puzzle history's JSON

    def stars(self, lesson: str, step: str) -> int:
        return self.steps.get(f"{lesson}/{step}", 0)

    def earn(self, lesson: str, step: str, stars: int) -> Progress:
        """A step done again keeps its best stars."""
        key, best = f"{lesson}/{step}", max(stars, self.stars(lesson, step))
        return replace(self, steps={**self.steps, key: best}, last=key)

    def choose(self, **settings: Any) -> Progress:
        return replace(self, settings=replace(self.settings, **settings))

    def merge(self, other: Progress) -> Progress:
        """The work in both, with the other's settings: importing never loses anything."""
        steps = {key: max(stars, self.steps.get(key, 0)) for key, stars in other.steps.items()}
        practice = self.practice or other.practice
        if self.practice and other.practice:
            practice = _history(self.practice).merge(_history(other.practice)).to_json()
        return Progress({**self.steps, **steps}, other.last or self.last, other.settings, practice)

    def write(self) -> str:
        data = {
            "format": FORMAT,
            "version": VERSION,
            "steps": self.steps,
            "last": self.last,
            "settings": self.settings.to_json(),
            "practice": self.practice,
        }
        return json.dumps(data, separators=(",", ":"))

    @classmethod
    def read(cls, text: str | bytes) -> Progress:
        data = read_versioned(text, FORMAT, VERSION)
        steps, last, practice = data.get("steps"), data.get("last"), data.get("practice")
        if not (
            isinstance(steps, dict)
            and all(type(stars) is int and 1 <= stars <= MOST_STARS for stars in steps.values())
            and isinstance(last, str | None)
        ):
            raise Problem("progress.damaged", part="steps")
        if practice is not None:
            _history(practice)
        return cls(steps, last, Settings.from_json(data.get("settings", {})), practice)


def read_versioned(text: str | bytes, name: str, version: int) -> dict[str, Any]:
    """A stored JSON object of this format, no newer than this release knows."""
    if len(text) > LONGEST:
        raise Problem("progress.too-large", limit=LONGEST // 1000)
    try:
        data = json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError):
        raise Problem("progress.unreadable") from None
    if not isinstance(data, dict) or data.get("format") != name:
        raise Problem("progress.other-format")
    found = data.get("version")
    if type(found) is not int or found < 1:
        raise Problem("progress.damaged", part="version")
    if found > version:
        raise Problem("progress.newer", text=str(found), known=version)
    return data


def _history(data: Any) -> Any:
    # Imported late: a learner who has done no puzzle need not load them.
    from ..puzzles.history import History

    return History.from_json(data)
