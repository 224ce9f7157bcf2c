"""Five levels of difficulty: 1, plus one for each feature that a puzzle has, up to 5."""

from ..game import Kind, Source
from .themes import THEMES, Facts, is_trap

LEVELS = (1, 2, 3, 4, 5)
LONG = 6  # moves


def table_features(facts: Facts, moves: int) -> dict[str, bool]:
    """The features that any kind of puzzle can have. Each kind adds its own."""
    sources = {line.source for outcome in facts for line in outcome.lines}
    return {
        "more-players": any(outcome.before.players > 2 for outcome in facts),
        "long": moves >= LONG,
        "rival-calls": Source.STOLEN in sources or any(o.kind is Kind.OUTRANK for o in facts),
        "double-or-added": Source.DOUBLE in sources or THEMES["add"](facts),
        "special-card": Source.TEN_OF_DIAMONDS in sources or THEMES["jack-groups"](facts),
        "trap-under-call": any(is_trap(o) and o.before.calls for o in facts),
    }


def level_of(features: dict[str, bool]) -> int:
    return min(LEVELS[0] + sum(features.values()), LEVELS[-1])
