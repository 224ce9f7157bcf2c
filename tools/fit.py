"""Fit the weights of the expert's instinct by self-play: `python -m tools.fit PLAYERS`.

Each pass plays deals by the current weights, plays out every choice that was open, and regresses
the differences in result on the differences in cells. Likely plays count most.
"""

import json
import random
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, cast

import click
import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from mitaine_tutor.bots import instinct as model
from mitaine_tutor.bots.compact import (
    CALLER,
    EMPTY,
    STANDING,
    UNIT,
    PackedCards,
    Pile,
    hand_of,
    house_of,
    pile_of,
    step,
)
from mitaine_tutor.bots.instinct import CELLS, Instinct, Stage, Weights, stage_traits, worths
from mitaine_tutor.bots.playout import Playouts, shares
from mitaine_tutor.game import Card, Position, Rules
from mitaine_tutor.game.dealing import deal_round

Array = NDArray[Any]

TRAITS = len(stage_traits(2, 12, 36, True))
CARRIED_TRAITS = 8
MEMORY = 0.93  # how much of the earlier passes' evidence each pass keeps
NOISE = 1200.0  # the variance of a playout, against that of the weights in `prior`
EXPLORING, LIKELY = 4.0, 12.0  # in points: how far below the best a play is still made, or counted
# With these for weights, a play's worth comes out as the cells that it uses, and then its points.
SYMBOLS = cast(Sequence[float], list(np.eye(CELLS, CELLS + 1, dtype=np.float32)))


def prior() -> Array:
    """The precision of the cells: a rare one leans on those with the same deed, sort or counts."""
    cell = np.arange(model.POT_BY_HIDDEN)
    parts = np.unravel_index(cell, (model.DEEDS, model.SORTS, model.COUNTS))
    deed, sort, count = (np.equal.outer(part, part) * 1.0 for part in parts)
    covariance = np.eye(CELLS) * 400
    covariance[: len(cell), : len(cell)] = (
        50 * (deed + deed * count + deed * sort + sort * count) + 25 * deed * sort * count
    )
    return np.linalg.inv(covariance)


class Evidence:
    """The normal equations of both regressions."""

    def __init__(self, players: int) -> None:
        self.players = players
        self.gram: dict[Stage, Array] = defaultdict(lambda: np.zeros((CELLS + 1, CELLS + 1)))
        self.choices: dict[Stage, list[Array]] = defaultdict(list)
        self.carried: list[tuple[float, ...]] = []

    def add_choice(self, stage: Stage, symbols: Array, results: Array, weight: Array) -> None:
        points = symbols[:, -1:].copy()
        symbols -= points
        symbols[:, -1] = results - points[:, 0]
        rows = (symbols - weight @ symbols) * np.sqrt(weight)[:, None]
        self.choices[stage].append(rows.astype(np.float32))

    def weights(self) -> Weights:
        for stage, choices in self.choices.items():
            rows = np.concatenate(choices)
            self.gram[stage] = MEMORY * self.gram[stage] + rows.T @ rows
        self.choices.clear()
        traits = np.array([stage_traits(self.players, *stage) for stage in self.gram], float)
        grams = np.array(list(self.gram.values()))
        left = np.einsum("si,sj,sab->aibj", traits, traits, grams[:, :-1, :-1], optimize=True)
        left = left.reshape(CELLS * TRAITS, -1) + NOISE * np.kron(prior(), np.eye(TRAITS))
        cells = np.linalg.solve(left, (grams[:, :-1, -1].T @ traits).ravel()).reshape(CELLS, -1)
        piles, gains = np.hsplit(np.array(self.carried[-200_000:]), [CARRIED_TRAITS])
        carried = np.linalg.solve(piles.T @ piles + 20 * np.eye(CARRIED_TRAITS), piles.T @ gains)
        return Weights(cells.round(1).tolist(), carried.T.round(1).tolist())


class SelfPlay:
    def __init__(self, instinct: Instinct, evidence: Evidence, seed: str) -> None:
        self.instinct, self.evidence, self.players = instinct, evidence, instinct.players
        self.chance = random.Random(seed)
        ace_high, jack_clears, opening_scores = (self.chance.random() < 0.1 for _ in range(3))
        rules = Rules(ace_high, jack_clears, opening_scores)
        self.position = Position.deal(self.players, seed, rules=rules)
        self.house = house_of(self.players, rules)
        self.unseen = hand_of(self.position.table.unseen)

    def play(self) -> None:
        pile, dealt, stock = pile_of(self.position.table), self.position.hands, self.position.stock
        while True:
            hands = [hand_of(hand) for hand in dealt]
            for turn, left in enumerate(range(sum(map(len, dealt)), 0, -1)):
                stage = Stage(left, len(stock), bool(stock))
                pile = self._turn(pile, turn % self.players, hands, stage)
            if not stock:
                return
            rest = len(stock)
            dealt, _, stock = deal_round(stock, self.players, first_round=False)
            if pile != EMPTY:
                self._weigh_carried(pile, rest)

    def _turn(self, pile: Pile, seat: int, hands: list[PackedCards], stage: Stage) -> Pile:
        hand, house, call = hands[seat], self.house, pile[STANDING]
        options = worths(pile, seat, hand, self.unseen, self.instinct.row(*stage), house)
        face, held = options[0][1:]
        if len(options) > 1 and not (call and call[CALLER] == seat):
            playouts = Playouts(self.instinct, house, pile, seat, self.unseen, stage)
            results = np.array([playouts.value(option[1:], hands) for option in options])
            symbols = [
                option[0] for option in worths(pile, seat, hand, self.unseen, SYMBOLS, house)
            ]
            behind = np.array([option[0] for option in options]) - max(options)[0]
            weight = np.exp(behind / LIKELY) + 0.03
            self.evidence.add_choice(stage, np.array(symbols), results, weight / weight.sum())
            face, held = self.chance.choices(options, np.exp(behind / EXPLORING) + 0.01)[0][1:]
        hands[seat] -= UNIT[face]
        self.unseen -= UNIT[face]
        return step(pile, seat, face, held, house)[0]

    def _weigh_carried(self, pile: Pile, rest: int) -> None:
        """Play a next round with this pile and with none."""
        cards = list(self.position.stock[-rest:])
        for _ in range(2):
            self.chance.shuffle(cards)
            dealt = deal_round(tuple(cards), self.players, first_round=False).hands
            gains = self._round(pile, dealt, rest) - self._round(EMPTY, dealt, rest)
            margins = [gains @ shares(seat, self.players) for seat in range(self.players)]
            traits = model.carried_traits(pile, self.unseen, rest, self.house, self.instinct.scale)
            self.evidence.carried.append((*traits, *margins))

    def _round(self, pile: Pile, dealt: Sequence[Sequence[Card]], rest: int) -> Array:
        hands, unseen, size = [hand_of(hand) for hand in dealt], self.unseen, sum(map(len, dealt))
        scores = np.zeros(self.players)
        for turn in range(size):
            seat, row = (
                turn % self.players,
                self.instinct.row(size - turn, rest - size, rest > size),
            )
            _, face, held = max(worths(pile, seat, hands[seat], unseen, row, self.house))
            pile, points = step(pile, seat, face, held, self.house)
            hands[seat] -= UNIT[face]
            unseen -= UNIT[face]
            scores[seat] += points
        return scores


@click.command()
@click.argument("players", type=click.IntRange(2, 4))
@click.option("--passes", default=16, show_default=True, type=click.IntRange(1))
@click.option("--deals", default=2000, show_default=True, type=click.IntRange(10), help="A pass.")
def fit(players: int, passes: int, deals: int) -> None:
    """Fit the weights for a number of players from nothing, and write them into the package."""
    weights = Weights([[0] * TRAITS] * CELLS, [[0] * CARRIED_TRAITS] * players)
    evidence = Evidence(players)
    for number in trange(passes):
        instinct = Instinct(players, weights)
        # The first passes play badly, so they are short and soon outweighed.
        for deal in range(deals * min(number + 1, 6) ** 2 // 36):
            SelfPlay(instinct, evidence, f"fit/{number}/{deal}").play()
        weights = evidence.weights()
    fitted = json.loads(model.WEIGHTS_FILE.read_text(encoding="utf-8"))
    fitted[str(players)] = weights._asdict()
    text = json.dumps(fitted, separators=(",", ":"), sort_keys=True)
    model.WEIGHTS_FILE.write_text(text.replace("],", "],\n") + "\n", encoding="utf-8")


if __name__ == "__main__":
    fit()
