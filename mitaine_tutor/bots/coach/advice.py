"""The best move beside another: how far apart they are, how sure that is, and why."""

from dataclasses import dataclass, replace
from functools import lru_cache

from ...game import TEN_OF_DIAMONDS, Group, Move, Problem, View
from ..expert import Appraisal, appraise
from .reasons import Reason, Why, borne_out, drawbacks, finer_point, merits

SAMPLES = 600
NOISE = 3  # standard errors: the best of several noisy means looks better than it is
SLIP = 3  # points: a smaller loss is never a mistake
COSTLY = 8  # points: a mistake worth stopping for
MOST_REASONS = 2


@dataclass(frozen=True)
class Advice:
    view: View
    move: Move  # the best
    merits: tuple[Reason, ...]
    rival: Move | None = None  # what it is compared with; None when there is no real choice
    drawbacks: tuple[Reason, ...] = ()  # the rival's
    gap: float = 0  # in points
    error: float = 0  # of the gap
    exact: bool = False
    explained: bool = True  # some reason tells the move from this very rival

    @property
    def clear(self) -> bool:
        """Whether the gap is more than sampling noise."""
        return self.gap > NOISE * self.error and self.gap >= 1

    @property
    def cost(self) -> int:
        """The points that the rival loses, if it is a mistake."""
        return round(self.gap) if self.clear and self.gap >= SLIP else 0


@lru_cache(maxsize=128)
def appraised(view: View) -> tuple[Appraisal, ...]:
    """One search a view, so that the hint, the warning and the review always agree."""
    return tuple(appraise(view, samples=SAMPLES))


def hint(view: View) -> Advice:
    """The best move, beside the next best that differs by more than its suit."""
    if forced := _forced(view):
        return forced
    best, *others = appraised(view)
    rivals = [other for other in others if _play(other.move) != _play(best.move)]
    advice = compare(view, rivals[0].move)
    found: dict[Why, Reason] = {}
    for rival in rivals:
        for reason in merits(view, best.move, rival.move):
            found.setdefault(reason.why, reason)
    said = list(found.values())[:MOST_REASONS]
    finer = [reason for reason in advice.merits if reason.why not in found]
    if finer and (advice.clear or not said or finer[0].why is Why.ALIKE):
        said = said[:1] + finer
    # A rival that may be as good is not run down, unless there is nothing else to say.
    against = advice.drawbacks[:1] if advice.clear or not said else ()
    return replace(advice, merits=tuple(said), drawbacks=against)


def compare(view: View, move: Move) -> Advice:
    """The best move, beside this one."""
    if move not in view.legal_moves():
        raise Problem("coach.not-legal", move=move)
    if forced := _forced(view):
        return forced
    best = appraised(view)[0]
    rival = next(each for each in appraised(view) if each.move == move)
    found, against = merits(view, best.move, move), drawbacks(view, move, best.move)
    if best.exact:
        against = [reason for reason in against if borne_out(view, reason, best.move)]
    explained = bool(found or against)
    gap = best.value - rival.value
    point = None if explained else finer_point(view, best.move, move)
    # An exact answer is told by its ending, which says more than a finer point.
    if point and (not best.exact or (point.why is Why.ALIKE and not gap)):
        (found if point.move == best.move else against).append(point)
        explained = point.why is not Why.ALIKE
    return Advice(
        view,
        best.move,
        tuple(found[:MOST_REASONS]),
        move,
        tuple(against[:MOST_REASONS]),
        gap=gap,
        error=rival.error,
        exact=best.exact,
        explained=explained,
    )


def warning(view: View, move: Move) -> Advice | None:
    """Why to think again, if the move is clearly costly."""
    advice = compare(view, move)
    return advice if advice.cost >= COSTLY else None


def _forced(view: View) -> Advice | None:
    if not (moves := view.legal_moves()):
        raise Problem("bots.no-move")
    if len({_play(move) for move in moves}) > 1:
        return None
    call, move = view.table.standing, moves[0]
    why = Why.OWED if call and call.seat == view.seat else Why.ONLY
    return Advice(view, move, (Reason(why, move, move.card.rank),))


def _play(move: Move) -> tuple[str, bool, Group | None]:
    """All that matters of a move."""
    return move.card.rank, move.card == TEN_OF_DIAMONDS, move.call
