"""One run of a notebook's code cells, in which a failure costs only its own cell."""

import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from ..explanation import LANGUAGES, Words
from ..game import Problem
from . import cells
from .cells import Output, Playable, RunCell, last_line, time_limit
from .drawn_ahead import outputs_ahead
from .outputs import printed
from .privacy import watching
from .reading import Cell
from .text import Text

S = TypeVar("S", bound=Playable)
# After so many cells are stopped, the others get little time: a server would end the visit.
_MOST_OVERRUNS = 2


class StepRules(Protocol[S]):
    """What a run must be told about steps."""

    def implied_steps(self, source: str, namespace: dict[str, Any]) -> list[S]: ...
    def explain_failure(self, source: str, cause: Problem | str) -> Problem | str: ...


class Run(Generic[S]):
    def __init__(self, file: str, cells: list[Cell], run: RunCell, rules: StepRules[S]) -> None:
        self._file, self._cells, self._run, self._rules = file, cells, run, rules
        self._namespace: dict[str, Any] = {"__name__": "__main__"}
        self._overruns = 0
        # These go by a cell's number, from 1.
        self.shown: dict[int, list[Output | Text | S]] = {}
        self.failures: dict[int, Problem | str] = {}
        self.cell_numbers: dict[str, int] = {}  # by the id of each step
        self.read_a_class = False

    @property
    def outputs(self) -> Iterator[Output]:
        return (each for shown in self.shown.values() for each in shown if isinstance(each, dict))

    def run_in(self, folder: Path) -> None:
        code = [cell.source for cell in self._cells if cell.kind == "code"]
        with _inside(folder), watching() as watch:
            for number, cell in enumerate(self._cells, 1):
                if cell.kind == "code" and not watch.read_a_class:
                    ahead = outputs_ahead(cell.drawn_ahead, code)
                    shown = self._run_cell(number, cell) if ahead is None else ahead
                    self.shown[number] = [] if cell.hidden else [*shown]
        self.read_a_class = watch.read_a_class

    def _run_cell(self, number: int, cell: Cell) -> list[Output | Text | S]:
        shown: list[Any] = []
        hurried = self._overruns >= _MOST_OVERRUNS
        try:
            with time_limit(cells.CELL_SECONDS / 20 if hurried else None):
                shown, error = self._run(cell.source, self._file, self._namespace)
                if error:
                    raise error
            shown = [*shown, *self._rules.implied_steps(cell.source, self._namespace)]
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            overran = isinstance(error, Problem) and error.code == "content.too-slow"
            self._overruns += int(overran)
            cause = error if isinstance(error, Problem) else last_line(error)
            if overran or not cell.may_fail:
                cause = self.failures[number] = self._rules.explain_failure(cell.source, cause)
            shown = [*shown, _in_place(cause)]
        return [] if cell.hidden else [self._once(number, each) for each in shown]

    def _once(self, number: int, shown: Any) -> Any:
        """What is shown, or an error in place of a step whose id has been used."""
        if not isinstance(shown, Playable):
            return shown
        if shown.id in self.cell_numbers:
            self.failures[number] = Problem("author.id-twice", text=shown.id)
            return _in_place(self.failures[number])
        self.cell_numbers[shown.id] = number
        return shown


def _in_place(cause: Problem | str) -> Text:
    """An error, as it is shown in its cell's place."""
    said = (cause if isinstance(cause, str) else Words(lang).problem(cause) for lang in LANGUAGES)
    return Text(*(printed(each, "error") for each in said))


@contextmanager
def _inside(folder: Path) -> Iterator[None]:
    """Lets a cell find the files and the modules beside its notebook, as in Jupyter."""
    place = str(folder.resolve())
    sys.path.append(place)
    try:
        with chdir(place):
            yield
    finally:
        with suppress(ValueError):
            sys.path.remove(place)
