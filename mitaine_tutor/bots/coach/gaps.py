"""What a mistake shows that its player overlooked."""

from enum import StrEnum

from ...game import TEN_OF_DIAMONDS, Group, Kind
from .advice import Advice
from .reasons import Why


class Gap(StrEnum):
    MATCH = "match"
    CLEAR_FOR_10 = "clear-for-10"
    SWEEP = "sweep"
    TEN_OF_DIAMONDS = "ten-of-diamonds"
    KEEPING_GROUPS = "keeping-groups"
    LARGE_GROUP = "large-group"  # a Glove or a Sock to call
    TIMING = "timing"  # of a call
    OUTRANK = "outrank"
    ADD = "add"
    GIVEN_GLOVE = "given-glove"
    DOUBLE_MITTEN = "double-mitten"
    DOUBLE_GLOVE = "double-glove"
    PARTNERSHIP = "partnership"
    COUNTING = "counting"
    ENDING = "ending"  # a last round that could be worked out


# By the kind of move that was missed, or offered to the next player.
FOR_KIND = {
    Kind.CLEAR_FOR_10: Gap.CLEAR_FOR_10,
    Kind.MATCH: Gap.MATCH,
    Kind.SWEEP: Gap.SWEEP,
    Kind.CALL: Gap.TIMING,
    Kind.ADD: Gap.ADD,
    Kind.OUTRANK: Gap.OUTRANK,
    Kind.GIVEN_GLOVE: Gap.GIVEN_GLOVE,
    Kind.DOUBLE_MITTEN: Gap.DOUBLE_MITTEN,
    Kind.DOUBLE_GLOVE: Gap.DOUBLE_GLOVE,
}
FOR_DRAWBACK = {
    Why.ADDED: Gap.COUNTING,
    Why.TAKEN_BY_DIAMOND: Gap.TEN_OF_DIAMONDS,
    Why.DROPS_DIAMOND: Gap.TEN_OF_DIAMONDS,
    Why.OUTRANKED: Gap.TIMING,
    Why.HASTY: Gap.TIMING,
    Why.BREAKS_GROUP: Gap.KEEPING_GROUPS,
    Why.SPENDS_JACK: Gap.SWEEP,
    Why.CAN_WAIT: Gap.TIMING,
    Why.SPENDS_SAFE: Gap.COUNTING,
}


def skill_missed(advice: Advice) -> Gap:
    table = advice.view.table
    best, call = table.resolve(advice.move), table.standing
    if call and call.seat != best.seat and table.side(call.seat) == best.side:
        return Gap.PARTNERSHIP
    if any(merit.why is Why.LEFTOVERS for merit in advice.merits):
        return Gap.TEN_OF_DIAMONDS
    if {merit.why for merit in advice.merits} & {Why.SCORES, Why.CALLS, Why.OUTRANKS}:
        if best.kind in (Kind.MATCH, Kind.SWEEP) and TEN_OF_DIAMONDS in best.taken:
            return Gap.TEN_OF_DIAMONDS
        if best.kind is Kind.CALL and best.move.call is not Group.MITTEN:
            return Gap.LARGE_GROUP
        return FOR_KIND.get(best.kind, Gap.TIMING)
    if advice.drawbacks:
        drawback = advice.drawbacks[0].lesser or advice.drawbacks[0]
        if drawback.kind in (Kind.MATCH, Kind.SWEEP) and TEN_OF_DIAMONDS not in table.gone:
            return Gap.TEN_OF_DIAMONDS
        return FOR_KIND[drawback.kind] if drawback.kind else FOR_DRAWBACK[drawback.why]
    return Gap.ENDING if advice.exact else Gap.TIMING if advice.move.call else Gap.COUNTING
