"""Who has a kernel: the warm pool, the cap, and the reclaiming of slots that nobody uses."""

import asyncio
import logging
import os
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Protocol

from .hosting import Hosting

# Seconds that a page has to connect before a newcomer may take its slot. A browser that has been
# on the waiting page has shown that it is no crawler, and waits less.
GRACE = 10.0
GRACE_AFTER_WAITING = 3.0
ROUND = 1.0
LONGEST_GOODBYE = 10.0
STARTS_AT_ONCE = 2 * (os.cpu_count() or 1)
# The pool refills once arrivals pause, so as not to slow the pages that are loading.
LULL = 0.5
# Websocket close codes. After GONE the page reconnects at once.
GONE, IDLE, FAREWELL, RELOADING, OVERRAN = 4000, 4001, 4002, 4003, 4004
# Not for ever: a balancer sends a stuck server no visitor who could show that it is well again.
STUCK_FOR = 300.0

log = logging.getLogger("mitaine")


class Kernels(Protocol):
    async def open_page(self) -> tuple[str, str]:
        """Start a kernel and run the index in it. Gives the kernel's id, and its page."""

    async def alive(self, kernel_id: str) -> bool: ...

    async def end(self, kernel_id: str) -> None: ...


@dataclass
class Slot:
    """A kernel, and the one page that may speak to it."""

    kernel_id: str
    html: str
    widgets: bool = False  # its page is drawn by Voilà's front end, with a notebook's own widgets
    since: float = 0  # when it was last given out, heard from, or left
    busy_since: float | None = None  # while its kernel works on a message
    paid_until: float = 0  # for the pace of its messages
    hang_up: Callable[[int], None] | None = field(default=None, repr=False)  # while connected


class Pool:
    """The kernels: never more than `max_learners`, warm, starting and ending ones included."""

    def __init__(
        self, kernels: Kernels, hosting: Hosting, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._kernels, self._hosting, self.clock = kernels, hosting, clock
        self.taken: dict[str, Slot] = {}
        self.warm: list[Slot] = []
        self.failing = False  # the latest kernel could not start
        self.overran_at: float | None = None  # unless some kernel has answered a gesture since
        self._count = 0
        self._last_arrival = -LULL
        self._starts = asyncio.Semaphore(STARTS_AT_ONCE)
        self._closed = False
        self._tending: asyncio.Task[None] | None = None
        self._warming: asyncio.Task[None] | None = None
        self._chores: set[asyncio.Task[None]] = set()

    @property
    def full(self) -> bool:
        return len(self.taken) >= self._hosting.max_learners

    @property
    def stuck(self) -> bool:
        return self.overran_at is not None and self.clock() - self.overran_at < STUCK_FOR

    async def take(self, waited: bool = False) -> Slot | None:
        """A slot for a visitor, or None if the site is full."""
        slot = await self._find(GRACE_AFTER_WAITING if waited else GRACE)
        if slot:
            slot.since = self._last_arrival = self.clock()
            self.taken[slot.kernel_id] = slot
        return slot

    async def _find(self, grace: float) -> Slot | None:
        while True:
            if self.warm:
                slot = self.warm.pop(0)
                if await self._kernels.alive(slot.kernel_id):
                    return slot
                await self._end(slot)
            elif self._count < self._hosting.max_learners:
                self._count += 1
                return await self._start()
            elif self._warming or self._chores:
                # A slot is about to be ready, or about to be free.
                await asyncio.wait([self._warming] if self._warming else self._chores)
            elif absent := self._absent(grace):
                slot = self.taken.pop(min(absent, key=lambda slot: slot.since).kernel_id)
                await self._kernels.end(slot.kernel_id)
                return await self._start()
            else:
                return None

    def free(self, kernel_id: str, why: int = GONE) -> None:
        if slot := self.taken.pop(kernel_id, None):
            if slot.hang_up:
                slot.hang_up(why)
            self._do(self._end(slot))

    async def open(self) -> None:
        """Warm the first slot, which shows that the index runs, and start tending the rest."""
        self._count += 1
        self.warm.append(await self._start())
        self._tending = asyncio.create_task(self._tend())

    async def close(self) -> None:
        """Starts that have begun are left to finish: Jupyter loses track of a cancelled one."""
        self._closed = True
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_GOODBYE):
                for _ in range(STARTS_AT_ONCE):
                    await self._starts.acquire()
        for kernel_id in list(self.taken):
            self.free(kernel_id)
        running = [task for task in (self._tending, self._warming) if task]
        for task in running:
            task.cancel()
        await asyncio.gather(*running, *self._chores, return_exceptions=True)

    async def _tend(self) -> None:
        while True:
            await self.reclaim()
            self.refill()
            await asyncio.sleep(ROUND)

    async def reclaim(self) -> None:
        for slot in self._absent(self._hosting.absent_seconds):
            self.free(slot.kernel_id)
        for slot in [*self.taken.values(), *self.warm]:
            if not await self._kernels.alive(slot.kernel_id):
                log.warning("A kernel died, grew too large, or lost its temporary files.")
                if slot in self.warm:
                    self.warm.remove(slot)
                    self._do(self._end(slot))
                self.free(slot.kernel_id)
            elif slot.hang_up and slot.busy_since is not None:
                if self.clock() - slot.busy_since > self._hosting.busy_seconds:
                    log.error("A kernel was busy for too long. Does a lesson's cell never end?")
                    self.overran_at = self.clock()
                    self.free(slot.kernel_id, OVERRAN)
            elif slot.hang_up and self.clock() - slot.since > self._hosting.idle_seconds:
                self.free(slot.kernel_id, IDLE)

    def refill(self) -> None:
        """One kernel at a time, each starting the next."""
        wanted = len(self.warm) < self._hosting.warm and self._count < self._hosting.max_learners
        if wanted and not self._warming and self.clock() - self._last_arrival >= LULL:
            self._count += 1
            self._warming = asyncio.create_task(self._warm_next())

    async def _warm_next(self) -> None:
        try:
            self.warm.append(await self._start())
        except Exception as error:
            log.error("A kernel could not start: %s", error)
            await asyncio.sleep(5 * ROUND)
        finally:
            self._warming = None
        self.refill()

    def _absent(self, seconds: float) -> list[Slot]:
        before = self.clock() - seconds
        return [slot for slot in self.taken.values() if not slot.hang_up and slot.since <= before]

    async def _start(self) -> Slot:
        """In a place that has already been counted."""
        try:
            async with self._starts:
                if self._closed:
                    raise asyncio.CancelledError
                slot = Slot(*await self._kernels.open_page())
        except BaseException:
            self._count -= 1
            self.failing = True
            raise
        self.failing = False
        return slot

    async def _end(self, slot: Slot) -> None:
        try:
            await self._kernels.end(slot.kernel_id)
        finally:
            self._count -= 1

    def _do(self, chore: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)
