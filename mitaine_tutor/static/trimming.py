"""Runs in Pyodide during a build: cuts a lesson's code down to what its steps need there."""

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
from typing import Any, TypedDict

from ..course import Step
from ..notebooks.modules import needed_modules
from ..notebooks.statements import Program, Statement, joined_source, statements_in
from .worker import seed_cell, steps_shown


class Code(TypedDict):
    """A lesson's code cells, as they ran in the build."""

    sources: list[str]  # as plain Python
    steps: list[list[str]]  # the ids of those that each showed
    seed: int | None


class Trimmed(TypedDict):
    sources: list[str]
    causes: list[str]  # why each cell has a statement that cannot run here, if it has
    steps: list[str]  # the ids of those that are left
    opened: list[str]  # the files of the folder that the remaining code reads


class _Trial:
    """Runs of some or all of a lesson's statements."""

    def __init__(self, folder: Path, file: str, code: Code) -> None:
        self.folder, self.file, self.code = folder, file, code
        self.cells = [statements_in(source) for source in code["sources"]]
        self.program = Program([each for cell in self.cells for each in cell])
        self.causes = [""] * len(self.cells)
        self.showing: list[Statement] = []  # a step

    def run(self, statements: list[Statement]) -> tuple[list[Statement], dict[str, str]]:
        """Runs statements. Gives those that work, and a description of each step that they show.

        What only draws, with matplotlib say, fails here. So does all that depends on it.
        """
        namespace: dict[str, Any] = {"__name__": "__main__"}
        lost: dict[str, str] = {}  # a name, and why
        working, steps = [], {}
        random.seed(0)
        for number, cell in enumerate(self.cells):
            seed_cell(self.code["seed"], number)
            for each in filter(statements.__contains__, cell):
                shown: dict[str, Step] = {}
                failure = next((lost[name] for name in sorted(each.uses) if name in lost), "")
                if not failure:
                    try:
                        shown = steps_shown(each.source, self.file, namespace)
                    except (Exception, SystemExit) as error:
                        failure = f"{type(error).__name__}: {error}".splitlines()[0]
                if failure:
                    self.causes[number] = failure
                    for name in self.program.changes(each) - {"display"}:
                        if name in each.binds or not isinstance(namespace.get(name), ModuleType):
                            lost[name] = failure
                    continue
                working.append(each)
                for name in each.binds:
                    lost.pop(name, None)
                for id in shown.keys() & self.code["steps"][number]:
                    steps[id] = re.sub(r" at 0x\w+", "", repr(shown[id]))
                    self.showing.append(each)
        return working, steps

    def run_as_published(self, statements: list[Statement]) -> dict[str, str]:
        """The steps that these show, when the modules beside them are cut down too."""
        modules = needed_modules(self.folder, [each.node for each in statements])
        with _imported_afresh(self.folder, modules):
            return self.run(statements)[1]


def trim(folder: Path, file: str, code: Code) -> Trimmed:
    trial = _Trial(folder, file, code)
    with _imported_afresh(folder, {}):
        working, steps = trial.run(trial.program.statements)
    showing, program = set(trial.showing), Program(working)
    # A module may do its work just by being imported.
    imports = (each for each in working if each.is_import and needed_modules(folder, [each.node]))
    kept = program.needed_by([*showing, *imports])
    if trial.run_as_published(kept) != steps and trial.run_as_published(working) == steps:
        # Some statement matters in a way that its names do not show. Each is tried for that.
        wanted = list(working)
        for each in reversed([each for each in working if each not in kept]):
            fewer = [other for other in wanted if other is not each]
            if trial.run_as_published(program.needed_by(fewer)) == steps:
                wanted = fewer
        kept = program.needed_by(wanted)

    modules = needed_modules(folder, [each.node for each in kept])
    _listen()
    _opened.clear()
    with _imported_afresh(folder, modules):
        left = trial.run(kept)[1]
    ours = (path for path in _opened if path.is_relative_to(folder))
    opened = [path.relative_to(folder).as_posix() for path in ours]
    for each in showing:
        if isinstance(each.node, ast.Expr) and "display" not in each.calls:
            each.source = f"display({each.source})"  # or only a cell's last would be shown
    sources = [joined_source(filter(kept.__contains__, cell)) for cell in trial.cells]
    return Trimmed(sources=sources, causes=trial.causes, steps=list(left), opened=sorted(opened))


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
