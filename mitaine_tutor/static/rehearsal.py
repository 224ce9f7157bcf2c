"""Runs in Pyodide during a build: finds what the lessons and pages need there, and compiles it."""

import ast
import json
import marshal
import sys
from importlib import import_module, invalidate_caches
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import ModuleType
from typing import Any
from zipfile import ZipFile

from ..learner.defaults import read_defaults
from ..notebooks.markdown import render
from .trimming import trim
from .worker import LESSONS, enter_lessons, enter_widgets, open_every_page

STAGE = Path("/stage")
# Imported only by some gestures, which may come before the rest of the library has.
LATE = (
    "_strptime",
    "encodings.cp437",  # the names in a zip archive
    "zipfile",
    "encodings.cp1252",
    "encodings.utf_8_sig",
    *(f"encodings.utf_{bits}{end}" for bits in (16, 32) for end in ("", "_le", "_be")),
)
# Nothing reads the annotations of their functions.
BARE = tuple(f"/site/{name}" for name in ("mitaine", "babel", "bs4", "fluent", "mistune"))
# These read their own docstrings.
_DOCUMENTED = ("/site/mitaine", "/site/ipywidgets", "/site/IPython")


def _bare(source: bytes) -> ast.Module:
    """A module less its functions' docstrings and annotations, which only take room."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
            if node.body[1:] and ast.get_docstring(node):
                del node.body[0]
        elif isinstance(node, ast.arg):
            node.annotation = None
    return tree


def _compile(module: ModuleType, folder: str) -> None:
    """Compiles a module into the stage, at the path that it will have in the browser."""
    spec: Any = getattr(module, "__spec__", None)
    if not (spec and spec.has_location and spec.origin.endswith(".py")):
        return
    path = spec.origin
    # Docstrings and assertions go from the libraries. Pyodide reads its own docstrings.
    whole = path.startswith(_DOCUMENTED) or "pyodide/" in path
    source = spec.loader.get_data(spec.origin)
    if path.startswith(BARE):
        source = _bare(source)
    code = compile(source, path, "exec", dont_inherit=True, optimize=0 if whole else 2)
    target = STAGE / folder / f"{path[1:]}c"
    target.parent.mkdir(parents=True, exist_ok=True)
    # The 1 lets it be used even beside its source, in the standard library's archive.
    target.write_bytes(MAGIC_NUMBER + b"\1" + bytes(11) + marshal.dumps(code))


def _compile_new(folder: str, done: set[str]) -> None:
    """Compiles the modules that have been imported, but for those that are `done`."""
    for name, module in list(sys.modules.items()):
        if name not in done:
            _compile(module, folder)
            done.add(name)


def rehearse() -> None:
    """Does what the stage's asked.json says, and answers in found.json."""
    asked = json.loads((STAGE / "asked.json").read_bytes())
    enter_lessons()
    for name in (*asked["modules"], *LATE):
        import_module(name)
    open_every_page()
    for text in asked["texts"]:
        render(text)
    read_defaults(LESSONS)
    live = {file: code for file, code in asked["lessons"].items() if "widgets" in code}
    plain = {file: code for file, code in asked["lessons"].items() if file not in live}
    trimmed = {file: trim(LESSONS, file, code) for file, code in plain.items()}
    done = {__name__, trim.__module__, f"{__package__}.widget_parts"}  # no browser needs these
    _compile_new("compiled", done)
    if live:
        with ZipFile(STAGE / "widgets.zip") as files:
            files.extractall("/site")
        invalidate_caches()
        done.remove("mitaine_widgets")
        run_live, _ = enter_widgets(lambda _: None)
        trimmed |= {file: trim(LESSONS, file, code, run_live) for file, code in live.items()}
        _compile_new("compiled-live", done)
    (STAGE / "found.json").write_text(json.dumps(trimmed))
