"""The opponents, by name."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from ..game import Move, Problem, Scoresheet, View
from . import beginner, book, club, expert
from .chance import chance_for
from .winning import winning_moves

_CHOOSERS: dict[str, Callable[[View, random.Random], Move]] = {
    "beginner": beginner.choose,
    "club": club.choose,
    "book": book.choose,
    "expert": expert.choose,
}
LEVELS = tuple(_CHOOSERS)  # the weakest first


@dataclass(frozen=True, slots=True)
class Bot:
    """A computer player. It keeps no memory: its name, its seed and a view decide its move."""

    name: str
    seed: int | str

    def choose(self, view: View, sheet: Scoresheet | None = None) -> Move:
        """Its move. Given the sheet of the earlier deals, it takes a win at once if it can."""
        if not isinstance(view, View):
            raise Problem("bots.needs-a-view")
        if view.table.turn != view.seat or not view.hand:
            raise Problem("bots.no-move")
        if winning := winning_moves(view, sheet):
            return winning[0]
        return _CHOOSERS[self.name](view, chance_for(self.name, self.seed, view))


def bot(name: str, seed: int | str = 0) -> Bot:
    """An opponent of one of the `LEVELS`. Give its `choose` a position's `view()`."""
    level = str(name).strip().lower()
    if level not in LEVELS:
        raise Problem("bots.unknown-bot", text=str(name), names=", ".join(LEVELS))
    return Bot(level, seed)
