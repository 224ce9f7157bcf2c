"""Steps that ask a puzzle's question about their own position. The puzzle judges the answer."""

from dataclasses import dataclass
from functools import cached_property

from ..explanation import Words
from ..game import Position, Problem, pile_supplies
from ..puzzles.kinds import AnyQuestion
from ..puzzles.posed import ASKS
from ..puzzles.puzzle import Puzzle
from .step import Scene


def _at(ask: str, position: Position, seat: int | None = None) -> AnyQuestion:
    return ASKS[ask](Puzzle(ask, position.hands, start=position, seat=seat), narrated=True)


class _Posed(Scene):
    def check(self) -> None:
        """The puzzle decides what is seen and said."""
        with self.named():
            for name in (name for name in ("face_up", "unsaid") if getattr(self, name)):
                raise Problem("author.no-effect", name=name)


@dataclass(eq=False, kw_only=True)
class Pose(_Posed):
    """Any kind of puzzle, asked after the `first` moves as Practice asks it."""

    ask: str

    @cached_property
    def question(self) -> AnyQuestion:
        moves = tuple(each.history[-1].move for each in self.lead_in[1:])
        return ASKS[self.ask](Puzzle(self.ask, self.start.hands, (), moves, start=self.lead_in[0]))

    def read(self) -> None:
        super().read()
        if self.ask not in [*ASKS]:
            raise Problem("author.no-such-ask", text=str(self.ask), asks=", ".join(ASKS))
        if not self.question.posable:
            raise Problem("author.not-posable", text=self.ask)

    def check(self) -> None:
        super().check()
        with self.named():
            if self.seat not in (0, self.question.viewer):
                raise Problem("author.no-effect", name="seat")

    def summary(self) -> str:
        return f"{super().summary()}\nanswer: {self.question.exported()}"


@dataclass(eq=False, kw_only=True)
class LayOut(_Posed):
    """A step on keeping the markers for a score, made by the last of the `first` moves."""

    @cached_property
    def question(self) -> AnyQuestion:
        return _at("layout", self.start)

    def read(self) -> None:
        super().read()
        if not any(take.seat == self.seat and take.lines for take in self.start.history[-1:]):
            raise Problem("markers.nothing-taken")
        if not pile_supplies(self.start.history[-1]):
            raise Problem("markers.pile-too-short")

    def summary(self) -> str:
        layout = self.question.label(Words(), self.question.answer)
        return f"{super().summary()}\nscored: {self.start.history[-1].points}\nmarkers: {layout}"


@dataclass(eq=False, kw_only=True)
class AddUp(_Posed):
    """A step that shows only the markers that `seat`'s side has kept, and asks for their total."""

    @cached_property
    def question(self) -> AnyQuestion:
        return _at("markers", self.start, self.seat)

    def read(self) -> None:
        super().read()
        if not self.question.posable:
            raise Problem("markers.nothing-kept")

    def summary(self) -> str:
        working = "\n".join(self.question.working(Words()))
        return f"{type(self).__name__} {self.id}\n{working}\nanswer: {self.question.answer}"
