"""What a move costs against perfect play, what it risks, and what the coach makes of it."""

from collections.abc import Iterator
from functools import lru_cache

from ..bots import move_values
from ..explanation import Words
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


@lru_cache(maxsize=1024)
def is_mistake(position: Position, move: Move) -> bool:
    """Whether the coach says so, from what the player to move can see."""
    from ..bots.coach.advice import cost_of  # which most lessons are quicker to open without

    return bool(cost_of(position.view(), move))


def best_first(position: Position) -> list[Move]:
    """The legal moves, as the coach ranks them."""
    from ..bots.coach import options

    return [each.move for each in options(position.view()).moves]


def coaching(words: Words, position: Position, move: Move) -> str:
    """The best move, and the coach's main reasons for preferring it to this one."""
    from ..bots.coach import Coach, compare

    coach, advice = Coach(words, position.view()), compare(position.view(), move)
    main = map(coach.reason, [*advice.merits[:1], *advice.drawbacks[:1]])
    better = words("missed.better", move=coach.name(advice.move))
    return " ".join([better, *main, coach.estimate(advice)])
