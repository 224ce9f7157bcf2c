"""Computer players, and the search behind them."""

from ..game.deduction import proven_counts
from .expert import Appraisal, appraise
from .players import LEVELS, Bot, bot
from .solver import Solution, move_values, solve

__all__ = [
    "LEVELS", "Appraisal", "Bot", "Solution", "appraise", "bot", "move_values", "proven_counts",
    "solve",
]  # fmt: skip
