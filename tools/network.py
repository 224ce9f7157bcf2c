"""A slow or failing network between a browser and a server on loopback.

The browser's own throttling counts no headers and treats websockets apart; this sees every byte.
"""

import queue
import socket
import threading
import time
from contextlib import suppress
from typing import Self

from .serving import Server
from .static import FileServer

PACKET = 8 * 1024


class Network:
    """Visit `url` to reach the server. All connections share the bandwidth, each way."""

    def __init__(
        self, server: Server | FileServer, megabits: float = 10_000, round_trip: float = 0
    ) -> None:
        self._port, self._rate, self._round_trip = server.port, megabits * 1e6 / 8, round_trip
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = server.url.replace(f":{server.port}/", f":{self._listener.getsockname()[1]}/")
        self.carried = 0  # bytes, both ways
        self._busy_until = {"up": 0.0, "down": 0.0}
        self._lock = threading.Lock()
        self._sockets: list[socket.socket] = []
        self._silenced: set[socket.socket] = set()
        self._down = False
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        for end in (self._listener, *self._sockets):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def sleep(self) -> None:
        """As when a phone sleeps: open connections go silent for good, and neither end is told."""
        self._down = True
        self._silenced.update(self._sockets)

    def wake(self) -> None:
        self._down = False

    def _accept(self) -> None:
        while True:
            try:
                near, _ = self._listener.accept()
            except OSError:
                return
            try:
                if self._down:
                    raise ConnectionRefusedError
                far = socket.create_connection(("127.0.0.1", self._port))
            except OSError:
                near.close()
                continue
            self._sockets += [near, far]
            shaken_hands = time.monotonic() + self._round_trip
            for way, source, target in (("up", near, far), ("down", far, near)):
                target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                packets: queue.Queue[tuple[float, bytes]] = queue.Queue()
                reading = (source, packets, way, shaken_hands)
                threading.Thread(target=self._read, args=reading, daemon=True).start()
                threading.Thread(target=self._deliver, args=(packets, target), daemon=True).start()

    def _read(
        self,
        source: socket.socket,
        packets: queue.Queue[tuple[float, bytes]],
        way: str,
        start: float,
    ) -> None:
        with suppress(OSError):
            while packet := source.recv(PACKET):
                if source in self._silenced and not self._down and packet[:4] in (b"GET ", b"HEAD"):
                    # A new request on a kept-alive connection is reset, and the browser retries.
                    source.shutdown(socket.SHUT_RDWR)
                with self._lock:
                    self.carried += len(packet)
                    free = max(self._busy_until[way], time.monotonic())
                    sent = self._busy_until[way] = free + len(packet) / self._rate
                packets.put((max(sent, start) + self._round_trip / 2, packet))
        packets.put((0, b""))

    def _deliver(self, packets: queue.Queue[tuple[float, bytes]], target: socket.socket) -> None:
        with suppress(OSError):
            while True:
                due, packet = packets.get()
                time.sleep(max(0, due - time.monotonic()))
                if target not in self._silenced:
                    target.sendall(packet) if packet else target.shutdown(socket.SHUT_WR)
                if not packet:
                    return
