"""The websocket between a page and its kernel. Only what the widget needs gets through."""

import asyncio
import json
from typing import Any

from tornado.ioloop import PeriodicCallback
from tornado.web import HTTPError

from .hosting import MB
from .internals import KernelSocket, binary_parts
from .pool import FAREWELL, GONE, Slot

LONGEST_MESSAGE = 4 * MB
# Parsing costs the server by the bracket and the comma, not by the byte.
MOST_VALUES = 200_000
# A page is slowed to this pace once it has used up a burst of some seconds' worth.
MESSAGES_A_SECOND = 200
BYTES_A_SECOND = MB // 2
BURST_SECONDS = 10
PING_SECONDS = 10
MALFORMED = 1008
_QUESTIONS = {"kernel_info_request", "comm_info_request"}


def read_message(raw: str | bytes) -> tuple[object, str, str, dict[str, Any]]:
    """A message's channel, id, type and content, from either of Jupyter's wire formats."""
    if isinstance(raw, str):
        message = _parse(raw)
    elif 6 <= int.from_bytes(raw[:8], "little") <= 20:  # how many offsets follow
        header, body = binary_parts(raw)
        message = {"header": _parse(header.decode()), "content": _parse(body.decode())}
    else:
        raise ValueError("not a message")
    match message:
        case {"header": {"msg_id": str(id_), "msg_type": str(kind)}, "content": dict(content)}:
            if len(id_) <= 100 and id_.isascii():
                return message.get("channel"), id_, kind, content
    raise ValueError("not a message")


def _parse(text: str) -> Any:
    if sum(map(text.count, "[{,")) > MOST_VALUES:
        raise ValueError("too many values")
    return json.loads(text)


def admitted(kind: str, content: dict[str, Any]) -> dict[str, Any] | None:
    """What the kernel may be told of a message: no code, no new widget, no change of a trait."""
    match kind, content:
        case "comm_msg", {"comm_id": str(comm), "data": {"method": "request_state"}}:
            return {"comm_id": comm[:64], "data": {"method": "request_state"}}
        case "comm_msg", {"comm_id": str(comm), "data": {"method": "custom", "content": custom}}:
            return {"comm_id": comm[:64], "data": {"method": "custom", "content": custom}}
    return {} if kind in _QUESTIONS else None


def admitted_for_widgets(kind: str, content: dict[str, Any]) -> dict[str, Any] | None:
    """A page with a notebook's widgets may also set their public traits."""
    match kind, content:
        case "comm_msg", {"comm_id": str(comm), "data": {"method": "update", "state": dict(state)}}:
            public = {name: value for name, value in state.items() if not name.startswith("_")}
            return {"comm_id": comm[:64], "data": {"method": "update", "state": public}}
    return admitted(kind, content)


class Gate(KernelSocket):
    slot: Slot
    _answered = True
    _gesture = ""  # the id of the latest message for the app itself
    _pings: PeriodicCallback | None = None

    async def get(self, kernel_id: str) -> None:
        self.pool = self.settings["pool"]
        if kernel_id not in self.pool.taken:
            raise HTTPError(404)
        self.slot = self.pool.taken[kernel_id]
        await super().get(kernel_id)

    async def open(self, kernel_id: str) -> None:
        if kernel_id not in self.pool.taken:
            self.close(GONE)
            return
        if self.slot.hang_up:
            self.slot.hang_up(GONE)  # One line a kernel: a page that wakes replaces its old one.
        self.slot.hang_up, self.slot.since = self.close, self.pool.clock()
        self.set_nodelay(True)
        self._pings = PeriodicCallback(self._ping, 1000 * PING_SECONDS)
        self._pings.start()
        await super().open(kernel_id)

    def _ping(self) -> None:
        """A page that misses one has gone: its phone is asleep, or off the network."""
        if self._answered and self.is_open:
            self._answered = False
            self.ping()
        else:
            self.close(GONE)

    def on_pong(self, _data: bytes) -> None:
        self._answered = True

    async def on_message(self, raw: str | bytes) -> None:
        try:
            channel, message_id, kind, content = read_message(raw)
            allowed = (admitted_for_widgets if self.slot.widgets else admitted)(kind, content)
            packed = json.dumps(allowed).encode()
        except (ValueError, RecursionError):
            self.close(MALFORMED)
            return
        if allowed is not None:
            # Even a busy kernel answers on its control channel, which shows that it is not lost.
            aside = (channel, kind) == ("control", "kernel_info_request")
            self.tell_kernel("control" if aside else "shell", message_id, kind, packed)
            if allowed and allowed["data"]["method"] == "custom":
                self._gesture = message_id
            self.slot.since = self.pool.clock()
        elif kind == "comm_open" and self.slot.widgets:
            # Voilà asks for all the widgets at once. Refused, it asks for each in turn.
            self.connection.tell_page("comm_close", {"comm_id": str(content.get("comm_id"))[:64]})
        await self._pace(len(raw))

    def on_status(self, message_id: str, busy: bool) -> None:
        """Notes that the kernel has begun, or finished, with one of the widget's messages."""
        self.slot.busy_since = self.pool.clock() if busy else None
        if not busy and message_id == self._gesture:
            self.pool.overran_at = None

    async def _pace(self, size: int) -> None:
        """Nothing more is read from this page until it returns."""
        now, slot = self.pool.clock(), self.slot
        cost = 1 / MESSAGES_A_SECOND + size / BYTES_A_SECOND
        slot.paid_until = max(slot.paid_until, now - BURST_SECONDS) + cost
        await asyncio.sleep(max(0, slot.paid_until - now))

    def on_close(self) -> None:
        if self.slot.hang_up == self.close:
            self.slot.hang_up, self.slot.since = None, self.pool.clock()
            if self.close_code == FAREWELL:
                self.pool.free(self.slot.kernel_id)
        if self._pings:
            self._pings.stop()
        super().on_close()

    def write_error(self, status_code: int, **_details: Any) -> None:
        self.finish()
