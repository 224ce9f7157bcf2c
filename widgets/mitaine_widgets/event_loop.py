"""The event loop on which a notebook's cells run, so that they can `await`.

A kernel's own loop cannot serve: it is in the middle of handling the gesture that opened the page.
"""

import asyncio
import atexit
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")
_TICK = 0.02  # seconds between the turns of tasks that outlive their cell
_next_turn: asyncio.TimerHandle | None = None


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    atexit.register(loop.close)
    return loop


def run_to_end(cell: Coroutine[Any, Any, T]) -> T:
    """Runs a cell. In a kernel, the tasks that it leaves behind go on running."""
    task = _loop().create_task(cell)
    try:
        with _kernel_loop_paused():
            try:
                return _loop().run_until_complete(task)
            finally:
                if task.cancel():  # It was stopped while it waited.
                    _take_turn()
    finally:
        _schedule_turn()


def end_leftover_tasks() -> None:
    """Ends what an earlier notebook left running, which with no kernel nobody sees."""
    if not asyncio._get_running_loop():
        for task in asyncio.all_tasks(_loop()):
            task.cancel()


def _take_turn() -> None:
    _loop().call_soon(_loop().stop)
    _loop().run_forever()


def _schedule_turn() -> None:
    global _next_turn

    def turn() -> None:
        with _kernel_loop_paused():
            _take_turn()
        _schedule_turn()

    if _next_turn:
        _next_turn.cancel()
    with suppress(RuntimeError):  # There is no kernel.
        if asyncio.all_tasks(_loop()):
            _next_turn = asyncio.get_running_loop().call_later(_TICK, turn)


@contextmanager
def _kernel_loop_paused() -> Iterator[None]:
    """Lets another loop run in this thread, by the hooks that asyncio has for custom loops."""
    hooks: Any = asyncio
    loop = hooks._get_running_loop()
    task = loop and asyncio.current_task()
    if task:
        hooks._leave_task(loop, task)
    hooks._set_running_loop(None)
    try:
        yield
    finally:
        hooks._set_running_loop(loop)
        if task:
            hooks._enter_task(loop, task)
