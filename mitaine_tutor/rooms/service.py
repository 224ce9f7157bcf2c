"""The service: it takes each connection's untrusted messages, and gives each its own."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ..game import Problem
from ..store import codec
from .held import LOG, Change, Held
from .keeping import Keeping
from .kinds import KINDS
from .limits import Allowance, Limits
from .messages import (
    VERSION,
    Answer,
    Key,
    Refused,
    Request,
    RoomId,
    Seen,
    member_of,
    room_opened_by,
)
from .room import Ask, Chore, Room

LARGEST_OWN = 4_000  # characters, of a request that the service itself answers
MOST_VALUES = 20_000  # in one request: parsing costs by the bracket and the comma
# Runs a chore elsewhere. It then calls back with what gives the result, or raises its error.
Work = Callable[[Chore, Callable[[Callable[[], Any]], None]], None]
_ID = re.compile(r'"id": ?(\d{1,9})')


def largest_request() -> int:
    return max(LARGEST_OWN, *(kind.LARGEST_REQUEST for kind in KINDS.values()))


class Address:
    """What the connections from one address share."""

    def __init__(self, limits: Limits) -> None:
        self.connections = 0
        self.characters, self.openings = Allowance(limits.characters), Allowance(limits.openings)
        self.wrong_codes = Allowance(limits.wrong_codes)

    def is_forgotten(self, now: float) -> bool:
        allowances = self.characters, self.openings, self.wrong_codes
        return not self.connections and all(each.is_full(now) for each in allowances)


@dataclass(eq=False, slots=True)
class Connection:
    send: Callable[[str], None]
    address: Address
    requests: Allowance
    wrong_codes: Allowance
    rooms: dict[str, int] = field(default_factory=dict)  # by id: a hash of the last view sent


class Service:
    """Nothing is shown or answered until it has been kept."""

    def __init__(
        self,
        keeping: Keeping,
        work: Work,
        limits: Limits | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.keeping, self.limits, self._work, self._clock = (
            keeping,
            limits or Limits(),
            work,
            clock,
        )
        self.held: dict[str, Held] = {}
        self.connections: set[Connection] = set()
        self._addresses: dict[str, Address] = {}

    def connect(self, send: Callable[[str], None], address: str = "") -> Connection | None:
        """None if there is no room for another, which it has then been told."""
        limits = self.limits
        shared = self._addresses.get(address) or Address(limits)
        if (
            len(self.connections) >= limits.connections
            or shared.connections >= limits.connections_an_address
        ):
            send(codec.write(Answer(0, refused=Refused.of(Problem("rooms.full"))), type="answer"))
            return None
        self._addresses[address] = shared
        shared.connections += 1
        own = Allowance(limits.requests), Allowance(limits.own_wrong_codes)
        self.connections.add(connection := Connection(send, shared, *own))
        return connection

    def disconnect(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            connection.address.connections -= 1
            self._enter(connection, {})

    def receive(self, connection: Connection, text: str) -> None:
        """Every message gets one answer."""
        found = _ID.search(text, 0, 60)  # so that one can be refused unread
        id = int(found[1]) if found else 0
        try:
            answer = Answer(id, *self._obey(connection, self._read(connection, text), len(text)))
        except Exception as error:
            answer = Answer(id, refused=_refused(error))
        connection.send(codec.write(answer, type="answer"))

    def tidy(self) -> None:
        """Deletes the rooms that have expired, and tries failed chores again. Call it often."""
        now = self._clock()
        self._addresses = {k: v for k, v in self._addresses.items() if not v.is_forgotten(now)}
        with suppress(Problem), self._changing() as change:
            change.closed.update(self.keeping.expired(now))
        for held in list(self.held.values()):
            self._start_chore(held)

    def _read(self, connection: Connection, text: str) -> Request:
        now = self._clock()
        if not (
            connection.requests.take(now) and connection.address.characters.take(now, len(text))
        ):
            raise Problem("rooms.too-fast")
        if len(text) > largest_request() or sum(map(text.count, "[{,")) > MOST_VALUES:
            raise Problem("rooms.too-large")
        try:
            data = codec.from_json(codec.parse(text), dict[str, Any])
            version, _ = data.pop("version", None), data.pop("id", None)
            if version == VERSION:
                return codec.from_json(data, Request)
        except Problem:
            version = None
        raise Problem("rooms.other-version" if type(version) is int else "rooms.bad-request")

    def _obey(self, connection: Connection, request: Request, size: int) -> tuple[str, str]:
        """Gives the room that the answer names, and its kind."""
        with self._changing(connection) as change:
            ask = Ask(request.room, member_of(request.key), request.facts, set(), change)
            if request.what == "enter":
                self._enter(connection, ask.fact("rooms", dict[RoomId, Key]))
                return "", ""
            if request.what == "find":
                held = self._find(connection, change, ask.fact("code", str))
            elif not ask.member:
                raise Problem("rooms.not-yours")
            elif request.what == "open":
                held = self._open(change, room_opened_by(request.key), ask, size)
            else:
                held = self._pass_on(change, request.what, ask, size)
            opened = sum(not each.row.revision for each in change.loaded)
            if opened and not connection.address.openings.take(self._clock(), opened):
                raise Problem("rooms.too-many-opened")
            return held.row.id, held.row.kind

    def _find(self, connection: Connection, change: Change, typed: str) -> Held:
        now, allowances = self._clock(), (connection.wrong_codes, connection.address.wrong_codes)
        if not all(each.has(now) for each in allowances):
            raise Problem("rooms.too-many-codes")
        id = self.keeping.with_code(re.sub("[^A-Z0-9]", "", typed[:40].upper()))
        if id and (held := change.look(id)) and held.room.findable:
            return held
        for each in allowances:
            each.take(now)
        raise Problem("rooms.no-code")

    def _open(self, change: Change, id: str, ask: Ask, size: int) -> Held:
        if not (kind := KINDS.get(ask.fact("kind", str))):
            raise Problem("rooms.other-version")
        _check_size(size, kind)
        if held := change.look(id):
            return held
        room = kind.open(Ask(id, ask.member, ask.facts, set(), change))
        return change.touched[change.open(room, id)]

    def _pass_on(self, change: Change, what: str, ask: Ask, size: int) -> Held:
        if not (held := change.take(ask.room)):
            raise Problem("rooms.gone")
        _check_size(size, type(held.room))
        if what == "close":
            if ask.member != held.room.owner:
                raise Problem("rooms.not-yours")
            change.close(ask.room)
        elif method := getattr(held.room, f"on_{what}", None):
            method(Ask(ask.room, ask.member, ask.facts, held.present, change))
        else:
            raise Problem("rooms.bad-request")
        return held

    @contextmanager
    def _changing(self, asker: Connection | None = None) -> Iterator[Change]:
        """What is done inside is kept and then shown, or after an error undone."""
        change = Change(self.keeping, self.held, self.limits, self._clock())
        try:
            yield change
            changed = change.keep()
        except Exception:
            change.undo()
            for held in change.touched.values():
                self._show(held)  # it may have been read afresh
            raise
        else:
            for held in changed:
                self._show(held, asker)
                self._start_chore(held)
            for id in change.closed & self.held.keys():
                for connection, member in self.held.pop(id).inside.items():
                    del connection.rooms[id]
                    _keep_out(connection, id, member, Problem("rooms.gone"))
        finally:
            for held in change.loaded:
                self._release(held)

    def _enter(self, connection: Connection, keys: dict[str, str]) -> None:
        """Puts a connection in these rooms and no other, and sends it each one's view."""
        if len(keys) > self.limits.rooms_a_connection:
            raise Problem("rooms.too-large")
        stirred = [self.held[id] for id in connection.rooms]
        for held in stirred:
            del held.inside[connection]
        connection.rooms = {}
        change = Change(self.keeping, self.held, self.limits, self._clock())
        for id, key in keys.items():
            try:
                held = self._admit(change.look(id), member_of(key))
            except Exception as error:
                _keep_out(connection, id, member_of(key), error)
            else:
                held.inside[connection], connection.rooms[id] = member_of(key), 0
                stirred.append(held)
        for held in dict.fromkeys([*stirred, *change.loaded]):
            self._show(held)
            if held.inside:
                self._start_chore(held)
            self._release(held)

    def _admit(self, held: Held | None, member: str) -> Held:
        """Onlookers cannot crowd a member out."""
        if not held:
            raise Problem("rooms.gone")
        room, inside = held.room, list(held.inside.values())
        if member and room.knows(member):
            crowded = inside.count(member) >= self.limits.connections_a_member
        else:
            crowded = sum(not (each and room.knows(each)) for each in inside) >= room.MOST_ONLOOKERS
        if crowded:
            raise Problem("rooms.crowded")
        return held

    def _show(self, held: Held, last: Connection | None = None) -> None:
        """Sends each connection in a room its whole view, unless it has that very one."""
        id, present, texts = held.row.id, held.present, dict[str, str]()
        for connection, member in sorted(held.inside.items(), key=lambda each: each[0] is last):
            text = texts[member] = texts.get(member) or _seen(held, member, present)
            if connection.rooms[id] != hash(text):
                connection.rooms[id] = hash(text)
                connection.send(text)

    def _release(self, held: Held) -> None:
        if not (held.inside or held.busy) and self.held.get(held.row.id) is held:
            del self.held[held.row.id]

    def _start_chore(self, held: Held) -> None:
        try:
            if not held.busy and (chore := held.room.chore()):
                self._work(chore, partial(self._finish_chore, held))
                held.busy = True
        except Exception:
            LOG.exception("Room %s cannot start its chore", held.row.id)

    def _finish_chore(self, held: Held, result: Callable[[], Any]) -> None:
        held.busy = False
        try:
            with self._changing() as change:
                if self.held.get(held.row.id) is not held or not change.take(held.row.id):
                    return
                held.room.finish(result())
            self._start_chore(held)
        except Exception as error:
            LOG.warning("Room %s will try its chore again: %r", held.row.id, error)
        finally:
            self._release(held)


def _check_size(size: int, kind: type[Room]) -> None:
    if size > kind.LARGEST_REQUEST:
        raise Problem("rooms.too-large")


def _seen(held: Held, member: str, present: set[str]) -> str:
    row, room = held.row, held.room
    try:
        code = row.code if member and room.findable and room.knows(member) else ""
        seen = Seen(row.id, member, row.kind, code, room.view(member, present))
        return codec.write(seen, type="seen")
    except Exception as error:
        return codec.write(Seen(row.id, member, row.kind, refused=_refused(error)), type="seen")


def _keep_out(connection: Connection, id: str, member: str, error: Exception) -> None:
    connection.send(codec.write(Seen(id, member, refused=_refused(error)), type="seen"))


def _refused(error: Exception) -> Refused:
    if not isinstance(error, Problem):
        LOG.error("A room failed", exc_info=error)
        error = Problem("rooms.broken")
    elif error.code == "rooms.cannot-keep":
        LOG.error("%s", error)
    return Refused.of(error)
