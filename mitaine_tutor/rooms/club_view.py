"""What a learner knows of a club's room, and what only its teacher does."""

from dataclasses import dataclass, field
from hashlib import blake2s
from typing import Annotated, NamedTuple

from ..store.codec import matching, one_line

MOST_MEMBERS = 1000  # as a class
MOST_DEVICES = 5  # of a member
MOST_WORK = 20  # assignments at a time
MOST_AT_ONCE = 25  # results in the teacher's view. The next come once those are taken.
LARGEST_RESULT = 60_000  # characters, packed
LONGEST_VOTE = 1_500
LONGEST_QUESTION = 1_000
TABLE_SIZES = (2, 3, 4)
MATCH_DEALS = (1, 2, 4)

PackedResult = Annotated[str, matching(f"[A-Za-z0-9_-]{{1,{LARGEST_RESULT}}}")]
Device = Annotated[str, matching("[0-9a-f]{12}")]
Vote = Annotated[str, one_line(LONGEST_VOTE)]  # an attempt, which the teacher's device judges
Example = Annotated[str, one_line(LONGEST_QUESTION)]  # a question, as the projector's address


def digest_of(text: str) -> str:
    return blake2s(text.encode(), digest_size=6).hexdigest()


class Poll(NamedTuple):
    number: int
    question: Example
    revealed: bool = False


class Standing(NamedTuple):
    """A player of a duplicate match."""

    place: int
    member: str  # in a learner's view, only their own
    name: str
    seat: int  # from 0: those with the same one held the same cards
    points: int
    ahead: float  # of the average of that seat, in points over the opponents


@dataclass(frozen=True)
class MatchView:
    duplicate: bool
    tables: int
    finished: int  # of the tables
    deals: int  # that every table has played
    standings: list[Standing]


class TableRow(NamedTuple):
    room: str
    names: list[str]  # a computer has none
    over: bool
    deals: int  # that it has finished


class Person(NamedTuple):
    member: str
    name: str
    here: bool


class Parcel(NamedTuple):
    """The latest result from one of a member's devices."""

    member: str
    device: str
    digest: str
    waiting: bool  # it is still in the room
    result: str  # if it is among the first that wait


@dataclass(frozen=True)
class Desk:
    """The teacher's part."""

    people: list[Person]
    parcels: list[Parcel]
    votes: list[str]  # with no names
    tables: list[TableRow]


@dataclass(frozen=True)
class ClubView:
    """Whoever has not joined sees only the first two."""

    title: str
    locked: bool
    name: str = ""  # the viewer's, if they have joined
    work: list[str] = field(default_factory=list)  # assignments, as their links carry them
    recalls: int = 0  # the times that the teacher has asked for their result again
    poll: Poll | None = None
    vote: str = ""
    table: str = ""  # where the viewer is seated
    playing: bool = False  # there
    match: MatchView | None = None
    attended: bool = False  # the teacher has the site open
    desk: Desk | None = None
