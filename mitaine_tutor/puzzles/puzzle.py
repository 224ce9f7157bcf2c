"""A puzzle: a position, the moves played before the question, and what is asked."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from ..game import TEN_OF_DIAMONDS, Card, Move, Outcome, Position, read_cards, read_move

KINDS = ("count", "name", "legal", "best", "markers", "odds")
ASKS = (*KINDS, "layout")  # a layout is a markers puzzle asked the other way round


@dataclass(frozen=True)
class Puzzle:
    ask: str
    hands: tuple[tuple[Card, ...], ...]
    pile: tuple[Card, ...] = ()
    moves: tuple[Move, ...] = ()
    gone: tuple[Card, ...] = ()
    opening: bool = False

    @classmethod
    def setup(
        cls,
        ask: str,
        hands: Sequence[str],
        pile: str = "",
        moves: Iterable[str] = (),
        gone: str = "",
        opening: bool = False,
    ) -> Puzzle:
        """A puzzle from text, as for `Position.setup`."""
        held, played = tuple(map(read_cards, hands)), tuple(map(read_move, moves))
        return cls(ask, held, read_cards(pile), played, read_cards(gone), opening)

    @property
    def kind(self) -> str:
        return "markers" if self.ask == "layout" else self.ask

    @property
    def players(self) -> int:
        return len(self.hands)

    @cached_property
    def positions(self) -> tuple[Position, ...]:
        """The start, then the position after each move."""
        start = Position.setup(self.hands, self.pile, self.gone, self.opening)
        return tuple(accumulate(self.moves, Position.play, initial=start))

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
