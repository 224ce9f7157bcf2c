"""How far the coach can be trusted, and what it costs: `python -m benchmarks.coach [DEALS]`.

The beginner plays every seat, and the first seat is coached. Each mistake is
judged again on ten times the samples, freshly drawn.
"""

import sys
import time
from collections import Counter

from mitaine_tutor import Position, bot
from mitaine_tutor.bots import appraise
from mitaine_tutor.bots.coach import compare, hint
from mitaine_tutor.bots.coach.advice import COSTLY, SAMPLES

WORST_FALSE_ALARMS = 0.02  # of the mistakes


def measure(players: int, deals: int) -> bool:
    counts, times = Counter[str](), []
    for seed in range(deals):
        position = Position.deal(players, f"coach/{seed}")
        while not position.over:
            view = position.view()
            move = bot("beginner", seed).choose(view)
            position = position.play(move)
            if view.seat:
                continue
            start = time.process_time()
            if (advice := hint(view)).rival is None:
                continue
            times.append(time.process_time() - start)
            counts["reasoned"] += bool(advice.merits or advice.drawbacks or advice.exact)
            counts["leads unexplained"] += advice.clear and not (advice.explained or advice.exact)
            if (judged := compare(view, move)).cost:
                counts["mistakes"] += 1
                counts["warnings"] += judged.cost >= COSTLY
                counts["explained"] += judged.explained or judged.exact
                values = {each.move: each.value for each in appraise(view, "again", 10 * SAMPLES)}
                counts["false alarms"] += values[move] >= values[judged.move]
    times.sort()
    print(
        f"{players} players: {len(times)} choices, {dict(counts)};",
        f"a hint takes {1000 * sum(times) / len(times):.0f} ms, at most {1000 * times[-1]:.0f}",
    )
    return counts["false alarms"] <= WORST_FALSE_ALARMS * counts["mistakes"]


def main() -> int:
    deals = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    met = [measure(players, deals) for players in (2, 3, 4)]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
