"""What could still beat the standing call, from the table and at most one hand.

Suits never matter here, so each rank is searched alone: every way in which its unseen cards can
lie in the hands, and every way to play them before the caller completes.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ..game import RANKS, Card, Group, Move, Outcome, Table, of_rank
from ..game.deduction import still_held

ROOMY_HAND = 6  # stands for a hand of unknown size: four of a rank, and two cards to wait with


class Threats(NamedTuple):
    calls: tuple[tuple[Group, str], ...]  # every call that could be the next to outrank it
    snatch: Outcome | None  # the double or given Glove that the very next player could score


class _Holder(NamedTuple):
    size: int
    hidden: int  # cards of this hand whose rank is not known
    barred: int  # unplaced cards that it cannot hold, since its calls were exact


def threats(
    table: Table,
    seat: int | None = None,
    hand: Sequence[Card] | None = None,
    hand_sizes: Sequence[int] | None = None,
) -> Threats:
    """The threats to a call whose caller has just played. `hand` is what `seat` now holds."""
    call = table.calls[-1]
    known = _shown_by_calls(table)
    if seat is not None and hand is not None:
        known[seat] = Counter(card.rank for card in hand)
    else:
        seat = None
    unplaced = Counter(card.rank for card in table.unseen) - sum(known, Counter[str]())

    order = [(table.turn + step) % table.players for step in range(table.players)]  # caller last
    seats = []
    for each in order:
        size = hand_sizes[each] if hand_sizes else ROOMY_HAND + known[each].total()
        hidden = 0 if each == seat else max(0, size - known[each].total())
        barred = sum(unplaced[made.rank] for made in table.calls if made.seat == each)
        seats.append(_Holder(size, hidden, barred))
    undealt = max(0, unplaced.total() - sum(each.hidden for each in seats)) if hand_sizes else 52

    snatch = _snatch(table)
    next_holds = known[table.turn][call.rank]
    if not (next_holds or (seats[0].hidden and unplaced[call.rank])):
        snatch = None

    # A rank called on this pile is spent: what is left of it makes no higher call.
    ranks = [rank for rank in RANKS if all(made.rank != rank for made in table.calls)]
    silent = tuple(replace(table, turn=each).partner_calling for each in order[:-1])
    found = []
    for rank in ranks:
        held = tuple(known[each][rank] for each in order)
        groups = _callable_groups(
            tuple(seats),
            held,
            unplaced[rank],
            undealt,
            turns=call.owed,
            opening=len(table.addable(rank)),
            takers=next_holds if snatch else None,
            silent=silent,
        )
        found += [(group, rank) for group in groups if table.outranks(group, rank)]
    return Threats(tuple(sorted(found, key=lambda each: table.rules.height(*each))), snatch)


def _shown_by_calls(table: Table) -> list[Counter[str]]:
    """The ranks that calls have shown and that are still in hand, by seat."""
    known = [Counter[str]() for _ in range(table.players)]
    for (seat, rank), count in still_held(table).items():
        known[seat][rank] = max(0, count)
    return known


def _snatch(table: Table) -> Outcome | None:
    """What a card of the called rank would take, if the next player had one."""
    cards = of_rank(table.unseen, table.calls[-1].rank)
    outcome = table.resolve(Move(cards[0])) if cards else None
    return outcome if outcome and outcome.taken else None


@lru_cache(maxsize=2048)
def _callable_groups(
    seats: tuple[_Holder, ...],
    held: tuple[int, ...],
    unplaced: int,
    undealt: int,
    turns: int,
    opening: int,
    takers: int | None,
    silent: tuple[bool, ...],
) -> frozenset[Group]:
    """The groups of one rank that somebody could call within `turns` trips round the table.

    Where the called rank would take the pile, the next player cannot wait with those cards:
    `takers` is how many they are known to hold. A `silent` seat may not call, but can discard.
    """
    sizes = tuple(seat.size for seat in seats[:-1])
    groups: set[Group] = set()
    for share in product(*(range(min(unplaced, seat.hidden) + 1) for seat in seats)):
        if not 0 <= unplaced - sum(share) <= undealt:
            continue
        # The other ranks need places too, in these hands or among the undealt cards.
        places = [seat.hidden - more for seat, more in zip(seats, share, strict=True)]
        room = sum(places) + undealt - (unplaced - sum(share))
        if any(seat.barred > room - own for seat, own in zip(seats, places, strict=True)):
            continue
        no_other_place = max(0, seats[-1].barred - (room - places[0] - places[-1]))
        counts = tuple(sure + more for sure, more in zip(held[:-1], share, strict=False))
        stuck = 0 if takers is None else takers + no_other_place
        groups |= _calls(counts, sizes, turns, opening, stuck, silent)
    return frozenset(groups)


@lru_cache(maxsize=2048)
def _calls(
    counts: tuple[int, ...],
    sizes: tuple[int, ...],
    turns: int,
    opening: int,
    takers: int,
    silent: tuple[bool, ...],
) -> frozenset[Group]:
    """The groups that hands holding `counts` of a rank can call, by discarding or waiting."""
    groups = set()
    states = {(counts, 0)}  # who holds how many, and how many lie together on top
    for turn, seat in product(range(turns), range(len(sizes))):
        following = set()
        for holds, on_top in states:
            on_top = on_top if seat else 0  # the caller's card has covered them
            if holds[seat] >= Group.MITTEN and not silent[seat]:
                groups.add(Group(holds[seat] + on_top + opening))
            if holds[seat]:
                following.add(((*holds[:seat], holds[seat] - 1, *holds[seat + 1 :]), on_top + 1))
            if sizes[seat] - turn > holds[seat] + (0 if turn or seat else takers):
                following.add((holds, 0))
        states = following
    return frozenset(groups)
