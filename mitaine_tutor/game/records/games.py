"""Games and positions as records, and back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from .. import Game, Move, Position, Problem, Rules, Setup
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


def record_setup(
    setup: Setup, rules: Rules, moves: Iterable[Move] = (), names: Sequence[str] = ()
) -> Record:
    """Cards as laid out, possible or not, and moves. Names are kept if there is one a hand."""
    hands = tuple(Hand(player, hand) for player, hand in enumerate(setup.hands))
    on_top = setup.pile[len(setup.dealt) :]
    deal = Deal(setup.dealt, on_top, setup.gone, hands, tuple(map(Play, moves)))
    return Record(len(hands), (deal,), rules, tuple(names) if len(names) == len(hands) else ())


def setup_of(record: Record) -> Setup:
    """The start, possible or not, of a record of one deal with every hand written at its start."""
    deal, *later = record.deals
    hands = {hand.player: hand.cards for hand in deal.hands if not hand.at}
    if later or record.seed is not None or sorted(hands) != list(range(record.players)):
        raise Problem("records.no-position")
    held = tuple(hands[player] for player in range(record.players))
    return Setup(held, deal.dealt + deal.pile, deal.gone, bool(deal.dealt))


def record_position(start: Position, moves: Iterable[Move] = ()) -> Record:
    """A position made by `Position.setup`, with every hand, and the moves played from it."""
    table = start.table
    setup = Setup(start.hands, table.pile, table.gone, table.opening)
    return record_setup(setup, table.rules, moves)


def resume_position(record: Record) -> tuple[Position, tuple[Move, ...]]:
    """The position that `setup_of` gives, and the moves from it, which must be legal."""
    played_on = replace(record.rules, win_at_once=False)  # as a position is, to its last card
    next(judge_record(replace(record, rules=played_on))).check()
    setup, deal = setup_of(record), record.deals[0]
    if len(deal.plays) > sum(map(len, setup.hands)) or any(hand.at for hand in deal.hands):
        raise Problem("records.no-position")
    return setup.position(record.rules), _moves(deal.plays)


def _moves(plays: Iterable[Play]) -> tuple[Move, ...]:
    moves = []
    for play in plays:
        if play.overrule or play.void or play.by is not None:
            raise Problem("records.overruled")
        moves.append(play.move)
    return tuple(moves)
