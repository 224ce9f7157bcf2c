"""What a notebook's cells show: a step, one page, or the whole site."""

from typing import Any

from IPython.core.getipython import get_ipython

from mitaine_tutor.app.pages.step import StepPage
from mitaine_tutor.app.routes import page_at
from mitaine_tutor.course import Step

from .screen import Screen


def site() -> Screen:
    """The whole site, over the lessons in this folder."""
    return Screen()


def show(name: str) -> Screen:
    """One page of the site: course, practice, play, rules, referee, sandbox or settings."""
    return Screen(page_at(name))


def _show(shown: Step, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    class InCell(StepPage):
        step = shown

    shown.check()
    return Screen(InCell)._repr_mimebundle_(**options)


def show_steps_in_cells() -> None:
    """A cell that ends with a step checks it and shows its table."""
    if (shell := get_ipython()) and shell.display_formatter:
        shell.display_formatter.mimebundle_formatter.for_type(Step, _show)
