"""Whole games against the computer, with a coach."""

from .page import PlayPage

__all__ = ["PlayPage"]
