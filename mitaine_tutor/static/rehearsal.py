"""Runs in Pyodide during a build: finds what the lessons and pages need there, and compiles it."""

import ast
import json
import marshal
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import ModuleType
from typing import Any, TypedDict

from ..app.app import App
from ..app.host import Host
from ..app.routes import PAGES
from ..course.lesson import Lesson
from ..explanation import LANGUAGES
from ..game import Problem
from ..learner.defaults import read_defaults
from ..notebooks.reading import Cell
from .worker import LESSONS, arrival, settle, steps_only

STAGE = Path("/stage")
# Imported only by some gestures, which may come before the rest of the library has.
LATE = (
    "_strptime",
    "encodings.cp437",  # the names in a zip archive
    "pyodide._package_loader",
    "zipfile",
    "encodings.cp1252",
    "encodings.utf_8_sig",
    *(f"encodings.utf_{bits}{end}" for bits in (16, 32) for end in ("", "_le", "_be")),
)
# Nothing reads the annotations of their functions.
BARE = tuple(f"/site/{name}" for name in ("mitaine", "babel", "bs4", "fluent", "mistune"))


class Tried(TypedDict):
    """A notebook's code cells, without the statements that cannot run here."""

    sources: list[str]
    causes: list[str]  # why each lost a statement, if it did
    steps: list[str]  # the ids of those that are left


def tried(file: str, sources: list[str]) -> Tried:
    """What only draws, with matplotlib say, can go. So must all that depends on what has gone."""
    result = Tried(sources=[], causes=[], steps=[])
    namespace: dict[str, Any] = {"__name__": "__main__"}
    lost: dict[str, str] = {}  # a name, and why
    for source in sources:
        kept, cause = [], ""
        for statement in _statements(source):
            code = ast.unparse(statement)
            needs = (lost[name] for name in _names(statement, ast.Load) if name in lost)
            if not (failure := next(needs, "")):
                try:
                    steps_only(code, file, namespace)
                except (Exception, SystemExit) as error:
                    failure = f"{type(error).__name__}: {error}".splitlines()[0]
            if failure:
                cause = failure
                lost |= dict.fromkeys(set(_changed(statement, namespace)) - {"display"}, failure)
            else:
                kept.append(code)
                for name in _names(statement, ast.Store):
                    lost.pop(name, None)
        result["sources"].append("\n".join(kept))
        result["causes"].append(cause)
    cells = [Cell("code", source, None) for source in result["sources"]]
    with suppress(Problem):
        result["steps"] = list(Lesson("", file, cells, run=steps_only).contents.steps)
    return result


def _statements(source: str) -> Iterator[ast.stmt]:
    """With one name to an import, so that the others can stay."""
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            for alias in statement.names:
                yield type(statement)(**{**vars(statement), "names": [alias]})
        else:
            yield statement


def _names(statement: ast.AST, use: type[ast.expr_context]) -> list[str]:
    nodes = ast.walk(statement)
    return [node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, use)]


def _changed(statement: ast.stmt, namespace: dict[str, Any]) -> Iterator[str]:
    """The names that it would have bound, and those whose values it might have altered."""
    yield from _names(statement, ast.Store)
    for node in ast.walk(statement):
        match node:
            case ast.alias(name, asname):
                yield asname or name.partition(".")[0]
            case ast.FunctionDef(name) | ast.ClassDef(name):
                yield name
            case (
                ast.Attribute(value, ctx=ast.Store())
                | ast.Subscript(value, ctx=ast.Store())
                | ast.Expr(ast.Call(ast.Attribute(value)))
            ):
                for name in _names(value, ast.Load)[:1]:
                    if not isinstance(namespace.get(name), ModuleType):
                        yield name


def _open_every_page() -> None:
    app = App(Host(lambda _: None, STAGE / "no-lessons"))
    for lang in LANGUAGES:
        for route in PAGES:
            app.receive(arrival(lang, route))
            app.draw()


def _bare(source: bytes) -> ast.Module:
    """Without functions' docstrings, nor their annotations, which compile to a second function."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
            if node.body[1:] and ast.get_docstring(node):
                del node.body[0]
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def _compile(module: ModuleType) -> None:
    """Into the stage, at the path that it will have in the browser."""
    spec: Any = getattr(module, "__spec__", None)
    if not (spec and spec.has_location and spec.origin.endswith(".py")):
        return
    path = spec.origin
    # Docstrings and assertions go from the libraries. Pyodide reads its own docstrings.
    whole = path.startswith(("/site/mitaine", "/lessons")) or "pyodide/" in path
    source = spec.loader.get_data(spec.origin)
    if path.startswith(BARE):
        source = _bare(source)
    code = compile(source, path, "exec", dont_inherit=True, optimize=0 if whole else 2)
    target = STAGE / "compiled" / f"{path[1:]}c"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


def rehearse() -> None:
    asked = json.loads((STAGE / "asked.json").read_bytes())
    opened: set[str] = set()

    def note(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            with suppress(TypeError, ValueError):
                opened.add(str(Path(arguments[0]).absolute().relative_to(LESSONS)))

    settle()
    for name in (*asked["modules"], *LATE):
        import_module(name)
    _open_every_page()
    sys.addaudithook(note)
    read_defaults(LESSONS)
    notebooks = {file: tried(file, sources) for file, sources in asked["notebooks"].items()}
    found = json.dumps({"notebooks": notebooks, "opened": sorted(opened)})
    for name, module in list(sys.modules.items()):
        if name not in (__name__, "_ast_unparse"):
            _compile(module)
    (STAGE / "found.json").write_text(found)
