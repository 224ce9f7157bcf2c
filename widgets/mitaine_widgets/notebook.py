"""What a notebook's cells show: a step, one page, or the whole site."""

from typing import Any

from IPython.core.getipython import get_ipython

from mitaine_tutor.course import Step

from .page import page_named
from .pages.step import StepPage
from .screen import Screen


def site() -> Screen:
    """The whole site, over the lessons in this folder."""
    return Screen()


def show(name: str) -> Screen:
    """One page of the site: course, practice, play, rules, referee, sandbox or settings."""
    return Screen(page_named(name))


def _show(step: Step, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    step.check()
    screen = Screen(lambda visit, path, memo: StepPage(visit, path, memo, step))
    return screen._repr_mimebundle_(**options)


def show_steps_in_cells() -> None:
    """A cell that ends with a step checks it and shows its table."""
    if (shell := get_ipython()) and shell.display_formatter:
        shell.display_formatter.mimebundle_formatter.for_type(Step, _show)
