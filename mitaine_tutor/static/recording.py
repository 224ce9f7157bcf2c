"""A notebook as it runs during a build, with IPython and whatever else is installed."""

import ast
import re
from pathlib import Path
from traceback import walk_tb
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager

from mitaine_widgets.cells import run_cell

from ..course import Course, Lesson, Step, Varied
from ..course.exercise import WidgetStep
from ..course.naming import unused_step
from ..explanation import LANGUAGES
from ..game import Problem
from ..notebooks.cells import Ran
from ..notebooks.drawn_ahead import outputs_ahead
from ..notebooks.outputs import WIDGET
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
        self._errors: dict[int, BaseException | None] = {}  # by a code cell's place, from 0
        lesson.run = self._run
        for lang in LANGUAGES:
            lesson.speak(lang)
            ahead = (
                outputs_ahead(lesson.cells[n - 1].drawn_ahead, lesson.code) for n in self.numbers
            )
            self._running = [at for at, outputs in enumerate(ahead) if outputs is None]
            self._places = iter(self._running)
            self.shown[lang] = lesson.ran.shown

    def _run(self, source: str, file: str, namespace: dict[str, Any]) -> Ran:
        seed_cell(self.seed, at := next(self._places))
        ran = run_cell(source, file, namespace)
        self._errors[at] = ran.error
        return ran

    def step_ids(self, number: int) -> list[str]:
        """The ids of the steps that a cell showed."""
        return [each.id for each in self.lesson.ran.shown[number] if isinstance(each, Step)]

    def widget_count(self, number: int) -> int:
        return sum(isinstance(e, dict) and WIDGET in e for e in self.lesson.ran.shown[number])

    @property
    def live(self) -> bool:
        """Whether it shows a widget, alone or in an exercise."""
        steps = (getattr(each, "sample", each) for each in self.lesson.contents.steps.values())
        return self.lesson.live or any(isinstance(each, WidgetStep) for each in steps)

    @property
    def runs_in_browser(self) -> bool:
        return bool(self.lesson.step_ids) or self.live

    @property
    def varied_texts(self) -> list[str]:
        """Markdown like that which a browser must render by itself, as it is each learner's own."""
        steps = (each for each in self.lesson.contents.steps.values() if isinstance(each, Varied))
        return [text for step in steps for text in self.lesson.texts_of(step)]

    @property
    def code(self) -> Code:
        """Its code with the magics written out, and with each step shown in so many words."""
        written = self.lesson.code
        sources = [
            _as_far_as_it_ran(source, self._errors.get(at), unused_step(source, written))
            if at in self._running
            else ""
            for at, source in enumerate(written)
        ]
        code = Code(sources=sources, steps=list(map(self.step_ids, self.numbers)), seed=self.seed)
        if self.live:
            code["widgets"] = list(map(self.widget_count, self.numbers))
        return code


def _as_far_as_it_ran(source: str, error: BaseException | None, step: str) -> str:
    """A cell as plain Python that ends with `step`, or else before the statement that failed."""
    transformer: Any = TransformerManager
    try:
        python = transformer().transform_cell(source)
        statements = ast.parse(python).body
    except (SyntaxError, ValueError):
        return ""
    if not error:
        return f"{python}{step}"
    frames = walk_tb(error.__traceback__)
    line = next((line for frame, line in frames if frame.f_code.co_name == "<module>"), 0)
    return "\n".join(ast.unparse(each) for each in statements if (each.end_lineno or 0) < line)


def record_all(folder: Path, notes: list[Problem]) -> list[Recording]:
    """The notebooks that may be published. `notes` gets the others, and what cannot be shown."""
    course, recordings = Course(folder), []
    notes += course.withheld().values()
    for listed in course.notebooks():
        lesson = Lesson.read(folder / listed.file) or listed
        try:
            recordings.append(Recording(lesson))
        except Problem as problem:
            notes.append(
                lesson.private or Problem("static.left-out", file=listed.file, cause=problem)
            )
        else:
            # The author, unlike a learner, is told what a hidden cell's error said.
            failed = lesson.ran.failures
            notes += [each for each in lesson.unshown if each.facts["cell"] not in failed]
            notes += lesson.failures
    return recordings
