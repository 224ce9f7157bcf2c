"""The work that a teacher sets, its link, and the lists of it that teachers and learners keep."""

import hashlib
import secrets
from collections.abc import Container
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import count
from typing import Annotated, NamedTuple, Self

from cattrs.gen import make_dict_unstructure_fn, override

from ..course.made_exercise import MadeExercise
from ..game import Problem, Rules
from ..game.rule_codes import read_rules
from ..learner.settings import LONGEST_TABLE_NAME
from ..puzzles.kinds import KINDS
from ..puzzles.levels import LEVELS
from ..puzzles.themes import THEMES
from ..store import codec
from ..store.codec import Number, Stamp, at_most, between, matching, one_line
from ..store.merging import Merge, greatest, stamp
from ..store.values import Choices, Contents, Value
from .packing import pack, unpack

LONGEST_TITLE = 60
MOST_LESSONS = 30
MOST_CHECKPOINTS = 5
MOST_DRILLS = 5
MOST_EXERCISES = 5
MOST_PUZZLES = 20  # in a drill
LONGEST_LINK = 700  # characters after the route: its QR code still scans across a room
_LARGEST = 20_000  # bytes of JSON

AssignmentId = Annotated[str, matching("[0-9a-f]{8}")]
Title = Annotated[str, one_line(LONGEST_TITLE)]
Name = Annotated[str, one_line(200)]  # of a lesson, a chapter or a topic
Due = Annotated[str, lambda text: not text or str(date.fromisoformat(text)) == text]


class Drill(NamedTuple):
    """A number of puzzles on a theme or of a kind; with no topic, on anything."""

    topic: Name = ""
    level: Annotated[int, between(LEVELS[0], LEVELS[-1])] = 2
    size: Annotated[int, between(1, MOST_PUZZLES)] = 5

    @property
    def known(self) -> bool:
        """Whether this site has its topic. A link may come from one with more kinds of puzzle."""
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
    table: Annotated[str, one_line(LONGEST_TABLE_NAME)] = ""  # their name
    seed: Number = 0
    # In a follow-up, what counts only once it is done again: each "lesson", for everybody, and
    # each "lesson/step", for those who did not win it unaided.
    again: Annotated[tuple[Name, ...], at_most(MOST_LESSONS)] = ()
    exercises: Annotated[tuple[MadeExercise, ...], at_most(MOST_EXERCISES)] = ()

    @cached_property
    def id(self) -> str:
        """A hash of its contents. Links and stored work hold it, so it must never change."""
        return hashlib.blake2s(codec.write(self).encode(), digest_size=4).hexdigest()

    @property
    def rules(self) -> Rules:
        return read_rules(self.code)

    @cached_property
    def encoded(self) -> str:
        """The whole assignment, as its links carry it."""
        return pack(codec.write(self, format="mitaine-assignment", version=1))

    @classmethod
    def read(cls, encoded: str) -> Self:
        return codec.read(unpack(encoded, _LARGEST), cls, "mitaine-assignment", 1)


# Without these parts it is written as it always was, so its id stays the same.
_IF_ANY = override(omit_if_default=True)
codec.converter.register_unstructure_hook(
    Assignment,
    make_dict_unstructure_fn(Assignment, codec.converter, again=_IF_ANY, exercises=_IF_ANY),
)


class Listed(NamedTuple):
    """An assignment on a teacher's list, or on a learner's."""

    when: Stamp  # it was first put there
    assignment: Assignment
    seed: Number = 0  # of a learner's own puzzles


_earliest: Merge[Listed] = greatest(lambda each: -each.when)
SET = Value("set", Listed, _earliest, "set", key=AssignmentId, scope="teacher", reset=False)
OPENED = Value("opened", Listed, _earliest, "opened", key=AssignmentId)


@dataclass(frozen=True)
class Unfinished:
    """An assignment that a teacher was still choosing."""

    work: Assignment | None = None
    link: str = ""  # of the one that it started from
    own_rules: bool = False  # it follows the teacher's table


UNFINISHED = Choices("unfinished", Unfinished, "settings", scope="teacher", reset=False)


def newest_first(saved: Contents, value: Value[Listed]) -> list[Assignment]:
    listed = sorted(saved[value].values(), key=lambda each: (-each.when, each.assignment.id))
    return [each.assignment for each in listed]


def numbered(title: str, taken: Container[str]) -> str:
    """The title, with a number after it if it is taken."""
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    titles = (title[: LONGEST_TITLE - len(ending)] + ending for ending in endings)
    return next(each for each in titles if each not in taken)


def set_work(saved: Contents, assignment: Assignment) -> None:
    if len(assignment.encoded) > LONGEST_LINK:
        raise Problem("work.link-too-long")
    saved.add(SET, {assignment.id: Listed(stamp(), assignment)})


def take_on(saved: Contents, assignment: Assignment) -> None:
    saved.add(OPENED, {assignment.id: Listed(stamp(), assignment, secrets.randbelow(10**9))})
