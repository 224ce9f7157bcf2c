"""How much of the gap between two moves each counted reason accounts for."""

from collections import defaultdict
from dataclasses import dataclass
from math import fsum, inf

from ...game import JACK, TEN_OF_DIAMONDS, Kind, Move, Outcome, View, of_rank
from ..breakdown import Breakdown, Part, breakdown_of
from ..playout import shares
from .reasons import Reason, Why, completion, risks

_GIFTS = (Part.CLEARS, Part.OTHER_ADDS, Part.DIAMOND)  # what a discard can give away
_OWN_GROUPS = (Part.OWN_CALLS, Part.OWN_ADDS)
_FOR_GROUPS = (*_OWN_GROUPS, Part.OTHER_CALLS, Part.DIAMOND)  # what a group kept in hand can win
# A reason that gives no figure to weigh may account for any amount of these parts.
_ABOUT = {
    Why.LEFTOVERS: (Part.DIAMOND,),
    Why.FEEDS: (Part.DIAMOND,),
    Why.BAIT: (Part.DIAMOND,),
    Why.KEEPS_JACK: (Part.DIAMOND,),
    Why.DROPS_DIAMOND: (Part.DIAMOND,),
    Why.SPENDS_JACK: (Part.DIAMOND,),
    Why.FORCES_LEAD: (Part.CLEARS,),
    Why.BOUND: (Part.CLEARS, Part.OTHER_ADDS),
    Why.BARRED: (Part.CLEARS, Part.OTHER_ADDS),
    Why.SPARE: (Part.CLEARS, Part.OTHER_ADDS),
    Why.PASSED: (Part.CLEARS, Part.OTHER_ADDS),
    Why.SPENDS_SAFE: (Part.CLEARS, Part.OTHER_ADDS),
    Why.HASTY: (Part.OWN_ADDS,),
    Why.BREAKS_GROUP: _OWN_GROUPS,
    Why.CAN_WAIT: (Part.OTHER_CALLS,),
}
# One that calls a move safe accounts for the risk that the other move runs beyond it, in these.
_SAFER = {
    Why.EMPTIES: _GIFTS,
    Why.DEAD: _GIFTS,
    Why.FEWER: _GIFTS,
    Why.ONE_UNSEEN: (Part.OTHER_ADDS,),
    Why.FEW_UNSEEN: (Part.OTHER_ADDS,),
    Why.TOO_LOW: (Part.OTHER_ADDS,),
    Why.SURE: (*_OWN_GROUPS, Part.DIAMOND),
}


@dataclass(frozen=True)
class Gap:
    """How much better a move is than its rival, in each way of scoring."""

    view: View
    rival: Move
    parts: Breakdown

    @property
    def points(self) -> float:
        return fsum(self.parts.values())

    @property
    def largest_part(self) -> Part:
        return max(Part, key=self.parts.__getitem__)

    def due_to(self, reason: Reason) -> float:
        """The points of the gap that a reason explains."""
        claimed = _claimed(self.view, reason, self.rival)
        return fsum(max(min(claimed[part], self.parts[part]), 0) for part in Part)

    def is_partly(self, reason: Reason) -> bool:
        """Whether a reason explains enough of the gap to be worth saying."""
        return self.due_to(reason) >= self.points / 5

    def is_mainly(self, reason: Reason) -> bool:
        """Whether a reason explains half of the largest part, or scores half of the gap at once."""
        if reason.why is Why.SCORES:
            return reason.points - self.view.table.resolve(self.rival).points >= self.points / 2
        if reason.why in (Why.CALLS, Why.OUTRANKS) and reason.points < self.points / 2:
            return False
        part = self.largest_part
        return _claimed(self.view, reason, self.rival)[part] >= self.parts[part] / 2 > 0

    def as_reason(self, move: Move, exact: bool) -> Reason:
        """The largest part as a reason, with any cards that the move keeps for it."""
        part, (card, _), hand = self.largest_part, self.rival, self.view.hand
        why, points = Why.GAINS if exact else Why.LIKELY_GAINS, min(self.parts[part], self.points)
        reason = Reason(why, move, points=round(points), part=part)
        held, for_diamond = len(of_rank(hand, card.rank)), part is Part.DIAMOND
        # Cards that the rival scores with are not wasted, so keeping them is no reason.
        if card.rank == move.card.rank or self.view.table.resolve(self.rival).points:
            return reason
        if held > 1 and part in _FOR_GROUPS and not (for_diamond and move.call):
            return reason._replace(rank=card.rank, copies=held)
        if for_diamond and (card.rank == JACK or card == TEN_OF_DIAMONDS):
            return reason._replace(rank=card.rank, copies=1)
        return reason


def _claimed(view: View, reason: Reason, rival: Move) -> Breakdown:
    """The most that a reason can explain of each part, by its own figures."""
    why, move = reason.why, reason.move
    if why in _ABOUT:
        return defaultdict(float, dict.fromkeys(_ABOUT[why], inf))
    if why in _SAFER:
        extra = less(_all_risks(view, rival), _all_risks(view, move))
        return defaultdict(float, {part: extra[part] for part in _SAFER[why]})
    if reason.part:
        return defaultdict(float, {reason.part: reason.points})
    if why is Why.SCORES:
        return _swing(view, view.table.resolve(move), 1)
    if why in (Why.CALLS, Why.OUTRANKS):
        return _swing(view, completion(view, view.table.resolve(move)), 2)
    if lesser := reason.lesser:
        return less(_risked(view, reason._replace(why=lesser.why)), _risked(view, lesser))
    return _risked(view, reason)


def less(these: Breakdown, those: Breakdown) -> Breakdown:
    """The difference of two breakdowns, part by part."""
    return defaultdict(float, {part: these.get(part, 0) - those.get(part, 0) for part in Part})


def _all_risks(view: View, move: Move) -> Breakdown:
    each = [_risked(view, risk) for risk in risks(view, move)]
    return defaultdict(float, {part: sum(risk[part] for risk in each) for part in Part})


def _risked(view: View, risk: Reason) -> Breakdown:
    """What a risk can be expected to cost. A call that is lost counts twice: another scores it."""
    chance, played = float(risk.chance), view.table.resolve(risk.move)
    if risk.why is Why.ADDED:
        return defaultdict(float, {Part.OTHER_ADDS: chance * risk.points})
    if risk.why is Why.TAKEN_BY_DIAMOND:
        return defaultdict(float, {Part.DIAMOND: 2 * chance * risk.points})
    if risk.why is Why.OUTRANKED:
        return _swing(view, completion(view, played), 2 * chance)
    if risk.why is not Why.TAKEN:
        return defaultdict(float)
    card = next(card for card in view.unseen if card.rank == risk.rank)
    times = 1 if risk.kind is Kind.CLEAR_FOR_10 else 2
    return _swing(view, played.after.resolve(Move(card)), times * chance)


def _swing(view: View, score: Outcome, times: float) -> Breakdown:
    """A score's points by part, whoever makes it, so many times over."""
    parts = breakdown_of([score], shares(view.seat, view.table.players))
    return defaultdict(float, {part: times * abs(points) for part, points in parts.items()})
