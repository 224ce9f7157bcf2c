"""Steps about markers. The puzzles' own questions judge them, and name the slip."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from ..explanation import Words
from ..game import Outcome, Position, Problem, pile_supplies
from .step import Scene

if TYPE_CHECKING:
    from ..puzzles.kinds import LayMarkers, ReadMarkers
    from ..puzzles.puzzle import Puzzle


@dataclass(eq=False, kw_only=True)
class LayOut(Scene):
    """The learner has just scored, with the last of the `first` moves, and keeps the markers."""

    def read(self) -> None:
        super().read()
        if not self.start.history or self.take.seat != self.seat or not self.take.points:
            raise Problem("markers.nothing-taken")
        if not pile_supplies(self.take):
            raise Problem("markers.pile-too-short")

    @property
    def take(self) -> Outcome:
        return self.start.history[-1]

    @cached_property
    def question(self) -> LayMarkers:
        from ..puzzles.kinds import LayMarkers

        return LayMarkers(_puzzle_at("layout", self.start))

    def summary(self) -> str:
        layout = self.question.label(Words(), self.question.answer)
        return f"{super().summary()}\nscored: {self.take.points}\nmarkers: {layout}"


@dataclass(eq=False, kw_only=True)
class AddUp(Scene):
    """The learner is shown only the markers that `seat`'s side has kept, and types their total."""

    def read(self) -> None:
        super().read()
        if not self.start.scores[self.start.table.side(self.seat)]:
            raise Problem("markers.nothing-kept")

    @cached_property
    def question(self) -> ReadMarkers:
        from ..puzzles.kinds import ReadMarkers

        # That question reads the last mover's markers.
        history, side = self.start.history, self.start.table.side(self.seat)
        last = max(at for at, outcome in enumerate(history) if outcome.side == side)
        until = replace(self.start, table=history[last].after, history=history[: last + 1])
        return ReadMarkers(_puzzle_at("markers", until))

    def summary(self) -> str:
        working = "\n".join(self.question.working(Words()))
        return f"{type(self).__name__} {self.id}\n{working}\nanswer: {self.question.answer}"


def _puzzle_at(ask: str, reached: Position) -> Puzzle:
    """A puzzle about any position, even one with several rounds behind it."""
    # Imported late: most lessons have no need of the puzzles.
    from ..puzzles.puzzle import Puzzle

    class Reached(Puzzle):
        @cached_property
        def positions(self) -> tuple[Position, ...]:
            return (reached,)

    return Reached(ask, reached.hands, moves=tuple(outcome.move for outcome in reached.history))
