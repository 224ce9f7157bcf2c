"""An assignment's tasks, as this site's course has them."""

from ....course.checkpoint import CHECKPOINT, examined_in, shelf
from ....progress.homework import StepIds
from ...visit import Visit


def chapters(visit: Visit) -> list[str]:
    """Those that have a checkpoint."""
    lessons = visit.course.lessons()
    every = dict.fromkeys(lesson.chapter for lesson in lessons)
    return [chapter for chapter in every if examined_in(lessons, chapter)]


def step_ids(visit: Visit) -> StepIds:
    steps = {lesson.id: lesson.step_ids for lesson in visit.course.lessons()}
    return steps | {shelf(chapter): [CHECKPOINT] for chapter in chapters(visit)}
