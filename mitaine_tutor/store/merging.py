"""The ways in which two copies of an entry become one.

A merge is idempotent, commutative and associative, so that files, tabs and devices may meet in
any order, and twice. `min` and `max` are merges too.
"""

import time
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from . import codec
from .codec import Stamp

E = TypeVar("E")
K = TypeVar("K")
Merge = Callable[[E, E], E]

_last_stamp = 0


def stamp(after: int = 0) -> int:
    """The time in milliseconds: later than any stamp made here, and than `after`."""
    global _last_stamp
    _last_stamp = max(int(time.time() * 1000), _last_stamp + 1)
    return max(_last_stamp, after + 1)


def greatest(rank: Callable[[E], Any]) -> Merge[E]:
    """Keeps the copy that ranks higher. Their text settles a tie, in the same way everywhere."""

    def merge(one: E, other: E) -> E:
        if rank(one) != rank(other):
            return max(one, other, key=rank)
        return one if one == other else max(one, other, key=_text)

    return merge


def _text(entry: object) -> tuple[int, str]:
    text = codec.dumps(codec.converter.unstructure(entry))
    return len(text), text


def union(merge: Merge[E], *tables: Mapping[K, E]) -> dict[K, E]:
    """Every key of these tables, with the copies under each merged."""
    merged: dict[K, E] = dict(tables[0]) if tables else {}
    for table in tables[1:]:
        for key, entry in table.items():
            merged[key] = merge(merged[key], entry) if key in merged else entry
    return merged


def each_place(merge: Merge[E], one: tuple[E, ...], other: tuple[E, ...]) -> tuple[E, ...]:
    """Two lists, merged place by place."""
    return tuple(union(merge, dict(enumerate(one)), dict(enumerate(other))).values())


class Chosen(NamedTuple):
    """A choice, as JSON, and when it was made. A default is never stamped, so it never wins."""

    when: Stamp
    value: Any


latest: Merge[Chosen] = greatest(lambda chosen: chosen.when)
