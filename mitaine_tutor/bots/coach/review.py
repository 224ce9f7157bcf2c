"""A deal, as far as it was played: which moves cost points, and how much of the result was luck."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ...game import TEN_OF_DIAMONDS, Move, Outcome, Scoresheet, View
from ...game.dealing import hand_size
from ..playout import shares
from .advice import Advice, appraised, compare
from .reasons import Reason, Why, risks, standard_point

LONG_ODDS = Fraction(1, 4)
PAINFUL = 50  # standard points


class Turn(NamedTuple):
    """One of the learner's moves, judged on what they knew then."""

    move: Move
    advice: Advice
    prospect: float  # at a round's first turn, the lead to expect from that round with best play

    @classmethod
    def judge(cls, view: View, move: Move, sheet: Scoresheet | None = None) -> Turn:
        prospect = 0.0
        if len(view.hand) == hand_size(view.table.players):
            so_far = view.history[len(view.history) - view.seat :]
            prospect = _lead(view, so_far) + appraised(view).appraisals[0].value
        return cls(move, compare(view, move, sheet), prospect)

    @property
    def ply(self) -> int:
        """How many cards of the deal were played before it."""
        return len(self.advice.view.history)


@dataclass(frozen=True)
class Review:
    """A deal's luck and skill. The lead, over the others' average, is `dealt + unfolded - cost`."""

    turns: Sequence[Turn]
    end: View

    @property
    def lead(self) -> int:
        return round(_lead(self.end, self.end.history))

    @property
    def dealt(self) -> int:
        """Luck: what the hands promised when first seen."""
        return round(sum(turn.prospect for turn in self.turns))

    @property
    def cost(self) -> int:
        """Skill: what the mistakes were expected to lose."""
        return sum(turn.advice.cost for turn in self.turns)

    @property
    def unfolded(self) -> int:
        """Luck again: where the hidden cards lay, and how the others played them."""
        return self.lead - self.dealt + self.cost

    @property
    def choices(self) -> int:
        """The turns with more than one real move, of those that points can judge."""
        return sum(turn.advice.rival is not None and not turn.advice.wins for turn in self.turns)

    @property
    def mistakes(self) -> list[Turn]:
        """The costliest first."""
        found = [turn for turn in self.turns if turn.advice.cost]
        return sorted(found, key=lambda turn: -turn.advice.cost)

    @property
    def bad_luck(self) -> list[tuple[Turn, Reason]]:
        """Sound moves that the next player punished, against long odds."""
        history = self.end.history
        return [
            (turn, risk)
            for turn in self.turns
            if not (turn.advice.cost or turn.advice.wins) and turn.ply + 1 < len(history)
            for risk in risks(turn.advice.view, turn.move)
            if risk.chance <= LONG_ODDS and risk.points >= PAINFUL * standard_point(self.end)
            if _came_true(risk, history[turn.ply + 1])
        ]


def _came_true(risk: Reason, reply: Outcome) -> bool:
    if risk.why is Why.TAKEN_BY_DIAMOND:
        return bool(reply.taken) and reply.move.card == TEN_OF_DIAMONDS
    done = bool(reply.taken)
    if risk.why is Why.ADDED:
        done = bool(reply.move.call) and reply.after.at_stake >= risk.points
    return reply.move.card.rank == risk.rank and done


def _lead(view: View, outcomes: Iterable[Outcome]) -> float:
    share = shares(view.seat, view.table.players)
    scores = (each for done in outcomes for each in (done, done.leftovers) if each)
    return sum(each.points * share[each.seat] for each in scores)
