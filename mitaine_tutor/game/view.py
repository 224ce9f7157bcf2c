"""What one seat knows."""

from dataclasses import dataclass, field

from .cards import Card, Move
from .table import Outcome, Refusal, Table


@dataclass(frozen=True, slots=True)
class View:
    """A seat's own hand and the public facts: all that bots, hints and explanations may use."""

    seat: int
    hand: tuple[Card, ...]
    table: Table
    hand_sizes: tuple[int, ...]
    stock_size: int  # cards still to be dealt in this deal
    history: tuple[Outcome, ...] = field(repr=False)

    @property
    def unseen(self) -> tuple[Card, ...]:
        return tuple(card for card in self.table.unseen if card not in self.hand)

    def legal_moves(self) -> list[Move]:
        """This seat's moves; none when it is not its turn."""
        return self.table.legal_moves(self.hand) if self.table.turn == self.seat else []

    def judge(self, move: Move) -> Outcome | Refusal:
        """What a move of this seat's would do, on its turn."""
        return self.table.judge(move, self.hand, self.stock_size + sum(self.hand_sizes) == 1)
