"""The expert's first impression of each play, from one hand and the public cards alone.

It plays every seat in the expert's playouts, and says how likely the others' past moves were.
A play's worth is its points plus a few weights, which `tools/fit.py` fits by self-play.
They are fitted to the standard score table, and scaled to any other.
"""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from math import fsum
from operator import mul
from pathlib import Path
from typing import NamedTuple

from ..game import STANDARD, Points, View
from ..game.dealing import hand_size
from ..game.odds import exactly
from .compact import (
    DIAMOND,
    JACKS,
    NO_CARD,
    NO_PRIZE,
    TENS,
    TOP,
    UNIT,
    House,
    PackedCards,
    Pile,
    addable,
    holdings,
)
from .scale import Scale, scale_of

WEIGHTS_FILE = Path(__file__).with_name("weights.json")

# A cell is what a play does, by the sort of card, by how many of its rank are held and hidden.
COUNTS = 10  # the ways to hold one to four of a rank, with some of the others hidden
SORTS = 5  # any other card, then these four
A_JACK, THE_DIAMOND, TEN_BESIDE_DIAMOND, TEN_BEFORE_DIAMOND = range(COUNTS, 50, COUNTS)
DEEDS = 9  # UNDER is three of them, by how far round the table the caller sits
TAKE, LEAD, DISCARD, UNDER, _, _, CALL_ON_EMPTY, CALL, ADD = range(0, 450, SORTS * COUNTS)
_HELD = (0, 0, 4, 7, 9)
# The other cells weigh the points at stake, by hundreds, against what could take them.
POT_BY_HIDDEN = DEEDS * SORTS * COUNTS
POT_BY_JACKS = POT_BY_HIDDEN + 4
OUTRANKED_BY_SEAT = POT_BY_JACKS + 5
STAKE_BY_SIZE = OUTRANKED_BY_SEAT + 4
STAKE_BY_PRIZE = STAKE_BY_SIZE + 3
THREATS = STAKE_BY_PRIZE + 3
POT_BY_RESERVE = THREATS + 4
# And these weigh the rest of the hand, or where the 10 of diamonds is.
JACK_BY_DIAMOND = POT_BY_RESERVE + 6
CALL_BY_RESERVE = JACK_BY_DIAMOND + 9
CELLS = CALL_BY_RESERVE + 6

_ONES = sum(UNIT[:DIAMOND])
_DIAMOND_BIT = 8 << 4 * TENS
_ABOVE_ALL = 1000  # a height that no call reaches


class Weights(NamedTuple):
    cells: Sequence[Sequence[float]]  # for each cell, a weight for each of `stage_traits`
    carried: Sequence[Sequence[float]]  # for each seat, a weight for each of `carried_traits`


class Stage(NamedTuple):
    """How far a deal has gone."""

    left: int  # cards in hands
    rest: int  # unseen cards in none
    more: bool  # another round will be dealt


def stage_of(view: View) -> Stage:
    left = sum(view.hand_sizes)
    return Stage(left, len(view.table.unseen) - left, view.stock_size > 0)


def stage_traits(players: int, left: int, rest: int, more: bool) -> tuple[float, ...]:
    """What the weights depend on, at a stage of the deal."""
    mine, next_hand = -(-left // players), -(-(left - 1) // players)
    hidden = max(left + rest - mine, 1)
    one = min(next_hand / hidden, 0.5)
    two = one * min((next_hand - 1) / max(hidden - 1, 1), 0.5)
    last_seat, last_choice = next_hand < mine, mine == 2
    leaves_pile = last_choice and last_seat and more
    length = min(mine - 2, 6) / 4
    return 1, 3 * one, 10 * two, length, last_choice, last_seat, leaves_pile, hidden == next_hand


def carried_traits(
    pile: Pile, unseen: PackedCards, rest: int, house: House, scale: Scale
) -> tuple[float, ...]:
    """What a pile left at the end of a round offers to the hand that leads the next."""
    top, _, lone, pot, marks, _, _ = pile
    size = hand_size(house.players)
    none, _, two, three, _ = _chances(unseen >> 4 * top & 7, size, rest)
    no_jack = _chances(unseen >> 4 * JACKS & 7, size, rest)[0]
    pairs = sum(unseen >> 4 * rank & 7 == 2 for rank in range(DIAMOND) if marks >> rank & 1)
    adds = two + 2 * three + 2 * pairs * _chances(2, size, rest)[2]
    clear = lone * (1 - none) * house.points[top][2] / 10
    diamond = size / rest if unseen & _DIAMOND_BIT else 0
    safe, matching_ten = none * no_jack, diamond * (top == TENS)
    groups = (scale.groups * trait for trait in (1, lone, 1 - none, 5 * adds))
    return *groups, clear, pot / 50, pot / 50 * safe, 5 * matching_ten * scale.diamond


@lru_cache(maxsize=256)
def _chances(copies: int, size: int, among: int) -> tuple[float, ...]:
    """The chance that a hand of this size holds none, one, two, three or four of the copies."""
    return tuple(float(exactly(held, copies, among, size)) for held in range(5))


class Instinct:
    """The weights for one number of players, summed for each stage when it is first met."""

    def __init__(self, players: int, weights: Weights, points: Points = STANDARD.points) -> None:
        self.players = players
        self.weights = weights
        self.scale = scale_of(points)
        self.row = lru_cache(maxsize=64)(self._row)

    def _row(self, left: int, rest: int, more: bool) -> Sequence[float]:
        traits = stage_traits(self.players, left, rest, more)
        return _scaled([fsum(map(mul, cell, traits)) for cell in self.weights.cells], self.scale)

    def carried(self, pile: Pile, unseen: PackedCards, rest: int, seat: int, house: House) -> float:
        """What the pile left for the next round is worth to a seat, beside an empty one."""
        if pile[TOP] == NO_CARD:
            return 0
        traits = carried_traits(pile, unseen, rest, house, self.scale)
        return fsum(map(mul, self.weights.carried[seat], traits))


def _scaled(row: Sequence[float], scale: Scale) -> list[float]:
    """Weights in points grow with the groups, but what the 10 of diamonds adds grows with it."""
    scaled = list(row)
    for cell in (*range(POT_BY_HIDDEN), *range(JACK_BY_DIAMOND, CELLS)):
        plain = row[_without_diamond(cell)]
        scaled[cell] = row[cell] * scale.diamond + plain * (scale.groups - scale.diamond)
    return scaled


def _without_diamond(cell: int) -> int:
    """The cell for the same play once the 10 of diamonds has been seen."""
    if JACK_BY_DIAMOND <= cell < CALL_BY_RESERVE:
        return cell - (cell - JACK_BY_DIAMOND) % 3
    sort = cell % (SORTS * COUNTS) // COUNTS * COUNTS
    return cell - sort if cell < POT_BY_HIDDEN and sort >= THE_DIAMOND else cell


@cache
def _fitted(players: int) -> Weights:
    return Weights(**json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))[str(players)])


@lru_cache(maxsize=8)
def instinct_for(players: int, points: Points) -> Instinct:
    return Instinct(players, _fitted(players), points)


def worths(
    pile: Pile,
    seat: int,
    hand: PackedCards,
    unseen: PackedCards,
    row: Sequence[float],
    house: House,
) -> list[tuple[float, int, int]]:
    """Each legal play after its worth. `unseen` is all that is not public, this hand included."""
    top, _, lone, pot, _, call, _ = pile
    hidden = unseen - hand
    if call:
        caller, wanted, to_beat, _, stake, prize, _ = call
        if caller == seat:  # the 10 of diamonds is kept for last
            return [(-9 * (f == DIAMOND), f, 0) for f, rank, _ in holdings(hand) if rank == wanted]
        away = (caller - seat) % house.players
        if away == house.barred:
            to_beat = _ABOVE_ALL
        quiet, sweeper = UNDER + (away - 1) * SORTS * COUNTS, -1
        taker = -1 if prize == NO_PRIZE else wanted
    else:
        away = to_beat = stake = 0
        prize = house.points[top][2] if lone else 0
        quiet, taker, sweeper = (LEAD, -1, -1) if top == NO_CARD else (DISCARD, top, JACKS)
    found = []
    for face, rank, held in holdings(hand):
        out = hidden >> 4 * rank & 7
        cell, lying = _HELD[held] + out, pot
        if rank == JACKS:
            cell += A_JACK
        elif face == DIAMOND:
            cell, lying = cell + THE_DIAMOND, pot + house.diamond
        elif rank == TENS and unseen & _DIAMOND_BIT:
            cell += TEN_BESIDE_DIAMOND if hand & _DIAMOND_BIT else TEN_BEFORE_DIAMOND
        if rank == taker:
            doubled = lying if call and lone and house.diamond_doubles else 0
            worth = row[TAKE + cell] + (lying + doubled + prize)
        elif rank == sweeper:
            worth = row[TAKE + cell] + (lying + prize * house.jack_clears)
        elif lying and not call:
            danger = row[POT_BY_HIDDEN + out] + row[POT_BY_JACKS + (hidden >> 4 * JACKS & 7)]
            danger = danger + row[POT_BY_RESERVE + _reserve(hand - UNIT[face])]
            worth = row[quiet + cell] + danger * (lying / 100)
        else:
            worth = row[quiet + cell]
        if rank == JACKS:
            diamond = 2 if hand & _DIAMOND_BIT else 1 if hidden & _DIAMOND_BIT else 0
            worth = worth + row[JACK_BY_DIAMOND + 3 * min(held - 1, 2) + diamond]
        found.append((worth, face, 0))
        if held == 1:
            continue
        size = held + addable(pile, rank)
        if house.heights[rank][size] > to_beat:
            total = lying + stake + house.points[rank][size]
            deed = CALL_ON_EMPTY if top == NO_CARD else ADD if size > held else CALL
            share = row[STAKE_BY_SIZE + size - 2] + _threats(hidden, house.above[rank], size, row)
            if deed != CALL:
                share = share + row[STAKE_BY_PRIZE + out]
            worth = row[deed + cell] + share * (total / 100) + total
            if size == 2:
                worth = worth + row[CALL_BY_RESERVE + _reserve(hand & ~(15 << 4 * rank))]
            if call:
                worth = worth + row[OUTRANKED_BY_SEAT + away] * ((pot + stake) / 100)
            found.append((worth, face, held))
    return found


def _reserve(hand: PackedCards) -> int:
    """How a hand could take the pile later: with nothing, a pair or more; with a Jack or not."""
    twos = hand >> 1 & _ONES
    group = 2 if (twos & hand or hand >> 2 & _ONES) else 1 if twos else 0
    return 2 * group + (hand >= UNIT[JACKS])


def _threats(hidden: PackedCards, above: int, size: int, row: Sequence[float]) -> float:
    """Weighs the pairs and the threes among the hidden cards that could outrank a call."""
    if size == 4:
        return 0
    fours, twos = hidden >> 2 & _ONES, hidden >> 1 & _ONES
    threes = twos & hidden
    high_fours, high_threes = (fours & above).bit_count(), (threes & above).bit_count()
    pairs = (6 * high_fours + 2 * high_threes + (twos & above).bit_count()) / 20
    if size == 3:
        return row[THREATS] * pairs + row[THREATS + 1] * ((4 * high_fours + high_threes) / 10)
    return row[THREATS + 2] * pairs + row[THREATS + 3] * (
        (4 * fours.bit_count() + threes.bit_count()) / 10
    )
