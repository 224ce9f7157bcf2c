"""The expert: an exact answer when the hands can be deduced, and playouts on guesses before."""

import random
from collections import defaultdict
from math import fsum, sqrt
from operator import mul
from typing import NamedTuple

from ..game import Move, Problem, View
from .breakdown import Breakdown, calls_on
from .chance import chance_for
from .compact import PackedCards, PackedMove, hand_of, house_of, move_of, pile_of, play_of
from .hidden import Guesses
from .instinct import instinct_for, stage_of, worths
from .playout import Playout, Playouts
from .scale import scale_of
from .solver import Solver

# Points here are those of the standard table.
EFFORT = 28_000  # cards played out or weighed, for one move
BATCH, MOST_SAMPLES = 32, 1024
TRUST = 16  # the instinct counts for this many samples
SPREAD = 50.0  # and for this much doubt, in points a sample
HOPELESS = 70  # a play this far behind at first sight is not tried
CONFIDENCE = 2.0  # a play is dropped when it is this many standard errors behind,
TRIFLE = 0.6  # give or take this many points
EXACT_NODES = 100_000


class Appraisal(NamedTuple):
    """What a move is worth to the mover's side, less the other side (with three, their average).

    That is to the end of the round, plus what the pile then left is worth, in the next round or
    as leftovers.
    """

    move: Move
    value: float
    error: float  # the standard error of the difference from the best move, on the same guesses
    exact: bool


class Search(NamedTuple):
    """A view's moves, the best first, and where each one's value comes from unless it is exact."""

    appraisals: tuple[Appraisal, ...]
    breakdowns: dict[Move, Breakdown]


class _Trials:
    """Plays tried on the same guesses of the hidden hands."""

    def __init__(self, view: View, chance: random.Random) -> None:
        table, stage = view.table, stage_of(view)
        instinct = instinct_for(table.players, table.rules.points)
        house = house_of(table.players, table.rules)
        pile, unseen = pile_of(table), hand_of(table.unseen)
        self.first_values = _first_values(view)
        self._playouts = Playouts(instinct, house, pile, view.seat, unseen, stage)
        self._guesses = Guesses(view, chance)
        self._known: dict[tuple[PackedMove, tuple[PackedCards, ...]], Playout] = {}
        self._cards, self._calls = stage.left, calls_on(table, self._playouts.shares)
        self._drawn = defaultdict[tuple[PackedCards, ...], float](float)  # each guess's weight
        self.results: dict[PackedMove, list[float]] = {play: [] for play in self.first_values}
        self.weights: list[float] = []

    @property
    def effort(self) -> int:
        return len(self._known) * self._cards + self._guesses.effort

    def run(self, samples: int) -> None:
        for _ in range(samples):
            hands, weight = self._guesses.draw()
            self.weights.append(weight)
            self._drawn[hands] += weight
            for play, results in self.results.items():
                if (playout := self._known.get((play, hands))) is None:
                    playout = self._known[play, hands] = self._playouts.play_out(play, hands)
                results.append(playout.value)

    @property
    def worth_in_samples(self) -> float:
        """How many equally weighted samples would tell as much."""
        return fsum(self.weights) ** 2 / fsum(map(mul, self.weights, self.weights))

    def mean(self, play: PackedMove) -> float:
        return fsum(map(mul, self.results[play], self.weights)) / fsum(self.weights)

    def breakdown(self, play: PackedMove) -> Breakdown:
        """The parts of a play's mean."""
        found: Breakdown = defaultdict(float)
        total = fsum(self.weights)
        for hands, weight in self._drawn.items():
            self._playouts.count(found, self._known[play, hands], self._calls, weight / total)
        return found

    def error(self, play: PackedMove, best: PackedMove) -> float:
        gap = self.mean(best) - self.mean(play)
        rows = zip(self.results[best], self.results[play], self.weights, strict=True)
        misses = [weight * (high - low - gap) for high, low, weight in rows]
        return sqrt(fsum(map(mul, misses, misses))) / fsum(self.weights)


def _first_values(view: View) -> dict[PackedMove, float]:
    table = view.table
    row = instinct_for(table.players, table.rules.points).row(*stage_of(view))
    house, unseen = house_of(table.players, table.rules), hand_of(table.unseen)
    options = worths(pile_of(table), view.seat, hand_of(view.hand), unseen, row, house)
    return {(face, held): worth for worth, face, held in sorted(options, reverse=True)}


def _exact(view: View) -> dict[PackedMove, int] | None:
    """Each play's exact value, if the other hand is known: two players, and no stock."""
    if view.table.players != 2 or stage_of(view).rest:
        return None
    hands = [hand_of(view.hand if seat == view.seat else view.unseen) for seat in range(2)]
    try:
        return Solver(view.table, EXACT_NODES).values(pile_of(view.table), view.seat, hands)
    except Problem:  # hands set up larger than any that are dealt
        return None


def _best_by_sampling(view: View, chance: random.Random) -> PackedMove:
    """Find the best play, spending samples only on those that could still be it."""
    trials, scale = _Trials(view, chance), scale_of(view.table.rules.points)
    first, swing = trials.first_values, scale.swing(view.table)
    hopeless, spread, trifle = HOPELESS * swing, SPREAD * swing, TRIFLE * scale.unit
    best = next(iter(first))
    trials.results = {play: [] for play in first if first[play] > first[best] - hopeless}
    while len(trials.results) > 1 and trials.effort < EFFORT and len(trials.weights) < MOST_SAMPLES:
        trials.run(max(BATCH, len(trials.weights) // 4))
        count = trials.worth_in_samples
        belief = {
            play: (count * trials.mean(play) + TRUST * first[play]) / (count + TRUST)
            for play in trials.results
        }
        best = max(belief, key=belief.__getitem__)
        for play in belief.keys() - {best}:
            seen = count * trials.error(play, best)
            doubt = sqrt(seen * seen + TRUST * spread * spread) / (count + TRUST)
            if belief[best] - belief[play] + trifle > CONFIDENCE * doubt:
                del trials.results[play]
    return best


def choose(view: View, chance: random.Random) -> Move:
    first = _first_values(view)
    if len(first) == 1:
        best = next(iter(first))
    elif exact := _exact(view):
        best = max(first, key=exact.__getitem__)
    else:
        best = _best_by_sampling(view, chance)
    return move_of(best, view)


def appraise(view: View, seed: int | str = 0, samples: int = 300) -> list[Appraisal]:
    """Every legal move as the expert sees it, best first; none if it is not this seat's turn."""
    return list(search(view, seed, samples, with_breakdowns=False).appraisals)


def search(
    view: View, seed: int | str = 0, samples: int = 300, with_breakdowns: bool = True
) -> Search:
    """Appraise every legal move, and say where its value comes from."""
    if not (moves := view.legal_moves()):
        return Search((), {})
    parts = {}
    if exact := _exact(view):
        found = {play: (float(value), 0.0) for play, value in exact.items()}
    else:
        trials = _Trials(view, chance_for("appraise", seed, view))
        trials.run(max(samples, BATCH))
        best = max(trials.results, key=trials.mean)
        found = {play: (trials.mean(play), trials.error(play, best)) for play in trials.results}
        if with_breakdowns:
            parts = {play: trials.breakdown(play) for play in trials.results}
    hand, first = hand_of(view.hand), _first_values(view)
    plays = {move: play_of(move, hand) for move in moves}
    moves.sort(key=lambda move: (-found[plays[move]][0], -first[plays[move]], str(move)))
    return Search(
        tuple(Appraisal(move, *found[plays[move]], exact=bool(exact)) for move in moves),
        {move: parts[play] for move, play in plays.items() if parts},
    )
