"""A notebook, read as plain JSON. Its title needs no running; its contents do."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Generic, NamedTuple, Self

from ..explanation import LANGUAGES
from ..game import Problem
from .cells import Output, RunCell, run_cell
from .drawn_ahead import LANG
from .files import notebook_id
from .headings import Heading, title_headings
from .markdown import RICH, render
from .outputs import WIDGET, as_markdown
from .privacy import is_scratch, seems_to_read_a_class
from .reading import Cell, Said, joined, read_cell
from .running import Run, S
from .text import Text, in_language

_CONTROLS = re.compile(
    r"^(from|import) (ipywidgets|anywidget)\b|\b(Card(Hand|Pile|Picker|Table)|MoveExplanation)\(",
    re.MULTILINE,
)


class Steps(dict[str, S]):
    """A notebook's steps, by id. Asking for one that a failure has cost raises that failure."""

    failure: Problem | None = None

    def __missing__(self, id: str) -> S:
        raise self.failure or KeyError(id)


class Contents(NamedTuple, Generic[S]):
    steps: dict[str, S]
    prose: dict[str, Text]  # what is said and shown before each step
    recap: Text  # and after the last: so, all of a notebook that has no step


@dataclass
class Notebook(Generic[S]):
    """Prose and outputs, divided by steps. A subclass says what its steps are."""

    id: str
    file: str
    cells: list[Cell] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)  # "mitaine", in its metadata
    title: Text = field(default_factory=Text)
    summary: Text = field(default_factory=Text)
    problem: Problem | None = None  # why the file could not be read
    run: RunCell = run_cell
    folder: Path = field(default_factory=Path)

    def __post_init__(self) -> None:
        self._headings: dict[int, Heading] = {}  # by the number of each cell that gives the title
        self._ran: Run[S] | None = None
        self._divided: tuple[list[Output], Contents[S]] | None = None

    @classmethod
    def read(cls, path: str | PathLike[str], run: RunCell = run_cell) -> Self | None:
        """The notebook in this file, or None if it says that it is not a lesson."""
        path = Path(path)
        id = notebook_id(path.name)
        notebook = cls(id, path.name, title=Text(path.stem), run=run, folder=path.parent)
        try:
            saved = json.loads(path.read_bytes())
            notebook.settings = dict(saved.get("metadata", {}).get("mitaine", {}))
            if notebook.settings.get("lesson") is False:
                return None
            notebook.cells = [read_cell(cell) for cell in saved["cells"]]
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            notebook.problem = Problem("author.not-a-notebook", file=path.name)
        notebook._find_title()
        return notebook

    @cached_property
    def step_ids(self) -> list[str]:
        """The ids of its steps: a guess until it runs."""
        return self.guess_step_ids()

    def guess_step_ids(self) -> list[str]:
        """The ids of the steps that the code seems to show."""
        return []

    def implied_steps(self, source: str, namespace: dict[str, Any]) -> list[S]:
        """The steps that a cell has made and meant to show, but did not."""
        return []

    def explain_failure(self, source: str, cause: Problem | str) -> Problem | str:
        """What to tell the author of a cell that failed."""
        return cause

    def texts_of(self, step: S) -> Iterator[str]:
        """The Markdown that a step may show."""
        yield from ()

    @cached_property
    def private(self) -> Problem | None:
        """Why it is published nowhere, if it is not. Running it may find a reason too."""
        if is_scratch(self.folder / self.file):
            return Problem("content.scratch", file=self.file)
        return self._reads_a_class() if seems_to_read_a_class(self.folder, self.code) else None

    def _reads_a_class(self) -> Problem:
        return Problem("content.reads-class", file=self.file)

    @cached_property
    def live(self) -> bool:
        """Whether it has other widgets than steps, which need Voilà. A guess until it runs."""
        return any(map(_CONTROLS.search, self.code))

    @property
    def code(self) -> list[str]:
        return [cell.source for cell in self.cells if cell.kind == "code"]

    def speak(self, lang: str) -> None:
        """A line `LANG = "en"` follows the reader, and the notebook runs again if it changes."""
        line = f'LANG = "{lang}"'
        cells = [cell._replace(source=LANG.sub(line, cell.source)) for cell in self.cells]
        if cells != self.cells:
            self.cells, self._ran, self._divided = cells, None, None
            vars(self).pop("unshown", None)

    @property
    def ran(self) -> Run[S]:
        """Runs the code cells, once. Raises a Problem if the whole notebook cannot be shown."""
        if self.problem:
            raise self.problem.with_traceback(None)
        if not self._ran:
            run = Run(self.file, self.cells, self.run, self)
            run.run_in(self.folder)
            self._ran = run
            self.step_ids = list(self._ran.cell_numbers)
            self.live = any(WIDGET in output for output in self._ran.outputs)
        if self._ran.read_a_class:
            self.private = self._reads_a_class()
            raise self.private
        return self._ran

    @property
    def contents(self) -> Contents[S]:
        """Its steps, and the text and outputs around them. A failed cell shows its error."""
        updatable = [output for output in self.ran.outputs if output.get("updatable")]
        if not self._divided or self._divided[0] != updatable:
            self._divided = [dict(output) for output in updatable], self._divide()
        return self._divided[1]

    @cached_property
    def unshown(self) -> list[Problem]:
        """All that the site cannot show, by file and cell. This runs the code cells."""
        if self.problem:
            return []
        found: dict[object, Problem] = {}
        for number, cell in enumerate(self.cells, 1):
            causes = [] if cell.hidden else self._faults(number, cell)
            if number in self.ran.failures:
                # Learners can read this list, and a hidden cell's error may quote its data.
                hidden = Problem("content.hidden-failure")
                causes.append(hidden if cell.hidden else self.ran.failures[number])
            for cause in causes:
                found[number, str(cause)] = self.in_cell(number, cause)
        return list(found.values())

    @property
    def failures(self) -> list[Problem]:
        """The errors of the cells that failed, but for those tagged `raises-exception`."""
        return [self.in_cell(number, cause) for number, cause in self.ran.failures.items()]

    def cell_of(self, step: S) -> int:
        """The number of the cell that shows it, from 1."""
        return self.ran.cell_numbers[step.id]

    def in_cell(self, number: int, cause: Problem | str) -> Problem:
        return Problem("author.in-cell", file=self.file, cell=number, cause=cause)

    def parts(self) -> Iterator[Text | str | S]:
        """The Markdown and the steps of each cell in turn."""
        for number, cell in enumerate(self.cells, 1):
            yield from self._parts(number, cell, [])

    def _divide(self) -> Contents[S]:
        steps: Steps[S] = Steps()
        prose: dict[str, Text] = {}
        said: list[Said] = []
        for number, cell in enumerate(self.cells, 1):
            for part in self._parts(number, cell, []):
                if isinstance(part, str | Text):
                    said.append(Said(part, cell.lang))
                else:
                    steps[part.id], prose[part.id], said = part, joined(said), []
        if failed := self.ran.failures:
            steps.failure = next(each for each in self.unshown if each.facts["cell"] in failed)
        return Contents(steps, prose, joined(said))

    def _parts(self, number: int, cell: Cell, faults: list[Problem]) -> Iterator[Text | str | S]:
        """The Markdown and the steps that a cell puts on the page."""
        if heading := self._headings.get(number):
            if heading.has_formula:
                faults.append(Problem("content.rich-title"))
            on_the_page = not self.ran.cell_numbers or heading.says_more
            yield f"{heading.before}{heading.after if on_the_page else ''}".strip("\n")
        elif cell.kind == "markdown" and not cell.hidden:
            yield cell.source
        elif cell.kind == "raw" and cell.source.strip():
            faults.append(Problem("content.raw-cell"))
        for output in self.ran.shown.get(number, []):
            yield as_markdown(output, cell.alt, faults) if isinstance(output, dict) else output

    def _faults(self, number: int, cell: Cell) -> list[Problem | str]:
        faults: list[Problem] = []
        for part in self._parts(number, cell, faults):
            for rendered in map(render, filter(RICH.search, self.markdown_in(part))):
                faults += rendered.faults
                for file in rendered.files:
                    try:
                        file.check(self.folder)
                    except Problem as fault:
                        faults.append(fault)
        return [*faults]

    def markdown_in(self, part: Text | str | S) -> Iterable[str]:
        """All the Markdown that a passage or a step may show, in any language."""
        if isinstance(part, str | Text):
            return [in_language(part, lang) for lang in LANGUAGES]
        return self.texts_of(part)

    def _find_title(self) -> None:
        titles: list[Said] = []
        summaries: list[Said] = []
        for at, heading in title_headings(self.cells).items():
            cell = self.cells[at]
            titles.append(Said(heading.title, cell.lang))
            summaries.append(Said(heading.summary, cell.lang))
            self.cells[at], self._headings[at + 1] = cell._replace(kind="title"), heading
        self.title, self.summary = _one_a_language(titles) or self.title, _one_a_language(summaries)


def _one_a_language(parts: list[Said]) -> Text:
    """The part that is tagged with each language, or else the first."""
    if not parts:
        return Text()
    own = {part.lang: part.text for part in parts}
    return Text(*(in_language(own.get(lang, parts[0].text), lang) for lang in LANGUAGES))
