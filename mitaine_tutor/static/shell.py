"""Runs in Pyodide, for a notebook with live widgets: the little of a kernel that they need.

IPython's own `display` and formatters are used. Its shell, many times their size, is not.
"""

import builtins
import sys
from functools import cache
from types import SimpleNamespace
from typing import Any

from IPython.core.formatters import DisplayFormatter
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from ipywidgets import Output

from mitaine_widgets.collecting import STEP, Area, Collector, Stream

from ..course import Step
from ..notebooks.cells import Ran, evaluate, last_line
from ..notebooks.markdown import render

_MARKUP = ("text/markdown", "text/latex")


class _Formatter(DisplayFormatter):
    def format(self, obj: Any, *args: Any, **options: Any) -> Any:
        """Hands a step over as it is, and gives Markdown and formulas as HTML."""
        if isinstance(obj, Step):
            return {STEP: obj}, {}
        data, metadata = super().format(obj, *args, **options)  # type: ignore[no-untyped-call]
        for kind in _MARKUP:
            if kind in data and "text/html" not in data:
                data["text/html"] = render(data[kind]).html
        return data, metadata


class Shell:
    """What `get_ipython()` gives. It is its own publisher of displays."""

    def __init__(self) -> None:
        self.collector = Collector()
        self.display_formatter, self.display_pub = _Formatter(), self
        self.events = SimpleNamespace(trigger=lambda name: None)  # which `comm` calls
        self.lacking: ImportError | None = None  # which an Output widget would only show
        self.afresh()

    def afresh(self) -> Area:
        """Forgets what was shown outside any widget, and gives the place for what follows."""
        self.collector.areas, self.lacking = [Area()], None
        return self.collector.areas[0]

    def publish(self, data: Any, metadata: Any = None, **options: Any) -> None:
        if not options.get("update"):
            self.collector.publish(data, metadata, None)

    def clear_output(self, wait: bool = False) -> None:
        self.collector.areas[-1].clear(wait)

    def showtraceback(self, failure: Any = None, **_: Any) -> None:
        if error := failure[1] if failure else sys.exception():
            self.collector.areas[-1].add({"text/plain": last_line(error), "stream": "error"})
            print(last_line(error), file=sys.__stderr__)  # for the author, in the browser's console
            if isinstance(error, ImportError):
                self.lacking = error

    def leave(self, widget: Any, *failure: Any) -> bool:
        """As in Jupyter, an Output widget shows an error, and the code goes on."""
        if shown := isinstance(failure[1], Exception):
            self.showtraceback(failure)
        self.collector.leave(widget)
        return shown


@cache
def shell() -> Shell:
    """The one shell. From now on it takes all that is printed or displayed."""
    made: Any = Shell()
    InteractiveShell._instance = made
    Output.__enter__ = lambda _: made.collector.enter()
    Output.__exit__ = lambda widget, *failure: made.leave(widget, *failure)
    Stream.collector = made.collector
    sys.stdout, sys.stderr = Stream("stdout"), Stream("stderr")
    vars(builtins)["display"] = display
    return made  # type: ignore[no-any-return]


def run_cell(source: str, file: str, namespace: dict[str, Any]) -> Ran:
    """Runs a cell that has no magics."""
    area = shell().afresh()
    try:
        if (value := evaluate(source, file, namespace)) is not None:
            display(value)  # type: ignore[no-untyped-call]
    except (Exception, SystemExit) as error:
        return Ran(area.outputs, error)
    return Ran(area.outputs, shell().lacking)
