"""The rooms that a learner belongs to, and their key to each."""

from typing import NamedTuple

from ..store.codec import Stamp
from ..store.merging import Merge, greatest, stamp
from ..store.values import Contents, Value
from .messages import Key, RoomId, Word


class Membership(NamedTuple):
    when: Stamp
    kind: Word
    key: Key
    lasting: bool = False  # the learner is in the room on every page, and not only on its own
    over: bool = False  # it needs nothing more of them: it has ended, or they have left
    leaving: bool = False  # they have left, and it has yet to be told
    helped_at: int | None = None  # a table's latest moment at which the coach spoke to them


_latest: Merge[Membership] = greatest(lambda each: each.when)
# Both by the room's id. A key that runs a room for others is in no learner's export.
MEMBERSHIPS = Value("rooms", Membership, _latest, "rooms", key=RoomId, reset=False)
TAUGHT = Value("taught", Membership, _latest, "club", key=RoomId, scope="teacher", reset=False)


def memberships(saved: Contents) -> dict[str, Membership]:
    return {**saved[MEMBERSHIPS], **saved[TAUGHT]}


def taught_room(saved: Contents) -> tuple[str, str]:
    """The id and the key of the teacher's open room. Both are empty if there is none."""
    rooms = [(each.when, id, each.key) for id, each in saved[TAUGHT].items() if not each.over]
    return max(rooms, default=(0, "", ""))[1:]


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
    before = memberships(saved).get(room)
    _note(saved, room, Membership(0, kind, key, lasting, helped_at=before and before.helped_at))


def be_done(saved: Contents, room: str, leaving: bool = False) -> None:
    if membership := memberships(saved).get(room):
        _note(saved, room, membership._replace(over=True, leaving=leaving))


def note_help(saved: Contents, room: str, moment: int) -> None:
    _note(saved, room, saved[MEMBERSHIPS][room]._replace(helped_at=moment))


def _note(saved: Contents, room: str, membership: Membership) -> None:
    value = TAUGHT if membership.kind == "desk" else MEMBERSHIPS
    before = saved[value].get(room)
    if not before or before[1:] != membership[1:]:
        when = stamp(before.when if before else 0)
        saved.add(value, {room: membership._replace(when=when)})
