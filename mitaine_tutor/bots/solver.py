"""Exact values when every hand is known, with two sides: alpha-beta over the compact rules."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from ..game import Move, Position, Problem, Table
from .compact import (
    DIAMOND,
    JACKS,
    LONE,
    MARKS,
    NO_CARD,
    POT,
    STAKE,
    STANDING,
    TAKER,
    TOP,
    UNIT,
    PackedCards,
    PackedMove,
    Pile,
    hand_of,
    house_of,
    leftovers,
    pile_of,
    play_of,
    plays,
    step,
)

MAX_NODES = 500_000
_BEYOND = 10**8  # more than any deal scores, by any table
_SPENT = DIAMOND + 1  # stands for any top card whose rank nobody holds
_BY_PROMISE = itemgetter(0)


class Solution(NamedTuple):
    """A round, solved. Values are the mover's side's points less the other side's, to its end."""

    values: dict[Move, int]  # of every legal move, with best play by all after it
    line: tuple[Move, ...]  # best play by all, until the hands are empty

    @property
    def value(self) -> int:
        return max(self.values.values(), default=0)

    @property
    def best(self) -> list[Move]:
        return [move for move, value in self.values.items() if value == self.value]


class Solver:
    """One search, which remembers the bounds that it has proved.

    With `more`, another round will be dealt, so this one has no leftovers.
    """

    def __init__(self, table: Table, max_nodes: int = MAX_NODES, more: bool = False) -> None:
        if table.players == 3:
            raise Problem("bots.solver-needs-two-sides")
        self.house = house_of(table.players, table.rules)
        self.players = table.players
        self.max_nodes, self.more = max_nodes, more
        self.nodes = 0
        self._bounds: dict[tuple[Pile, tuple[PackedCards, ...], int], tuple[int, int]] = {}

    def values(self, pile: Pile, seat: int, hands: Sequence[PackedCards]) -> dict[PackedMove, int]:
        """The value of each of this seat's plays. Hands are listed by seat."""
        hand, *others = *hands[seat:], *hands[:seat]
        values = {}
        for face, held in plays(pile, seat, hand, self.house):
            after, points = step(pile, seat, face, held, self.house)
            rest = (*others, hand - UNIT[face])
            reply = self._search(after, (seat + 1) % self.players, rest, -_BEYOND, _BEYOND)
            values[face, held] = points - reply
        return values

    def _search(
        self, pile: Pile, seat: int, hands: tuple[PackedCards, ...], low: int, high: int
    ) -> int:
        """The value for the mover, whose hand is first; only a bound if outside low to high."""
        hand, held_by_all = hands[0], sum(hands)
        if not hand:
            left = 0 if self.more else leftovers(pile, self.house)
            return left if pile[TAKER] == seat % 2 else -left
        top = pile[TOP]
        if top != NO_CARD and not pile[LONE] and not held_by_all >> 4 * top & 7:
            pile = _SPENT, 1, False, pile[POT], pile[MARKS], pile[STANDING], pile[TAKER]
        key = pile, hands, seat
        floor, ceiling = self._bounds.get(key, (-_BEYOND, _BEYOND))
        if floor >= high or floor == ceiling:
            return floor
        if ceiling <= low:
            return ceiling
        self.nodes += 1
        if self.nodes > self.max_nodes:
            raise Problem("bots.solver-too-big", limit=self.max_nodes)
        low, high = max(low, floor), min(high, ceiling)
        best, others, following = -_BEYOND, hands[1:], (seat + 1) % self.players
        for _, points, face, after in self._promising_first(pile, seat, hand, held_by_all):
            rest = (*others, hand - UNIT[face])
            value = points - self._search(
                after, following, rest, points - high, points - max(low, best)
            )
            if value > best:
                best = value
                if best >= high:
                    break
        self._bounds[key] = (best if best > low else floor, best if best < high else ceiling)
        return best

    def _promising_first(
        self, pile: Pile, seat: int, hand: PackedCards, held_by_all: PackedCards
    ) -> list[tuple[int, int, int, Pile]]:
        """Each play's place, points, face and pile, the most promising first.

        Cards that can no longer meet their rank are all alike, so only one is tried.
        """
        found, idle = [], False
        for face, held in plays(pile, seat, hand, self.house):
            after, points = step(pile, seat, face, held, self.house)
            call = after[STANDING]
            promise = points + (call[STAKE] if held and call else 0)
            if face < JACKS and after[TOP] == face and held_by_all >> 4 * face & 7 == 1:
                if idle:
                    continue
                idle, promise = True, 1
            found.append((-promise, points, face, after))
        found.sort(key=_BY_PROMISE)
        return found


def solve(position: Position, max_nodes: int = MAX_NODES) -> Solution:
    """Solve the round with all hands face up, for two or four players.

    Later rounds are ignored. Leftovers count if there is none.
    """
    solver = Solver(position.table, max_nodes, more=bool(position.stock))
    position = Position(position.table, position.hands)
    first = values = _move_values(solver, position)
    line = []
    while values:
        line.append(max(values, key=values.__getitem__))
        position = position.play(line[-1])
        values = _move_values(solver, position)
    return Solution(first, tuple(line))


def move_values(position: Position, max_nodes: int = MAX_NODES) -> dict[Move, int]:
    """The `values` of `solve` alone, which is quicker."""
    return _move_values(Solver(position.table, max_nodes, more=bool(position.stock)), position)


def _move_values(solver: Solver, position: Position) -> dict[Move, int]:
    hands = [hand_of(hand) for hand in position.hands]
    values = solver.values(pile_of(position.table), position.turn, hands)
    return {move: values[play_of(move, hands[position.turn])] for move in position.legal_moves()}
