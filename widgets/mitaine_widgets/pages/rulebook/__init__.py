"""The Rulebook page."""

from .page import RulebookPage

__all__ = ["RulebookPage"]
