"""Measure each opponent's points lost a decision: `python -m benchmarks.marks [PLAYERS]...`.

Each plays against itself, and every seat's decisions are judged as a learner's are. The marks must
be those that the coach keeps. Then the number itself is tried on ten deals at a time.
"""

import random
import statistics
import sys
from collections.abc import Iterator
from itertools import chain, combinations

import click
from tqdm import trange

from mitaine_tutor.bots import LEVELS
from mitaine_tutor.bots.coach import MARKS, Accuracy, accuracy, judge

from .matches import decisions
from .opponents import report

DEALS = {2: 100, 3: 20, 4: 20}
FEW, TRIES = 10, 2000  # one player's deals in a trial, and how many trials
RIGHT_ORDER = 0.95  # of the trials, for two levels
COVERED = 0.92  # of the trials at least, for an interval that is called 95%
MISLEADING = 0.01  # of the trials at most may call the weaker level surely better

Hands = list[list[float]]  # the losses of each seat in each deal


def losses(level: str, players: int, deals: int) -> Hands:
    found: Hands = []
    for number in trange(deals, desc=level, leave=False, disable=None):
        by_seat: Hands = [[] for _ in range(players)]
        for view, move in decisions([level] * players, f"proof/{number}"):
            if (decision := judge(view, move)).choice:
                by_seat[view.seat].append(decision.standard_loss)
        found += by_seat
    return found


def overall(hands: Hands) -> Accuracy:
    found = accuracy(list(chain(*hands)))
    assert found is not None
    return found


def measure(players: int, by_level: dict[str, Hands]) -> Iterator[tuple[str, bool]]:
    """Each level's mark, and how often ten of its deals tell the truth."""
    chance, trials = random.Random(0), {}
    for level, hands in by_level.items():
        mark = overall(hands)
        trials[level] = [overall(chance.choices(hands, k=FEW)) for _ in range(TRIES)]
        covered = statistics.fmean(each.low <= mark.loss <= each.high for each in trials[level])
        rounded = Accuracy(round(mark.loss, 2), round(mark.low, 2), round(mark.high, 2), mark[-1])
        finding = (
            f"{players} players, {level}: {rounded};"
            f" ten deals' interval holds it in {covered:.0%} of trials; target the kept mark"
        )
        yield finding, rounded == MARKS[players][level] and covered >= COVERED
    for weak, strong in combinations(by_level, 2):
        pairs = list(zip(trials[weak], trials[strong], strict=True))
        right = statistics.fmean(worse.loss > better.loss for worse, better in pairs)
        misled = statistics.fmean(worse.surely_better_than(better) for worse, better in pairs)
        finding = (
            f"{players} players, ten deals rank {strong} above {weak} in {right:.0%} of trials,"
            f" and surely below in {misled:.1%}"
        )
        yield finding, right >= RIGHT_ORDER and misled <= MISLEADING


@click.command()
@click.argument("counts", metavar="[PLAYERS]...", nargs=-1, type=click.IntRange(2, 4))
def run(counts: tuple[int, ...]) -> None:
    """Measure the marks for these numbers of players, or for all."""
    findings = (
        finding
        for players in counts or DEALS
        for by_level in [{level: losses(level, players, DEALS[players]) for level in LEVELS}]
        for finding in measure(players, by_level)
    )
    sys.exit(not report(findings))


if __name__ == "__main__":
    run()
