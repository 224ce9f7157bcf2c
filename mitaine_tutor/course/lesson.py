"""A lesson notebook, read as plain JSON. Its outline needs no running; its steps do."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from ..explanation import LANGUAGES
from ..game import Problem
from ..notebooks.cells import Output, Ran, RunCell, run_cell, time_limit
from ..notebooks.files import data_url, notebook_id
from ..notebooks.markdown import RICH, render
from ..notebooks.outputs import WIDGET, as_markdown
from ..notebooks.text import Text
from . import naming
from .step import Step

CHAPTERS = ("basics", "rules", "table", "strategy", "more")
_TITLE = re.compile(r"\s*# +(.+)\n*((?s:.*))")
_LANG = re.compile(r'^LANG = "\w\w"', re.MULTILINE)
_HIDING = re.compile(r"(remove|hide)[-_](cell|output)|hide|hidden")
_CONTROLS = re.compile(
    r"^(from|import) (ipywidgets|anywidget)\b|\b(Card(Hand|Pile|Picker|Table)|MoveExplanation)\(",
    re.MULTILINE,
)


class Cell(NamedTuple):
    kind: str
    source: str
    lang: str | None
    hidden: bool = False
    alt: str = ""  # describes the images that it draws


class Contents(NamedTuple):
    steps: dict[str, Step]
    prose: dict[str, Text]  # what is said and shown before each step
    recap: Text  # and after the last: so, all of a notebook that has no step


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
    folder: Path = field(default_factory=Path)

    def __post_init__(self) -> None:
        self._shown: dict[int, list[Output | Step]] = {}  # by each code cell that has run

    @classmethod
    def read(cls, path: Path, run: RunCell = run_cell) -> "Lesson | None":
        """None for a notebook that says it is not a lesson."""
        id = notebook_id(path.name)
        lesson = cls(id, path.name, title=Text(path.stem), run=run, folder=path.parent)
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
        return naming.step_ids([c.source for c in self.cells if c.kind == "code" and not c.hidden])

    @cached_property
    def live(self) -> bool:
        """It has widgets other than steps, which need a whole Voilà page. A guess until it runs."""
        return any(map(_CONTROLS.search, self._code))

    @property
    def contents(self) -> Contents:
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

    def cell_of(self, step: Step) -> int:
        """The number of the cell that shows it, from 1."""
        return next(number for number, shown in self._shown.items() if step in shown)

    def speak(self, lang: str) -> None:
        """A line `LANG = "en"` follows the reader, and the notebook runs again if it changes."""
        line = f'LANG = "{lang}"'
        cells = [cell._replace(source=_LANG.sub(line, cell.source)) for cell in self.cells]
        if cells != self.cells:
            self.cells = cells
            for kept in ("_outcome", "unshown"):
                vars(self).pop(kept, None)

    @property
    def _code(self) -> list[str]:
        return [cell.source for cell in self.cells if cell.kind == "code"]

    @cached_property
    def _outcome(self) -> Contents | Problem:
        """A failure is kept too, or each gesture would wait for it again."""
        try:
            return self.problem or self._run_all()
        except Problem as problem:
            return problem

    def _run_all(self) -> Contents:
        namespace: dict[str, Any] = {"__name__": "__main__"}
        for number, cell in enumerate(self.cells, 1):
            if cell.kind == "code":
                outputs = self._run(number, cell.source, namespace)
                self._shown[number] = [] if cell.hidden else outputs
        shown = [output for outputs in self._shown.values() for output in outputs]
        self.step_ids = [output.id for output in shown if isinstance(output, Step)]
        self.live = any(isinstance(output, dict) and WIDGET in output for output in shown)
        steps: dict[str, Step] = {}
        prose: dict[str, Text] = {}
        said: list[Cell] = []
        for number, cell in enumerate(self.cells, 1):
            for part in self._parts(number, cell, not self.step_ids, []):
                if isinstance(part, str):
                    said.append(cell._replace(source=part))
                elif part.id in steps:
                    raise self._in_cell(number, Problem("author.id-twice", text=part.id))
                else:
                    steps[part.id], prose[part.id], said = part, _prose(said), []
        return Contents(steps, prose, _prose(said))

    def _run(self, number: int, source: str, namespace: dict[str, Any]) -> list[Output | Step]:
        try:
            with time_limit():
                ran = self.run(source, self.file, namespace)
        except (Exception, SystemExit) as error:
            cause = error if isinstance(error, Problem) else f"{type(error).__name__}: {error}"
            written = naming.steps_in(source)
            if getattr(error, "code", None) != "author.in-step" and written:
                cause = Problem("author.in-step", text=written[-1][1], cause=cause)
            raise self._in_cell(number, cause) from None
        outputs = ran.outputs if isinstance(ran, Ran) else []
        assigned = namespace.get(naming.unused_step(source, self._code))
        return [*outputs, *(step for step in (ran, assigned) if isinstance(step, Step))]

    def _parts(
        self, number: int, cell: Cell, stepless: bool, faults: list[Problem]
    ) -> Iterator[str | Step]:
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
        for output in self._shown.get(number, []):
            if isinstance(output, Step):
                yield output
            else:
                yield as_markdown(output, cell.alt, faults)

    def _faults(self, number: int, cell: Cell, stepless: bool) -> list[Problem]:
        faults: list[Problem] = []
        for part in self._parts(number, cell, stepless, faults):
            for rendered in map(render, filter(RICH.search, _texts(part))):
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
        titles: list[Cell] = []
        summaries: list[Cell] = []
        for at, cell in enumerate(self.cells):
            found = cell.kind == "markdown" and not cell.hidden and _TITLE.match(cell.source)
            if found and not any(title.lang in (cell.lang, None) for title in titles):
                plain = [each for each in found[2].split("\n\n") if not RICH.search(each)]
                titles.append(cell._replace(source=found[1].strip()))
                summaries.append(cell._replace(source="\n\n".join(plain)))
                self.cells[at] = cell._replace(kind="title")
        self.title, self.summary = _prose(titles) or self.title, _prose(summaries)


def _cell(cell: Any) -> Cell:
    about = cell.get("metadata", {})
    tags, source = about.get("tags", []), "".join(cell["source"])
    lang = next((lang for lang in LANGUAGES if lang in tags), None)
    for name, forms in (cell.get("attachments") or {}).items():
        for kind, content in forms.items():
            text = "".join(content)
            url = f"data:{kind};base64,{''.join(text.split())}"
            url = data_url(kind, text.encode()) if text.lstrip().startswith("<") else url
            spellings = "|".join(map(re.escape, (name, quote(name), unquote(name))))
            source = url.join(re.split(rf"""attachment:(?:{spellings})(?=[)"'>\s])""", source))
    hidden = any(_HIDING.fullmatch(str(tag)) for tag in tags)
    return Cell(cell["cell_type"], source, lang, hidden, str(about.get("alt", "")))


def _texts(value: object) -> Iterator[str]:
    """Every string that an author gave, however deep in a step."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Step | Text):
        yield from _texts([getattr(value, each.name, None) for each in fields(value)])
    elif isinstance(value, Mapping | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(each)


def _prose(cells: list[Cell]) -> Text:
    """A cell with no language tag belongs to both. A language with no cell gets the other's."""

    def spoken(lang: str) -> str:
        tagged = any(cell.lang == lang for cell in cells)
        kept = (cell.source for cell in cells if not tagged or cell.lang in (lang, None))
        return "\n\n".join(kept).strip()

    return Text(spoken("en"), spoken("fr"))
