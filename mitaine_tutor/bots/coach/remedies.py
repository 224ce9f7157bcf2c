"""The lesson and the puzzles that would have spared a mistake."""

from typing import NamedTuple

from ...game import TEN_OF_DIAMONDS, Group, Kind
from .advice import Advice
from .reasons import Why


class Remedy(NamedTuple):
    lesson: str
    puzzles: str  # a theme, or a kind of puzzle


DIAMOND = Remedy("ten-of-diamonds", "ten-of-diamonds")
COUNTING = Remedy("counting-cards", "odds")
TIMING = Remedy("when-to-call", "calling")
LAST_ROUND = Remedy("last-round", "best")
LARGE_GROUPS = Remedy("gloves-and-socks", "calling")
PARTNERS = Remedy("partners", "partners")
# By the kind of move that was missed, or offered to the next player.
FOR_KIND = {
    Kind.CLEAR_FOR_10: Remedy("clearing", "clear-for-10"),
    Kind.MATCH: Remedy("matching", "match"),
    Kind.SWEEP: Remedy("jacks", "sweep"),
    Kind.CALL: TIMING,
    Kind.ADD: Remedy("adding", "add"),
    Kind.OUTRANK: Remedy("stealing", "outrank"),
    Kind.GIVEN_GLOVE: Remedy("giving-a-glove", "given-glove"),
    Kind.DOUBLE_MITTEN: Remedy("doubles", "double-mitten"),
    Kind.DOUBLE_GLOVE: Remedy("doubles", "double-glove"),
}
FOR_DRAWBACK = {
    Why.ADDED: COUNTING,
    Why.TAKEN_BY_DIAMOND: DIAMOND,
    Why.DROPS_DIAMOND: DIAMOND,
    Why.OUTRANKED: TIMING,
    Why.HASTY: TIMING,
    Why.BREAKS_GROUP: Remedy("mittens", "calling"),
    Why.SPENDS_JACK: FOR_KIND[Kind.SWEEP],
}


def remedy(advice: Advice) -> Remedy:
    table = advice.view.table
    best, call = table.resolve(advice.move), table.standing
    if call and call.seat != best.seat and table.side(call.seat) == best.side:
        return PARTNERS
    if {merit.why for merit in advice.merits} & {Why.SCORES, Why.CALLS, Why.OUTRANKS}:
        if best.kind in (Kind.MATCH, Kind.SWEEP) and TEN_OF_DIAMONDS in best.taken:
            return DIAMOND
        if best.kind is Kind.CALL and best.move.call is not Group.MITTEN:
            return LARGE_GROUPS
        return FOR_KIND.get(best.kind, TIMING)
    if advice.drawbacks:
        drawback = advice.drawbacks[0]
        if drawback.kind in (Kind.MATCH, Kind.SWEEP) and TEN_OF_DIAMONDS not in table.gone:
            return DIAMOND
        return FOR_KIND[drawback.kind] if drawback.kind else FOR_DRAWBACK[drawback.why]
    return LAST_ROUND if advice.exact else TIMING if advice.move.call else COUNTING
