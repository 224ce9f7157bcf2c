"""Runs in Pyodide during a build: cuts a lesson's code down to what its steps and widgets need."""

import ast
import random
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NotRequired, TypedDict

from ..course import Step
from ..course.exercise import WidgetStep
from ..notebooks.cells import RunCell
from ..notebooks.modules import needed_modules
from ..notebooks.notes import without_comments
from ..notebooks.statements import Program, Statement, joined_source, statements_in
from .worker import live_parts, seed_cell, steps_shown


class Code(TypedDict):
    """A lesson's code cells, as they ran in the build."""

    sources: list[str]  # as plain Python
    steps: list[list[str]]  # the ids of those that each showed
    seed: int | None
    widgets: NotRequired[list[int]]  # how many each showed, if the notebook is live


class Trimmed(TypedDict):
    sources: list[str]
    causes: list[str]  # why each cell has a statement that cannot run here, if it has
    steps: list[str]  # the ids of those that are left
    live: list[bool]  # whether each cell's widgets all work here
    opened: list[str]  # the files of the folder that the remaining code reads


class _Trial:
    """Runs of some or all of a lesson's statements."""

    def __init__(self, folder: Path, file: str, code: Code, run_live: RunCell | None) -> None:
        self.folder, self.file, self.code, self.run_live = folder, file, code, run_live
        self.cells = [statements_in(source) for source in code["sources"]]
        self.wanted = code.get("widgets") or [0] * len(self.cells)
        if run_live:  # Only the value of a cell's last line is shown, and not before a semicolon.
            for cell, source in zip(self.cells, code["sources"], strict=True):
                silenced = without_comments(source).rstrip().endswith(";")
                for each in cell if silenced else cell[:-1]:
                    each.source += ";" * isinstance(each.node, ast.Expr)
        self.program = Program([each for cell in self.cells for each in cell])
        self.causes = [""] * len(self.cells)
        self.showing: list[Statement] = []  # a step or a widget, in the last run
        self.step_ids: list[str] = []  # in the last run
        self.live: list[bool] = []  # by cell, in the last run

    def run(self, statements: list[Statement]) -> tuple[list[Statement], dict[str, str]]:
        """Runs statements. Gives those that work, and a description of each step and widget.

        What only draws, with matplotlib say, fails here. So does all that depends on it.
        """
        namespace: dict[str, Any] = {"__name__": "__main__"}
        lost: dict[str, str] = {}  # a name, and why
        working, steps = [], {}
        showing: dict[str, Statement] = {}  # by a step's id
        made: list[list[tuple[str, Statement]]] = [[] for _ in self.cells]  # widgets, by id
        exercises: dict[str, str] = {}  # the id of each one's widget
        spoilt: dict[str, str] = {}  # a widget that a failed statement would have changed, and why
        random.seed(0)
        for number, cell in enumerate(self.cells):
            seed_cell(self.code["seed"], number)
            for each in filter(statements.__contains__, cell):
                shown: dict[str, Step] = {}
                widgets: list[str] = []
                failure = next((lost[name] for name in sorted(each.uses) if name in lost), "")
                if not failure:
                    try:
                        shown, widgets = self._shown(each.source, namespace)
                    except (Exception, SystemExit) as error:
                        failure = f"{type(error).__name__}: {error}".splitlines()[0]
                if failure:
                    self.causes[number] = failure
                    for name in self.program.changes(each) - {"display"}:
                        if name in each.binds or not isinstance(namespace.get(name), ModuleType):
                            lost[name] = failure
                    for name in each.uses if self.run_live else ():
                        if isinstance(id := getattr(namespace.get(name), "model_id", None), str):
                            spoilt[id] = failure
                    continue
                working.append(each)
                for name in each.binds:
                    lost.pop(name, None)
                for id in shown.keys() & self.code["steps"][number]:
                    steps[id] = re.sub(r" at 0x\w+", "", repr(shown[id]))
                    showing[id] = each
                    step = getattr(shown[id], "sample", shown[id])
                    if isinstance(step, WidgetStep):
                        exercises[id] = step.live.id
                made[number] += [(id, each) for id in widgets]

        described: dict[str, str] = {}
        for id, widget in exercises.items():
            if not self._describe([widget], f"{id} ", spoilt, described, self._cell_of(id)):
                del steps[id], showing[id]
        self.showing, self.live = list(showing.values()), []
        for number, found in enumerate(made):
            ids = [id for id, _ in found]
            whole = 0 < len(ids) == self.wanted[number]
            self.live.append(
                whole and self._describe(ids, f"#{number} ", spoilt, described, number)
            )
            self.showing += [each for _, each in found] * self.live[-1]
        self.step_ids = list(steps)
        return working, steps | described

    def _cell_of(self, step: str) -> int:
        return next(number for number, ids in enumerate(self.code["steps"]) if step in ids)

    def _shown(self, source: str, namespace: dict[str, Any]) -> tuple[dict[str, Step], list[str]]:
        if self.run_live:
            return live_parts(self.run_live(source, self.file, namespace))
        return steps_shown(source, self.file, namespace), []

    def _describe(
        self, ids: list[str], key: str, spoilt: dict[str, str], described: dict[str, str], cell: int
    ) -> bool:
        """Adds a description of these widgets, unless one is spoilt."""
        from . import widget_parts  # which only a live notebook's rehearsal may import

        for part in (part for id in ids for part in widget_parts.parts(id)):
            if cause := spoilt.get(part.model_id):
                self.causes[cell] = cause
                return False
        described[f"{key}wiring"] = repr([*map(widget_parts.wiring, ids)])
        described[f"{key}state"] = repr([*map(widget_parts.state, ids)])
        return True

    def run_as_published(self, statements: list[Statement]) -> dict[str, str]:
        """The steps that these show, when the modules beside them are cut down too."""
        modules = needed_modules(self.folder, [each.node for each in statements])
        with _imported_afresh(self.folder, modules):
            return self.run(statements)[1]


def trim(folder: Path, file: str, code: Code, run_live: RunCell | None = None) -> Trimmed:
    """A notebook that has widgets is run with `run_live`."""
    trial = _Trial(folder, file, code, run_live)
    with _imported_afresh(folder, {}):
        working, steps = trial.run(trial.program.statements)
    showing, program = set(trial.showing), Program(working)
    causes, live = list(trial.causes), trial.live
    # A module may do its work just by being imported.
    imports = (each for each in working if each.is_import and needed_modules(folder, [each.node]))
    kept = program.needed_by([*showing, *imports])
    found = trial.run_as_published(kept).items()
    # What chance changes at every run can tell nothing.
    sure = (
        set() if found == steps.items() else trial.run_as_published(working).items() & steps.items()
    )
    if not sure <= found:
        # Some statement matters in a way that its names do not show. Each is tried for that.
        wanted = list(working)
        for each in reversed([each for each in working if each not in kept]):
            fewer = [other for other in wanted if other is not each]
            if sure <= trial.run_as_published(program.needed_by(fewer)).items():
                wanted = fewer
        kept = program.needed_by(wanted)

    modules = needed_modules(folder, [each.node for each in kept])
    _listen()
    _opened.clear()
    with _imported_afresh(folder, modules):
        trial.run(kept)
    ours = (path for path in _opened if path.is_relative_to(folder))
    opened = [path.relative_to(folder).as_posix() for path in ours]
    for each in showing:
        if isinstance(each.node, ast.Expr) and "display" not in each.calls:
            each.source = f"display({each.source.removesuffix(';')})"  # or only the last is shown
    sources = [joined_source(filter(kept.__contains__, cell)) for cell in trial.cells]
    return Trimmed(
        sources=sources,
        causes=[first or later for first, later in zip(causes, trial.causes, strict=True)],
        steps=trial.step_ids,
        live=[first and last for first, last in zip(live, trial.live, strict=True)],
        opened=sorted(opened),
    )


_opened: set[Path] = set()


@cache
def _listen() -> None:
    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            with suppress(TypeError):  # a descriptor
                _opened.add(Path(arguments[0]).absolute())

    sys.addaudithook(note)


@contextmanager
def _imported_afresh(folder: Path, modules: dict[str, str]) -> Iterator[None]:
    """Has the folder's modules run again, and these from the source that is given for them."""

    class Loader(SourceFileLoader):
        def get_code(self, fullname: str) -> CodeType:
            source = modules.get(Path(self.path).relative_to(folder).as_posix())
            return compile(
                self.get_data(self.path) if source is None else source, self.path, "exec"
            )

    class Finder:
        def find_spec(
            self, name: str, path: Sequence[str] | None, target: object = None
        ) -> ModuleSpec | None:
            spec = PathFinder.find_spec(name, path)
            if not (spec and spec.origin and Path(spec.origin).is_relative_to(folder)):
                return None
            spec.loader = Loader(name, spec.origin)
            return spec

    sys.meta_path.insert(sys.meta_path.index(PathFinder), finder := Finder())
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        for name, module in list(sys.modules.items()):
            if isinstance(getattr(getattr(module, "__spec__", None), "loader", None), Loader):
                del sys.modules[name]
