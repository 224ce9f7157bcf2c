"""The lessons of a folder, in order."""

import re
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from ..game import Problem
from .lesson import Lesson
from .progress import Progress


class Course:
    """The folder is read each time, so a notebook dropped into it appears at once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def lessons(self) -> list[Lesson]:
        lessons: dict[str, Lesson] = {}
        for path in sorted(self.folder.glob("*.ipynb"), key=_order):
            if path.stem == "index" or path.name.startswith(".") or not path.is_file():
                continue
            if lesson := _read(path, path.stat().st_mtime_ns):
                if lesson.id in lessons:
                    lesson = replace(lesson, id=path.stem)
                lessons[lesson.id] = lesson
        return list(lessons.values())


def resume(lessons: list[Lesson], progress: Progress) -> tuple[Lesson, str] | None:
    """The first step not done, looking on from the one done last."""
    steps = [(lesson, step) for lesson in lessons for step in lesson.step_ids]
    keys = [f"{lesson.id}/{step}" for lesson, step in steps]
    at = keys.index(progress.last) if progress.last in keys else 0
    onward = steps[at:] + steps[:at]
    return next((pair for pair in onward if not progress.stars(pair[0].id, pair[1])), None)


def find(lessons: list[Lesson], wanted: str) -> Lesson:
    for lesson in lessons:
        if lesson.id == wanted:
            return lesson
    raise Problem("lesson.no-lesson", text=wanted)


def _order(path: Path) -> tuple[float, str]:
    number = re.match(r"\d+", path.name)
    return int(number[0]) if number else float("inf"), path.name.lower()


@lru_cache(maxsize=200)
def _read(path: Path, _changed: int) -> Lesson | None:
    return Lesson.read(path)
