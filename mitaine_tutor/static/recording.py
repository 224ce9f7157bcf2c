"""A notebook as it runs during a build, with IPython and whatever else is installed."""

import re
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager, redirect_stderr
from io import StringIO
from pathlib import Path
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager

from mitaine_widgets.cells import run_cell

from ..course import Course, Lesson, Step
from ..course.naming import unused_step
from ..explanation import LANGUAGES
from ..game import Problem
from ..notebooks.cells import Ran
from .trimming import Code
from .worker import seed_cell


class Recording:
    def __init__(self, lesson: Lesson) -> None:
        """Runs the notebook, and again in French if it follows its reader's language."""
        self.lesson = lesson
        self.numbers = [n for n, cell in enumerate(lesson.cells, 1) if cell.kind == "code"]
        seeds_itself = any(re.search(r"\bseed\(", source) for source in lesson.code)
        self.seed = None if seeds_itself else 0
        self.shown: dict[str, dict[int, list[Any]]] = {}  # by language, and by a cell's number
        lesson.run = self._run
        for lang in LANGUAGES:
            if not lesson.step_ids:
                lesson.speak(lang)
            self._count = 0
            lesson.contents  # noqa: B018
            self.shown[lang] = dict(lesson.shown)

    def _run(self, source: str, file: str, namespace: dict[str, Any]) -> Ran:
        seed_cell(self.seed, self._count)
        self._count += 1
        with redirect_stderr(StringIO()):  # no host shows it
            return run_cell(source, file, namespace)

    def step_ids(self, number: int) -> list[str]:
        """The ids of the steps that a cell showed."""
        return [each.id for each in self.lesson.shown[number] if isinstance(each, Step)]

    @property
    def code(self) -> Code:
        """Its code with the magics written out, and with each step shown in so many words."""
        transformer: Any = TransformerManager
        written = self.lesson.code
        sources = [
            transformer().transform_cell(each) + unused_step(each, written) for each in written
        ]
        return Code(sources=sources, steps=list(map(self.step_ids, self.numbers)), seed=self.seed)


@contextmanager
def inside(folder: Path) -> Iterator[None]:
    """Lets a cell find the files and the modules beside its notebook, as in a kernel."""
    sys.path.append(str(folder))
    try:
        with chdir(folder):
            yield
    finally:
        sys.path.remove(str(folder))


def record_all(folder: Path, notes: list[Problem]) -> list[Recording]:
    """The notebooks that may be published. `notes` gets the others, and what cannot be shown."""
    course, recordings = Course(folder), []
    notes += course.withheld().values()
    for listed in course.notebooks():
        lesson = Lesson.read(folder / listed.file) or listed
        try:
            with inside(folder):
                recordings.append(Recording(lesson))
        except Problem as problem:
            notes.append(
                lesson.private or Problem("static.left-out", file=listed.file, cause=problem)
            )
        else:
            notes += lesson.unshown
    return recordings
