"""A notebook's cell, run by IPython as it is in Jupyter, with its outputs kept for the page."""

import io
import os
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from weakref import WeakMethod

from IPython.core.getipython import get_ipython
from IPython.core.interactiveshell import InteractiveShell
from ipywidgets import Output

from mitaine_tutor.notebooks.cells import Ran, as_main

from .collecting import Area, Collector, Stream
from .event_loop import end_leftover_tasks, run_to_end
from .shell import INLINE, ZMQInteractiveShell, teach_figures

_STDOUT, _STDERR = Stream("stdout"), Stream("stderr")
_listeners: list[WeakMethod[Callable[[], None]]] = []


def run_cell(source: str, file: str, namespace: dict[str, Any]) -> Ran:
    """Runs a cell in the shell of this namespace, which its first cell starts."""
    kernel = get_ipython()
    if first := "__shell__" not in namespace:
        os.environ["MPLBACKEND"] = f"module://{INLINE}"
        namespace["__shell__"] = ZMQInteractiveShell(namespace)
        end_leftover_tasks()
        _follow_updates(kernel, namespace["__shell__"].collector)
    shell, area = namespace["__shell__"], Area()
    shell.collector.areas, shell.caught = [area], []
    with _in_place_of_the_kernel(shell), as_main(namespace):
        if first:
            shell.start_plots_afresh()
        try:
            error = run_to_end(_execute(shell, source))
        except BaseException as stopped:  # while it was waiting
            error = stopped
    if kernel:  # which runs the widgets' callbacks
        teach_figures(kernel)
    # A magic may have caught what was meant to stop the whole cell.
    stops = (each for each, _ in shell.caught if not isinstance(each, Exception | SystemExit))
    error = error or next(stops, None)
    fatal = [output for each, output in shell.caught if each is error]
    return Ran([each for each in area.outputs if not any(each is it for it in fatal)], error)


async def _execute(shell: Any, source: str) -> BaseException | None:
    """Does what ipykernel does with a request to execute. Gives the cell's error, if any."""
    try:
        python, failure = shell.transform_cell(source), None
    except Exception:
        python, failure = source, sys.exc_info()
    result = await shell.run_cell_async(
        source, store_history=True, transformed_cell=python, preprocessing_exc_tuple=failure
    )
    shell.events.trigger("post_execute")
    shell.events.trigger("post_run_cell", result)
    error: BaseException | None = result.error_before_exec or result.error_in_exec
    return error


@contextmanager
def _in_place_of_the_kernel(shell: Any) -> Iterator[None]:
    """Sends to this shell all that would go to the process's own."""

    def leave(widget: Any, *failure: Any) -> bool:
        """Ends an Output widget's block. As in Jupyter it shows an error, and the cell goes on."""
        if shown := isinstance(failure[1], Exception):
            shell.showtraceback(failure)
        shell.collector.leave(widget)
        return shown

    # Many notebooks set this on the class, where it would last into the next notebook.
    trait = vars(InteractiveShell)["ast_node_interactivity"]
    with (
        _swapped(InteractiveShell, _instance=shell, ast_node_interactivity=trait),
        _swapped(Output, __enter__=lambda _: shell.collector.enter(), __exit__=leave),
        _swapped(Stream, collector=shell.collector),
        _swapped(sys, stdout=_STDOUT, stderr=_STDERR, stdin=io.StringIO()),
        _swapped(warnings, formatwarning=_warning),
    ):
        yield
        chosen = shell.ast_node_interactivity
    shell.ast_node_interactivity = chosen


def _warning(message: object, category: type, *_: object, **__: object) -> str:
    """A warning's text, without the path and the line of code that Python adds."""
    return f"{category.__name__}: {message}\n"


def on_update(method: Callable[[], None]) -> None:
    """Calls a method whenever a callback changes what a cell displayed."""
    _listeners.append(WeakMethod(method))


def _follow_updates(kernel: Any, collector: Collector) -> None:
    """Takes from the kernel the updates of this notebook's displays, which callbacks make."""

    def take(message: dict[str, Any]) -> dict[str, Any] | None:
        content = message["content"]
        name = content.get("transient", {}).get("display_id")
        if message["msg_type"] != "update_display_data" or name not in collector.named:
            return message
        collector.update(content["data"], content["metadata"], name)
        for listener in _listeners:
            if method := listener():
                method()
        return None

    if kernel and hasattr(kernel.display_pub, "register_hook"):
        kernel.display_pub.register_hook(take)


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
