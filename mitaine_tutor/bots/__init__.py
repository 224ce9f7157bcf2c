"""Computer players, and the search behind them."""

from ..game.deduction import proven_counts
from .book import RULES_OF_THUMB, BookChoice, RuleOfThumb, by_the_book
from .expert import Appraisal, appraise
from .players import LEVELS, Bot, bot
from .solver import Solution, move_values, solve

__all__ = [
    "LEVELS", "RULES_OF_THUMB", "Appraisal", "BookChoice", "Bot", "RuleOfThumb", "Solution",
    "appraise", "bot", "by_the_book", "move_values", "proven_counts", "solve",
]  # fmt: skip
