"""The referee of a game played with real cards."""

from .page import RefereePage

__all__ = ["RefereePage"]
