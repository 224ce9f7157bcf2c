"""Ratings for decisions. OpenSkill scores an answer as a match between player and puzzle."""

from bisect import bisect
from typing import NamedTuple

from .levels import LEVELS

_LUCK, _DRIFT = 120.0, 5.0  # in one answer, and in a player's strength from one to the next
_LEVEL_STARTS = (780, 900, 1050, 1300)  # of the levels after the first


class Rating(NamedTuple):
    points: float = 1000.0
    doubt: float = 300.0  # a standard deviation


def level_at(points: float) -> int:
    return LEVELS[bisect(_LEVEL_STARTS, points)]


def after_answer(player: Rating, puzzle: Rating, right: bool) -> tuple[Rating, Rating]:
    """The player's new rating, and the puzzle's."""
    # Here, as the static site fetches the library after its start, with the bank.
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(beta=_LUCK, tau=_DRIFT)
    sides = [[model.rating(*player)], [model.rating(*puzzle)]]
    [one], [other] = model.rate(sides, ranks=[0, 1] if right else [1, 0])
    return Rating(one.mu, one.sigma), Rating(other.mu, other.sigma)
