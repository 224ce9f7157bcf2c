"""What a move costs against perfect play, and what it risks against unseen cards."""

from collections.abc import Iterator
from functools import lru_cache

from ..bots import move_values
from ..game import RANKS, Move, Outcome, Position, of_rank

_values = lru_cache(maxsize=2048)(move_values)


def points_lost(position: Position, move: Move) -> int:
    """How much less this move nets than the best one, by the end of the hands."""
    values = _values(position)
    return max(values.values()) - values[move]


def possible_answers(position: Position) -> Iterator[Outcome]:
    """What the next player could do, with any cards that the last one to play has not seen."""
    table, view = position.table, position.view(position.history[-1].seat)
    unseen = view.unseen
    for rank in RANKS:
        cards = of_rank(unseen, rank)[: view.hand_sizes[table.turn]]
        for held in range(1, len(cards) + 1):
            yield from map(table.resolve, table.legal_moves(cards[:held]))
