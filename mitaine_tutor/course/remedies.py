"""The lesson and the puzzles that would have spared a mistake."""

from typing import NamedTuple

from ..bots.coach import Advice
from ..bots.coach.gaps import Gap, skill_missed


class Remedy(NamedTuple):
    lesson: str
    puzzles: str  # a theme, or a kind of puzzle


REMEDIES = {
    Gap.MATCH: Remedy("matching", "match"),
    Gap.CLEAR_FOR_10: Remedy("clearing", "clear-for-10"),
    Gap.SWEEP: Remedy("jacks", "sweep"),
    Gap.TEN_OF_DIAMONDS: Remedy("ten-of-diamonds", "ten-of-diamonds"),
    Gap.KEEPING_GROUPS: Remedy("mittens", "calling"),
    Gap.LARGE_GROUP: Remedy("gloves-and-socks", "calling"),
    Gap.TIMING: Remedy("when-to-call", "calling"),
    Gap.OUTRANK: Remedy("stealing", "outrank"),
    Gap.ADD: Remedy("adding", "add"),
    Gap.GIVEN_GLOVE: Remedy("giving-a-glove", "given-glove"),
    Gap.DOUBLE_MITTEN: Remedy("doubles", "double-mitten"),
    Gap.DOUBLE_GLOVE: Remedy("doubles", "double-glove"),
    Gap.PARTNERSHIP: Remedy("partners", "partners"),
    Gap.COUNTING: Remedy("counting-cards", "odds"),
    Gap.ENDING: Remedy("last-round", "best"),
}


def remedy(advice: Advice) -> Remedy:
    return REMEDIES[skill_missed(advice)]
