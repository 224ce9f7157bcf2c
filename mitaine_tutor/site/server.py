"""The server's life: open the port, serve until told to stop, and leave no kernel behind."""

import asyncio
import contextlib
import errno
import logging
import signal
import socket
import tempfile
from collections.abc import Callable, Coroutine, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..game import Problem
from . import forking, platforms
from .hosting import Hosting
from .network import EVERYWHERE

if TYPE_CHECKING:
    from tornado.web import Application

LONGEST_REQUEST = 64 * 1024
_WINDOWS_PORT_IN_USE = 10048


def serve(hosting: Hosting, on_ready: Callable[[str], None]) -> None:
    """Returns after Ctrl-C or SIGTERM. `on_ready` is given the site's address."""
    _ = hosting.defaults  # a fault in them stops the start
    with _listening(hosting) as (listener, url):
        forking.start_parent(hosting.index)
        with tempfile.TemporaryDirectory(prefix="mitaine-", ignore_cleanup_errors=True) as scratch:
            _loop(_run(hosting, listener, Path(scratch), lambda: on_ready(url)))


def serve_rooms(hosting: Hosting, on_ready: Callable[[str], None]) -> None:
    """As `serve`, with the rooms alone."""
    with _listening(hosting) as (listener, url):
        _loop(_run_rooms(hosting, listener, lambda: on_ready(url)))


@contextlib.contextmanager
def _listening(hosting: Hosting) -> Iterator[tuple[socket.socket, str]]:
    with _listen(hosting) as listener, contextlib.suppress(KeyboardInterrupt):
        platforms.allow_many_files()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        yield listener, address(hosting, port=listener.getsockname()[1])


def _loop(life: Coroutine[Any, Any, None]) -> None:
    # ZeroMQ needs a selector loop, which is not the default on Windows.
    with asyncio.Runner(loop_factory=lambda: asyncio.SelectorEventLoop(platforms.selector())) as it:
        it.run(life)


def address(hosting: Hosting, port: int) -> str:
    """For this computer. Letting others in does not change it, since work is kept by address."""
    host = hosting.ip
    if host in EVERYWHERE:
        host = "::1" if host == "::" and not socket.has_dualstack_ipv6() else Hosting.ip
    return f"http://{f'[{host}]' if ':' in host else host}:{port}{hosting.base_url}"


def _listen(hosting: Hosting) -> socket.socket:
    """Opens the port. Progress is stored by address, so a busy one is never swapped."""
    family = socket.AF_INET6 if ":" in hosting.ip else socket.AF_INET
    both = hosting.ip == "::" and socket.has_dualstack_ipv6()
    try:
        # Resolved first, for a plainer error than bind's.
        where = socket.getaddrinfo(hosting.ip, hosting.port, family)[0][4]
        return socket.create_server(where, family=family, backlog=1024, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) in (errno.EADDRINUSE, _WINDOWS_PORT_IN_USE):
            url = address(hosting, hosting.port)
            raise Problem("hosting.port-busy", port=str(hosting.port), url=url) from None
        cause = getattr(error, "strerror", None) or str(error)
        facts = {"text": hosting.ip, "port": str(hosting.port), "cause": cause}
        raise Problem("hosting.cannot-listen", **facts) from None


def _is_news(record: logging.LogRecord) -> bool:
    """Jupyter and ZeroMQ complain whenever a page and its kernel part in mid-sentence."""
    cancelled = record.exc_info and record.exc_info[0] is asyncio.CancelledError
    return not cancelled and "events for closed stream" not in str(record.msg)


async def _run(
    hosting: Hosting, listener: socket.socket, scratch: Path, on_ready: Callable[[], None]
) -> None:
    # Imported here, while the kernels' parent does its own imports.
    from tornado.web import Application

    from .gate import LONGEST_MESSAGE
    from .handlers import Missing, routes
    from .headers import securing
    from .internals import VoilaKernels
    from .pool import Pool
    from .rooms import Rooms

    for name in ("tornado.general", "asyncio"):
        logging.getLogger(name).addFilter(_is_news)
    kernels = VoilaKernels(hosting, scratch)
    pool = Pool(kernels, hosting)
    rooms = None
    try:
        rooms = None if hosting.defaults.rooms else Rooms(hosting.data, hosting.behind_proxy)
    except Problem as problem:
        logging.warning("%s", Problem("rooms.without", cause=problem))
    application = Application(
        routes(hosting, kernels.front_end, rooms),
        **kernels.settings,
        pool=pool,
        rooms=rooms,
        defaults=hosting.defaults,
        default_handler_class=Missing,
        compress_response=True,
        log_function=lambda handler: None,
        websocket_compression_options={"compression_level": 3},
        websocket_max_message_size=LONGEST_MESSAGE,
    )
    application.add_transform(securing(hosting))
    stop = _told_to_stop()
    try:
        await pool.open()
        await _answer_until(stop, application, listener, on_ready)
    finally:
        if rooms:
            rooms.close()
        await pool.close()
        await kernels.end_all()


async def _run_rooms(
    hosting: Hosting, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    from tornado.web import Application

    from .rooms import ROOMS, Rooms, RoomsHealth, RoomSocket

    rooms = Rooms(hosting.data, hosting.behind_proxy)
    given = {"rooms": rooms}
    application = Application(
        [(f".*/{ROOMS}", RoomSocket, given), ("/|.*/healthz?", RoomsHealth, given)],
        log_function=lambda handler: None,
    )
    stop = _told_to_stop()
    try:
        await _answer_until(stop, application, listener, on_ready)
    finally:
        rooms.close()


async def _answer_until(
    stop: asyncio.Event,
    application: "Application",
    listener: socket.socket,
    on_ready: Callable[[], None],
) -> None:
    from tornado.httpserver import HTTPServer

    server = HTTPServer(
        application, max_body_size=LONGEST_REQUEST, idle_connection_timeout=75, body_timeout=10
    )
    try:
        listener.setblocking(False)
        server.add_socket(listener)
        on_ready()
        await stop.wait()
    finally:
        server.stop()
        # Before the kernels end, or a page would hear that its own has, and reload into nothing.
        await server.close_all_connections()


def _told_to_stop() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        # Under nohup, a closed terminal stays ignored.
        if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop
