"""The facts of a move, turned into English and French sentences."""

from .explanation import Explanation, Item, Sentence
from .moves import explain, narrate
from .seats import seat_names
from .words import LANGUAGES, Words

__all__ = [
    "LANGUAGES", "Explanation", "Item", "Sentence", "Words", "explain", "narrate", "seat_names",
]  # fmt: skip
