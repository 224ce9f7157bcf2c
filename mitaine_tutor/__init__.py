"""Mitaine (Mittens): the rules, and a reason for every move."""

from typing import TYPE_CHECKING

from .explanation import explain
from .game import IllegalMove, Position, Rules

__all__ = ["IllegalMove", "Position", "Rules", "bot", "explain"]

if TYPE_CHECKING:
    from .bots import bot
else:

    def __getattr__(name):
        """The opponents load when first asked for: most lessons never need them."""
        if name != "bot":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .bots import bot

        return bot
