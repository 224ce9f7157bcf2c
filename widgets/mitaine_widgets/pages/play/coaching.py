"""What the coach says about the learner's turn."""

from collections.abc import Callable

from mitaine_tutor.game import Card, Move, View

from ...blocks import Block
from ...visit import Visit


class Coaching:
    view: View | None = None
    refused: Move | None = None
    lit: tuple[Card, ...] = ()

    def __init__(self, visit: Visit, play: Callable[[Move], None]) -> None:
        self.visit, self.play = visit, play

    def follow(self, view: View) -> None:
        if view != self.view:
            self.view, self.refused = view, None

    def attempt(self, move: Move) -> None:
        if self.view and move in self.view.legal_moves():
            self.play(move)
        else:
            self.refused = move

    def said(self) -> Block | None:
        return None

    head_start = hint_button = said

    def aids(self) -> list[Block | None]:
        return []

    choices = aids
