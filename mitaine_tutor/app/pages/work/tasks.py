"""An assignment's tasks, as this site's course has them."""

from datetime import date

from ....classroom.assignment import OPENED, SET, Assignment, Drill, newest_first
from ....classroom.checklist import Checklist, StepIds, Task, checklist_of
from ....course import checkpoint
from ....course.lesson import CHAPTERS
from ....course.made_exercise import STEP, MadeExercise, exercise_id, title_from
from ....explanation import Words
from ....notebooks.text import in_language
from ....rooms.club_view import MOST_WORK
from ....store.values import Contents
from ...visit import Visit
from ..practice.tabs import topic_name


def chapters(visit: Visit) -> list[str]:
    """The chapters that have a checkpoint."""
    return checkpoint.examined_chapters(visit.course.lessons())


def step_ids(visit: Visit) -> StepIds:
    made = {id: [STEP] for id in exercises(visit)}
    return checkpoint.step_ids(visit.course.lessons()) | made


def exercises(visit: Visit) -> dict[str, MadeExercise]:
    """Those of the assignments that were set or opened here, by where their stars are."""
    works = (*reversed(newest_first(visit.saved, SET)), *reversed(opened(visit)))
    return {exercise_id(each.id): each for work in works for each in work.exercises}


def checklist(visit: Visit, assignment: Assignment) -> Checklist:
    return checklist_of(visit.saved, assignment, step_ids(visit))


def opened(visit: Visit) -> list[Assignment]:
    """The learner's assignments, the latest first."""
    return newest_first(visit.saved, OPENED)


def unfinished(visit: Visit) -> list[Assignment]:
    saved, assignments = visit.saved, opened(visit)
    steps = step_ids(visit) if assignments else {}
    return [e for e in assignments if any(t.left for t in checklist_of(saved, e, steps).tasks)]


def find_assignment(saved: Contents, id: str) -> Assignment | None:
    """An assignment on the learner's list, or one that they have set and may be trying out."""
    listed = (saved[OPENED].get(id) or saved[SET].get(id)) if id else None
    return listed.assignment if listed else None


def title_of(words: Words, work: Assignment | Checklist) -> str:
    return work.title or words("work.untitled")


def due_line(words: Words, due: str) -> str:
    if not due:
        return ""
    day = date.fromisoformat(due)
    return words("work.due", day=day.day, month=day.month, year=str(day.year))


def topic_of(words: Words, topic: str) -> str:
    if not Drill(topic).known:
        return topic
    return topic_name(words, topic) if topic else words("work.any-topic")


def task_name(visit: Visit, task: Task) -> str:
    """What this site lacks goes by the name that the link gave it."""
    words = visit.words
    if task.kind == "puzzles":
        return words("work.drill", topic=topic_of(words, task.name), level=task.level)
    if task.kind == "exercise":
        id, _, typed = task.name.partition(" ")
        return title_from(words, id, typed)
    if task.kind == "checkpoint":
        chapter = words(f"lesson.chapter-{task.name}") if task.name in CHAPTERS else task.name
        return words("exam.checkpoint", chapter=chapter)
    titles = (lesson.title for lesson in visit.course.lessons() if lesson.id == task.name)
    return next((in_language(title, words.lang) for title in titles), task.name)


def titles(visit: Visit) -> dict[str, str]:
    """The title of each lesson, and of each checkpoint in its place, by where its stars are."""
    lessons, named = visit.course.lessons(), {}
    last = {lesson.chapter: lesson.id for lesson in lessons}
    closing = {last[chapter]: chapter for chapter in chapters(visit)}
    for lesson in lessons:
        named[lesson.id] = in_language(lesson.title, visit.words.lang)
        if chapter := closing.get(lesson.id):
            named[checkpoint.checkpoint_id(chapter)] = task_name(visit, Task("checkpoint", chapter))
    return named | {id: each.title(visit.words) for id, each in exercises(visit).items()}


def offered_work(visit: Visit) -> list[Assignment]:
    """What the teacher's room gives out: the latest assignments that are not past due."""
    every, today = newest_first(visit.saved, SET), str(visit.today)
    return [each for each in every if not each.due or each.due >= today][:MOST_WORK]
