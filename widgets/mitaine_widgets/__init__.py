"""The card table and the pages around it, and all that a lesson notebook imports."""

from mitaine_tutor.course import (
    AddUp,
    Ask,
    Cut,
    Deal,
    Exam,
    Exercise,
    Guided,
    LayOut,
    Play,
    Pose,
    Predict,
    Tally,
    Text,
    Varied,
    goal,
)

from .cards import CardHand, CardPicker, CardPile
from .notebook import hide_answers, show, show_steps_in_cells, site, speak
from .table import CardTable, MoveExplanation

__all__ = [
    "AddUp", "Ask", "CardHand", "CardPicker", "CardPile", "CardTable", "Cut", "Deal", "Exam",
    "Exercise", "Guided", "LayOut", "MoveExplanation", "Play", "Pose", "Predict", "Tally", "Text",
    "Varied", "goal", "hide_answers", "show", "site", "speak",
]  # fmt: skip

show_steps_in_cells()
