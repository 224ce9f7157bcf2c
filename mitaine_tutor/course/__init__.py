"""Lessons, their steps and goals, and which lesson teaches what."""

from ..progress.progress import Progress
from ..progress.settings import Settings
from . import goal
from .between_deals import Cut, Tally
from .course import Course
from .dealing import Deal
from .exam import Exam
from .guided import Guided
from .lesson import Lesson
from .play import Play
from .posing import AddUp, LayOut, Pose
from .prediction import Ask, Predict
from .step import Step
from .text import Text

__all__ = [
    "AddUp", "Ask", "Course", "Cut", "Deal", "Exam", "Guided", "LayOut", "Lesson", "Play",
    "Pose", "Predict", "Progress", "Settings", "Step", "Tally", "Text", "goal",
]  # fmt: skip
