"""Lessons, their steps and goals, and which lesson teaches what."""

from ..learner.progress import Progress
from ..learner.settings import Settings
from ..notebooks.text import Text
from . import goal
from .between_deals import Cut, Tally
from .course import Course
from .dealing import Deal
from .exam import Exam
from .exercise import Exercise
from .guided import Guided
from .lesson import Lesson
from .play import Play
from .posing import AddUp, LayOut, Pose
from .prediction import Ask, Predict
from .step import Step
from .varied import Varied

__all__ = [
    "AddUp", "Ask", "Course", "Cut", "Deal", "Exam", "Exercise", "Guided", "LayOut", "Lesson",
    "Play", "Pose", "Predict", "Progress", "Settings", "Step", "Tally", "Text", "Varied", "goal",
]  # fmt: skip
