"""Spaces out Python's garbage collector while much is read at once."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

BETWEEN_COLLECTIONS = 100_000  # new objects


@contextmanager
def seldom_collected() -> Iterator[None]:
    """At its usual pace, the collector walks all that has been read again and again.

    That is a third of the time for a class of 400. The pace is put back, for a notebook's own code.
    """
    usual = gc.get_threshold()
    gc.set_threshold(BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)
