"""What differs between the places where the app runs."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from operator import call
from pathlib import Path
from typing import Any, Protocol, TypeVar

from ..notebooks.cells import RunCell, run_cell

T = TypeVar("T")
_LOG = logging.getLogger("mitaine")


class Think(Protocol):
    def __call__(self, work: Callable[[], T], /) -> T: ...


@dataclass(frozen=True)
class Host:
    send: Callable[[dict[str, Any]], None]  # to the browser: a value to store, or a file
    lessons: Path
    run_cell: RunCell = run_cell
    think: Think = call  # runs what is slow: a bot's move, the coach's search, reading a record
    log: logging.Logger | logging.LoggerAdapter[Any] = _LOG
