"""What a notebook's cells show: a step, one page, the whole site, or an author's mistake."""

import os
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython

from mitaine_tutor.app.blocks import Blocks, Para, Stars
from mitaine_tutor.app.controls import row
from mitaine_tutor.app.page import Page
from mitaine_tutor.app.pages.step import StepPage
from mitaine_tutor.app.route import Route
from mitaine_tutor.app.routes import Front, read_route
from mitaine_tutor.course import Course, Step
from mitaine_tutor.course.naming import steps_in
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.explanation.words import system_language
from mitaine_tutor.game import Problem
from mitaine_tutor.learner.defaults import read_defaults

from .screen import Screen

Bundle = tuple[dict[str, Any], dict[str, Any]]
_spoken: str | None = None


def site() -> Screen:
    """The whole site, over the lessons in this folder."""
    return _screen(None)


def show(name: str) -> Screen:
    """One page of the site: course, practice, play, rules, referee, sandbox or settings."""
    return _screen(read_route(name))


def speak(lang: str) -> None:
    """Puts this notebook's later steps, pages and errors in this language: en or fr."""
    global _spoken
    _spoken = Words(lang).lang


def hide_answers() -> None:
    """Makes each later step's saved output a digest, which changes when its answer does."""
    _display(Step, _show_digest)
    _display(Screen, _show_digest)


def show_steps_in_cells() -> None:
    """A cell that ends with a step checks it and shows its table. A mistake has no traceback."""
    _display(Step, _show)
    shell: Any = get_ipython()
    if shell and not shell.custom_exceptions:
        shell.set_custom_exc((Problem,), _tell)


class StepInCell(StepPage[Front]):
    """A step in a notebook. Its stars are the site's, if that is a lesson of this folder."""

    def blocks(self) -> Blocks:
        if not self.lesson_id:
            return super().blocks()
        best = self.visit.progress.stars(self.lesson_id, self.step.id)
        label = Para(self.words("edition.best" if best else "edition.to-win"), "quiet")
        stars = Stars(best, self.words("edition.best-stars", count=best))
        return [row(label, stars), *super().blocks()]


def _screen(home: Route | type[Page[Any, Any]] | None) -> Screen:
    screen = Screen(home)
    screen.app.visit.wished = _spoken
    return screen


def _lesson_of(step: Step) -> str:
    """The id of a step's lesson, or "". Jupyter names it; under Voilà, the cell is looked for."""
    lessons, file = Course(Path.cwd()).lessons(), os.environ.get("JPY_SESSION_NAME", "")
    if Path(Path(file).name).is_file():
        return next((each.id for each in lessons if each.file == Path(file).name), "")
    found = [each for each in lessons if step.id in each.step_ids]
    if found[1:]:
        found = [each for each in found if any(c.source.strip() == _running() for c in each.cells)]
    return found[0].id if len(found) == 1 else ""


def _running() -> str:
    """The source of the cell that runs now."""
    shell: Any = get_ipython()
    return str(shell.history_manager.input_hist_raw[-1]).strip()


def _show(shown: Step) -> Bundle:
    class InCell(StepInCell):
        step, lesson_id = shown, _lesson_of(shown)

    for name, id in steps_in(_running())[:-1]:
        if not name and "display(" not in _running():
            _tell(get_ipython(), Problem, Problem("check.never-shown", text=id))
    try:
        shown.check()
    except Problem as problem:
        _tell(get_ipython(), Problem, problem)
        return {"text/plain": Step.summary(shown)}, {}
    return _screen(InCell)._repr_mimebundle_()


def _show_digest(shown: Step | Screen) -> Bundle:
    data, metadata = _show(shown) if isinstance(shown, Step) else shown._repr_mimebundle_()
    summary = data["text/plain"]
    if "\n" in summary and (isinstance(shown, Step) or isinstance(shown.app.page, StepPage)):
        digest = sha256(summary.encode()).hexdigest()[:12]
        data["text/plain"] = f"{summary.splitlines()[0]}\ndigest: {digest}"
    return data, metadata


def _display(kind: type, how: Callable[[Any], Bundle]) -> None:
    if (shell := get_ipython()) and shell.display_formatter:
        shell.display_formatter.mimebundle_formatter.for_type(kind, how)


def _tell(shell: Any, kind: type, problem: Problem, *_: object, **__: object) -> list[str]:
    """Shows a problem, in both languages where nothing says which is the author's."""
    known = _spoken or system_language()
    with suppress(Problem):
        known = known or read_defaults(Path.cwd()).lang
    lines = [Words(lang).problem(problem) for lang in ([known] if known else LANGUAGES)]
    shell._showtraceback(kind, problem, lines)
    return lines
