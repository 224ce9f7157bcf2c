"""Computer players, and the search behind them."""

from .solver import Solution, move_values, solve

__all__ = ["Solution", "move_values", "solve"]
