"""One member of a class: their latest result, and the one before it."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePath
from typing import NamedTuple, Self
from unicodedata import normalize

from ..game.records.record import printable
from ..learner.answers import Diagnosed, KeptAnswers
from .packing import pack
from .result import Result

LONGEST_FILE_NAME = 80
MOST_PAST = 100  # assignments
ONE_SITTING = 3600  # seconds within which the same work, sent again, is the same hand-in
EXPORTED = "mitaine-progress"  # what every learner's export is called, until somebody renames it

_EXTENSIONS = re.compile(r"(?i)(\.(json|txt))+$")
_COPY = re.compile(r"(?i) ?\(\d+\)$| - cop(y|ie)( \(\d+\))?$| cop(y|ie)( \d+)?$")


class Totals(NamedTuple):
    """Of all that a result holds, whatever the course."""

    steps: int
    stars: int
    puzzles_tried: int
    puzzles_right: int

    @classmethod
    def of(cls, result: Result) -> Self:
        stars = result.stars
        return cls(len(stars), sum(stars.values()), result.puzzles_tried, result.puzzles_right)


@dataclass(frozen=True)
class Learner:
    latest: Result
    before: Result | None = None  # only what shows the change
    file: str = ""  # names a result that has no name
    alias: str = ""  # the teacher's own name for them
    # Tasks done and set, by assignment, of those that have since left the learner's own list.
    past: Mapping[str, tuple[int, int]] = field(default_factory=dict)

    @classmethod
    def of(cls, result: Result, file: str = "") -> Self:
        """macOS decomposes the accents of a file's name."""
        stem = normalize("NFC", printable(_EXTENSIONS.sub("", PurePath(file).name)))[
            :LONGEST_FILE_NAME
        ]
        return cls(result, file="" if result.name.strip() else stem)

    @cached_property
    def given_name(self) -> str:
        return normalize("NFC", printable(self.latest.name)) or self.file or "?"

    @property
    def name(self) -> str:
        return self.alias or self.given_name

    @cached_property
    def key(self) -> str:
        """Unique in a class."""
        if self.latest.id:
            return self.latest.id
        held = self.given_name, sorted(self.latest.stars.items()), self.totals
        return hashlib.blake2s(repr(held).encode(), digest_size=6).hexdigest()

    @cached_property
    def family(self) -> str:
        """Shared by the results that may be one learner's."""
        if self.latest.id:
            return self.latest.id
        original = _COPY.sub("", self.given_name).casefold()
        return self.key if original == EXPORTED else f"/{original}"

    @property
    def totals(self) -> Totals:
        return Totals.of(self.latest)

    @property
    def assignments(self) -> dict[str, tuple[int, int]]:
        return {**self.past, **{each.id: (each.done, each.of) for each in self.latest.checklists}}

    @cached_property
    def words(self) -> tuple[str, str]:
        """Both results, as they are stored."""
        return self.latest.word, pack(self.before.write()) if self.before else ""

    def covers(self, other: Self) -> bool:
        """With no id to go by, a later file is known by holding all the work of an earlier one."""
        ours, theirs = self.latest, other.latest
        return (
            all(ours.stars.get(step, 0) >= stars for step, stars in theirs.stars.items())
            and ours.puzzles_right >= theirs.puzzles_right
            and ours.puzzles_tried - ours.puzzles_right
            >= theirs.puzzles_tried - theirs.puzzles_right
        )

    def joining(self, other: Self) -> Self:
        """Two hand-ins of one learner, in either order."""
        results = [self.latest, self.before, other.latest, other.before]
        latest, *earlier = sorted(filter(None, results), key=_lateness, reverse=True)
        before = next((_outline(each) for each in earlier if not _one_hand_in(latest, each)), None)
        files = sorted(filter(None, (self.file, other.file)), key=lambda name: (len(name), name))
        work = dict(sorted([*self.assignments.items(), *other.assignments.items()]))
        held = {each.id for each in latest.checklists}
        past = [(id, done) for id, done in work.items() if id not in held][:MOST_PAST]
        return type(self)(latest, before, "".join(files[:1]), self.alias or other.alias, dict(past))


def _lateness(result: Result) -> tuple[int, Totals, bool]:
    return result.when, Totals.of(result), not result.abridged


def _one_hand_in(later: Result, earlier: Result) -> bool:
    same = (later.stars, Totals.of(later)) == (earlier.stars, Totals.of(earlier))
    return later.when - earlier.when < ONE_SITTING and same


def _outline(result: Result) -> Result:
    mistakes = {name: Diagnosed(each.times, "") for name, each in result.answers.mistakes.items()}
    stars = dict(sorted(result.stars.items()))
    return replace(result, stars=stars, checklists=(), answers=KeptAnswers(mistakes=mistakes))
