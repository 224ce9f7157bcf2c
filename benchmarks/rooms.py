"""Many tables at once on `mitaine rooms`, with sockets dropped at random and the service killed.

python -m benchmarks.rooms [--tables 500]    # about a minute and a half
"""

import asyncio
import gc
import json
import random
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

import click
import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from mitaine_tutor.game import Table, read_cards
from mitaine_tutor.rooms.messages import Request, member_of, new_key, room_opened_by
from mitaine_tutor.site.platforms import allow_many_files
from tools.serving import Server, free_port, rooms_served, running

from .targets import Targets

PACE = 4  # seconds between a table's moves
TIMED, AROUND_THE_KILL = 5, 3  # moves at each table
EARLIER = 47 - TIMED - AROUND_THE_KILL  # made at once, so that memory is taken late in a deal
DROPPED = SENT_TWICE = 0.05  # of the moves
PATIENCE = 90
chance = random.Random(0)
counts = Counter[str]()


async def opened(url: str) -> ClientConnection:
    return await connect(url, proxy=None, compression=None, ping_interval=None, open_timeout=60)


class Seat:
    """Does as a browser does: it reconnects, enters again, and repeats an unanswered request."""

    def __init__(self, url: str, key: str, pair: "Pair") -> None:
        self.url, self.key, self.pair = url, key, pair
        self.socket: ClientConnection | None = None
        self.view: Any = None
        self.seen_at, self.lines, self.entered = 0.0, 0, False
        self.asked, self.unanswered = 1, ""
        self.stirred = asyncio.Event()
        self.task = asyncio.create_task(self.listen())

    async def listen(self) -> None:
        while True:
            with suppress(OSError, WebSocketException):
                self.socket = await opened(self.url)
                self.stirred.set()
                await self.send(self.entering() if self.entered else "", self.unanswered)
                async for text in self.socket:
                    self.hear(time.perf_counter(), json.loads(text or "{}"))
            self.socket = None
            self.lines += 1
            await asyncio.sleep(chance.uniform(0.25, 1))

    def entering(self) -> str:
        return Request("enter", facts={"rooms": {self.pair.room: self.key}}).written(1)

    async def send(self, *texts: str) -> None:
        with suppress(OSError, WebSocketException):
            for text in filter(None, texts):
                if self.socket:
                    await self.socket.send(text)

    def hear(self, when: float, message: Any) -> None:
        if message.get("refused"):
            counts[f"refused: {message['refused']['code']}"] += 1
        elif view := message.get("view"):
            own = message["room"], message["member"], view["you"]
            right = self.pair.room, member_of(self.key), self.pair.seats.index(self)
            counts["misdelivered"] += own != right
            counts["doubled"] += not ",".join(self.pair.moves).startswith(view["moves"])
            if not self.view or view["moves"] != self.view["moves"]:
                counts["lost"] += bool(self.view) and len(view["moves"]) < len(self.view["moves"])
                self.seen_at = when
            self.view = view
        if message.get("id") == self.asked:
            self.unanswered = ""
        self.stirred.set()

    async def until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE):
            while not condition():
                self.stirred.clear()
                await self.stirred.wait()

    async def ask(self, what: str, times: int = 1, **facts: object) -> float:
        """Gives the time at which it was sent."""
        self.asked += 1
        self.unanswered = text = Request(what, self.pair.room, self.key, facts).written(self.asked)
        sent = time.perf_counter()
        await self.send(*[text] * times)
        return sent

    async def do(self, what: str, **facts: object) -> None:
        await self.ask(what, 1, **facts)
        await self.until(lambda: not self.unanswered)

    def drop(self) -> None:
        if self.socket:
            counts["sockets dropped"] += 1
            self.socket.transport.abort()


class Pair:
    def __init__(self, url: str) -> None:
        keys = new_key(), new_key()
        self.room, self.moves = room_opened_by(keys[0]), list[str]()
        self.seats = [Seat(url, key, self) for key in keys]

    async def sit(self) -> None:
        host, guest = self.seats
        await host.do("open", kind="table", rules="0", name="Léa")
        await guest.do("join", rules="0", name="Noé")
        for seat in self.seats:
            seat.entered = True
            await seat.send(seat.entering())
            await seat.until(lambda: seat.view)  # noqa: B023
        self.table = Table.start(2, read_cards(host.view["opening"]), opening=True)

    async def play(self, troubled: bool = True) -> float | None:
        """Gives the time from the move to the other seat, unless one of their sockets was down."""
        moment = len(self.moves)
        mover, other = self.seats[moment % 2], self.seats[1 - moment % 2]
        move = chance.choice(self.table.legal_moves(read_cards(mover.view["hand"])))
        counts["misdelivered"] += str(move.card) in other.view["hand"].split()
        self.table = self.table.resolve(move).after
        self.moves.append(str(move))
        lines, up = mover.lines + other.lines, mover.socket and other.socket
        times = 1 + (troubled and chance.random() < SENT_TWICE)
        sent = await mover.ask("play", times, moment=moment, move=str(move))
        if dropped := troubled and chance.random() < DROPPED:
            chance.choice(self.seats).drop()
        await other.until(lambda: other.view["moment"] > moment)
        await mover.until(lambda: mover.view["moment"] > moment and not mover.unanswered)
        undisturbed = up and not dropped and lines == mover.lines + other.lines
        return other.seen_at - sent if undisturbed else None

    async def hurry(self) -> None:
        for _ in range(EARLIER):
            await self.play(troubled=False)


async def paced(move: Callable[[], Awaitable[float | None]], moves: int) -> list[float]:
    """The milliseconds that each of a table's moves took."""
    start, taken = time.monotonic() + chance.uniform(0, PACE), []
    for number in range(moves):
        await asyncio.sleep(start + number * PACE - time.monotonic())
        taken.append(await move())
    return [1000 * each for each in taken if each is not None]


async def relayed(server: Server, tables: int) -> list[float]:
    sockets = [await opened(f"ws{server.url[4:]}{number}") for number in range(2 * tables)]
    text = Request("play", "0" * 20, new_key(), {"moment": 40, "move": "10D"}).written(40)

    def moving(one: ClientConnection, other: ClientConnection) -> Callable[[], Awaitable[float]]:
        async def move() -> float:
            sent = time.perf_counter()
            await one.send(text)
            await other.recv()
            return time.perf_counter() - sent

        return move

    pairs = zip(sockets[::2], sockets[1::2], strict=True)
    times = await asyncio.gather(*(paced(moving(*pair), TIMED) for pair in pairs))
    await asyncio.gather(*(each.close() for each in sockets))
    return [each for table in times for each in table]


async def measure(tables: int, stack: ExitStack) -> Targets:
    targets = Targets()
    with running(sys.executable, "-m", "benchmarks.relay") as relay:
        bare = await relayed(relay, tables)

    options = "--port", str(free_port()), "--data", stack.enter_context(TemporaryDirectory())
    server = stack.enter_context(rooms_served(*options))
    process = psutil.Process(server.process.pid)
    pairs = [Pair(f"ws{server.url[4:]}rooms") for _ in range(tables)]
    seats = [seat for pair in pairs for seat in pair.seats]
    for seat in seats:
        await seat.until(lambda: seat.socket)  # noqa: B023
    with_sockets = process.memory_info().rss
    await asyncio.gather(*(pair.sit() for pair in pairs))
    await asyncio.gather(*(pair.hurry() for pair in pairs))
    times = await asyncio.gather(*(paced(pair.play, TIMED) for pair in pairs))
    ours = [each for table in times for each in table]
    cost = (process.memory_info().rss - with_sockets) / tables / 1000

    playing = asyncio.gather(*(paced(pair.play, AROUND_THE_KILL) for pair in pairs))
    await asyncio.sleep(PACE)
    process.kill()
    await asyncio.to_thread(server.process.wait)
    await asyncio.to_thread(stack.enter_context, rooms_served(*options))
    await playing
    counts["lost"] += sum(seat.view["moves"] != ",".join(seat.pair.moves) for seat in seats)
    for seat in seats:
        seat.task.cancel()

    moves, dropped = sum(len(pair.moves) for pair in pairs), counts.pop("sockets dropped", 0)
    print(f"{tables} tables, {moves} moves, {dropped} sockets dropped, and one kill")
    targets.check(f"Faults: {dict(+counts) or 'none'}", not +counts)
    print(f"Median to the other seat: {median(ours):.2f} ms, against {median(bare):.2f} ms")
    slowest = (1000 * quantiles(each, n=20)[-1] for each in (ours, bare))
    targets.ratio("95th percentile", next(slowest), next(slowest), "µs", 5)
    targets.check(f"A table takes {cost:.0f} kB beyond its sockets, under 100", cost < 100)
    return targets


@click.command()
@click.option("--tables", default=500)
def main(tables: int) -> None:
    allow_many_files()
    gc.disable()  # a pause of the clients' would count against either server
    with ExitStack() as stack:
        sys.exit(bool(asyncio.run(measure(tables, stack)).missed))


if __name__ == "__main__":
    main()
