"""One number for how well somebody plays: the standard points that they lose a decision."""

import statistics
from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

ENOUGH = 100  # decisions: with fewer, the rare large losses that make the number are often missing
_Z = 1.96  # standard errors, for a 95% interval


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
    error = statistics.stdev(losses) / sqrt(len(losses))
    # Most losses are near 0 and a few are huge, so the interval reaches further up than down.
    factor = exp(_Z * error / mean) if mean else 1
    return Accuracy(mean, mean / factor, mean * factor, len(losses))


# Each opponent against itself, by the number of players: `python -m benchmarks.marks`.
MARKS: dict[int, dict[str, Accuracy]] = {
    2: {
        "beginner": Accuracy(10.03, 6.23, 16.16, 132),
        "club": Accuracy(2.49, 1.62, 3.82, 138),
        "book": Accuracy(2.25, 1.48, 3.42, 147),
        "expert": Accuracy(0.12, 0.06, 0.23, 145),
    },
    3: {
        "beginner": Accuracy(4.56, 2.89, 7.2, 72),
        "club": Accuracy(5.87, 3.47, 9.94, 75),
        "book": Accuracy(2.81, 1.73, 4.57, 76),
        "expert": Accuracy(0.38, 0.22, 0.64, 38),
    },
    4: {
        "beginner": Accuracy(5.29, 3.0, 9.33, 71),
        "club": Accuracy(2.62, 1.56, 4.4, 72),
        "book": Accuracy(2.28, 1.54, 3.37, 73),
        "expert": Accuracy(0.71, 0.33, 1.53, 38),
    },
}
