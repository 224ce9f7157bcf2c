"""The websocket between a page and its kernel. Only what the widget needs gets through."""

import asyncio
import json
import logging
from typing import Any

from jupyter_client.session import DELIM
from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.ioloop import PeriodicCallback
from tornado.iostream import StreamBufferFullError
from tornado.web import HTTPError
from tornado.websocket import WebSocketClosedError
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from .hosting import MB
from .seats import FAREWELL, GONE, Seat

LONGEST_MESSAGE = 4 * MB
# Parsing costs the server by the bracket and the comma, not by the byte.
MOST_VALUES = 200_000
LONGEST_BACKLOG = 8 * MB
# A page is slowed to this pace once it has used up a burst of some seconds' worth.
MESSAGES_A_SECOND = 200
BYTES_A_SECOND = MB // 2
BURST_SECONDS = 10
PING_SECONDS = 10
MALFORMED = 1008
_QUESTIONS = {"kernel_info_request", "comm_info_request"}
_ANSWERS = {"comm_msg", "status", "kernel_info_reply", "comm_info_reply"}
_TEXT_FORM = (
    b'{"channel":"%b","msg_type":"%b","header":%b,"parent_header":%b,"content":%b,'
    b'"metadata":{},"buffers":[]}'
)

log = logging.getLogger("mitaine")


def read_message(raw: str | bytes) -> tuple[str, str, dict[str, Any]]:
    """A message's id, type and content, from either of Jupyter's wire formats."""
    if isinstance(raw, str):
        message = _parse(raw)
    elif 6 <= int.from_bytes(raw[:8], "little") <= 20:  # how many offsets follow
        _, (header, _, _, content, *_) = deserialize_msg_from_ws_v1(raw)  # type: ignore[no-untyped-call]
        message = {"header": _parse(header.decode()), "content": _parse(content.decode())}
    else:
        raise ValueError("not a message")
    match message:
        case {"header": {"msg_id": str(id_), "msg_type": str(kind)}, "content": dict(content)}:
            if len(id_) <= 100 and id_.isascii():
                return id_, kind, content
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


class Channels(ZMQChannelsWebsocketConnection):
    """Sends a kernel's printed output and tracebacks to the log, never to the page."""

    def handle_outgoing_message(self, stream: Any, outgoing_msg: list[Any]) -> None:
        _, header, parent, _, content, *buffers = outgoing_msg[outgoing_msg.index(DELIM) + 1 :]
        kind = json.loads(header)["msg_type"]
        if kind in _ANSWERS and (buffers or self.subprotocol):
            super().handle_outgoing_message(stream, outgoing_msg)
        elif kind in _ANSWERS:
            # The parts are JSON already. Parsing and rewriting them was most of the server's work.
            parts = (stream.channel.encode(), kind.encode(), header, parent, content)
            self.write_message((_TEXT_FORM % parts).decode(errors="replace"))
        elif kind in ("stream", "error"):
            said = json.loads(content)
            log.warning("A kernel said: %s", said.get("text") or "\n".join(said["traceback"]))


class Gate(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    seat: Seat
    _answered = True
    # Jupyter and tornado read these settings in different units, so we do our own pinging.
    ping_interval = ping_timeout = 0

    async def get(self, kernel_id: str) -> None:
        self.seats = self.settings["seats"]
        if kernel_id not in self.seats.taken:
            raise HTTPError(404)
        self.seat = self.seats.taken[kernel_id]
        await super().get(kernel_id)

    async def open(self, kernel_id: str) -> None:
        if kernel_id not in self.seats.taken:
            self.close(GONE)
            return
        if self.seat.hang_up:
            self.seat.hang_up(GONE)  # One line a kernel: a page that wakes replaces its old one.
        self.seat.hang_up, self.seat.since = self.close, self.seats.clock()
        self.ws_connection.stream.max_write_buffer_size = LONGEST_BACKLOG
        self.set_nodelay(True)
        self.ping_callback = PeriodicCallback(self._ping, 1000 * PING_SECONDS)
        self.ping_callback.start()
        await super().open(kernel_id)

    def _ping(self) -> None:
        """A page that misses one has gone: its phone is asleep, or off the network."""
        if self._answered and self.ws_connection and not self.ws_connection.is_closing():
            self._answered = False
            self.ping()
        else:
            self.close(GONE)

    def on_pong(self, _data: bytes) -> None:
        self._answered = True

    async def on_message(self, raw: str | bytes) -> None:
        try:
            message_id, kind, content = read_message(raw)
            allowed = admitted(kind, content)
            packed = json.dumps(allowed).encode()
        except (ValueError, RecursionError):
            self.close(MALFORMED)
            return
        if allowed is not None and self.connection and self.connection.channels:
            session = self.connection.session
            message = session.msg(kind, header=session.msg_header(kind) | {"msg_id": message_id})
            session.send(self.connection.channels["shell"], message | {"content": packed})
            self.seat.since = self.seats.clock()
        await self._pace(len(raw))

    async def _pace(self, size: int) -> None:
        """Nothing more is read from this page until it returns."""
        now, seat = self.seats.clock(), self.seat
        cost = 1 / MESSAGES_A_SECOND + size / BYTES_A_SECOND
        seat.paid_until = max(seat.paid_until, now - BURST_SECONDS) + cost
        await asyncio.sleep(max(0, seat.paid_until - now))

    def write_message(self, message: Any, binary: bool = False) -> None:
        try:
            if sending := super().write_message(message, binary):
                sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())
        except StreamBufferFullError:
            self.ws_connection.stream.close()  # It asks, but does not read the answers.
        except WebSocketClosedError:
            pass

    def on_close(self) -> None:
        if self.seat.hang_up == self.close:
            self.seat.hang_up, self.seat.since = None, self.seats.clock()
            if self.close_code == FAREWELL:
                self.seats.free(self.seat.kernel_id)
        if self.ping_callback:
            self.ping_callback.stop()
        super().on_close()

    def write_error(self, status_code: int, **_details: Any) -> None:
        self.finish()
