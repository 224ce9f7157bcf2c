"""The lesson that would have spared each kind of mistake."""

from ..bots.coach import Cause

REMEDIES = {
    Cause.MISSED_POINTS: "clearing",
    Cause.MISSED_ADD: "adding",
    Cause.MISSED_STEAL: "stealing",
    Cause.DOUBLES: "doubles",
    Cause.TEN_OF_DIAMONDS: "ten-of-diamonds",
    Cause.WASTED_JACK: "small-edges",
    Cause.EARLY_CALL: "when-to-call",
    Cause.LATE_CALL: "when-to-call",
    Cause.BROKEN_GROUP: "gloves-and-socks",
    Cause.TAKING: "seize-the-moment",
    Cause.RISKY_DISCARD: "counting-cards",
    Cause.WRONG_CARD_KEPT: "small-edges",
    Cause.PARTNER: "partners",
    Cause.LAST_ROUND: "last-round",
}
