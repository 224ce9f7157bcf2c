"""The best move beside another: how far apart they are, how sure that is, and why."""

from dataclasses import dataclass, replace
from functools import lru_cache

from ...game import TEN_OF_DIAMONDS, Group, Move, Problem, Scoresheet, View
from ..book import RuleOfThumb, by_the_book
from ..breakdown import Breakdown, Part, breakdown_of
from ..expert import Appraisal, Search, search
from ..playout import shares
from ..winning import winning_moves
from .endings import game_may_end_first, is_avoidable, played_out
from .reasons import Reason, Why, drawbacks, finer_point, merits, standard_point
from .weighing import Gap, less

SAMPLES = 600
NOISE = 3  # standard errors: the best of several noisy means looks better than it is
SLIP = 3  # standard points: a smaller loss is never a mistake
COSTLY = 8  # standard points: a mistake worth stopping for
MOST_REASONS = 2
# What a move plays for is worth saying, even where it is not the reason for the gap.
_WINNINGS = (Why.SCORES, Why.CALLS, Why.OUTRANKS, Why.FEEDS, Why.SURE)
_SPENDING = (Why.BREAKS_GROUP, Why.CAN_WAIT, Why.SPENDS_JACK, Why.DROPS_DIAMOND)


@dataclass(frozen=True)
class Advice:
    view: View
    move: Move  # the best
    merits: tuple[Reason, ...]  # the first accounts for most of the gap
    rival: Move | None = None  # what it is compared with; None when there is no real choice
    drawbacks: tuple[Reason, ...] = ()  # the rival's, the costliest first
    gap: float = 0  # in points
    error: float = 0  # of the gap
    exact: bool = False
    explained: bool = True  # a fact that can be counted on the table accounts for most of the gap
    cut_short: bool = False  # the gap counts play that would come after the game is won
    part: Part | None = None  # the way of scoring that makes most of the gap
    will_do: tuple[Move, ...] = ()  # in a hint: the other moves that are no mistake
    rule: RuleOfThumb | None = None  # one that prefers the move to its rival, as the search does
    overruled: RuleOfThumb | None = None  # one that leads to the rival, which is a mistake

    @property
    def wins(self) -> bool:
        """Whether the move wins the game at once, which no gap in points can measure."""
        return any(merit.why is Why.WINS for merit in self.merits)

    @property
    def alike(self) -> bool:
        """Whether a hint has nothing to choose between the moves."""
        return any(merit.why is Why.ALIKE for merit in self.merits)

    @property
    def clear(self) -> bool:
        """Whether the gap is more than sampling noise."""
        return self.gap > NOISE * self.error and self.gap >= standard_point(self.view)

    @property
    def close(self) -> bool:
        """Whether the rival loses next to nothing."""
        return self.gap < SLIP * standard_point(self.view)

    @property
    def cost(self) -> int:
        """The points that the rival loses, if it is a mistake."""
        return round(self.gap) if self.clear and not self.close else 0

    @property
    def rival_will_do(self) -> bool:
        """Whether the rival is no mistake, and does not even look costly."""
        return not self.cost and self.gap < COSTLY * standard_point(self.view)


@lru_cache(maxsize=128)
def appraised(view: View) -> Search:
    """The search of a view, made once, so that the hint, the warning and the review agree."""
    return search(view, samples=SAMPLES)


def hint(view: View, sheet: Scoresheet | None = None) -> Advice:
    """The best move, beside the mistake that is most worth explaining, and the moves that will do.

    Here and below, the sheet of the earlier deals shows whether a move wins the game at once.
    """
    if plain := _winning(view, sheet) or _forced(view):
        return plain
    best, *others = appraised(view).appraisals
    different: dict[tuple[str, bool, Group | None], Advice] = {}
    for other in others:
        if suit_aside(other.move) != suit_aside(best.move):
            different.setdefault(suit_aside(other.move), _gap(view, best, other))
    gaps, by_the_rules = list(different.values()), by_the_book(view).moves
    # The rival is the book's move if that is a mistake, or else the nearest that is surely worse.
    tempting = [each for each in gaps if each.cost and each.rival in by_the_rules]
    worse = [each for each in gaps if each.cost] or [each for each in gaps if each.clear]
    unsure = [each for each in gaps if not each.rival_will_do]
    rival = (tempting or worse or unsure or gaps)[0].rival
    assert rival is not None
    advice = compare(view, rival, sheet)
    said = advice.merits or (Reason(Why.ALIKE, best.move),)
    # A rival that may be as good is not run down, and what the move keeps is not said twice.
    keeps = said[0].part and said[0].rank
    against = [each for each in advice.drawbacks if not (keeps and each.why in _SPENDING)]
    return replace(
        advice,
        merits=said,
        drawbacks=tuple(against[:1]) if advice.clear else (),
        will_do=tuple(each.rival for each in gaps if each.rival and each.rival_will_do),
    )


def compare(view: View, move: Move, sheet: Scoresheet | None = None) -> Advice:
    """The best move, beside this one. No reason is given where neither is the better."""
    if move not in view.legal_moves():
        raise Problem("coach.not-legal", move=move)
    if plain := _winning(view, sheet, move) or _forced(view):
        return plain
    appraisals = appraised(view).appraisals
    best, rival = appraisals[0], next(each for each in appraisals if each.move == move)
    advice = _gap(view, best, rival)
    if best.exact and any(game_may_end_first(view, each, sheet) for each in (best.move, move)):
        advice = replace(advice, cut_short=True)
    if advice.close and not advice.clear:
        return advice
    return _with_rules_of_thumb(_with_reasons(advice, move), move)


def cost_of(view: View, move: Move) -> int:
    """What `compare` says that a legal move costs, without the work of finding its reasons."""
    if _forced(view):
        return 0
    appraisals = appraised(view).appraisals
    return _gap(view, appraisals[0], next(each for each in appraisals if each.move == move)).cost


def warning(view: View, move: Move, sheet: Scoresheet | None = None) -> Advice | None:
    """Why to think again, if the move is clearly costly or passes up a win."""
    advice = compare(view, move, sheet)
    costly = advice.cost >= COSTLY * standard_point(view)
    return advice if costly or (advice.wins and advice.rival) else None


def gap_by_part(view: View, found: Search, move: Move, rival: Move) -> Breakdown:
    """How much better a move is than its rival in each way of scoring, by this search."""
    if not found.appraisals[0].exact:
        return less(found.breakdowns[move], found.breakdowns[rival])
    share = shares(view.seat, view.table.players)
    return less(*(breakdown_of(played_out(view, each), share) for each in (move, rival)))


def suit_aside(move: Move) -> tuple[str, bool, Group | None]:
    """All that matters of a move: its rank, whether it is the 10♦, and its call."""
    return move.card.rank, move.card == TEN_OF_DIAMONDS, move.call


def _gap(view: View, best: Appraisal, rival: Appraisal) -> Advice:
    """Two moves and the gap between them, with no reasons yet."""
    gap = best.value - rival.value
    return Advice(view, best.move, (), rival.move, gap=gap, error=rival.error, exact=best.exact)


def _with_reasons(advice: Advice, rival: Move) -> Advice:
    """Add the reasons, in the order of how much of the gap each accounts for."""
    view, move = advice.view, advice.move
    if _is_for_leftovers(advice, rival):
        leftovers = Reason(Why.LEFTOVERS, move, points=view.table.rules.points.ten_of_diamonds)
        return replace(advice, merits=(leftovers,), part=Part.DIAMOND)
    gap = Gap(view, rival, gap_by_part(view, appraised(view), move, rival))
    found, against = merits(view, move, rival), drawbacks(view, rival, move)
    if point := finer_point(view, move, rival):
        (found if point.move == move else against).append(point)
    if advice.exact:
        against = [reason for reason in against if is_avoidable(view, reason, move)]
    main = [reason for reason in found if gap.is_mainly(reason)]
    also = [reason for reason in found if reason.why in _WINNINGS]
    if not main and advice.clear:
        main = [gap.as_reason(move, advice.exact)]
        also += [reason for reason in found if reason is not point and gap.is_partly(reason)]
    against = [each for each in against if gap.is_mainly(each) or gap.is_partly(each)]
    against.sort(key=lambda each: (not gap.is_mainly(each), each is point, -gap.due_to(each)))
    return replace(
        advice,
        merits=tuple(dict.fromkeys(main[:1] + also))[:MOST_REASONS],
        drawbacks=tuple(against[:MOST_REASONS]),
        explained=any(map(gap.is_mainly, found + against)),
        part=gap.largest_part,
    )


def _with_rules_of_thumb(advice: Advice, rival: Move) -> Advice:
    """Add the rule that tells the two moves apart, if the search agrees or overrules it."""
    choice = by_the_book(advice.view)
    if rival in choice.moves:
        overruled = choice.crossed_out.get(advice.move) if advice.cost else None
        return replace(advice, overruled=overruled)
    # The book prefers whichever of two moves it crosses out later.
    rules = list(choice.crossed_out.values())
    rule, against_best = choice.crossed_out[rival], choice.crossed_out.get(advice.move)
    agrees = against_best is None or rules.index(rule) < rules.index(against_best)
    return replace(advice, rule=rule) if agrees and advice.clear else advice


def _winning(view: View, sheet: Scoresheet | None, tried: Move | None = None) -> Advice | None:
    if not (moves := winning_moves(view, sheet)):
        return None
    move, rival = (tried, None) if tried in moves else (moves[0], tried)
    return Advice(
        view, move, (Reason(Why.WINS, move, points=view.table.resolve(move).points),), rival
    )


def _is_for_leftovers(advice: Advice, rival: Move) -> bool:
    """Whether half of a clear gap, or more, would go if nobody got the leftovers."""
    view, table, rules = advice.view, advice.view.table, advice.view.table.rules
    to_win = rules.points.ten_of_diamonds and TEN_OF_DIAMONDS not in table.gone
    if view.stock_size or not (rules.last_taker_gets_leftovers and to_win and advice.clear):
        return False
    rules = replace(rules, last_taker_gets_leftovers=False)
    without = appraised(replace(view, table=replace(table, rules=rules, last_taker=None)))
    values = {each.move: each.value for each in without.appraisals}
    return values[advice.move] - values[rival] <= advice.gap / 2


def _forced(view: View) -> Advice | None:
    if not (moves := view.legal_moves()):
        raise Problem("bots.no-move")
    if len({suit_aside(move) for move in moves}) > 1:
        return None
    call, move = view.table.standing, moves[0]
    why = Why.OWED if call and call.seat == view.seat else Why.ONLY
    return Advice(view, move, (Reason(why, move, move.card.rank),))
