"""OpenSpiel's Python ISMCTS bot, as an outside peer. It needs the `bench` extra.

It searches to the end of the round, on the same fast rules as the expert and the same deals as
plain Monte Carlo, with OpenSpiel's own random-rollout evaluator.
"""

from __future__ import annotations

import random
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from mitaine_tutor.bots.compact import (
    TAKER,
    UNIT,
    PackedCards,
    house_of,
    leftovers,
    move_of,
    pile_of,
    plays,
    step,
)
from mitaine_tutor.bots.playout import shares
from mitaine_tutor.game import Move, View

from .baselines import standing_call_dealer

EXPLORATION = 100.0  # UCT's constant, in points
_HELD = 16  # an action is a face, plus this many times the cards held for a call


class Round:
    """The part of OpenSpiel's state and game interfaces that its bot uses."""

    dynamics = pyspiel.GameType.Dynamics.SEQUENTIAL
    information = pyspiel.GameType.Information.IMPERFECT_INFORMATION

    def __init__(self, view: View) -> None:
        players = view.table.players
        self.house = house_of(players, view.table.rules)
        self.shares = [shares(seat, players) for seat in range(players)]
        self.pile, self.seat = pile_of(view.table), view.seat
        self.hands: list[PackedCards] = []
        self.margins = [0.0] * players
        self.actions, self.more = "", view.stock_size > 0

    def clone(self) -> Round:
        twin = object.__new__(Round)
        twin.__dict__.update(self.__dict__, hands=self.hands.copy())
        return twin

    def dealt(self, hands: tuple[PackedCards, ...]) -> Round:
        twin = self.clone()
        twin.hands = list(hands)
        return twin

    def get_game(self) -> Round:
        return self

    def get_type(self) -> Round:
        return self

    def current_player(self) -> int:
        return self.seat

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return not self.hands[self.seat]

    def information_state_string(self) -> str:
        return f"{self.hands[self.seat]}{self.actions}"

    def legal_actions(self, player: int | None = None) -> list[int]:
        legal = plays(self.pile, self.seat, self.hands[self.seat], self.house)
        return [face + _HELD * held for face, held in legal]

    def apply_action(self, action: int) -> None:
        held, face = divmod(int(action), _HELD)
        self.pile, points = step(self.pile, self.seat, face, held, self.house)
        self._score(self.seat, points)
        self.hands[self.seat] -= UNIT[face]
        self.actions += f" {action}"
        self.seat = (self.seat + 1) % self.house.players
        if not (self.more or self.hands[self.seat]):
            self._score(self.pile[TAKER], leftovers(self.pile, self.house))

    def _score(self, seat: int, points: int) -> None:
        if points:
            by_seat = zip(self.margins, self.shares, strict=True)
            self.margins = [margin + points * share[seat] for margin, share in by_seat]

    def returns(self) -> list[float]:
        return self.margins


class _Chance:
    """NumPy's `choice` would take most of a rollout's time, so an even choice is made faster."""

    def __init__(self, chance: random.Random) -> None:
        self.choice = chance.choice


class Peer:
    """Keeps its total thinking time level with a rival's, by setting its number of simulations."""

    def __init__(self, rival_seconds: Callable[[], float]) -> None:
        self._rival_seconds = rival_seconds
        self.seconds = 0.0
        self.searches = self.simulations = 0

    def choose(self, view: View, chance: random.Random) -> Move:
        start, dealer = time.process_time(), standing_call_dealer(view, chance)
        root = Round(view).dealt(dealer.deal())
        simulations = self._affordable()
        evaluator = mcts.RandomRolloutEvaluator(random_state=_Chance(chance))
        state = np.random.RandomState(chance.getrandbits(32))
        peer: Any = ismcts.ISMCTSBot(root, evaluator, EXPLORATION, simulations, random_state=state)
        peer.set_resampler(lambda _state, _player: root.dealt(dealer.deal()))
        held, face = divmod(int(peer.step(root)), _HELD)
        self.seconds += time.process_time() - start
        if len(root.legal_actions()) > 1:
            self.searches += 1
            self.simulations += simulations
        return move_of((face, held), view)

    def _affordable(self) -> int:
        """The rival's time so far, shared evenly among the searches."""
        if self.searches < 20:
            return 300
        each = self.seconds / self.simulations
        behind = self._rival_seconds() - self.seconds
        return max(50, int((self._rival_seconds() / self.searches + behind / 50) / each))
