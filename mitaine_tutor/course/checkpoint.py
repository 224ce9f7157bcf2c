"""A chapter's checkpoint: a question on each of its rules. To pass is to test out."""

from dataclasses import dataclass

from ..learner.progress import Progress
from ..notebooks.text import catalogued
from .course import resume
from .exam import EXAMINED, Exam, Examined
from .lesson import Lesson
from .rules_of_thumb import THUMBS_EXAMINED
from .teaching import LESSON_ON

CHECKPOINT = "checkpoint"
IN_ANY_TEST = (*EXAMINED, *THUMBS_EXAMINED)


def checkpoint_id(chapter: str) -> str:
    """Stands for a lesson's id where a checkpoint's stars are kept."""
    return f"chapter:{chapter}"


def examined_in(lessons: list[Lesson], chapter: str) -> tuple[Examined, ...]:
    """The rules that a chapter's checkpoint examines, or None where it has none."""
    taught = {lesson.id for lesson in lessons if lesson.chapter == chapter}
    rules = tuple(rule for rule in IN_ANY_TEST if rule.lesson in taught)
    return rules if len(rules) > Checkpoint.misses + 1 else ()


def examined_chapters(lessons: list[Lesson]) -> list[str]:
    """The chapters that have a checkpoint."""
    every = dict.fromkeys(lesson.chapter for lesson in lessons)
    return [chapter for chapter in every if examined_in(lessons, chapter)]


def step_ids(lessons: list[Lesson]) -> dict[str, list[str]]:
    """The steps that can win stars, by lesson and by checkpoint."""
    steps = {lesson.id: lesson.step_ids for lesson in lessons}
    return steps | {checkpoint_id(chapter): [CHECKPOINT] for chapter in examined_chapters(lessons)}


def after(lessons: list[Lesson], chapter: str) -> list[Lesson]:
    last = max(at for at, lesson in enumerate(lessons) if lesson.chapter == chapter)
    return lessons[last + 1 :]


def next_to_do(lessons: list[Lesson], progress: Progress) -> tuple[Lesson, str] | None:
    """The next lesson and step, as `resume` gives, past chapters whose checkpoint is passed."""
    left = [each for each in lessons if not progress.stars(checkpoint_id(each.chapter), CHECKPOINT)]
    return resume(left, progress)


@dataclass(eq=False, kw_only=True)
class Checkpoint(Exam):
    lessons: list[Lesson]
    chapter: str
    misses: int = 1

    @classmethod
    def of(cls, lessons: list[Lesson], chapter: str) -> "Checkpoint":
        task = catalogued("exam.checkpoint-task", misses=cls.misses)
        return cls(CHECKPOINT, task=task, lessons=lessons, chapter=chapter)

    @property
    def examined(self) -> tuple[Examined, ...]:
        return examined_in(self.lessons, self.chapter)

    @property
    def untaught(self) -> frozenset[str]:
        later = {lesson.id for lesson in after(self.lessons, self.chapter)}
        return frozenset(topic for topic, lesson in LESSON_ON.items() if lesson in later)
