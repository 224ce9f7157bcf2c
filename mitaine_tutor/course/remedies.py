"""The lesson and the puzzles that would have spared a mistake."""

from typing import NamedTuple

from ..bots.coach import Advice, Cause
from ..bots.coach.causes import cause_of


class Remedy(NamedTuple):
    lesson: str  # its id
    puzzles: str  # a theme, or a kind of puzzle


REMEDIES = {
    Cause.MISSED_POINTS: Remedy("clearing", "clear-for-10"),
    Cause.MISSED_ADD: Remedy("adding", "add"),
    Cause.MISSED_STEAL: Remedy("stealing", "outrank"),
    Cause.DOUBLES: Remedy("doubles", "double-mitten"),
    Cause.TEN_OF_DIAMONDS: Remedy("ten-of-diamonds", "ten-of-diamonds"),
    Cause.WASTED_JACK: Remedy("small-edges", "sweep"),
    Cause.EARLY_CALL: Remedy("when-to-call", "best"),
    Cause.LATE_CALL: Remedy("when-to-call", "best"),
    Cause.BROKEN_GROUP: Remedy("gloves-and-socks", "calling"),
    Cause.TAKING: Remedy("seize-the-moment", "match"),
    Cause.RISKY_DISCARD: Remedy("counting-cards", "odds"),
    Cause.WRONG_CARD_KEPT: Remedy("small-edges", "odds"),
    Cause.PARTNER: Remedy("partners", "partners"),
    Cause.LAST_ROUND: Remedy("last-round", "best"),
}


def remedy(advice: Advice) -> Remedy:
    """What to study, for somebody who played the advice's rival."""
    return REMEDIES[cause_of(advice)]
