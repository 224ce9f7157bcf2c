"""What a notebook's cells show: a step, one page, or the whole site."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any

from IPython.core.getipython import get_ipython

from mitaine_tutor.app.pages.step import StepPage
from mitaine_tutor.app.routes import page_at
from mitaine_tutor.course import Step

from .screen import Screen

Bundle = tuple[dict[str, Any], dict[str, Any]]


def site() -> Screen:
    """The whole site, over the lessons in this folder."""
    return Screen()


def show(name: str) -> Screen:
    """One page of the site: course, practice, play, rules, referee, sandbox or settings."""
    return Screen(page_at(name))


def _show(shown: Step) -> Bundle:
    class InCell(StepPage):
        step = shown

    shown.check()
    return Screen(InCell)._repr_mimebundle_()


def _show_digest(shown: Step | Screen) -> Bundle:
    data, metadata = _show(shown) if isinstance(shown, Step) else shown._repr_mimebundle_()
    if isinstance(shown, Step) or isinstance(shown.app.page, StepPage):
        summary = data["text/plain"]
        digest = sha256(summary.encode()).hexdigest()[:12]
        data["text/plain"] = f"{summary.splitlines()[0]}\ndigest: {digest}"
    return data, metadata


def _display(kind: type, how: Callable[[Any], Bundle]) -> None:
    if (shell := get_ipython()) and shell.display_formatter:
        shell.display_formatter.mimebundle_formatter.for_type(kind, how)


def show_steps_in_cells() -> None:
    """A cell that ends with a step checks it and shows its table."""
    _display(Step, _show)


def hide_answers() -> None:
    """From here on, a step's saved output is a digest, which changes when its answer does."""
    _display(Step, _show_digest)
    _display(Screen, _show_digest)
