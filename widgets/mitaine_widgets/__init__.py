"""The card table and the pages around it, and all that a lesson notebook imports."""

from mitaine_tutor.course import Ask, Play, Predict, Text, goal

from .notebook import show, show_steps_in_cells, site

__all__ = ["Ask", "Play", "Predict", "Text", "goal", "show", "site"]

show_steps_in_cells()
