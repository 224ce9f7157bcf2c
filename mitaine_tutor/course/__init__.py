"""Lessons, their steps and goals, and a learner's progress."""

from . import goal
from .course import Course
from .lesson import Lesson
from .play import Play
from .progress import Progress
from .question import Ask, Predict
from .settings import Settings
from .step import Step
from .text import Text

__all__ = [
    "Ask", "Course", "Lesson", "Play", "Predict", "Progress", "Settings", "Step", "Text", "goal",
]  # fmt: skip
