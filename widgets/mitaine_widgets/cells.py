"""A lesson's cell, run as Jupyter runs it: with magics, `display` and plots."""

import os
import re
import sys
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from traceback import format_exception_only
from typing import Any

from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from ipywidgets import Output
from traitlets.config import Config

from mitaine_tutor.course import Step
from mitaine_tutor.notebooks.cells import Printed, Ran, evaluate

_MAGIC = re.compile(r"^\s*[%!?]|= *[%!]|\?\s*\Z|\A\s*>>>|\A\n*[ \t]", re.MULTILINE)
_STEP = "application/x-mitaine-step"


def run_cell(source: str, file: str, namespace: dict[str, Any]) -> Ran:
    """In the kernel's shell if there is one, yet apart from its variables and its outputs."""
    shell, printed = _shell(), Printed()
    collector = _Collector(printed)
    formats = shell.display_formatter.format

    def described(value: Any, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        if isinstance(value, Step):
            return {_STEP: value}, {}
        data, metadata = formats(value, **options)
        return data, {"alt": _titles(value), **metadata}

    def display(value: object) -> None:
        shell.display_pub.publish(*described(value))

    namespace.setdefault("get_ipython", lambda: shell)
    with (
        _swapped(shell, user_ns=namespace, user_module=_Module(namespace)),
        _swapped(shell, display_pub=collector, showtraceback=collector.show_error),
        _swapped(Output, __enter__=lambda widget: collector.enter(widget)),
        _swapped(Output, __exit__=lambda *_: collector.leave()),
        _swapped(shell.display_formatter, format=described),
        shell.builtin_trap,
        redirect_stdout(printed),
    ):
        try:
            if (value := evaluate(_python(shell, source), file, namespace)) is not None:
                display(value)
        finally:
            # Where matplotlib shows and closes the cell's figures.
            for finish in shell.events.callbacks["post_execute"]:
                if finish.__module__.startswith("matplotlib"):
                    finish()
    return Ran(printed.add())


def _python(shell: Any, source: str) -> str:
    """Most cells have no magic, and IPython's reading is far slower than Python's."""
    return str(shell.transform_cell(source)) if _MAGIC.search(source) else source


def _titles(value: Any) -> str:
    """A matplotlib figure's own words."""
    if not hasattr(type(value), "get_suptitle"):
        return ""
    titles = [value.get_suptitle(), *(axes.get_title() for axes in value.axes)]
    return ". ".join(filter(None, titles))


class _Collector(DisplayPublisher):
    def __init__(self, printed: Printed) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._printed = printed
        self._named: dict[str, dict[str, Any]] = {}
        self._within: list[tuple[Any, int]] = []  # each open Output widget, and where it began

    def publish(self, data: Any, metadata: Any = None, *_: Any, **options: Any) -> None:
        if not data:  # It has displayed itself.
            return
        about = metadata or {}
        image = about.get("image/png") or about.get("image/jpeg") or {}
        output = {"alt": about.get("alt"), **image, **data}
        name = (options.get("transient") or {}).get("display_id")
        if options.get("update"):
            self._named.get(name or "", {}).update(output)
            return
        if name:
            self._named[name] = output
        self._printed.add(data.get(_STEP, output))

    def clear_output(self, wait: bool = False) -> None:
        widget, start = self._within[-1] if self._within else (None, 0)
        del self._printed.add()[start:]
        if widget:
            widget.outputs = ()

    def show_error(self, *_: object, **__: object) -> None:
        """For one that `interact` or a magic has caught."""
        self._printed.add({"text/plain": "".join(format_exception_only(sys.exception()))})

    def enter(self, widget: Any) -> None:
        """A browser fills an Output widget in Jupyter, but none sees these cells run."""
        self._within.append((widget, len(self._printed.add())))

    def leave(self) -> None:
        (widget, start), outputs = self._within.pop(), self._printed.add()
        held = [_as_in_jupyter(each) for each in outputs[start:] if isinstance(each, dict)]
        outputs[start:] = [each for each in outputs[start:] if isinstance(each, Step)]
        widget.outputs += tuple(held)


def _as_in_jupyter(output: dict[str, Any]) -> dict[str, Any]:
    data = {
        kind: b64encode(content).decode() if isinstance(content, bytes) else content
        for kind, content in output.items()
        if "/" in kind
    }
    return {"output_type": "display_data", "data": data, "metadata": {}}


class _Module:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self.__dict__ = namespace


class _Shell(InteractiveShell):
    """For a command, which has no kernel."""

    def enable_gui(self, gui: object = None) -> None:
        """Plots are inline, and need no window."""

    system = InteractiveShell.system_piped


def _shell() -> Any:
    if InteractiveShell.initialized():
        return InteractiveShell.instance()
    os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"
    return _Shell.instance(config=Config(HistoryManager={"enabled": False}))


@contextmanager
def _swapped(holder: object, **values: object) -> Iterator[None]:
    before = {name: getattr(holder, name) for name in values}
    try:
        for name, value in values.items():
            setattr(holder, name, value)
        yield
    finally:
        for name, value in before.items():
            setattr(holder, name, value)
