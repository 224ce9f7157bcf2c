"""The work that a teacher sets, its link, and the teacher's list of it."""

import hashlib
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Annotated, NamedTuple, Self

from ..game import Problem, Rules
from ..game.rule_codes import read_rules
from ..learner.history import Number
from ..learner.settings import LONGEST_TABLE_NAME
from ..puzzles.kinds import KINDS
from ..puzzles.levels import LEVELS
from ..puzzles.themes import THEMES
from ..store import codec
from ..store.codec import at_most, between, plain
from ..store.storage import Format
from .packing import pack, unpack

LONGEST_TITLE = 60
MOST_LESSONS = 30
MOST_CHECKPOINTS = 5
MOST_DRILLS = 5
MOST_PUZZLES = 20  # in a drill
MOST_SET = 50  # assignments in a teacher's list
LONGEST_LINK = 700  # characters after the route: its QR code still scans across a room
_LARGEST = 20_000  # bytes of JSON


Title = Annotated[str, plain(LONGEST_TITLE)]
Name = Annotated[str, plain(200)]  # of a lesson, a chapter or a topic
Due = Annotated[str, lambda text: not text or str(date.fromisoformat(text)) == text]


class Drill(NamedTuple):
    """So many puzzles on a theme or of a kind; with no topic, on anything."""

    topic: Name = ""
    level: Annotated[int, between(LEVELS[0], LEVELS[-1])] = 2
    size: Annotated[int, between(1, MOST_PUZZLES)] = 5

    @property
    def known(self) -> bool:
        """A link may come from a site with more kinds of puzzle."""
        return self.topic in ("", *THEMES, *KINDS)


@dataclass(frozen=True)
class Assignment:
    title: Title = ""
    due: Due = ""
    lessons: Annotated[tuple[Name, ...], at_most(MOST_LESSONS)] = ()  # the test is one
    checkpoints: Annotated[tuple[Name, ...], at_most(MOST_CHECKPOINTS)] = ()  # by chapter
    drills: Annotated[tuple[Drill, ...], at_most(MOST_DRILLS)] = ()
    same: bool = True  # every learner gets the same puzzles
    code: Annotated[str, read_rules] = "0"  # of its rules
    table: Annotated[str, plain(LONGEST_TABLE_NAME)] = ""  # their name
    seed: Number = 0

    @cached_property
    def id(self) -> str:
        """Two links with one id hold the same work."""
        return hashlib.blake2s(codec.write(self).encode(), digest_size=4).hexdigest()

    @property
    def rules(self) -> Rules:
        return read_rules(self.code)

    @cached_property
    def word(self) -> str:
        return pack(codec.write(self, format="mitaine-assignment", version=1))

    @property
    def route(self) -> str:
        """The learner's link."""
        return f"work/do/{self.word}"

    @property
    def share_route(self) -> str:
        return f"work/share/{self.word}"

    @property
    def draft_route(self) -> str:
        """Set work, filled in with this."""
        return f"work/set/{self.word}"

    @classmethod
    def read(cls, word: str) -> Self:
        return codec.read(unpack(word, _LARGEST), cls, "mitaine-assignment", 1)


@dataclass(frozen=True)
class SetWork:
    """What a teacher has set, oldest first."""

    assignments: Annotated[tuple[Assignment, ...], at_most(MOST_SET)] = ()

    def adding(self, new: Assignment) -> Self:
        if len(new.word) > LONGEST_LINK:
            raise Problem("work.link-too-long")
        others = self.without(new).assignments
        return replace(self, assignments=(*others, new)[-MOST_SET:])

    def without(self, old: Assignment) -> Self:
        return replace(self, assignments=tuple(each for each in self.assignments if each != old))


SET_WORK = Format(
    "set-work",
    SetWork(),
    lambda text: codec.read(text, SetWork, "mitaine-set-work", 1),
    lambda work: codec.write(work, format="mitaine-set-work", version=1),
)
