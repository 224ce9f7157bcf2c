"""Why one move beats another, in facts that can be counted on the table."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from ...explanation.threats import threats
from ...game import (
    JACK,
    TEN_OF_DIAMONDS,
    Card,
    Group,
    Kind,
    Move,
    Outcome,
    Table,
    View,
    of_rank,
)
from ...game.deduction import this_round
from ...game.odds import chance_of_any, chance_of_card, percent
from ..breakdown import Part
from ..scale import scale_of

WORTH_SAYING = Fraction(1, 2)  # in standard points expected


class Why(StrEnum):
    # For a move.
    ONLY = "only"
    OWED = "owed"
    WINS = "wins"
    LEFTOVERS = "leftovers"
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
    BARRED = "barred"
    BAIT = "bait"
    # From the search: the way of scoring in which it gains most, exactly or by estimate.
    GAINS = "gains"
    LIKELY_GAINS = "likely-gains"
    ALIKE = "alike"  # no move is better than another
    # Finer points for it.
    FORCES_LEAD = "forces-lead"
    KEEPS_JACK = "keeps-jack"
    SPARE = "spare"
    FEWER = "fewer"
    PASSED = "passed"
    # Against one: what the next player could do,
    TAKEN = "taken"
    TAKEN_BY_DIAMOND = "taken-by-diamond"
    ADDED = "added"
    OUTRANKED = "outranked"
    RISKIER = "riskier"
    # and what it gives up.
    DROPS_DIAMOND = "drops-diamond"
    BREAKS_GROUP = "breaks-group"
    HASTY = "hasty"
    SPENDS_JACK = "spends-jack"
    CAN_WAIT = "can-wait"
    SPENDS_SAFE = "spends-safe"


class Reason(NamedTuple):
    why: Why
    move: Move
    rank: str = ""
    copies: int = 0  # of that rank: held for DEAD and BREAKS_GROUP, otherwise unseen
    points: int = 0
    needed: int = 0  # how many of that rank `chance` is about
    chance: Fraction = Fraction()  # that the next player holds them
    kind: Kind | None = None  # of the move with which they would take the pile
    with_diamond: int = 0  # the points, if the unseen 10♦ would make them more
    rival: Move | None = None  # where the reason sets two cards side by side
    lesser: Reason | None = None  # for RISKIER: the same risk, as the other move runs it
    part: Part | None = None  # for GAINS and LIKELY_GAINS, whose `copies` of `rank` are kept


def standard_point(view: View) -> Fraction:
    """What a standard point comes to at this table."""
    return Fraction(scale_of(view.table.rules.points).unit)


def merits(view: View, move: Move, rival: Move) -> list[Reason]:
    """What a move has for it that its rival has not."""
    mine, theirs = view.table.resolve(move), view.table.resolve(rival)
    found = []
    if mine.points > theirs.points:
        found.append(Reason(Why.SCORES, move, points=mine.points))
    if move.call:
        points = completion(view, mine).points
        if points > (completion(view, theirs).points if rival.call else 0):
            why = Why.OUTRANKS if view.table.calls else Why.CALLS
            found.append(Reason(why, move, move.card.rank, points=points))
        if _sure(view, mine) and not (rival.call and _sure(view, theirs)):
            found.append(Reason(Why.SURE, move))
    elif mine.taken:
        if not mine.points and exposure(view, rival) > WORTH_SAYING * standard_point(view):
            found.append(Reason(Why.EMPTIES, move))
    elif mine.kind is Kind.DISCARD:
        found += _discarding(view, mine, rival)
    return found


def drawbacks(view: View, move: Move, rival: Move) -> list[Reason]:
    """What a move has against it that its rival has not."""
    shared = {reason.why for reason in _given_up(view, rival, move)}
    found = [reason for reason in _given_up(view, move, rival) if reason.why not in shared]
    extra = _extra_risks(view, move, rival)
    return found + [risk for cost, risk in extra if cost > WORTH_SAYING * standard_point(view)]


def finer_point(view: View, move: Move, rival: Move) -> Reason | None:
    """A smaller difference between two moves than any merit or drawback, if there is one.

    The reason's `move` tells whether it is for the move or against its rival.
    """
    mine, theirs = view.table.resolve(move), view.table.resolve(rival)
    rank, other = move.card.rank, rival.card.rank
    unseen, others = (len(of_rank(view.unseen, each)) for each in (rank, other))
    if other == rank:
        return Reason(Why.SPARE, move, rank) if rival.call and not (move.call or unseen) else None
    if rival.call:
        return Reason(Why.CAN_WAIT, rival, other, len(of_rank(view.hand, other)))
    if mine.taken and not theirs.taken:
        return Reason(Why.FORCES_LEAD, move) if view.table.rules.points.mitten else None
    if mine.taken and other == JACK:
        return Reason(Why.KEEPS_JACK, move)
    if mine.kind is not Kind.DISCARD:
        return None
    if not unseen and len(of_rank(view.hand, rank)) > 1:
        return Reason(Why.SPARE, move, rank)
    if others < unseen:
        return Reason(Why.SPENDS_SAFE, rival, other, others)
    if unseen < others:
        return Reason(Why.FEWER, move, rank, unseen, rival=rival)
    if unseen and _passed(view, rank) and not _passed(view, other):
        return Reason(Why.PASSED, move, rank)
    return None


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
            most = max(after.resolve(Move(card)).points for card in cards)
            taken = about._replace(points=reply.points, needed=1, chance=chance, kind=reply.kind)
            found.append(taken._replace(with_diamond=most) if most > reply.points else taken)
        elif reply.taken and TEN_OF_DIAMONDS in cards:
            points = after.resolve(Move(TEN_OF_DIAMONDS)).points
            chance = chance_of_card(view, seat, TEN_OF_DIAMONDS)
            found.append(Reason(Why.TAKEN_BY_DIAMOND, move, rank, points=points, chance=chance))
        if needed := _needed_to_call(after, rank, len(cards)):
            needs[rank] = needed
            found += _adding(view, after, plain, about._replace(why=Why.ADDED, needed=needed))
    if move.call:
        chance = chance_of_any(view, seat, needs)
        found.append(Reason(Why.OUTRANKED, move, points=after.at_stake, chance=chance))
    return [risk for risk in found if risk.chance and risk.points]


def _adding(view: View, after: Table, card: Card, risk: Reason) -> list[Reason]:
    """The risks that the next player adds with this card's rank."""
    added = len(after.addable(card.rank))
    found = [
        risk._replace(
            points=after.resolve(Move(card, Group(held + added))).after.at_stake,
            needed=held,
            chance=chance_of_any(view, after.turn, {card.rank: held}),
        )
        for held in range(risk.needed, risk.copies + 1)
        if added
    ]
    # One risk covers a Glove "or more", unless this table pays the Sock less, or it alone.
    if len(found) < 2 or 0 < found[0].points <= found[1].points:
        return found[:1]
    glove, sock = found
    return [glove._replace(chance=glove.chance - sock.chance), sock]


def likelier(risk: Reason, other: Reason) -> bool:
    """Whether one risk is likelier than another, by enough to show in whole percent."""
    return percent(risk.chance) > percent(other.chance)


def completion(view: View, call: Outcome) -> Outcome:
    """The move that completes a call, once the caller's other cards of that rank have fallen."""
    last = call
    for card in of_rank(view.hand, call.move.card.rank):
        if card != call.move.card:
            last = replace(last.after, turn=view.seat).resolve(Move(card))
    return last


def _extra_risks(view: View, move: Move, rival: Move) -> list[tuple[Fraction, Reason]]:
    """The risks by which a move loses to its rival, each after its cost.

    One that both moves run is only compared.
    """
    mine, theirs = risks(view, move), [risk._replace(move=move) for risk in risks(view, rival)]
    found = []
    for risk in mine:
        alike = [other for other in theirs if (other.why, other.kind) == (risk.why, risk.kind)]
        if not alike:
            found.append((_cost(risk), risk))
        elif risk not in alike:
            lesser = max([each for each in alike if each not in mine] or alike, key=_cost)
            extra = _cost(risk) - _cost(lesser)
            if extra > 0 and (likelier(risk, lesser) or risk.points > lesser.points):
                compared = risk._replace(why=Why.RISKIER, lesser=lesser._replace(move=rival))
                found.append((extra, compared))
    return found


def _passed(view: View, rank: str) -> bool:
    """Whether the next player, this round, discarded that rank or left it on top of the pile."""
    seat = (view.seat + 1) % view.table.players
    return any(
        done.seat == seat and done.kind is Kind.DISCARD and of_rank(done.after.pile[-2:], rank)
        for done in this_round(view)
        if not done.before.calls
    )


def _discarding(view: View, mine: Outcome, rival: Move) -> Iterator[Reason]:
    move, call, seat = mine.move, mine.after.standing, mine.after.turn
    rank = move.card.rank
    unseen, dropped = (
        len(of_rank(view.unseen, rank)),
        _diamond(view) * (move.card == TEN_OF_DIAMONDS),
    )
    if call and dropped and view.table.side(call.seat) == mine.side:
        yield Reason(Why.FEEDS, move, points=dropped)
    elif dropped and not call:
        held = {card.rank: len(of_rank(view.hand, card.rank)) for card in view.hand}
        kept = max(held, key=lambda each: (each != rank, held[each]))
        if kept != rank and held[kept] > 1:
            yield Reason(Why.BAIT, move, kept, held[kept])
    others = len(of_rank(view.unseen, rival.card.rank))
    if call and (call.seat == seat or mine.after.partner_calling):
        if unseen > max(others, 1) and not dropped:
            yield Reason(Why.BOUND if call.seat == seat else Why.BARRED, move, rank, unseen)
    elif exposure(view, rival) - exposure(view, move) > WORTH_SAYING * standard_point(view):
        needed = _needed_to_call(mine.after, rank, unseen)
        if not unseen:
            yield Reason(Why.DEAD, move, rank, len(of_rank(view.hand, rank)))
        elif unseen == 1:
            yield Reason(Why.ONE_UNSEEN, move, rank, unseen)
        elif not needed:
            yield Reason(Why.TOO_LOW, move, rank, unseen)
        elif unseen < others and mine.after.addable(rank):
            chance = chance_of_any(view, seat, {rank: needed})
            yield Reason(Why.FEW_UNSEEN, move, rank, unseen, 0, needed, chance, rival=rival)


def _needed_to_call(table: Table, rank: str, unseen: int) -> int:
    """The fewest cards of a rank with which the player to move could call; 0 if none would do."""
    if table.partner_calling:
        return 0
    added = len(table.addable(rank))
    return next((n for n in range(2, unseen + 1) if table.outranks(Group(n + added), rank)), 0)


def _given_up(view: View, move: Move, rival: Move) -> Iterator[Reason]:
    table, outcome = view.table, view.table.resolve(move)
    rank, call = move.card.rank, outcome.after.standing
    held, unseen = len(of_rank(view.hand, rank)), len(of_rank(view.unseen, rank))
    to_partner = call and call.seat != view.seat and table.side(call.seat) == outcome.side
    points = {group: table.rules.points.of(group, rank) for group in Group}
    if move.card == TEN_OF_DIAMONDS and _diamond(view) and not (outcome.taken or to_partner):
        yield Reason(Why.DROPS_DIAMOND, move, points=_diamond(view))
    worth_keeping = held > 1 and any(points[group] for group in Group if group >= held)
    if worth_keeping and not move.call and (rival.card.rank != rank or rival.call):
        yield Reason(Why.BREAKS_GROUP, move, rank, held)
    if rival.card.rank == rank:
        return
    if move.call == held and unseen and not any(made.rank == rank for made in table.calls):
        larger = points[Group(held + 1)]
        if larger > points[Group(held)]:
            yield Reason(Why.HASTY, move, rank, unseen, larger)
    diamond_to_come = _diamond(view) and TEN_OF_DIAMONDS not in outcome.after.gone
    if rank == JACK and not move.call and not outcome.points and diamond_to_come:
        yield Reason(Why.SPENDS_JACK, move)


def _diamond(view: View) -> int:
    return view.table.rules.points.ten_of_diamonds


def exposure(view: View, move: Move) -> Fraction:
    """What the next player can expect to make of a move."""
    return sum(map(_cost, risks(view, move)), Fraction())


def _cost(risk: Reason) -> Fraction:
    return risk.chance * risk.points


def _sure(view: View, outcome: Outcome) -> bool:
    hand = [card for card in view.hand if card != outcome.move.card]
    sizes = [size - (seat == view.seat) for seat, size in enumerate(view.hand_sizes)]
    found = threats(outcome.after, view.seat, hand, sizes)
    return not found.calls and not found.snatch
