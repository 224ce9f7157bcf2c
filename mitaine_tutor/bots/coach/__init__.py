"""The coach. Like the bots, it is given views, so it knows only what the learner could know."""

from typing import Any

from .advice import Advice, compare, hint, warning
from .reasons import Reason, Why
from .review import Review, Turn
from .wording import Coach

__all__ = [
    "Advice", "Coach", "Reason", "Review", "Turn", "Why", "compare", "hint", "remedy", "warning",
]  # fmt: skip


def remedy(advice: Advice) -> Any:
    """The released path of `course.remedies.remedy`. The course imports the coach, so it waits."""
    from ...course import remedies

    return remedies.remedy(advice)
