"""Which section of the rulebook decides each kind of move."""

from ..game import Kind, Refused

SECTION_OF: dict[Kind | Refused, str] = {
    Kind.DISCARD: "turn",
    Kind.MATCH: "match",
    Kind.CLEAR_FOR_10: "clear-for-10",
    Kind.SWEEP: "sweep",
    Kind.CALL: "calling",
    Kind.CONTINUE: "completing",
    Kind.COMPLETE: "completing",
    Kind.OUTRANK: "stealing",
    Kind.STEAL: "stealing",
    Kind.ADD: "adding",
    Kind.GIVEN_GLOVE: "given-glove",
    Kind.DOUBLE_MITTEN: "doubles",
    Kind.DOUBLE_GLOVE: "doubles",
    Refused.NOT_IN_HAND: "turn",
    Refused.MUST_CONTINUE: "completing",
    Refused.NOTHING_TO_CALL: "calling",
    Refused.WRONG_GROUP: "calling",
    Refused.PARTNER_CALLING: "stealing",
    Refused.TOO_LOW: "stealing",
}
