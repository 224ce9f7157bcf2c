"""The coach. Like the bots, it is given views, so it knows only what the learner could know."""

from .advice import Advice, compare, hint, warning
from .causes import Cause
from .decisions import Decision, Options, judge, options
from .marks import MARKS, Accuracy, accuracy
from .reasons import Reason, Why
from .review import Review, Turn
from .wording import Coach

__all__ = [
    "MARKS", "Accuracy", "Advice", "Cause", "Coach", "Decision", "Options", "Reason", "Review",
    "Turn", "Why", "accuracy", "compare", "hint", "judge", "options", "warning",
]  # fmt: skip
