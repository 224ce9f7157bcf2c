"""Running a lesson's code cell, with no kernel. A host that has IPython builds on this."""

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


# Runs a source, from a named file, in a namespace.
RunCell = Callable[[str, str, dict[str, Any]], Ran]


class Printed(StringIO):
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
    with redirect_stdout(Printed()) as printed:
        value = evaluate(source, file, namespace)
    if value is None or isinstance(value, Playable):
        return Ran(printed.add(value) if value else printed.add())
    forms = {kind: getattr(value, f"_repr_{name}_", None) for name, kind in _FORMS.items()}
    drawn = {kind: form() for kind, form in forms.items() if form and not isinstance(value, type)}
    return Ran(printed.add({"text/plain": repr(value), **drawn}))


def evaluate(source: str, file: str, namespace: dict[str, Any]) -> object:
    """The value of the last expression, unless a semicolon silences it."""
    tree = ast.parse(source, file)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    with _as_main(namespace):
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
def _as_main(namespace: dict[str, Any]) -> Iterator[None]:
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
def time_limit() -> Iterator[None]:
    """Raises a Problem in code that runs for longer than `CELL_SECONDS`."""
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
        if number == signal.SIGINT or not (monotonic() - began) * _WORKING < used < CELL_SECONDS:
            raise _Overdue

    alarm = getattr(signal, "SIGALRM", signal.SIGINT)
    timer = threading.Timer(CELL_SECONDS, _thread.interrupt_main)
    before = signal.signal(alarm, stop)
    try:
        if alarm == signal.SIGINT:
            timer.start()
        else:
            outer = signal.setitimer(signal.ITIMER_REAL, CELL_SECONDS, CELL_SECONDS / 20)
        yield
    except _Overdue:
        raise Problem("content.too-slow", seconds=CELL_SECONDS) from None
    finally:
        if alarm == signal.SIGINT:
            timer.cancel()
        else:
            signal.setitimer(signal.ITIMER_REAL, *outer)
        signal.signal(alarm, before)
