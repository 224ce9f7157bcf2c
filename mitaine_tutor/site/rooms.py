"""The rooms' websocket, which `mitaine serve` and `mitaine rooms` share."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network
from pathlib import Path
from typing import Any

from tornado.ioloop import PeriodicCallback
from tornado.iostream import StreamBufferFullError
from tornado.web import RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ..rooms.keeping import Keeping
from ..rooms.room import Chore
from ..rooms.service import Connection, Service, largest_request

ROOMS = "rooms"  # the socket's path
PING_SECONDS = 10
TIDY_SECONDS = 30
THINKING_SECONDS = 1.0  # at least, so that the move before a computer's can be read
THINKER_NICENESS = 10
TRY_LATER = 1013


class Thinkers:
    """Processes for the computers' moves, so that none holds up the loop. They start on demand."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def work(self, chore: Chore, then: Callable[[Callable[[], Any]], None]) -> None:
        loop = asyncio.get_running_loop()
        due = loop.time() + THINKING_SECONDS
        try:
            future = self._submit(chore)
        except BrokenExecutor:
            self.close()
            future = self._submit(chore)
        done = asyncio.wrap_future(future)
        done.add_done_callback(lambda _: done.cancelled() or loop.call_at(due, then, done.result))

    def _submit(self, chore: Chore) -> Future[Any]:
        if not self._pool:
            count = min(max(os.cpu_count() or 1, 2), 4)
            self._pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _give_way)
        return self._pool.submit(chore)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


def _give_way() -> None:
    """A thinker yields to the server, and ends with it even if that is killed."""

    def end_with_server() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(AttributeError, OSError):
        os.nice(THINKER_NICENESS)
    threading.Thread(target=end_with_server, daemon=True).start()


class Rooms:
    """The service, with its sockets. A folder that it cannot use is a `Problem`."""

    def __init__(self, folder: Path, behind_proxy: bool) -> None:
        self.behind_proxy, self._thinkers = behind_proxy, Thinkers()
        self.service = Service(Keeping(folder), self._thinkers.work)
        self.sockets: set[RoomSocket] = set()
        self._tidying = PeriodicCallback(self.service.tidy, 1000 * TIDY_SECONDS)
        self._tidying.start()
        self.service.tidy()

    def close(self) -> None:
        self._tidying.stop()
        for socket in list(self.sockets):
            socket.connection = None  # nobody need hear that the others have left
            socket.close()
        self._thinkers.close()
        self.service.keeping.close()


def network_of(address: str) -> str:
    """What counts as one address. An IPv6 home has a whole /64."""
    with suppress(ValueError):
        if isinstance(found := ip_address(address), IPv6Address):
            return str(found.ipv4_mapped or ip_network((int(found), 64), strict=False))
    return address


class RoomSocket(WebSocketHandler):
    connection: Connection | None = None
    _pings: PeriodicCallback | None = None

    def initialize(self, rooms: Rooms) -> None:
        self.rooms = rooms

    def check_origin(self, origin: str) -> bool:
        """Any site may use it. No cookie counts here, so another site can act for nobody."""
        return True

    @property
    def max_message_size(self) -> int:
        """With a margin, in which a request is refused in words."""
        return largest_request() + 64_000

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        stream: Any = self.ws_connection and self.ws_connection.stream
        stream.max_write_buffer_size = 2 * largest_request() + 2**20
        address = self.request.remote_ip or ""
        if self.rooms.behind_proxy:
            address = self.request.headers.get("X-Forwarded-For", address).split(",")[-1].strip()
        self.connection = self.rooms.service.connect(self._send, network_of(address))
        if not self.connection:
            self.close(TRY_LATER)
            return
        self.rooms.sockets.add(self)
        self._heard = time.monotonic()
        self._pings = PeriodicCallback(self._ping, 1000 * PING_SECONDS, jitter=0.2)
        self._pings.start()

    def on_message(self, message: str | bytes) -> Awaitable[None]:
        if self.connection:
            self._heard = time.monotonic()
            self.rooms.service.receive(self.connection, message if isinstance(message, str) else "")
        return asyncio.sleep(0)  # or a flood from one socket would keep the others waiting

    def on_pong(self, data: bytes) -> None:
        self._heard = time.monotonic()

    def _ping(self) -> None:
        """Finds a phone that has gone to sleep. A page cannot see a ping, so it gets a word too."""
        if time.monotonic() - self._heard > 2.5 * PING_SECONDS:
            self.close()
            self.on_close()
        else:
            with suppress(WebSocketClosedError, StreamBufferFullError):
                self.ping()
            self._send("")

    def _send(self, text: str) -> None:
        try:
            sending = self.write_message(text)
            sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())
        except WebSocketClosedError:
            pass
        except StreamBufferFullError:  # it asks, but does not read the answers
            self.ws_connection.stream.close()  # type: ignore[union-attr]

    def on_close(self) -> None:
        self.rooms.sockets.discard(self)
        if self._pings:
            self._pings.stop()
        if connection := self.connection:
            self.connection = None
            # Later, since this may be called in the middle of the service's own sending.
            asyncio.get_running_loop().call_soon(self.rooms.service.disconnect, connection)


class RoomsHealth(RequestHandler):
    """All that `mitaine rooms` says to a plain request."""

    def initialize(self, rooms: Rooms) -> None:
        self.rooms = rooms

    def get(self) -> None:
        self.finish({"status": "ok", "connected": len(self.rooms.sockets)})

    head = get
