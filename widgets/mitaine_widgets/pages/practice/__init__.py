"""The Practice page: scoring puzzles."""

from .page import PracticePage

__all__ = ["PracticePage"]
