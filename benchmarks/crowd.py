"""Holds a crowd on a loopback server of its own, each learner moving every few seconds.

python -m benchmarks.crowd [--learners 100] [--experts 20] [--minutes 10]
"""

import argparse
import random
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import quantiles
from typing import Any

from mitaine_tutor.course import Course
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import read_card
from mitaine_tutor.notebooks.bundled import bundled_lessons
from mitaine_tutor.site.hosting import MB
from mitaine_tutor.site.pool import FAREWELL
from tools.learner import Learner
from tools.serving import Server, served

from .targets import Targets


def own_turn(learner: Learner) -> dict[str, Any] | None:
    """The table, if there is a card to play on it."""
    tables = learner.blocks("table")
    return next((it for it in tables if it["act"] and it["seats"][0]["cards"]), None)


class Member:
    """One of the crowd. It plays the lessons' steps, or whole games against the expert."""

    def __init__(self, learner: Learner, seed: int, steps: list[str], expert: bool) -> None:
        self.learner, self.steps, self.expert = learner, steps, expert
        self.chance = random.Random(seed)
        self.replies: dict[str, list[float]] = defaultdict(list)
        self.lost = 0
        learner.arrive("play/new" if expert else self._step())
        if expert:
            learner.act("level", "3")
            learner.act("start")
            assert "expert" in str(learner.blocks("text")).lower()

    def stay(self, until: float) -> None:
        """As a browser would: a timer runs after its delay, and the learner thinks a little."""
        learner = self.learner
        while time.monotonic() < until:
            table = own_turn(learner)
            if timers := learner.blocks("timer"):
                time.sleep(timers[0]["delay"] / 1000)
                learner.act(timers[0]["act"])
                other = "the expert's move" if self.expert else "an opponent's move"
                self._note("the coach's look" if table else other)
            elif table:
                time.sleep(self.chance.uniform(1, 3))
                self._play(table)
            else:
                time.sleep(self.chance.uniform(0, 1))
                learner.act("next-deal") if self.expert else learner.go(self._step())
                self._note("a new step or deal")

    def _step(self) -> str:
        return self.chance.choice(self.steps)

    def _play(self, table: dict[str, Any]) -> None:
        learner = self.learner
        card, serial = self.chance.choice(table["seats"][0]["cards"]), learner.shown["serial"]
        learner.act(table["act"], card)
        self._note("a card, in a game" if self.expert else "a card, in a lesson")
        if any(button["key"] == "anyway" for button in learner.blocks("button")):
            learner.act("anyway")
            self._note("a card, in a game")
        # Legal or not, the answer must be about this very card.
        named = Words().card(read_card(card)) in str(learner.blocks("status"))
        if not (named and learner.shown["serial"] > serial):
            print(f"No answer about {card} at {learner.shown['route']}")
            self.lost += 1

    def _note(self, kind: str) -> None:
        self.replies[kind].append(1000 * self.learner.reply_seconds)


def steps_to_play(site: Server) -> list[str]:
    """Those that open on the learner's turn, and not on a question."""
    routes = []
    with Learner(site.url) as scout:
        scout.arrive()
        for lesson in Course(bundled_lessons()).lessons():
            for step in lesson.step_ids:
                scout.go(route := f"learn/{lesson.id}/{step}")
                routes += [route] if own_turn(scout) else []
        scout.socket.close(FAREWELL)
    return routes


def cpu_seconds(site: Server) -> tuple[float, float]:
    """The server process's, and its kernels'."""
    server, *others = (sum(process.cpu_times()[:2]) for process in site.family())
    return server, sum(others)


def memory(site: Server) -> float:
    """In MB, with shared pages counted once where the system can tell."""
    sizes = (process.memory_full_info() for process in site.family())
    return sum(getattr(size, "pss", size.rss) for size in sizes) / MB


def hold(learners: int, experts: int, seconds: float) -> int:
    targets = Targets()
    with served("--max-learners", str(learners)) as site, ExitStack() as lines:
        empty, steps = memory(site), steps_to_play(site)

        def join(seat: int) -> Member:
            return Member(lines.enter_context(Learner(site.url)), seat, steps, seat < experts)

        with ThreadPoolExecutor(4) as door:
            crowd = list(door.map(join, range(learners)))
        seated, before, start = memory(site), cpu_seconds(site), time.monotonic()
        with ThreadPoolExecutor(learners) as room:
            list(room.map(lambda member: member.stay(start + seconds), crowd))
        elapsed = time.monotonic() - start
        server, kernels = (
            (b - a) / elapsed for a, b in zip(before, cpu_seconds(site), strict=True)
        )
        print(f"{learners} learners, {experts} against the expert, for {elapsed:.0f} s")
        print(f"Cores used: {server:.2f} by the server, {kernels:.2f} by the kernels")
        print(f"Memory: {empty:.0f} MB empty, {seated:.0f} seated, {memory(site):.0f} at the end")
        logged = site.log.splitlines()[2:]

    for kind in sorted({kind for member in crowd for kind in member.replies}):
        times = [reply for member in crowd for reply in member.replies[kind]]
        cuts = quantiles(times * 2, n=20)
        print(f"{kind:22}{len(times):7} replies, median {cuts[9]:6.1f} ms, p95 {cuts[18]:6.1f} ms")
    lost, strays = sum(it.lost for it in crowd), sum(it.learner.strays for it in crowd)
    targets.check(f"{lost} moves lost, {strays} misdelivered", not lost and not strays)
    targets.check("\n".join([f"{len(logged)} lines logged", *logged[:40]]), not logged)
    return targets.missed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=100)
    parser.add_argument("--experts", type=int, default=0)
    parser.add_argument("--minutes", type=float, default=10)
    asked = parser.parse_args()
    sys.exit(hold(asked.learners, asked.experts, 60 * asked.minutes))
