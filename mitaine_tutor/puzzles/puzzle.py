"""A puzzle: a position, the moves played before the question, and what is asked."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ..game import TEN_OF_DIAMONDS, Card, Move, Outcome, Position


@dataclass(frozen=True)
class Puzzle:
    ask: str
    hands: tuple[tuple[Card, ...], ...]
    pile: tuple[Card, ...] = ()
    moves: tuple[Move, ...] = ()
    gone: tuple[Card, ...] = ()
    opening: bool = False
    start: Position | None = None  # a lesson's, which may have rounds behind it and has no id

    @property
    def players(self) -> int:
        return len(self.hands)

    @cached_property
    def positions(self) -> tuple[Position, ...]:
        """The start, then the position after each move."""
        start = self.start or Position.setup(self.hands, self.pile, self.gone, self.opening)
        return start.through(self.moves)

    @property
    def position(self) -> Position:
        """Where the question is asked."""
        return self.positions[-1]

    @property
    def history(self) -> tuple[Outcome, ...]:
        return self.position.history

    @property
    def shape(self) -> str:
        """The same for puzzles that differ only by suits, the 10 of diamonds aside."""
        hands = (" ".join(sorted(unsuited(hand))) for hand in self.hands)
        return "/".join((*hands, self.public_shape))

    @property
    def public_shape(self) -> str:
        """The shape of the pile and the moves alone."""
        cards = unsuited((*self.pile, *(move.card for move in self.moves)))
        calls = "".join(str(int(move.call or 0)) for move in self.moves)
        return f"{self.players}/{' '.join(cards)}/{calls}"


def unsuited(cards: Iterable[Card]) -> list[str]:
    return [str(card) if card == TEN_OF_DIAMONDS else card.rank for card in cards]
