"""Mitaine (Mittens): the rules, and a reason for every move."""

from .explanation import explain
from .game import IllegalMove, Position, Rules

__all__ = ["IllegalMove", "Position", "Rules", "explain"]
