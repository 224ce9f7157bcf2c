"""The best move beside another: how far apart they are, how sure that is, and why."""

from dataclasses import dataclass, replace
from functools import lru_cache

from ...game import TEN_OF_DIAMONDS, Group, Move, Problem, Scoresheet, View
from ..expert import Appraisal, appraise
from ..winning import winning_moves
from .endings import borne_out, cut_short
from .reasons import Reason, Why, drawbacks, finer_point, merits, unit

SAMPLES = 600
NOISE = 3  # standard errors: the best of several noisy means looks better than it is
SLIP = 3  # standard points: a smaller loss is never a mistake
COSTLY = 8  # standard points: a mistake worth stopping for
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
    cut_short: bool = False  # the gap counts play that would come after the game is won

    @property
    def wins(self) -> bool:
        """Whether the move wins the game at once, which no gap in points can measure."""
        return any(merit.why is Why.WINS for merit in self.merits)

    @property
    def clear(self) -> bool:
        """Whether the gap is more than sampling noise."""
        return self.gap > NOISE * self.error and self.gap >= unit(self.view)

    @property
    def cost(self) -> int:
        """The points that the rival loses, if it is a mistake."""
        return round(self.gap) if self.clear and self.gap >= SLIP * unit(self.view) else 0


@lru_cache(maxsize=128)
def appraised(view: View) -> tuple[Appraisal, ...]:
    """One search a view, so that the hint, the warning and the review always agree."""
    return tuple(appraise(view, samples=SAMPLES))


def hint(view: View, sheet: Scoresheet | None = None) -> Advice:
    """The best move, beside the next best that differs by more than its suit.

    Here and below, the sheet of the earlier deals shows whether a move wins the game at once.
    """
    if plain := _winning(view, sheet) or _forced(view):
        return plain
    best, *others = appraised(view)
    rivals = [other for other in others if _play(other.move) != _play(best.move)]
    usual = [each.move for each in _without_leftovers(view)[:1]]  # the best, were it not for them
    for rival in rivals:
        if rival.move in (rivals[0].move, *usual) and _leftovers(view, best, rival):
            advice = compare(view, rival.move, sheet)
            return replace(advice, drawbacks=advice.drawbacks[:1])
    advice = compare(view, rivals[0].move, sheet)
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


def compare(view: View, move: Move, sheet: Scoresheet | None = None) -> Advice:
    """The best move, beside this one."""
    if move not in view.legal_moves():
        raise Problem("coach.not-legal", move=move)
    if plain := _winning(view, sheet, move) or _forced(view):
        return plain
    best = appraised(view)[0]
    rival = next(each for each in appraised(view) if each.move == move)
    leftovers = _leftovers(view, best, rival)
    found, against = leftovers + merits(view, best.move, move), drawbacks(view, move, best.move)
    if best.exact and leftovers:  # the two endings tell the rest
        found, against = leftovers, []
    elif best.exact:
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
        cut_short=best.exact and any(cut_short(view, each, sheet) for each in (best.move, move)),
    )


def warning(view: View, move: Move, sheet: Scoresheet | None = None) -> Advice | None:
    """Why to think again, if the move is clearly costly or passes up a win."""
    advice = compare(view, move, sheet)
    return advice if advice.cost >= COSTLY * unit(view) or (advice.wins and advice.rival) else None


def _winning(view: View, sheet: Scoresheet | None, tried: Move | None = None) -> Advice | None:
    if not (moves := winning_moves(view, sheet)):
        return None
    move, rival = (tried, None) if tried in moves else (moves[0], tried)
    return Advice(
        view, move, (Reason(Why.WINS, move, points=view.table.resolve(move).points),), rival
    )


def _without_leftovers(view: View) -> tuple[Appraisal, ...]:
    """The search on the same guesses, if nobody got the leftovers. Empty if none can score."""
    table, rules = view.table, view.table.rules
    to_win = rules.points.ten_of_diamonds and TEN_OF_DIAMONDS not in table.gone
    if view.stock_size or not (rules.last_taker_gets_leftovers and to_win):
        return ()
    rules = replace(rules, last_taker_gets_leftovers=False)
    return appraised(replace(view, table=replace(table, rules=rules, last_taker=None)))


def _leftovers(view: View, best: Appraisal, rival: Appraisal) -> list[Reason]:
    """They are the reason where half of a clear gap, or more, would go with them."""
    values = {each.move: each.value for each in _without_leftovers(view)}
    advice = Advice(view, best.move, (), gap=best.value - rival.value, error=rival.error)
    if values and advice.clear and values[best.move] - values[rival.move] <= advice.gap / 2:
        return [Reason(Why.LEFTOVERS, best.move, points=view.table.rules.points.ten_of_diamonds)]
    return []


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
