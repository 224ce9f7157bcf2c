"""One number for how well somebody plays: the standard points that they lose a decision."""

import statistics
from collections.abc import Sequence
from math import dist, exp, sqrt
from typing import NamedTuple

ENOUGH = 100  # decisions: with fewer, the rare large losses that make the number are often missing
# Standard errors. With such rare large losses, 1.96 held the true figure under 90% of the time.
_Z = 2.5


class Accuracy(NamedTuple):
    """Points lost a decision, with the 95% interval from `low` to `high`."""

    loss: float
    low: float
    high: float
    decisions: int

    @property
    def enough(self) -> bool:
        """Whether there are enough decisions to tell."""
        return self.decisions >= ENOUGH

    def surely_better_than(self, other: "Accuracy") -> bool:
        """Whether it loses less, by more than the doubt about both."""
        return self.enough and other.enough and self.high < other.low


def accuracy(losses: Sequence[float]) -> Accuracy | None:
    """Average the `standard_loss` of each real choice. None for fewer than two."""
    if len(losses) < 2:
        return None
    mean = statistics.fmean(losses)
    spread = dist(losses, [mean] * len(losses))  # `statistics.stdev` is exact, and far slower
    error = spread / sqrt(len(losses) * (len(losses) - 1))
    # Most losses are near 0 and a few are huge, so the interval reaches further up than down.
    factor = exp(_Z * error / mean) if mean else 1
    return Accuracy(mean, mean / factor, mean * factor, len(losses))


# Each opponent against itself, by the number of players: `python -m benchmarks.marks`.
MARKS: dict[int, dict[str, Accuracy]] = {
    2: {
        "beginner": Accuracy(5.37, 4.73, 6.09, 3471),
        "club": Accuracy(2.26, 1.97, 2.59, 3587),
        "book": Accuracy(1.56, 1.37, 1.77, 3748),
        "expert": Accuracy(0.2, 0.18, 0.24, 3707),
    },
    3: {
        "beginner": Accuracy(5.12, 3.94, 6.66, 723),
        "club": Accuracy(4.03, 3.25, 4.99, 743),
        "book": Accuracy(2.9, 2.39, 3.52, 766),
        "expert": Accuracy(0.42, 0.32, 0.54, 770),
    },
    4: {
        "beginner": Accuracy(4.88, 3.82, 6.22, 714),
        "club": Accuracy(2.65, 2.03, 3.45, 721),
        "book": Accuracy(1.95, 1.44, 2.63, 741),
        "expert": Accuracy(0.69, 0.5, 0.95, 738),
    },
}
