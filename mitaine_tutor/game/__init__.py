"""The rules of Mitaine. No I/O and no sentences: a move's meaning comes back as data."""

from .cards import (
    DECK,
    JACK,
    RANKS,
    SUITS,
    TEN_OF_DIAMONDS,
    Card,
    Group,
    Move,
    in_order,
    of_rank,
    spell,
)
from .facts import Call, Kind, Line, Refused, Source
from .game import Game, Scoresheet
from .markers import Marker, markers, markers_of, pile_supplies
from .notation import read_card, read_card_lists, read_cards, read_move
from .position import Position, Setup
from .problem import Problem
from .rules import HOUSE_RULES, STANDARD, Points, Rules, group_points
from .table import IllegalMove, Outcome, Refusal, Table
from .view import View

__all__ = [
    "DECK", "HOUSE_RULES", "JACK", "RANKS", "STANDARD", "SUITS", "TEN_OF_DIAMONDS",
    "Call", "Card", "Game", "Group", "IllegalMove", "Kind", "Line", "Marker", "Move", "Outcome",
    "Points", "Position", "Problem", "Refusal", "Refused", "Rules", "Scoresheet", "Setup", "Source",
    "Table", "View", "group_points", "in_order", "markers", "markers_of", "of_rank",
    "pile_supplies", "read_card", "read_card_lists", "read_cards", "read_move", "spell",
]  # fmt: skip
