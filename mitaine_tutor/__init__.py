"""Mitaine (Mittens): the rules, and a reason for every move."""

from typing import TYPE_CHECKING

from .explanation import Words, explain
from .explanation.drawing import position_svg
from .game import IllegalMove, Points, Position, Problem, Rules, display

__all__ = ["IllegalMove", "Points", "Position", "Rules", "bot", "explain"]

display.sentence.register(Problem, Words("en").problem)
# A program's traceback also gives the name that `IllegalMove.kind` holds.
display.sentence.register(IllegalMove, lambda error: f"{Words().problem(error)} ({error.kind})")
display.picture.register(Position, position_svg)

if TYPE_CHECKING:
    from .bots import bot
else:

    def __getattr__(name):
        """The opponents load when first asked for: most lessons never need them."""
        if name != "bot":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .bots import bot

        return bot
