"""The club player: rules of thumb that a person can keep at the table, and no search."""

import random

from ..game import (
    JACK,
    RANKS,
    STANDARD,
    TEN_OF_DIAMONDS,
    Group,
    Kind,
    Move,
    Outcome,
    Points,
    View,
    in_order,
    of_rank,
)
from ..game.odds import at_least
from .scale import scale_of

# In points of the standard table.
JACK_IN_HAND = 4  # it may sweep up the 10 of diamonds later
PAIR_IN_HAND = 9  # for each card of its rank that could still be discarded to it, early on
DIAMOND_IN_HAND = 35
LEAD_FORCED = 3  # after a take, the next player must lead a card that can be cleared
# As shares of a whole.
GROUP_IN_HAND = 0.8  # of its points, lost by breaking it up
GROUP_LATER = 0.7  # of its points, still there if it is not called now
RISK_LATER = 0.6  # of a card's risk, still to be run if it is kept
MOST_FEAR = 0.45  # of losing a call
LAST_TAKE = 0.3  # of the 10 of diamonds, gained by becoming the last taker


def choose(view: View, chance: random.Random) -> Move:
    moves = view.table.legal_moves(in_order(view.hand))
    return max(moves, key=lambda move: (_worth(view, view.table.resolve(move)), chance.random()))


def _worth(view: View, outcome: Outcome) -> float:
    if outcome.taken:
        lead = LEAD_FORCED * view.table.rules.points.mitten / STANDARD.points.mitten
        return outcome.points + lead + _last_take(view, outcome) - _kept(view, outcome.move)
    if outcome.move.call:
        return _call(view, outcome) + _last_take(view, outcome)
    if outcome.kind is Kind.CONTINUE:
        return -_kept(view, outcome.move)
    return _discard(view, outcome) - _kept(view, outcome.move)


def _last_take(view: View, outcome: Outcome) -> float:
    """In the last round, become the last taker while the 10 of diamonds may be left over."""
    table, after = view.table, outcome.after
    if view.stock_size or not table.rules.last_taker_gets_leftovers:
        return 0
    already = table.last_taker is not None and table.side(table.last_taker) == outcome.side
    to_come = TEN_OF_DIAMONDS not in after.pile + after.gone
    return LAST_TAKE * table.rules.points.ten_of_diamonds * (to_come and not already)


def _kept(view: View, move: Move) -> float:
    """Keep groups, Jacks and the 10 of diamonds; be rid of risky cards when it costs nothing."""
    rank, points = move.card.rank, view.table.rules.points
    held = len(of_rank(view.hand, rank))
    standard = JACK_IN_HAND * (rank == JACK) + DIAMOND_IN_HAND * (move.card == TEN_OF_DIAMONDS)
    worth = standard * scale_of(points).diamond
    if held == 1:
        return worth - RISK_LATER * _gift(view, rank)
    group = points.of(Group(held), rank)
    return worth + GROUP_IN_HAND * group + _wait(view, rank)


def _wait(view: View, rank: str) -> float:
    """A pair is worth holding while somebody may yet discard its rank."""
    turns = min(len(view.hand) - 2, 3) / 3
    gain = _added(view.table.rules.points) / _added(STANDARD.points)
    return PAIR_IN_HAND * gain * len(of_rank(view.unseen, rank)) * turns


def _added(points: Points) -> int:
    """What a pair gains by being added to a card."""
    return max(points.glove - points.mitten, 0)


def _call(view: View, outcome: Outcome) -> float:
    """Call what is likely to stand. Beware of doubles, and of outranking your partner."""
    table, call = outcome.after, outcome.after.calls[-1]
    stake, points = table.at_stake, table.rules.points
    if TEN_OF_DIAMONDS in of_rank(view.hand, call.rank) and outcome.move.card != TEN_OF_DIAMONDS:
        stake += points.ten_of_diamonds  # it will follow, and is safer last
    lost = 0.0
    if call.group is not Group.SOCK and (call.added or call.at == 0):
        lost += _holds(view, call.rank, 1)
    for rank in (rank for rank in RANKS if rank != call.rank):
        needed = next((group for group in Group if table.outranks(group, rank)), None)
        lost += _holds(view, rank, needed) * (1 if table.players == 2 else 1.5) if needed else 0
    worth = stake * (1 - 2 * min(lost, MOST_FEAR))
    if before := outcome.before.standing:
        earlier = outcome.before.at_stake
        worth += -earlier if table.side(before.seat) == outcome.side else earlier
    if TEN_OF_DIAMONDS in of_rank(view.hand, call.rank):
        worth -= (DIAMOND_IN_HAND + (outcome.move.card == TEN_OF_DIAMONDS)) * scale_of(
            points
        ).diamond
    if call.group is Group.MITTEN:
        worth -= _wait(view, call.rank)
    return worth - GROUP_LATER * points.of(Group(call.owed + 1), call.rank)


def _discard(view: View, outcome: Outcome) -> float:
    """Play the card that gives the next player least. A caller is not free to use it."""
    table, rank, points = outcome.after, outcome.move.card.rank, view.table.rules.points
    if call := table.standing:
        lost = points.ten_of_diamonds * (outcome.move.card == TEN_OF_DIAMONDS)
        lost = -lost if table.side(call.seat) == outcome.side else lost
        return -lost - (
            0 if call.seat == table.turn or table.partner_calling else _gift(view, rank)
        )
    risk = _gift(view, rank)
    if len(table.pile) == 1:
        risk += _holds(view, rank, 1) * points.of(Group.MITTEN, rank)
    if TEN_OF_DIAMONDS in table.pile:
        taken = 1 - (1 - _holds(view, rank, 1)) * (1 - _holds(view, JACK, 1))
        risk += points.ten_of_diamonds * taken
    return -risk


def _gift(view: View, rank: str) -> float:
    """What the next player can expect from adding to a card of this rank."""
    points = view.table.rules.points
    glove, sock = points.of(Group.GLOVE, rank), points.of(Group.SOCK, rank)
    two, three = _holds(view, rank, 2), _holds(view, rank, 3)
    return (two + three) * glove + three * (sock - 2 * glove)  # a standard Sock is two Gloves


def _holds(view: View, rank: str, least: int) -> float:
    """The chance that the next player holds at least so many of a rank."""
    unseen = view.unseen
    copies, size = len(of_rank(unseen, rank)), view.hand_sizes[(view.seat + 1) % view.table.players]
    return float(at_least(least, copies, len(unseen), size))
