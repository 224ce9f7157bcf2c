"""What is never published: scratch notebooks, learners' results, and notebooks that read those."""

import ast
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from .modules import needed_modules
from .notes import without_comments

CLASS_READ = "mitaine.read_class"  # the audit event of `read_class`
_START = 2_000_000  # how many bytes of a file are looked through
# What Jupyter, Colab and editors call a new notebook or a copy, in both languages.
_SCRATCH = re.compile(
    r"(\d+[-_ ]+)?(untitled|sans[-_ ]?(titre|nom)|scratch(pad)?|brouillon)[-_ ]?\(?\d*\)?"
    r"|.*-cop(y|ie)\d+|(copy of|copie de) .*",
    re.IGNORECASE,
)
# These endings mean a copy only if the original is there too.
_COPY = re.compile(
    r"(.+?)(([-_ ]+(copy|copie|checkpoint))( \d+| \(\d+\))?| ?\(\d+\))", re.IGNORECASE
)
_READS_A_CLASS = re.compile(r"read_class\b|mitaine +report\b")
_RUN = re.compile(r"""%(?:run|load) +(?:-\w+ +)*(?:["'](.+?)["']|(\S+))""")
_MAGIC = re.compile(r"(?m)(?:^|(?<==))([ \t]*)(?:%%.*|!.*|%\w+ *)")
# A result or an export, a result's link, or the table of `mitaine report --csv`.
_RESULTS = re.compile(
    rb'"format"\s*:\s*"mitaine-(result|progress|class)"'
    rb"|class(/|%2[Ff])add(/|%2[Ff])[\w-]{20}"
    rb"|\blearner\W{1,3}steps\W{1,3}stars\b"
)


def is_scratch(path: Path) -> bool:
    """Whether a notebook still has the name that a program gave it."""
    copy = _COPY.fullmatch(path.stem)
    return bool(_SCRATCH.fullmatch(path.stem) or (copy and path.with_stem(copy[1]).exists()))


def holds_results(path: Path) -> bool:
    """Whether a file has learners' names and scores in it, in any form that the tutor writes."""
    return any(_RESULTS.search(content.replace(b"\0", b"")) for content in _starts(path))


def _starts(path: Path) -> Iterator[bytes]:
    """The start of a file, and of each file within it if it is a zip archive."""
    with suppress(OSError, ValueError, RuntimeError, BadZipFile), path.open("rb") as file:
        yield file.read(_START)
        with ZipFile(file) as archive:
            for name in archive.namelist():
                with archive.open(name) as member:
                    yield member.read(_START)


def seems_to_read_a_class(folder: Path, cells: list[str]) -> bool:
    """Whether this code, or any beside it that it uses, names `read_class`. Nothing is run."""
    code = "\n".join(cells)
    sources = list(cells)
    for quoted, bare in _RUN.findall(code):
        with suppress(OSError, ValueError):
            sources.append((folder / (quoted or bare)).read_text("utf-8", "replace"))
    # The map asks this of every notebook, so few are parsed.
    beside = (name.removesuffix(".py") for name in os.listdir(folder))  # noqa: PTH208
    if any(name in code for name in beside if name.isidentifier()):
        sources += needed_modules(folder, list(_parsed(cells))).values()
    naming = filter(_READS_A_CLASS.search, sources)
    return any(_READS_A_CLASS.search(without_comments(source)) for source in naming)


def _parsed(cells: list[str]) -> Iterator[ast.AST]:
    """The syntax tree of as much of each cell as is Python."""
    for source in cells:
        with suppress(SyntaxError, ValueError):
            yield ast.parse(_MAGIC.sub(r"\1", source))


class Watch:
    """What running code was seen to do."""

    read_a_class = False
    looking = False  # at a file, which is no opening by the code


_watches: list[Watch] = []


@contextmanager
def watching() -> Iterator[Watch]:
    """Stops code that calls `read_class` by any name, or opens a file of results itself."""
    _listen()
    _watches.append(Watch())
    try:
        yield _watches[-1]
    finally:
        _watches.pop()


@cache
def _listen() -> None:
    sys.addaudithook(_heard)


def _heard(event: str, arguments: tuple[Any, ...]) -> None:
    if not _watches or (watch := _watches[-1]).looking:
        return
    reading = event == CLASS_READ
    if event == "open" and isinstance(arguments[0], str | os.PathLike):
        watch.looking = True
        try:
            path = Path(os.fsdecode(arguments[0]))
            reading = _is_data(path) and holds_results(path)
        finally:
            watch.looking = False
    if reading:
        watch.read_a_class = True
        raise PermissionError("A published notebook may not read a class's results")


def _is_data(path: Path) -> bool:
    """Whether it is a plain file that is neither code nor part of what is installed."""
    ours = Path(__file__).parents[1]
    installed = any(path.is_relative_to(each) for each in (sys.prefix, sys.base_prefix, str(ours)))
    code = path.suffix in (".py", ".pyc", ".ipynb")
    return not installed and not code and os.path.isfile(path)  # noqa: PTH113
