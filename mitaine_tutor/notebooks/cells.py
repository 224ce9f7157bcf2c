"""Running a code cell as plain Python, and the limit on any cell's time.

A host that has IPython runs cells with that instead.
"""

import _thread
import ast
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from time import monotonic, process_time
from types import FrameType
from typing import Any, NamedTuple

from ..game import Problem

CELL_SECONDS: float = 20
_WORKING = 0.02  # the share of a processor below which a cell is only waiting
# One thing shown, by media type as in Jupyter. "alt" describes it, and "width" is in pixels.
# Printed text has a "stream": stdout, stderr or error. An "updatable" one may change later.
Output = dict[str, Any]
_FORMS = {
    "html": "text/html",
    "markdown": "text/markdown",
    "latex": "text/latex",
    "svg": "image/svg+xml",
    "png": "image/png",
}


class Playable:
    """What a cell shows by handing it to the caller, as a lesson's step is."""

    id: str


class Ran(NamedTuple):
    outputs: list[Any]  # each an `Output`, a `Text` of Markdown, or a kind of `Playable`
    error: BaseException | None = None  # that ended the cell


# Runs a source, from a named file, in a namespace.
RunCell = Callable[[str, str, dict[str, Any]], Ran]


class _Printed(StringIO):
    """Standard output, kept in order among a cell's other outputs."""

    def __init__(self) -> None:
        super().__init__()
        self.outputs: list[Output | Playable] = []

    def add(self, *outputs: Output | Playable) -> list[Output | Playable]:
        if text := self.getvalue():
            self.outputs.append({"text/plain": text})
            self.seek(0)
            self.truncate()
        self.outputs += outputs
        return self.outputs


def run_cell(source: str, file: str, namespace: dict[str, Any]) -> Ran:
    """Runs a cell that has no magics, and collects what it prints and shows."""
    printed = _Printed()
    namespace["display"] = lambda *values, **_: printed.add(*map(_shown, values))
    try:
        with redirect_stdout(printed):
            value = evaluate(source, file, namespace)
        return Ran(printed.add() if value is None else printed.add(_shown(value)))
    except BaseException as error:
        return Ran(printed.add(), error)


def _shown(value: object) -> Output | Playable:
    if isinstance(value, Playable):
        return value
    forms = {kind: getattr(value, f"_repr_{name}_", None) for name, kind in _FORMS.items()}
    drawn = {kind: form() for kind, form in forms.items() if form and not isinstance(value, type)}
    return {"text/plain": repr(value), **drawn}


def last_line(error: BaseException) -> str:
    """What a traceback ends with: the error's kind and its message, and none of the code."""
    if isinstance(error, SyntaxError) and error.lineno:
        return f"{type(error).__name__}: {error.msg} (line {error.lineno})"
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def evaluate(source: str, file: str, namespace: dict[str, Any]) -> object:
    """The value of the last expression, unless a semicolon silences it."""
    tree = ast.parse(source, file)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    with as_main(namespace):
        exec(compile(tree, file, "exec"), namespace)
        if not isinstance(last, ast.Expr):
            return None
        value = eval(compile(ast.Expression(last.value), file, "eval"), namespace)
    after = source.encode().splitlines()[(last.end_lineno or 1) - 1][last.end_col_offset :]
    return None if after.lstrip().startswith(b";") and not isinstance(value, Playable) else value


class _Module:
    """Stands for a module whose variables are this namespace."""

    __spec__ = None

    def __init__(self, namespace: dict[str, Any]) -> None:
        self.__dict__ = namespace


@contextmanager
def as_main(namespace: dict[str, Any]) -> Iterator[None]:
    """Makes the namespace `__main__`, where pickle looks for a cell's functions."""
    main: Any = _Module(namespace)
    before, sys.modules["__main__"] = sys.modules["__main__"], main
    try:
        yield
    finally:
        sys.modules["__main__"] = before


class _Overdue(BaseException):
    """Stops a cell, even through its own `except Exception`."""


@contextmanager
def time_limit(seconds: float | None = None) -> Iterator[None]:
    """Raises a Problem in code that runs for longer than this, or than `CELL_SECONDS`."""
    limit = seconds or CELL_SECONDS
    # Only the main thread can be interrupted, and nothing can be in a browser.
    if threading.current_thread() is not threading.main_thread() or sys.platform == "emscripten":
        yield
        return

    began, worked = monotonic(), process_time()

    def stop(number: int, frame: FrameType | None) -> None:
        """Stops the code, and is called again and again in case that goes unheeded."""
        ending = frame and frame.f_globals.get("__name__") in (__name__, "contextlib")
        if ending or isinstance(sys.exception(), _Overdue):
            return
        # A cell that is working, but waits its turn on a busy machine, gets its full time.
        used = process_time() - worked
        if number == signal.SIGINT or not (monotonic() - began) * _WORKING < used < limit:
            raise _Overdue

    alarm = getattr(signal, "SIGALRM", signal.SIGINT)
    timer = threading.Timer(limit, _thread.interrupt_main)
    before = signal.signal(alarm, stop)
    try:
        if alarm == signal.SIGINT:
            timer.start()
        else:
            outer = signal.setitimer(signal.ITIMER_REAL, limit, CELL_SECONDS / 20)
        yield
    except _Overdue:
        raise Problem("content.too-slow", seconds=limit) from None
    finally:
        if alarm == signal.SIGINT:
            timer.cancel()
        else:
            signal.setitimer(signal.ITIMER_REAL, *outer)
        signal.signal(alarm, before)
