"""Why one move beats another, in facts that can be counted on the table."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from ...explanation.threats import threats
from ...game import (
    JACK,
    TEN_OF_DIAMONDS,
    Group,
    Kind,
    Move,
    Outcome,
    Position,
    Table,
    View,
    of_rank,
)
from ...game.odds import chance_of_any, chance_of_card
from ...game.rules import TEN_OF_DIAMONDS_POINTS, group_points
from ..solver import solve

WORTH_SAYING = Fraction(1, 2)  # in points expected
WEIGHTY = 5  # for each card of a call: a smaller risk matters less than what the call gives up


class Why(StrEnum):
    # For a move.
    ONLY = "only"
    OWED = "owed"
    SCORES = "scores"
    CALLS = "calls"
    OUTRANKS = "outranks"
    SURE = "sure"
    FEEDS = "feeds"
    EMPTIES = "empties"
    DEAD = "dead"
    ONE_UNSEEN = "one-unseen"
    FEW_UNSEEN = "few-unseen"
    TOO_LOW = "too-low"
    BOUND = "bound"
    # Against one: what the next player could do,
    TAKEN = "taken"
    TAKEN_BY_DIAMOND = "taken-by-diamond"
    ADDED = "added"
    OUTRANKED = "outranked"
    # and what it gives up.
    DROPS_DIAMOND = "drops-diamond"
    BREAKS_GROUP = "breaks-group"
    HASTY = "hasty"
    SPENDS_JACK = "spends-jack"


class Reason(NamedTuple):
    why: Why
    move: Move
    rank: str = ""
    copies: int = 0  # of that rank: held for DEAD and BREAKS_GROUP, otherwise unseen
    points: int = 0
    needed: int = 0  # how many of that rank `chance` is about
    chance: Fraction = Fraction()  # that the next player holds them
    kind: Kind | None = None  # of the move with which they would take the pile


def merits(view: View, move: Move, rival: Move) -> list[Reason]:
    """What a move has for it that its rival has not, the weightiest first."""
    mine, theirs = view.table.resolve(move), view.table.resolve(rival)
    found = []
    if mine.points > theirs.points:
        found.append(Reason(Why.SCORES, move, points=mine.points))
    if move.call:
        stake, sure = mine.after.at_stake, _sure(view, mine)
        if not rival.call or stake > theirs.after.at_stake:
            why = Why.OUTRANKS if view.table.calls else Why.CALLS
            found.append(Reason(why, move, move.card.rank, points=stake))
        if sure and not (rival.call and _sure(view, theirs)):
            found.append(Reason(Why.SURE, move))
    elif mine.taken:
        if not mine.points and _expected(risks(view, rival)) > WORTH_SAYING:
            found.append(Reason(Why.EMPTIES, move))
    elif mine.kind is Kind.DISCARD:
        found += _discarding(view, mine, rival)
    return found


def drawbacks(view: View, move: Move, rival: Move) -> list[Reason]:
    """What a move has against it that its rival has not, the weightiest first."""
    spared = risks(view, rival)
    weighed = [
        (_expected([risk]) - _expected(other for other in spared if other.why is risk.why), risk)
        for risk in risks(view, move)
    ]
    worst = max(weighed, key=lambda pair: pair[0], default=None)
    found = list(_given_up(view, view.table.resolve(move), rival))
    if worst and worst[0] > WORTH_SAYING:
        found.insert(0 if worst[0] > WEIGHTY * (move.call or 0) else len(found), worst[1])
    return found


def risks(view: View, move: Move) -> list[Reason]:
    """How the next player, always an opponent, could profit from a move straight away."""
    after = view.table.resolve(move).after
    seat, call = after.turn, after.standing
    if call and call.seat == seat:
        return []
    found, needs = [], {}
    for rank in dict.fromkeys(card.rank for card in view.unseen):
        cards = of_rank(view.unseen, rank)
        plain = min(cards, key=lambda card: card == TEN_OF_DIAMONDS)
        reply, about = after.resolve(Move(plain)), Reason(Why.TAKEN, move, rank, len(cards))
        if reply.points:
            chance = chance_of_any(view, seat, {rank: 1})
            found.append(
                about._replace(points=reply.points, needed=1, chance=chance, kind=reply.kind)
            )
        elif reply.taken and TEN_OF_DIAMONDS in cards:
            points = after.resolve(Move(TEN_OF_DIAMONDS)).points
            chance = chance_of_card(view, seat, TEN_OF_DIAMONDS)
            found.append(Reason(Why.TAKEN_BY_DIAMOND, move, rank, points=points, chance=chance))
        added = len(after.addable(rank))
        if needed := _needed_to_call(after, rank, len(cards)):
            needs[rank] = needed
        if needed and added:
            points, chance = (
                group_points(Group(needed + added), rank),
                chance_of_any(view, seat, {rank: needed}),
            )
            found.append(about._replace(why=Why.ADDED, points=points, needed=needed, chance=chance))
    if move.call:
        chance = chance_of_any(view, seat, needs)
        found.append(Reason(Why.OUTRANKED, move, points=after.at_stake, chance=chance))
    return [risk for risk in found if risk.chance]


def ending(view: View, move: Move) -> list[Outcome]:
    """The scores of a last round between two, played out perfectly from this move."""
    hands = tuple(view.hand if seat == view.seat else view.unseen for seat in range(2))
    position = Position(view.table, hands).play(move)
    if not position.over:
        position = position.through(solve(position).line)[-1]
    return [outcome for outcome in position.history if outcome.points]


def _discarding(view: View, mine: Outcome, rival: Move) -> Iterator[Reason]:
    move, call, seat = mine.move, mine.after.standing, mine.after.turn
    rank = move.card.rank
    unseen = len(of_rank(view.unseen, rank))
    if call and move.card == TEN_OF_DIAMONDS and view.table.side(call.seat) == mine.side:
        yield Reason(Why.FEEDS, move, points=TEN_OF_DIAMONDS_POINTS)
    if call and call.seat == seat:
        riskier = unseen > max(len(of_rank(view.unseen, rival.card.rank)), 1)
        if riskier and move.card != TEN_OF_DIAMONDS:
            yield Reason(Why.BOUND, move, rank, unseen)
    elif _exposure(view, rival) - _exposure(view, move) > WORTH_SAYING:
        needed = 1 if unseen == 1 else _needed_to_call(mine.after, rank, unseen)
        if not unseen:
            yield Reason(Why.DEAD, move, rank, len(of_rank(view.hand, rank)))
        elif not needed:
            yield Reason(Why.TOO_LOW, move, rank, unseen)
        elif unseen == 1 or mine.after.addable(rank):
            why = Why.ONE_UNSEEN if unseen == 1 else Why.FEW_UNSEEN
            chance = chance_of_any(view, seat, {rank: needed})
            yield Reason(why, move, rank, unseen, needed=needed, chance=chance)


def _needed_to_call(table: Table, rank: str, unseen: int) -> int:
    """The fewest cards of a rank with which the player to move could call; 0 if none would do."""
    added = len(table.addable(rank))
    return next((n for n in range(2, unseen + 1) if table.outranks(Group(n + added), rank)), 0)


def _given_up(view: View, outcome: Outcome, rival: Move) -> Iterator[Reason]:
    move, table = outcome.move, view.table
    rank, call = move.card.rank, outcome.after.standing
    held, unseen = len(of_rank(view.hand, rank)), len(of_rank(view.unseen, rank))
    to_partner = call and call.seat != view.seat and table.side(call.seat) == outcome.side
    if move.card == TEN_OF_DIAMONDS and not outcome.taken and not to_partner:
        yield Reason(Why.DROPS_DIAMOND, move, points=TEN_OF_DIAMONDS_POINTS)
    if held > 1 and not move.call and (rival.card.rank != rank or rival.call):
        yield Reason(Why.BREAKS_GROUP, move, rank, held)
    if rival.card.rank == rank:
        return
    if move.call == held and unseen and not any(made.rank == rank for made in table.calls):
        yield Reason(Why.HASTY, move, rank, unseen, group_points(Group(held + 1), rank))
    diamond_to_come = TEN_OF_DIAMONDS not in outcome.after.gone
    if rank == JACK and not move.call and not outcome.points and diamond_to_come:
        yield Reason(Why.SPENDS_JACK, move)


def _exposure(view: View, move: Move) -> Fraction:
    """What the next player can expect from the rank of the card played."""
    return _expected(risk for risk in risks(view, move) if risk.rank == move.card.rank)


def _expected(found: Iterable[Reason]) -> Fraction:
    return sum((risk.chance * risk.points for risk in found), Fraction())


def _sure(view: View, outcome: Outcome) -> bool:
    hand = [card for card in view.hand if card != outcome.move.card]
    sizes = [size - (seat == view.seat) for seat, size in enumerate(view.hand_sizes)]
    found = threats(outcome.after, view.seat, hand, sizes)
    return not found.calls and not found.snatch
