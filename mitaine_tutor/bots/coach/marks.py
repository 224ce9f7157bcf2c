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
        "beginner": Accuracy(5.32, 4.39, 6.46, 838),
        "club": Accuracy(1.48, 1.22, 1.81, 871),
        "book": Accuracy(1.4, 1.15, 1.7, 907),
        "expert": Accuracy(0.22, 0.17, 0.28, 903),
    },
    3: {
        "beginner": Accuracy(5.76, 3.29, 10.09, 146),
        "club": Accuracy(4.66, 3.22, 6.74, 152),
        "book": Accuracy(2.68, 1.92, 3.74, 153),
        "expert": Accuracy(0.43, 0.3, 0.63, 152),
    },
    4: {
        "beginner": Accuracy(6.36, 4.04, 10.01, 141),
        "club": Accuracy(4.02, 2.64, 6.12, 143),
        "book": Accuracy(3.18, 1.96, 5.17, 145),
        "expert": Accuracy(0.65, 0.44, 0.94, 147),
    },
}
