"""Reading and judging a record takes linear time: `python -m benchmarks.records`.

Each shape is timed at 100 kB and just under the 1 MB limit. Linear time makes the ratio 10.
"""

import sys
import time
from contextlib import suppress
from dataclasses import replace

from mitaine_tutor.game import Game, Problem
from mitaine_tutor.game.records import LARGEST, judge_record, read_record, record_game, write_record

WORST_RATIO = 15
WORST_REFUSAL = 0.01  # of the time that the largest record takes


def whole_deal() -> str:
    game = Game.start(2, 1)
    while not game.position.over:
        game = game.play(game.position.legal_moves()[-1])
    return write_record(replace(record_game(game), seed=None)).partition("Players: 2\n")[2]


def seconds(repeated: str, size: int) -> float:
    source = f"Players: 2\n{repeated * (size // len(repeated.encode()))}".encode()
    start = time.process_time()
    with suppress(Problem):
        for _ in judge_record(read_record(source)):
            pass
    return time.process_time() - start


def main() -> int:
    shapes = {
        "whole deals": whole_deal(),
        "one-card deals": "Pile:\nMoves: 2C\n",
        "comments": "# a\n",
        "one long line": "Moves: 2C, dix de carreau, ",
    }
    times = {}
    met = True
    for name, repeated in shapes.items():
        times[name] = seconds(repeated, LARGEST - 100)
        ratio = times[name] / seconds(repeated, LARGEST // 10)
        met &= ratio < WORST_RATIO
        print(f"{name:16} {times[name]:5.2f} s at 1 MB, {ratio:4.1f} times the time at 100 kB")
    refusal = seconds(shapes["whole deals"], 2 * LARGEST)
    print(f"{'2 MB':16} refused in {refusal * 1000:.2f} ms")
    return not (met and refusal < WORST_REFUSAL * times["whole deals"])


if __name__ == "__main__":
    sys.exit(main())
