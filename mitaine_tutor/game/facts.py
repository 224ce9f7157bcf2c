"""The kinds of move and of refusal, calls, and the lines of a score."""

from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, Self

from .cards import Card, Group
from .rules import group_points


class Kind(StrEnum):
    DISCARD = "discard"
    CLEAR_FOR_10 = "clear-for-10"
    SWEEP = "sweep"
    MATCH = "match"
    CALL = "call"
    ADD = "add"
    OUTRANK = "outrank"
    CONTINUE = "continue"
    COMPLETE = "complete"
    STEAL = "steal"
    GIVEN_GLOVE = "given-glove"
    DOUBLE_MITTEN = "double-mitten"
    DOUBLE_GLOVE = "double-glove"

    def __repr__(self) -> str:
        return repr(self.value)


class Refused(StrEnum):
    NOT_IN_HAND = "not-in-hand"
    MUST_CONTINUE = "must-continue"
    NOTHING_TO_CALL = "nothing-to-call"
    WRONG_GROUP = "wrong-group"
    PARTNER_CALLING = "partner-calling"
    TOO_LOW = "too-low"

    def __repr__(self) -> str:
        return repr(self.value)


class Source(StrEnum):
    """Where a line of the score comes from."""

    CLEAR = "clear"  # the Mitten of a clear for 10
    OWN = "own"  # the taker's completed call
    STOLEN = "stolen"  # an earlier call on the pile, whoever made it
    GIVEN = "given"  # an added Glove, taken with the fourth card
    DOUBLE = "double"  # a call on an empty pile, scored twice
    OPENING = "opening"  # house rule: a group among the four dealt cards
    TEN_OF_DIAMONDS = "ten-of-diamonds"


class Scoring:
    """Gives a call or a marker its points, which are the standard ones until `worth` is called."""

    # They are not a field, since programs unpack these tuples.

    def worth(self, points: int) -> Self:
        self.points = points
        return self


class _Call(NamedTuple):
    seat: int
    group: Group
    rank: str
    added: tuple[Card, ...]  # pile cards that the call counts
    played: tuple[Card, ...]  # the caller's cards so far
    at: int  # how many cards the pile held when the call was made


class Call(_Call, Scoring):
    @property
    def cards(self) -> tuple[Card, ...]:
        return self.added + self.played

    @property
    def owed(self) -> int:
        return self.group - len(self.added) - len(self.played)

    @cached_property
    def points(self) -> int:  # type: ignore[override]
        return group_points(self.group, self.rank)


class Line(NamedTuple):
    """One line of a score."""

    source: Source
    points: int
    group: Group | None  # None for the 10 of diamonds
    rank: str
    cards: tuple[Card, ...]
    caller: int | None = None  # the seat that called the group, if any did


class Leftovers(NamedTuple):
    """House rule: the pile left by a deal's last card, which goes to the last taker."""

    seat: int
    side: int
    cards: tuple[Card, ...]
    points: int
