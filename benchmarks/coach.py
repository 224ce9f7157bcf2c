"""How far the coach can be trusted, and what it costs: `python -m benchmarks.coach [DEALS]`.

The beginner plays every seat, and the first seat is coached. What the coach says is checked on
five times the guesses, freshly drawn.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterator

from mitaine_tutor.bots.coach import Advice, Options, Why, compare, hint, judge, options
from mitaine_tutor.bots.coach.advice import SAMPLES, gap_by_part
from mitaine_tutor.bots.coach.weighing import Gap
from mitaine_tutor.bots.expert import Search, search
from mitaine_tutor.game import Move, View

from .matches import decisions

FRESH = 5 * SAMPLES
# Each count, as a share of another: the least and the most that it may be.
TARGETS = {
    ("false alarms", "mistakes"): (0, 0.02),
    ("opens with a reason", "clear leads"): (1, 1),
    ("first reason is the main one", "clear leads"): (0.9, 1),
    ("first figure is under half the gap", "clear leads"): (0, 0),
    ("surely costly", "said to do"): (0, 0.02),
    ("splits that hold", "clean splits"): (0.8, 1),
}


def findings(view: View, move: Move) -> Iterator[str]:
    """What is so of the hint at a real choice, and of the verdict on the move made."""
    advice, fresh = hint(view), search(view, "again", FRESH)
    again = Options(view, fresh.appraisals)
    yield "choices"
    if advice.clear:
        yield "clear leads"
        yield from first_reason(advice, fresh)
    for other in advice.will_do:
        yield "said to do"
        if other in again.unsound:
            yield "surely costly"
    if cause := judge(view, move).cause:
        yield from ("mistakes", f"cause {cause}")
        values = {each.move: each.value for each in fresh.appraisals}
        if values[move] >= values[compare(view, move).move]:
            yield "false alarms"
    if (split := options(view)).clean:
        yield "clean splits"
        if again.clean and set(again.sound) == set(split.sound):
            yield "splits that hold"


def first_reason(advice: Advice, fresh: Search) -> Iterator[str]:
    """What is so of the first reason of a hint whose move is clearly ahead of its rival."""
    view, rival = advice.view, advice.rival
    if not (rival and advice.merits) or (first := advice.merits[0]).why is Why.ALIKE:
        return
    yield "opens with a reason"
    gap = Gap(view, rival, gap_by_part(view, fresh, advice.move, rival))
    if first.part is gap.largest_part if first.part else gap.is_mainly(first):
        yield "first reason is the main one"
    if first.why in (Why.SCORES, Why.CALLS, Why.OUTRANKS) and first.points < advice.gap / 2:
        yield "first figure is under half the gap"
    if advice.explained:
        yield "a count on the table explains it"
    if advice.rule or advice.overruled:
        yield "rule named" if advice.rule else "rule overruled"


def measure(players: int, deals: int) -> Counter[str]:
    counts, times = Counter[str](), []
    for number in range(deals):
        for view, move in decisions(["beginner"] * players, f"coach/{number}"):
            start = time.process_time()
            if view.seat == 0 and hint(view).rival:
                times.append(time.process_time() - start)
                counts.update(findings(view, move))
    print(
        f"{players} players: {dict(sorted(counts.items()))};",
        f"a hint takes {1000 * sum(times) / len(times):.0f} ms, at most {1000 * max(times):.0f}",
        flush=True,
    )
    return counts


def main() -> int:
    deals = int(sys.argv[1]) if len(sys.argv) > 1 else 4
    counts, missed = sum((measure(players, deals) for players in (2, 3, 4)), Counter[str]()), False
    for (some, among), (least, most) in TARGETS.items():
        met = least * counts[among] <= counts[some] <= most * counts[among]
        print(
            f"{some}: {counts[some]} of {counts[among]} {among};",
            f"target {least:.0%} to {most:.0%}: {'met' if met else 'MISSED'}",
        )
        missed = missed or not met
    return missed


if __name__ == "__main__":
    sys.exit(main())
