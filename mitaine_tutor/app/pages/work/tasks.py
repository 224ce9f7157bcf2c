"""An assignment's tasks, as this site's course has them."""

from datetime import date

from ....classroom.assignment import Assignment, Drill
from ....classroom.homework import AGENDA, Checklist, Homework, StepIds, Task
from ....course.checkpoint import CHECKPOINT, examined_in, shelf
from ....course.lesson import CHAPTERS
from ....explanation import Words
from ....game import Problem
from ....notebooks.text import in_language
from ...visit import Visit
from ..practice.tabs import topic_name


def chapters(visit: Visit) -> list[str]:
    """Those that have a checkpoint."""
    lessons = visit.course.lessons()
    every = dict.fromkeys(lesson.chapter for lesson in lessons)
    return [chapter for chapter in every if examined_in(lessons, chapter)]


def step_ids(visit: Visit) -> StepIds:
    steps = {lesson.id: lesson.step_ids for lesson in visit.course.lessons()}
    return steps | {shelf(chapter): [CHECKPOINT] for chapter in chapters(visit)}


def checklist(visit: Visit, homework: Homework) -> Checklist:
    return homework.checklist(visit.progress.value, step_ids(visit))


def opened(visit: Visit) -> list[Homework]:
    """The latest first."""
    return [*reversed(visit.storage.open(AGENDA).value.opened)]


def unfinished(visit: Visit) -> list[Homework]:
    return [each for each in opened(visit) if any(t.left for t in checklist(visit, each).tasks)]


def homework_at(visit: Visit, id: str) -> Homework:
    if not (found := visit.storage.open(AGENDA).value.find(id)):
        raise Problem("work.not-opened")
    return found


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
    if task.kind == "checkpoint":
        chapter = words(f"lesson.chapter-{task.name}") if task.name in CHAPTERS else task.name
        return words("exam.checkpoint", chapter=chapter)
    titles = (lesson.title for lesson in visit.course.lessons() if lesson.id == task.name)
    return next((in_language(title, words.lang) for title in titles), task.name)


def titles(visit: Visit) -> dict[str, str]:
    """Of each lesson, and of each checkpoint after its chapter's last, by where its stars are."""
    lessons, named = visit.course.lessons(), {}
    last = {lesson.chapter: lesson.id for lesson in lessons}
    closing = {last[chapter]: chapter for chapter in chapters(visit)}
    for lesson in lessons:
        named[lesson.id] = in_language(lesson.title, visit.words.lang)
        if chapter := closing.get(lesson.id):
            named[shelf(chapter)] = task_name(visit, Task("checkpoint", chapter, 0, 1, 0))
    return named
