"""Where a move's value comes from: the points that follow it, by the way they are scored.

Each part is the mover's side's points less the other side's, so the parts add up to the value.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import StrEnum

from ..game import Group, Outcome, Source, Table
from .compact import (
    DIAMOND,
    HOLDS_DIAMOND,
    LONE,
    MARKS,
    NO_CARD,
    POT,
    RANK_OF,
    TOP,
    House,
    PackedMove,
    Pile,
    addable,
    step,
)


class Part(StrEnum):
    """A call counts under whoever made it, even when another player scores it."""

    DIAMOND = "diamond"
    CLEARS = "clears"
    OWN_CALLS = "own-calls"  # for the cards from the hand
    OWN_ADDS = "own-adds"  # and for what the pile's cards add to that
    OTHER_CALLS = "other-calls"
    OTHER_ADDS = "other-adds"
    OPENING = "opening"  # house rule: the opening pile's groups
    NEXT_ROUND = "next-round"  # the pile left for it, but for the 10 of diamonds


Breakdown = defaultdict[Part, float]
CallParts = tuple[tuple[Part, int], ...]


def call_parts(own: bool, points: int, without_adding: int) -> CallParts:
    """A call's points, split between calling and adding."""
    calls, adds = (Part.OWN_CALLS, Part.OWN_ADDS) if own else (Part.OTHER_CALLS, Part.OTHER_ADDS)
    return (calls, without_adding), (adds, points - without_adding)


def calls_on(table: Table, shares: Sequence[float]) -> CallParts:
    """The parts of the calls on the pile."""
    points = table.rules.points
    return tuple(
        each
        for call in table.calls
        for alone in [points.of(Group(call.group - len(call.added)), call.rank)]
        for each in call_parts(shares[call.seat] > 0, call.points, alone)
    )


def breakdown_of(outcomes: Iterable[Outcome], shares: Sequence[float]) -> Breakdown:
    """The points that these moves scored, by the engine. `shares` is what each seat's count for."""
    found: Breakdown = defaultdict(float)
    for outcome in outcomes:
        table, share = outcome.before, shares[outcome.seat]
        for line in outcome.lines:
            if line.caller is None:
                found[_UNCALLED[line.source]] += share * line.points
                continue
            call = next(c for c in table.calls if (c.rank, c.group) == (line.rank, line.group))
            held = table.rules.points.of(Group(call.group - len(call.added)), call.rank)
            alone = held if call.added else line.points
            for part, points in call_parts(shares[call.seat] > 0, line.points, alone):
                found[part] += share * points
        if left := outcome.leftovers:
            found[Part.DIAMOND] += shares[left.seat] * left.points
    return found


_UNCALLED = {
    Source.CLEAR: Part.CLEARS,
    Source.OPENING: Part.OPENING,
    Source.TEN_OF_DIAMONDS: Part.DIAMOND,
}


def count_plays(
    found: Breakdown,
    pile: Pile,
    calls: CallParts,
    plays: Iterable[tuple[int, PackedMove]],
    shares: Sequence[float],
    weight: float,
    house: House,
) -> Pile:
    """Add a playout's points to a breakdown, on the compact rules, and give the pile left.

    `calls` are those already on the pile, and each play comes with its seat.
    """
    for seat, (face, held) in plays:
        before = pile
        pile, points = step(pile, seat, face, held, house)
        if held:
            by_size = house.points[RANK_OF[face]]
            size = held + addable(before, RANK_OF[face])
            calls += call_parts(shares[seat] > 0, by_size[size], by_size[held])
        elif pile[TOP] == NO_CARD:
            if points:
                for part, some in _taking(before, face, points, calls, house):
                    found[part] += weight * shares[seat] * some
            calls = ()
    return pile


def _taking(pile: Pile, face: int, points: int, calls: CallParts, house: House) -> CallParts:
    """The parts of the points for taking a pile."""
    lying = house.diamond if pile[MARKS] & HOLDS_DIAMOND else 0
    diamond = house.diamond if face == DIAMOND else lying
    opening = pile[POT] - lying
    if calls and pile[LONE]:  # only a double takes a lone card that was called
        (part, called), _ = calls
        return (part, 2 * called), (Part.DIAMOND, points - 2 * called)
    groups = calls or ((Part.CLEARS, points - diamond - opening),)
    return (Part.DIAMOND, diamond), (Part.OPENING, opening), *groups
