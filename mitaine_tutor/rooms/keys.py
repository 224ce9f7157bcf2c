"""The rooms that a learner belongs to, and their key to each."""

from typing import NamedTuple

from ..store.codec import Stamp
from ..store.merging import greatest, stamp
from ..store.values import Contents, Value
from .messages import Key, RoomId, Word


class Membership(NamedTuple):
    when: Stamp
    kind: Word
    key: Key
    lasting: bool = False  # the learner is in the room on every page, and not only on its own
    over: bool = False  # it needs nothing more of them: it has ended, or they have left


# By the room's id. A key that runs a room for others belongs in a value of the teacher's.
MEMBERSHIPS: Value[Membership] = Value(
    "rooms", Membership, greatest(lambda each: each.when), "rooms", key=RoomId, reset=False
)


def key_to(saved: Contents, room: str) -> str:
    """Empty for an onlooker."""
    membership = saved[MEMBERSHIPS].get(room)
    return membership.key if membership else ""


def open_tables(saved: Contents) -> list[tuple[str, int]]:
    """The learner's unfinished tables, latest first: each one's id, and when they sat down."""
    every = saved[MEMBERSHIPS].items()
    tables = [(id, each.when) for id, each in every if each.kind == "table" and not each.over]
    return sorted(tables, key=lambda table: -table[1])


def belong(saved: Contents, room: str, kind: str, key: str, lasting: bool = False) -> None:
    _note(saved, room, Membership(0, kind, key, lasting))


def be_done(saved: Contents, room: str) -> None:
    if membership := saved[MEMBERSHIPS].get(room):
        _note(saved, room, membership._replace(over=True))


def _note(saved: Contents, room: str, membership: Membership) -> None:
    before = saved[MEMBERSHIPS].get(room)
    if not before or before[1:] != membership[1:]:
        when = stamp(before.when if before else 0)
        saved.add(MEMBERSHIPS, {room: membership._replace(when=when)})
