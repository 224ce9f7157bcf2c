"""The coach. Like the bots, it is given views, so it knows only what the learner could know."""

from .advice import Advice, compare, hint, warning
from .reasons import Reason, Why
from .review import Review, Turn
from .wording import Coach

__all__ = ["Advice", "Coach", "Reason", "Review", "Turn", "Why", "compare", "hint", "warning"]
