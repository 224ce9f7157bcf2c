"""Lessons, their steps and goals, and a learner's progress."""

from . import goal
from .between_deals import Cut, Tally
from .course import Course
from .dealing import Deal
from .exam import Exam
from .guided import Guided
from .lesson import Lesson
from .markers import AddUp, LayOut
from .play import Play
from .progress import Progress
from .question import Ask, Predict
from .settings import Settings
from .step import Step
from .text import Text

__all__ = [
    "AddUp", "Ask", "Course", "Cut", "Deal", "Exam", "Guided", "LayOut", "Lesson", "Play",
    "Predict", "Progress", "Settings", "Step", "Tally", "Text", "goal",
]  # fmt: skip
