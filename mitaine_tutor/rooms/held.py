"""The rooms that are in use, and how a change to them is kept whole or not at all."""

import logging
import secrets
from dataclasses import dataclass, field
from typing import Any

from ..game import Problem
from ..store import codec
from .keeping import Keeping, Row
from .kinds import KINDS
from .limits import Limits
from .messages import new_key, room_opened_by
from .room import R, Room

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # of a short code. With no vowel, it spells no word.
LOG = logging.getLogger("mitaine.rooms")


@dataclass(eq=False, slots=True)
class Held:
    """A room in memory."""

    row: Row  # as it was last kept
    room: Room
    inside: dict[Any, str] = field(default_factory=dict)  # each connection, and whose it is
    busy: bool = False  # with a chore

    @property
    def present(self) -> set[str]:
        return set(self.inside.values())


def read_room(row: Row) -> Room:
    try:
        return codec.read(row.state, KINDS[row.kind])
    except (Problem, KeyError):
        LOG.error("Room %s cannot be read", row.id)
        raise Problem("rooms.broken") from None


class Change:
    """One request's work. It is what a room knows as the `Others`."""

    def __init__(self, keeping: Keeping, held: dict[str, Held], limits: Limits, now: float) -> None:
        self._keeping, self._held, self._limits, self._now = keeping, held, limits, now
        self.touched: dict[str, Held] = {}
        self.closed: set[str] = set()
        self.loaded: list[Held] = []

    def look(self, id: str) -> Held | None:
        """A room that is only to be read."""
        if id not in self._held and (row := self._keeping.read(id)):
            self._hold(Held(row, read_room(row)))
        held = self._held.get(id)
        return held if held and held.row.expires > self._now and id not in self.closed else None

    def take(self, id: str) -> Held | None:
        """A room that may be changed."""
        if held := self.look(id):
            self.touched[id] = held
        return held

    def get(self, id: str, kind: type[R]) -> R | None:
        held = self.take(id)
        return held.room if held and isinstance(held.room, kind) else None

    def open(self, room: Room, id: str = "") -> str:
        keeping, id = self._keeping, id or room_opened_by(new_key())
        if id in self._held:  # it has expired, and is about to be deleted
            raise Problem("rooms.gone")
        if keeping.count >= self._limits.rooms or keeping.size >= self._limits.bytes_kept:
            raise Problem("rooms.full")
        code = ""
        while not code or keeping.with_code(code):
            code = "".join(secrets.choice(LETTERS) for _ in range(room.CODE_LETTERS))
        row = Row(id, room.KIND, code, 0, self._now + room.life, "")
        self.touched[id] = self._hold(Held(row, room))
        return id

    def close(self, id: str) -> None:
        self.closed.add(id)

    def keep(self) -> list[Held]:
        """Commits it, and gives the rooms that now differ."""
        for id, held in list(self.touched.items()):
            self._tell_parent(id, held.room)
        rows = {}
        for id, held in self.touched.items():
            if id not in self.closed and (state := codec.write(held.room)) != held.row.state:
                if len(state) > held.room.LARGEST:
                    raise Problem("rooms.room-too-large")
                grows = len(state) > max(len(held.row.state), Room.LARGEST)
                if grows and self._keeping.size >= self._limits.bytes_kept:
                    raise Problem("rooms.full")
                expires = self._now + held.room.life
                rows[held] = Row(*held.row[:3], held.row.revision + 1, expires, state)
        if rows or self.closed:
            self._keeping.commit(rows.values(), self.closed)
        for held, row in rows.items():
            held.row = row
        return list(rows)

    def undo(self) -> None:
        """Puts each room back as it is kept."""
        for id, held in self.touched.items():
            if not held.row.revision:
                del self._held[id]
            elif (row := self._kept(held.row)).state != codec.write(held.room):
                held.row, held.room = row, read_room(row)

    def _kept(self, row: Row) -> Row:
        try:
            return self._keeping.read(row.id) or row
        except Problem:
            return row

    def _hold(self, held: Held) -> Held:
        self._held[held.row.id] = held
        self.loaded.append(held)
        return held

    def _tell_parent(self, id: str, room: Room) -> None:
        was_touched = room.parent in self.touched
        parent = self.take(room.parent) if room.parent else None
        if parent and not (parent.room.follow(id, room, self) or was_touched):
            del self.touched[room.parent]
