"""Games and positions as records, and back."""

from collections.abc import Iterable, Sequence

from ..cards import Move
from ..game import Game
from ..position import Position
from ..problem import Problem
from .record import Deal, Hand, Play, Record
from .referee import judge_record


def record_game(game: Game, earlier: Sequence[Position] = ()) -> Record:
    """A game as its seed and what was played face up: no hand is written.

    A `Game` forgets its finished deals, so `earlier` gives the last position of each.
    """
    if len(earlier) != len(game.sheet.deals):
        raise ValueError("record_game needs the last position of every earlier deal")
    deals = []
    for position in (*earlier, game.position):
        first = position.history[0].before if position.history else position.table
        deals.append(Deal(first.dealt, plays=tuple(Play(done.move) for done in position.history)))
    return Record(game.sheet.players, tuple(deals), game.sheet.rules, seed=game.seed)


def resume_game(record: Record) -> tuple[Game, tuple[Position, ...]]:
    """The game that a record with a seed holds, and the last position of each earlier deal."""
    if record.seed is None:
        raise Problem("records.no-seed")
    game, earlier = Game.start(record.players, record.seed, record.rules), []
    for judged in judge_record(record):
        if judged.number:
            earlier.append(game.position)
            game = game.next_deal()
        for move in _moves(step.play for step in judged.check().steps):
            game = game.play(move)
    return game, tuple(earlier)


def record_position(start: Position, moves: Iterable[Move] = ()) -> Record:
    """A position made by `Position.setup`, with every hand, and the moves played from it."""
    table = start.table
    hands = tuple(Hand(seat, hand) for seat, hand in enumerate(start.hands))
    pile = table.pile[len(table.dealt) :]
    deal = Deal(table.dealt, pile, table.gone, hands, tuple(map(Play, moves)))
    return Record(start.players, (deal,), table.rules)


def resume_position(record: Record) -> tuple[Position, tuple[Move, ...]]:
    """The start and the moves of a record of one deal whose hands are all written at its start."""
    judged = next(judge_record(record)).check()
    deal = record.deals[0]
    hands = [hand for hand in judged.start.hands if hand is not None]
    if record.seed is not None or len(record.deals) > 1 or len(hands) < record.players:
        raise Problem("records.no-position")
    if len(deal.plays) > sum(map(len, hands)) or any(hand.at for hand in deal.hands):
        raise Problem("records.no-position")
    return Position(judged.start.table, tuple(hands)), _moves(deal.plays)


def _moves(plays: Iterable[Play]) -> tuple[Move, ...]:
    moves = []
    for play in plays:
        if play.overrule or play.void:
            raise Problem("records.overruled")
        moves.append(play.move)
    return tuple(moves)
