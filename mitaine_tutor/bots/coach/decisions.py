"""One decision, judged from the view alone: what each move is worth, and what the one made lost."""

from dataclasses import dataclass
from typing import NamedTuple

from ...game import Move, Problem, Scoresheet, View
from ..expert import Appraisal, appraise
from . import advice
from .advice import COSTLY, NOISE, SLIP, compare
from .causes import Cause, cause_of
from .reasons import standard_point


class Decision(NamedTuple):
    """What a move lost beside the best one."""

    choice: bool  # False if the moves differed only by suit, or one would win the game at once
    loss: float = 0  # in the table's points, however small or unsure
    standard_loss: float = 0  # in standard points, so that games at any table can be averaged
    cause: Cause | None = None  # None unless it is a mistake


def judge(view: View, move: Move, sheet: Scoresheet | None = None) -> Decision:
    """Judge a move by the search that hints and reviews use, so that all of them agree."""
    compared = compare(view, move, sheet)
    if compared.rival is None or compared.wins:
        return Decision(choice=False)
    cause = cause_of(compared) if compared.cost else None
    return Decision(True, compared.gap, compared.gap / float(standard_point(view)), cause)


@dataclass(frozen=True)
class Options:
    """Every legal move of a view, with its worth."""

    view: View
    moves: tuple[Appraisal, ...]  # the best first

    @property
    def sound(self) -> tuple[Move, ...]:
        """The moves that lose next to nothing, the best first."""
        most = SLIP * standard_point(self.view)
        return tuple(each.move for each in self.moves if self._loss(each) < most)

    @property
    def unsound(self) -> tuple[Move, ...]:
        """The moves that are surely costly. Some moves may be neither sound nor unsound."""
        least = COSTLY * standard_point(self.view)
        return tuple(
            each.move
            for each in self.moves
            if self._loss(each) >= least and self._loss(each) > NOISE * each.error
        )

    @property
    def clean(self) -> bool:
        """Whether every move is sound or unsound, and half at least are unsound."""
        sound, unsound = len(self.sound), len(self.unsound)
        return sound + unsound == len(self.moves) and unsound >= sound

    def _loss(self, appraisal: Appraisal) -> float:
        return self.moves[0].value - appraisal.value


def options(view: View, seed: int | str = 0, samples: int | None = None) -> Options:
    """Value every legal move, by default on the coach's own guesses of the hidden hands.

    Another `seed` guesses afresh, `samples` times.
    """
    if not view.legal_moves():
        raise Problem("bots.no-move")
    if seed == 0 and samples is None:
        return Options(view, advice.appraised(view).appraisals)
    return Options(view, tuple(appraise(view, seed, samples or advice.SAMPLES)))
