"""The habits that cost points, as a player would name them and practise them."""

from enum import StrEnum

from ...explanation import Words
from ...game import JACK, Kind, of_rank
from ..book import RULES_OF_THUMB, RuleOfThumb
from ..breakdown import Part
from .advice import Advice
from .reasons import Why, exposure

_DOUBLES = (Kind.DOUBLE_MITTEN, Kind.DOUBLE_GLOVE)


class Cause(StrEnum):
    """Why a mistake lost points. The values are stored, so they never change."""

    MISSED_POINTS = "missed-points"
    MISSED_ADD = "missed-add"
    MISSED_STEAL = "missed-steal"
    DOUBLES = "doubles"
    TEN_OF_DIAMONDS = "ten-of-diamonds"
    WASTED_JACK = "wasted-jack"
    EARLY_CALL = "early-call"
    LATE_CALL = "late-call"
    BROKEN_GROUP = "broken-group"
    TAKING = "taking"
    RISKY_DISCARD = "risky-discard"
    WRONG_CARD_KEPT = "wrong-card-kept"
    PARTNER = "partner"
    LAST_ROUND = "last-round"

    def heading(self, words: Words) -> str:
        """Its name for a person: Calling too soon."""
        return words(f"causes.{self}")

    @property
    def rule(self) -> RuleOfThumb | None:
        """The rule of thumb that guards against it, if one does."""
        return next((rule for rule in RULES_OF_THUMB if rule.name == _RULES.get(self)), None)


_RULES = {
    Cause.MISSED_POINTS: "take",
    Cause.MISSED_ADD: "add",
    Cause.MISSED_STEAL: "call-at-once",
    Cause.TEN_OF_DIAMONDS: "diamond",
    Cause.WASTED_JACK: "jacks-and-tens",
    Cause.EARLY_CALL: "singles-first",
    Cause.BROKEN_GROUP: "singles-first",
    Cause.TAKING: "take",
    Cause.RISKY_DISCARD: "count",
    Cause.WRONG_CARD_KEPT: "unload",
    Cause.PARTNER: "diamond",
    Cause.LAST_ROUND: "last-round",
}


def cause_of(advice: Advice) -> Cause:
    """Why the rival is worse than the best move. The first cause that fits is the one."""
    view, table = advice.view, advice.view.table
    best, played = table.resolve(advice.move), table.resolve(advice.rival or advice.move)
    card, call = played.move.card, table.standing
    faults = {fault.lesser or fault for fault in advice.drawbacks[:1]}
    spends_jack = card.rank == JACK and not (played.move.call or played.points)

    if call and call.seat != best.seat and table.side(call.seat) == best.side:
        return Cause.PARTNER
    if best.move.call and table.addable(best.move.card.rank) and advice.part is Part.OWN_ADDS:
        return Cause.MISSED_ADD
    if best.kind in _DOUBLES or any(fault.kind in _DOUBLES for fault in faults):
        return Cause.DOUBLES
    if advice.part is Part.DIAMOND:
        wasted = spends_jack and best.move.card.rank != JACK and not (best.points or best.move.call)
        return Cause.WASTED_JACK if wasted else Cause.TEN_OF_DIAMONDS
    if best.kind in (Kind.OUTRANK, Kind.GIVEN_GLOVE) and not played.move.call:
        return Cause.MISSED_STEAL
    if advice.wins or any(merit.why is Why.SCORES for merit in advice.merits[:1]):
        return Cause.MISSED_POINTS
    if played.move.call:
        return Cause.EARLY_CALL
    if len(of_rank(view.hand, card.rank)) > 1 and advice.part in (Part.OWN_CALLS, Part.OWN_ADDS):
        return Cause.BROKEN_GROUP
    if advice.exact:
        return Cause.LAST_ROUND
    if best.move.call:
        return Cause.LATE_CALL
    if best.taken or played.taken:
        return Cause.TAKING
    riskier = exposure(view, played.move) > exposure(view, best.move)
    return Cause.RISKY_DISCARD if riskier else Cause.WRONG_CARD_KEPT
