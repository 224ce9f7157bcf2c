"""The cap, the pool and the reclaiming of slots, on a clock that the tests turn."""

import asyncio
import functools
import itertools
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from mitaine_tutor.site.hosting import Hosting
from mitaine_tutor.site.pool import GONE, GRACE, GRACE_AFTER_WAITING, IDLE, OVERRAN, STUCK_FOR, Pool


def in_a_loop(test):
    """In its own thread, as Playwright may hold this one's loop."""

    @functools.wraps(test)
    def run(**fixtures):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, test(**fixtures)).result()

    return run


class Room:
    def __init__(self, **hosting):
        self.now, self.running, self.most, self.broken = 0, set(), 0, False
        self._ids = map(str, itertools.count())
        self.pool = Pool(self, Hosting(**hosting), clock=lambda: self.now)

    async def open_page(self):
        if self.broken:
            raise OSError("out of memory")
        self.running.add(kernel_id := next(self._ids))
        self.most = max(self.most, len(self.running))
        await asyncio.sleep(0)
        return kernel_id, f"page {kernel_id}"

    async def alive(self, kernel_id):
        return kernel_id in self.running

    async def end(self, kernel_id):
        await asyncio.sleep(0)
        self.running.discard(kernel_id)

    async def wait(self, seconds):
        self.now += seconds
        await self.pool.reclaim()
        self.pool.refill()
        for _ in range(30):
            await asyncio.sleep(0)

    async def connected(self):
        slot, hung_up = await self.pool.take(), []
        slot.hang_up = hung_up.append
        return slot, hung_up


@in_a_loop
async def test_a_crowd_gets_no_more_kernels_than_the_cap():
    room = Room(max_learners=5, warm=3)
    await room.wait(1)
    slots = await asyncio.gather(*(room.pool.take() for _ in range(20)))
    assert len({slot.kernel_id for slot in slots if slot}) == room.most == 5
    assert slots.count(None) == 15


@in_a_loop
async def test_the_pool_refills_only_where_there_is_room():
    room = Room(max_learners=3, warm=2)
    first, _ = await room.connected()
    await room.connected()
    await room.wait(1)
    assert len(room.pool.warm) == 1
    room.pool.free(first.kernel_id)
    await room.wait(1)
    await room.wait(1)
    assert (len(room.pool.warm), room.most) == (2, 3)


@in_a_loop
async def test_a_newcomer_displaces_the_oldest_absent_page_after_the_grace():
    room = Room(max_learners=3)
    learner, hung_up = await room.connected()
    oldest = await room.pool.take()
    await room.wait(1)
    newer = await room.pool.take()
    assert await room.pool.take() is None
    await room.wait(GRACE)
    newcomer = await room.pool.take()
    assert room.running == {learner.kernel_id, newer.kernel_id, newcomer.kernel_id}
    assert oldest.kernel_id not in room.pool.taken and not hung_up


@in_a_loop
async def test_a_trickle_of_plain_gets_cannot_keep_out_a_waiting_browser():
    room = Room(max_learners=2)
    for _ in range(int(2 * (3 * GRACE + GRACE_AFTER_WAITING))):
        await room.pool.take()
        await room.wait(0.5)
    assert await room.pool.take() is None
    assert await room.pool.take(waited=True)


@in_a_loop
async def test_absent_pages_go_within_a_minute_idle_ones_later_and_warm_ones_never():
    room = Room(max_learners=9, warm=1)
    learner, hung_up = await room.connected()
    await room.pool.take()
    await room.wait(1)
    (warm,) = room.pool.warm
    await room.wait(45)
    assert room.running == {learner.kernel_id, warm.kernel_id}
    await room.wait(30 * 60)
    assert (room.running, hung_up) == ({warm.kernel_id}, [IDLE])


@in_a_loop
async def test_a_dead_kernel_is_never_given_out_and_its_page_is_told():
    room = Room(max_learners=2, warm=1)
    _, hung_up = await room.connected()
    await room.wait(1)
    room.running.clear()
    assert (await room.pool.take()).kernel_id in room.running
    await room.wait(1)
    assert hung_up == [GONE]


@in_a_loop
async def test_a_kernel_that_cannot_start_costs_no_slot():
    room = Room(max_learners=1)
    room.broken = True
    with pytest.raises(OSError):
        await room.pool.take()
    assert room.pool.failing
    room.broken = False
    assert await room.pool.take() and not room.pool.failing


@in_a_loop
async def test_closing_lets_a_start_finish_and_begins_no_other():
    room = Room(max_learners=50, warm=50)
    await room.pool.open()
    while len(room.running) < 3:
        await asyncio.sleep(0)
    await room.pool.close()
    assert room.running == {slot.kernel_id for slot in room.pool.warm}
    assert len(room.running) <= 4


@pytest.mark.parametrize("seed", range(5))
@in_a_loop
async def test_any_comings_and_goings_keep_the_cap_and_lose_no_slot(seed):
    room, chance, arrivals = Room(max_learners=4, warm=2), random.Random(seed), []
    for _ in range(400):
        arrivals += [asyncio.create_task(room.pool.take()) for _ in range(chance.randrange(3))]
        if room.pool.taken and chance.random() < 0.3:
            room.pool.free(chance.choice(sorted(room.pool.taken)))
        room.now += chance.random() * 3
        room.pool.refill()
        await asyncio.sleep(0)
    await asyncio.gather(*arrivals)
    await room.wait(60)
    assert all([await room.pool.take() for _ in range(4)])
    assert room.most == len(room.running) == 4


@in_a_loop
async def test_a_busy_kernel_is_waited_for_and_one_that_overruns_is_ended():
    room = Room(max_learners=1, idle_seconds=10)
    slot, hung_up = await room.connected()
    slot.busy_since = room.now
    await room.wait(59)
    assert (hung_up, room.pool.stuck) == ([], False)
    await room.wait(2)
    assert (hung_up, room.pool.stuck) == ([OVERRAN], True) and slot.kernel_id not in room.running
    await room.wait(STUCK_FOR)
    assert not room.pool.stuck
