"""What the steps in which the learner plays cards have in common."""

from typing import TypeVar

from mitaine_tutor.course.step import Scene
from mitaine_tutor.explanation import seat_names
from mitaine_tutor.game import Move, Position

from ..blocks import Block, button
from ..telling import history
from .exercise import Exercise

S = TypeVar("S", bound=Scene)


class TurnsExercise(Exercise[S]):
    positions: list[Position]

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def _own_turns(self) -> list[int]:
        """Where in `positions` the learner made each move."""
        raise NotImplementedError

    def _undo(self) -> None:
        raise NotImplementedError

    def right_move(self) -> Move | None:
        """None unless it is the learner's turn."""
        raise NotImplementedError

    def tools(self) -> list[Block | None]:
        undo = self._undo if self._own_turns else None
        return [button(self.words("table.undo"), undo, key="undo", icon="undo", repeats=True)]

    def footer(self) -> Block | None:
        names = seat_names(self.words, self.position.players, self.step.seat)
        return history(self.words, self.position.history, names)

    def answer(self) -> str:
        if not (move := self.right_move()):
            return self.words("lesson.answer-wait")
        if not move.call:
            return self.words("lesson.answer-play", card=move.card)
        name = self.words.group(move.call).capitalize()
        return self.words("lesson.answer-call", name=name, card=move.card)
