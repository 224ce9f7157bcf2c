"""Perfect play in a last round between two, where every unseen card is in the other hand."""

from ...game import TEN_OF_DIAMONDS, Move, Outcome, Position, Scoresheet, View
from ...game.facts import Leftovers
from ..solver import solve
from .reasons import Reason, Why


def ending(view: View, move: Move) -> list[Outcome | Leftovers]:
    """What scores, if it is played out perfectly from this move."""
    played = played_out(view, move)
    return [each for each in (*played, played[-1].leftovers) if each and each.points]


def is_avoidable(view: View, drawback: Reason, rival: Move) -> bool:
    """Whether perfect play after the rival escapes this loss."""
    ends = [ending(view, move) for move in (drawback.move, rival)]
    if drawback.why in (Why.DROPS_DIAMOND, Why.SPENDS_JACK):
        won = [[each.seat for each in end if _has_diamond(each)] for end in ends]
        return won[0] != won[1]
    lost = [sum(each.points for each in end if each.seat != view.seat) for end in ends]
    return not drawback.chance or lost[0] > lost[1]


def game_may_end_first(view: View, move: Move, sheet: Scoresheet | None) -> bool:
    """Whether the game would be won before the end of that play."""
    if sheet is None or not sheet.rules.win_at_once:
        return False
    early = played_out(view, move)[:-1]
    return any(sheet.winner_after(done.after.scores, over=False) is not None for done in early)


def played_out(view: View, move: Move) -> tuple[Outcome, ...]:
    """This move, and the perfect play that follows it."""
    hands = tuple(view.hand if seat == view.seat else view.unseen for seat in range(2))
    position = Position(view.table, hands).play(move)
    return position.through(solve(position).line)[-1].history


def _has_diamond(score: Outcome | Leftovers) -> bool:
    return TEN_OF_DIAMONDS in (score.cards if isinstance(score, Leftovers) else score.taken)
