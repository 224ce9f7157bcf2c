"""The lessons of a folder, in order."""

import re
from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

from ..game import Problem
from ..learner.progress import Progress
from ..notebooks.cells import RunCell, run_cell
from .lesson import Lesson

_read: dict[tuple[Path, RunCell], tuple[int, Lesson | None]] = {}  # with the time of its change


class Course:
    """The lessons in a folder. It is read each time, so a new notebook appears at once."""

    def __init__(self, folder: Path, run: RunCell = run_cell) -> None:
        self.folder, self._run = folder, run

    def lessons(self) -> list[Lesson]:
        """The notebooks that have steps, and those that cannot be read."""
        return [each for each in self.notebooks() if each.step_ids or each.problem]

    def notebooks(self) -> list[Lesson]:
        """All that is on the map."""
        return [each for each in self._all() if not each.private]

    def withheld(self) -> dict[str, Problem]:
        """The notebooks that are published nowhere, and why."""
        return {each.file: each.private for each in self._all() if each.private}

    def _all(self) -> list[Lesson]:
        private: list[Lesson] = []
        lessons: dict[str, Lesson] = {}
        for path in sorted(self.folder.glob("*.ipynb"), key=_order):
            if path.stem == "index" or path.name.startswith(".") or not path.is_file():
                continue
            key, changed = (path, self._run), path.stat().st_mtime_ns
            if key not in _read or _read[key][0] != changed:
                _read[key] = changed, Lesson.read(path, self._run)
            if (lesson := _read[key][1]) and lesson.private:
                private.append(lesson)
            elif lesson:
                if lesson.id in lessons:
                    lesson = replace(lesson, id=path.stem)
                    _read[key] = changed, lesson
                lessons[lesson.id] = lesson
        return [*lessons.values(), *private]


def resume(lessons: list[Lesson], progress: Progress) -> tuple[Lesson, str] | None:
    """The first step not done, looking on from the one done last."""
    steps = [(lesson, step) for lesson in lessons for step in lesson.step_ids]
    keys = [f"{lesson.id}/{step}" for lesson, step in steps]
    at = keys.index(progress.last) if progress.last in keys else 0
    onward = steps[at:] + steps[:at]
    return next((pair for pair in onward if not progress.stars(pair[0].id, pair[1])), None)


def find(lessons: list[Lesson], wanted: str) -> Lesson:
    """The lesson with this id."""
    for lesson in lessons:
        # macOS decomposes the accents of a file's name, and a keyboard does not.
        if normalize("NFC", lesson.id) == normalize("NFC", wanted):
            return lesson
    raise Problem("lesson.no-lesson", text=wanted)


def _order(path: Path) -> tuple[float, str]:
    number = re.match(r"\d+", path.name)
    return int(number[0]) if number else float("inf"), path.name.lower()
