"""The grid: learners by lesson, by assignment, or by the tasks of one assignment."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ....classroom.checklist import StepIds, Task
from ....classroom.result import Result
from ....classroom.roster import Roster
from ....explanation import Words
from ....learner.stars import MOST_STARS
from ... import routes
from ...report_blocks import Grid, GridRow

WEAK = 50  # per cent of puzzles right


class Mark(NamedTuple):
    text: str
    style: str  # none, begun, failed, done, or weak: done, with much help
    spoken: str


@lru_cache(maxsize=512)
def mark(lang: str, task: Task | None) -> Mark:
    """A cell of the grid. None is not begun."""
    words = Words(lang)
    if not task or not task.of:
        return Mark("–", "none", words("report.not-begun"))
    if task.left:
        return count_mark(words, task.done, task.of)
    if task.kind == "puzzles":
        share = min(100 * task.earned // task.done, 100)
        style = "weak" if share < WEAK else "done"
        return Mark(words("report.share", share=share), style, words("report.right", share=share))
    stars = min(max(task.earned // task.done, 1), MOST_STARS)
    return Mark("★" * stars, "weak" if stars == 1 else "done", words("lesson.stars", count=stars))


def task_mark(words: Words, result: Result, task: Task | None) -> Mark:
    """A learner's mark for a task, where a miss is a beginning too."""
    if task and not task.of:
        return Mark("∅", "none", words("report.lacked"))
    if task and task.left and (score := result.unpassed.get(task.lesson)):
        said = words("report.not-passed", right=score.right, answered=score.answered)
        return Mark(f"✗ {score.right}/{score.answered}", "failed", said)
    begun = task and (task.done or (task.lesson in result.begun and not task.again))
    return mark(words.lang, task if begun else None)


def count_mark(words: Words, done: int, of: int) -> Mark:
    if not of:
        return mark(words.lang, None)
    if done < of:
        return Mark(f"{done}/{of}", "begun", words("lesson.done-of", done=done, steps=of))
    return Mark("✓", "done", words("report.finished"))


def lessons_begun(result: Result, steps: StepIds) -> dict[str, Task]:
    """The lessons and checkpoints that are begun. A step that was only missed begins one too."""
    return {
        lesson: Task("lesson", "", sum(map(bool, stars)), len(stars), sum(stars))
        for lesson in result.begun & steps.keys()
        for stars in [[result.stars.get(f"{lesson}/{step}", 0) for step in steps[lesson]]]
    }


def grid(words: Words, roster: Roster, head: Iterable[str], rows: Sequence[Sequence[Mark]]) -> Grid:
    columns = zip(*rows, strict=True)
    finished = (sum(each.style in ("done", "weak") for each in column) for column in columns)
    return Grid(
        words("report.grid"),
        [words("report.learner"), *head],
        [
            GridRow(label, routes.ClassLearner(key), [each.text for each in marks])
            for (key, label), marks in zip(roster.labels.items(), rows, strict=True)
        ],
        [words("report.finished"), *map(str, finished)],
        {each.text: (each.style, each.spoken) for marks in rows for each in marks},
    )
