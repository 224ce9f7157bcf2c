"""The grid: learners by lesson, by assignment, or by the tasks of one assignment."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ....classroom.homework import StepIds, Task
from ....classroom.result import Result
from ....classroom.roster import Roster
from ....explanation import Words
from ....learner.progress import MOST_STARS
from ...report_blocks import Grid, GridRow
from ...visit import route_to

WEAK = 50  # per cent of puzzles right


class Mark(NamedTuple):
    text: str
    style: str  # none, begun, done, or weak: done, with much help
    spoken: str


@lru_cache(maxsize=512)
def mark(lang: str, task: Task | None) -> Mark:
    """None is not begun."""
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


def count_mark(words: Words, done: int, of: int) -> Mark:
    if not of:
        return mark(words.lang, None)
    if done < of:
        return Mark(f"{done}/{of}", "begun", words("lesson.done-of", done=done, steps=of))
    return Mark("✓", "done", words("report.finished"))


def lessons_begun(result: Result, steps: StepIds) -> dict[str, Task]:
    """By lesson, or by a checkpoint's shelf. A step that was only missed begins one too."""
    keys = [*result.stars, *result.answers.steps, *result.tests]
    return {
        shelf: Task("lesson", "", sum(map(bool, stars)), len(stars), sum(stars))
        for shelf in {key.partition("/")[0] for key in keys} & steps.keys()
        for stars in [[result.stars.get(f"{shelf}/{step}", 0) for step in steps[shelf]]]
    }


def grid(words: Words, roster: Roster, head: Iterable[str], rows: Sequence[Sequence[Mark]]) -> Grid:
    columns = zip(*rows, strict=True)
    finished = (sum(each.style in ("done", "weak") for each in column) for column in columns)
    return Grid(
        words("report.grid"),
        [words("report.learner"), *head],
        [
            GridRow(label, route_to("class", "learner", key), [each.text for each in marks])
            for (key, label), marks in zip(roster.labels.items(), rows, strict=True)
        ],
        [words("report.finished"), *map(str, finished)],
        {each.text: (each.style, each.spoken) for marks in rows for each in marks},
    )
