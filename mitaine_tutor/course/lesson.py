"""A lesson: a notebook whose cells show steps."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any

from ..game import Problem
from ..notebooks.notebook import Notebook
from ..notebooks.text import Text
from . import naming
from .step import Step
from .varied import Varied

THUMB_CHAPTER = "rules-of-thumb"
CHAPTERS = ("basics", "rules", "table", "strategy", "odds", THUMB_CHAPTER, "more")


class Lesson(Notebook[Step]):
    @property
    def chapter(self) -> str:
        chapter = str(self.settings.get("chapter"))
        return chapter if chapter in CHAPTERS else "more"

    def guess_step_ids(self) -> list[str]:
        """The ids written first in `Play("id", ...)`, for the map, which runs no lesson."""
        shown = [cell.source for cell in self.cells if cell.kind == "code" and not cell.hidden]
        return naming.step_ids(shown)

    def implied_steps(self, source: str, namespace: dict[str, Any]) -> list[Step]:
        """The step of a cell that ends `step = Play(...)`, if nothing else uses it."""
        assigned = namespace.get(naming.unused_step(source, self.code))
        return [assigned] if isinstance(assigned, Step) else []

    def explain_failure(self, source: str, cause: Problem | str) -> Problem | str:
        """The cause, under the name of the step that the cell was making."""
        named = isinstance(cause, Problem) and cause.code == "author.in-step"
        if not named and (id := naming.last_step_id(source)):
            return Problem("author.in-step", text=id, cause=cause)
        return cause

    def texts_of(self, step: Step) -> Iterator[str]:
        return _texts(step.sample if isinstance(step, Varied) else step)


def _texts(value: object) -> Iterator[str]:
    """Every string that an author gave, however deep in a step."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Step | Text):
        yield from _texts([getattr(value, each.name, None) for each in fields(value)])
    elif isinstance(value, Mapping | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(each)
