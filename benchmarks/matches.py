"""Duplicate matches: each deal is played once from every side, which cancels much of its luck."""

import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from mitaine_tutor.bots import bot
from mitaine_tutor.bots.chance import chance_for
from mitaine_tutor.bots.playout import shares
from mitaine_tutor.game import STANDARD, Move, Position, Rules, View
from mitaine_tutor.game.rules import count_sides

Chooser = Callable[[View], Move]


@dataclass
class Player:
    """A way to choose moves, and the processor seconds that each choice took."""

    name: str
    choose: Chooser
    seconds: list[float] = field(default_factory=list)

    @classmethod
    def level(cls, name: str) -> "Player":
        return cls(name, bot(name).choose)

    @classmethod
    def baseline(cls, name: str, choose: Callable[[View, random.Random], Move]) -> "Player":
        return cls(name, lambda view: choose(view, chance_for(name, 0, view)))

    def move(self, view: View) -> Move:
        start = time.process_time()
        move = self.choose(view)
        self.seconds.append(time.process_time() - start)
        return move

    @property
    def mean_ms(self) -> float:
        return 1000 * statistics.fmean(self.seconds)

    @property
    def p95_ms(self) -> float:
        return 1000 * statistics.quantiles(self.seconds, n=20)[-1]


def duplicate(
    first: Player, second: Player, players: int, seed: str, rules: Rules = STANDARD
) -> float:
    """The first player's points less the second's, a deal. With three, the second has two seats."""
    margins = []
    for side in range(count_sides(players)):
        position = Position.deal(players, seed, rules=rules)
        while not position.over:
            player = first if position.table.side(position.turn) == side else second
            position = position.play(player.move(position.view()))
        by_side = zip(position.scores, shares(side, players), strict=False)
        margins.append(sum(points * share for points, share in by_side))
    return statistics.fmean(margins)


def decisions(levels: Sequence[str], seed: str) -> Iterator[tuple[View, Move]]:
    """Each turn of a deal between bots of these levels, by seat: the view, and the move made."""
    position = Position.deal(len(levels), seed)
    while not position.over:
        view = position.view()
        move = bot(levels[view.seat]).choose(view)
        yield view, move
        position = position.play(move)


def interval(margins: list[float]) -> tuple[float, float]:
    """The mean, and the half-width of its 95% interval."""
    return statistics.fmean(margins), 1.96 * statistics.stdev(margins) / len(margins) ** 0.5
