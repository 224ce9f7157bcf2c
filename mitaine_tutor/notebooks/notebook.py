"""A notebook, read as plain JSON. Its title needs no running; its contents do."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, Generic, NamedTuple, Self, TypeVar

from ..explanation import LANGUAGES
from ..game import Problem
from .cells import Output, Playable, RunCell, run_cell, time_limit
from .files import notebook_id
from .markdown import RICH, render
from .outputs import WIDGET, as_markdown
from .privacy import is_scratch, seems_to_read_a_class, watching
from .reading import Cell, Said, joined, read_cell
from .text import Text, in_language

S = TypeVar("S", bound=Playable)
_TITLE = re.compile(r"\s*# +(.+)\n*((?s:.*))")
_LANG = re.compile(r'^LANG = "\w\w"', re.MULTILINE)
_CONTROLS = re.compile(
    r"^(from|import) (ipywidgets|anywidget)\b|\b(Card(Hand|Pile|Picker|Table)|MoveExplanation)\(",
    re.MULTILINE,
)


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
        self.shown: dict[
            int, list[Output | Text | S]
        ] = {}  # by the number of each code cell that has run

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
        notebook._take_heading()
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
        """It has widgets other than steps, which need a whole Voilà page. A guess until it runs."""
        return any(map(_CONTROLS.search, self.code))

    @property
    def contents(self) -> Contents[S]:
        """Run the code cells, once. A cell that ends with a step adds it to the lesson."""
        if isinstance(self._outcome, Problem):
            raise self._outcome.with_traceback(None)
        return self._outcome

    @cached_property
    def unshown(self) -> list[Problem]:
        """All that the site cannot show, by file and cell. This runs the code cells."""
        stepless = isinstance(self._outcome, Contents) and not self._outcome.steps
        found = {
            (number, cause.code, repr(cause.facts)): self._in_cell(number, cause)
            for number, cell in enumerate(self.cells, 1)
            if not cell.hidden
            for cause in self._faults(number, cell, stepless)
        }
        return list(found.values())

    def cell_of(self, step: S) -> int:
        """The number of the cell that shows it, from 1."""
        return next(number for number, shown in self.shown.items() if step in shown)

    def speak(self, lang: str) -> None:
        """A line `LANG = "en"` follows the reader, and the notebook runs again if it changes."""
        line = f'LANG = "{lang}"'
        cells = [cell._replace(source=_LANG.sub(line, cell.source)) for cell in self.cells]
        if cells != self.cells:
            self.cells = cells
            for kept in ("_outcome", "unshown"):
                vars(self).pop(kept, None)

    @property
    def code(self) -> list[str]:
        return [cell.source for cell in self.cells if cell.kind == "code"]

    @cached_property
    def _outcome(self) -> Contents[S] | Problem:
        """A failure is kept too, or each gesture would wait for it again."""
        try:
            return self.problem or self._run_all()
        except Problem as problem:
            return problem

    def _run_all(self) -> Contents[S]:
        namespace: dict[str, Any] = {"__name__": "__main__"}
        for number, cell in enumerate(self.cells, 1):
            if cell.kind == "code":
                try:
                    with watching() as watch:
                        outputs = self._run(number, cell.source, namespace)
                finally:
                    if watch.read_a_class:
                        self.shown, self.private = {}, self._reads_a_class()
                        raise self.private
                self.shown[number] = [] if cell.hidden else outputs
        shown = [output for outputs in self.shown.values() for output in outputs]
        self.step_ids = [output.id for output in shown if isinstance(output, Playable)]
        self.live = any(isinstance(output, dict) and WIDGET in output for output in shown)
        steps: dict[str, S] = {}
        prose: dict[str, Text] = {}
        said: list[Said] = []
        for number, cell in enumerate(self.cells, 1):
            for part in self._parts(number, cell, not self.step_ids, []):
                if isinstance(part, str | Text):
                    said.append(Said(part, cell.lang))
                elif part.id in steps:
                    raise self._in_cell(number, Problem("author.id-twice", text=part.id))
                else:
                    steps[part.id], prose[part.id], said = part, joined(said), []
        return Contents(steps, prose, joined(said))

    def _run(self, number: int, source: str, namespace: dict[str, Any]) -> list[Output | Text | S]:
        try:
            with time_limit():
                ran = self.run(source, self.file, namespace)
        except (Exception, SystemExit) as error:
            cause = error if isinstance(error, Problem) else f"{type(error).__name__}: {error}"
            raise self._in_cell(number, self.explain_failure(source, cause)) from None
        return [*ran.outputs, *self.implied_steps(source, namespace)]

    def _parts(
        self, number: int, cell: Cell, stepless: bool, faults: list[Problem]
    ) -> Iterator[Text | str | S]:
        """The Markdown and the steps that a cell puts on the page."""
        if cell.kind == "markdown" and not cell.hidden:
            yield cell.source
        elif cell.kind == "title" and (found := _TITLE.match(cell.source)):
            if RICH.search(found[1]):
                faults.append(Problem("content.rich-title"))
            if stepless or RICH.search(found[2]):  # The map shows only plain words.
                yield found[2]
        elif cell.kind == "raw" and cell.source.strip():
            faults.append(Problem("content.raw-cell"))
        for output in self.shown.get(number, []):
            if isinstance(output, Text | Playable):
                yield output
            else:
                yield as_markdown(output, cell.alt, faults)

    def _faults(self, number: int, cell: Cell, stepless: bool) -> list[Problem]:
        faults: list[Problem] = []
        for part in self._parts(number, cell, stepless, faults):
            if isinstance(part, str | Text):
                texts: Iterable[str] = [in_language(part, lang) for lang in LANGUAGES]
            else:
                texts = self.texts_of(part)
            for rendered in map(render, filter(RICH.search, texts)):
                faults += rendered.faults
                for file in rendered.files:
                    try:
                        file.check(self.folder)
                    except Problem as fault:
                        faults.append(fault)
        return faults

    def _in_cell(self, number: int, cause: Problem | str) -> Problem:
        return Problem("author.in-cell", file=self.file, cell=number, cause=cause)

    def _take_heading(self) -> None:
        """In each language, the first `# Title` cell gives the title, and its rest the summary."""
        titles: list[Said] = []
        summaries: list[Said] = []
        for at, cell in enumerate(self.cells):
            found = cell.kind == "markdown" and not cell.hidden and _TITLE.match(cell.source)
            if found and not any(title.lang in (cell.lang, None) for title in titles):
                plain = [each for each in found[2].split("\n\n") if not RICH.search(each)]
                titles.append(Said(found[1].strip(), cell.lang))
                summaries.append(Said("\n\n".join(plain), cell.lang))
                self.cells[at] = cell._replace(kind="title")
        self.title, self.summary = joined(titles) or self.title, joined(summaries)
