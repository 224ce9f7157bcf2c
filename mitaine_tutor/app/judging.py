"""The coach goes over finished deals while a page is idle, and never while a deal is in play."""

from collections.abc import Callable

from ..learner.archive import ARCHIVE, tally_on, untallied
from .blocks import Block
from .controls import when_idle
from .visit import Visit


def catching_up(visit: Visit) -> Block | None:
    """For a page that has no other timer: works through every game that is still to judge."""
    due = untallied(visit.saved)
    return going_over(visit, due[0]) if due else None


def going_over(visit: Visit, game: str, done: Callable[[], object] = bool) -> Block:
    """Judges the learner's deals of one game. Drawing it reads nothing from storage."""

    def go_on() -> None:
        visit.saved.load(*ARCHIVE)
        if visit.host.think(lambda: tally_on(visit.saved, game, visit.learner)):
            done()

    return when_idle(go_on)
