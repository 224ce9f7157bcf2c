"""A lesson notebook, read as plain JSON. Its outline needs no running; its steps do."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ..explanation import LANGUAGES
from ..game import Problem
from .cells import RunCell, run_cell
from .step import Step
from .text import Text

CHAPTERS = ("basics", "rules", "table", "strategy", "more")
_TITLE = re.compile(r"\s*# +(.+)\n*((?s:.*))")
_STEP = re.compile(r"""^[A-Z]\w*\(\s*["']([\w-]+)["']""", re.MULTILINE)


class Cell(NamedTuple):
    kind: str
    source: str
    lang: str | None


class Contents(NamedTuple):
    steps: dict[str, Step]
    prose: dict[str, Text]  # what is said before each step
    recap: Text


@dataclass
class Lesson:
    id: str
    file: str
    cells: list[Cell] = field(default_factory=list)
    chapter: str = "more"
    title: Text = field(default_factory=Text)
    summary: Text = field(default_factory=Text)
    problem: Problem | None = None  # why the file could not be read
    run: RunCell = run_cell

    @classmethod
    def read(cls, path: Path, run: RunCell = run_cell) -> "Lesson | None":
        """None for a notebook that says it is not a lesson."""
        # The number only orders the lessons, so renumbering loses no progress.
        id = re.sub(r"^\d+[-_ ]+(?=.)", "", path.stem)
        lesson = cls(id, path.name, title=Text(path.stem), run=run)
        try:
            notebook = json.loads(path.read_bytes())
            about = notebook.get("metadata", {}).get("mitaine", {})
            if about.get("lesson") is False:
                return None
            lesson.cells = [_cell(cell) for cell in notebook["cells"]]
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            lesson.problem = Problem("author.not-a-notebook", file=path.name)
            return lesson
        if about.get("chapter") in CHAPTERS:
            lesson.chapter = about["chapter"]
        lesson._take_heading()
        return lesson

    @cached_property
    def step_ids(self) -> list[str]:
        """For the map, which runs no lesson: the ids written first in `Play("id", ...)`."""
        found = (_STEP.findall(cell.source) for cell in self.cells if cell.kind == "code")
        return [ids[-1] for ids in found if ids]

    @cached_property
    def contents(self) -> Contents:
        """Run the code cells. A cell that ends with a step adds it to the lesson."""
        if self.problem:
            raise self.problem.with_traceback(None)
        namespace: dict[str, Any] = {"__name__": "__main__"}
        steps: dict[str, Step] = {}
        prose: dict[str, Text] = {}
        said: list[Cell] = []
        for number, cell in enumerate(self.cells, 1):
            if cell.kind == "markdown":
                said.append(cell)
            elif cell.kind == "code" and (step := self._run(number, cell.source, namespace)):
                if step.id in steps:
                    raise Problem("author.id-twice", file=self.file, text=step.id)
                steps[step.id], prose[step.id], said = step, _prose(said), []
        if not steps:
            raise Problem("author.no-steps", file=self.file)
        self.step_ids = list(steps)
        return Contents(steps, prose, _prose(said))

    def _run(self, number: int, source: str, namespace: dict[str, Any]) -> Step | None:
        try:
            value = self.run(source, self.file, namespace)
        except (Exception, SystemExit) as error:
            cause = error if isinstance(error, Problem) else f"{type(error).__name__}: {error}"
            if getattr(error, "code", None) != "author.in-step" and (ids := _STEP.findall(source)):
                cause = Problem("author.in-step", text=ids[-1], cause=cause)
            raise Problem("author.in-cell", file=self.file, cell=number, cause=cause) from None
        return value if isinstance(value, Step) else None

    def _take_heading(self) -> None:
        """In each language, the first `# Title` cell gives the title, and its rest the summary."""
        titles: list[Cell] = []
        summaries: list[Cell] = []
        for at, cell in enumerate(self.cells):
            found = cell.kind == "markdown" and _TITLE.match(cell.source)
            if found and not any(title.lang in (cell.lang, None) for title in titles):
                titles.append(cell._replace(source=found[1].strip()))
                summaries.append(cell._replace(source=found[2]))
                self.cells[at] = cell._replace(kind="title")
        self.title, self.summary = _prose(titles) or self.title, _prose(summaries)


def _cell(cell: Any) -> Cell:
    tags = cell.get("metadata", {}).get("tags", [])
    lang = next((lang for lang in LANGUAGES if lang in tags), None)
    return Cell(cell["cell_type"], "".join(cell["source"]), lang)


def _prose(cells: list[Cell]) -> Text:
    """A cell with no language tag belongs to both. A language with no cell gets the other's."""

    def spoken(lang: str) -> str:
        tagged = any(cell.lang == lang for cell in cells)
        kept = (cell.source for cell in cells if not tagged or cell.lang in (lang, None))
        return "\n\n".join(kept).strip()

    return Text(spoken("en"), spoken("fr"))
