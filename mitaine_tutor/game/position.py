"""A deal in progress: the hands and the stock, over the table's rules."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from .cards import DECK, Card, Move, check_distinct, shuffled, spell
from .dealing import count_rounds, deal_round, hand_size
from .display import picture
from .notation import Cards, read_card_lists, read_cards, read_move
from .problem import Problem
from .rules import STANDARD, Rules, count_sides
from .table import OPENING_CARDS, IllegalMove, Outcome, Refusal, Table
from .view import View


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    table: Table
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...] = ()
    history: tuple[Outcome, ...] = field(default=(), compare=False)

    @classmethod
    def setup(
        cls,
        hands: Sequence[Cards],
        pile: Cards = "",
        gone: Cards = "",
        opening: bool = False,
        rules: Rules = STANDARD,
    ) -> Position:
        """A position from its cards, the pile bottom first. Seat 0 moves; no more is dealt."""
        return Setup.read(hands, pile, gone, opening).position(rules)

    @classmethod
    def deal(
        cls,
        players: int = 2,
        seed: int | str | None = None,
        deck: Cards | None = None,
        rules: Rules = STANDARD,
    ) -> Position:
        """The first round of a deal, from a seed, a deck dealt from index 0, or chance."""
        count_sides(players)
        if deck is None:
            cards = shuffled(secrets.randbits(64) if seed is None else seed)
        elif seed is not None:
            raise Problem("seed-and-deck")
        else:
            cards = read_cards(deck)
            check_distinct(cards)
            if len(cards) != len(DECK):
                raise Problem("short-deck", count=len(cards))
        hands, pile, stock = deal_round(cards, players, first_round=True)
        return cls(Table.start(players, pile, opening=True, rules=rules), hands, stock)

    @property
    def players(self) -> int:
        return self.table.players

    @property
    def turn(self) -> int:
        return self.table.turn

    @property
    def over(self) -> bool:
        return not any(self.hands)

    @property
    def scores(self) -> list[int]:
        """This deal's points, by side."""
        return list(self.table.scores)

    @property
    def round(self) -> int:
        """The round being played, from 1. A set-up position is the last."""
        left = len(self.stock) // (self.players * hand_size(self.players))
        return count_rounds(self.players) - left

    def legal_moves(self) -> list[Move]:
        return self.table.legal_moves(self.hands[self.turn])

    def judge(self, move: str | Move) -> Outcome | Refusal:
        last = not self.stock and sum(map(len, self.hands)) == 1
        return self.table.judge(read_move(move), self.hands[self.turn], last)

    def play(self, move: str | Move) -> Position:
        outcome = self.judge(move)
        if isinstance(outcome, Refusal):
            raise IllegalMove(outcome)
        card, stock = outcome.move.card, self.stock
        hands = tuple(tuple(held for held in hand if held != card) for hand in self.hands)
        if stock and not any(hands):
            hands, _, stock = deal_round(stock, self.players, first_round=False)
        return Position(outcome.after, hands, stock, (*self.history, outcome))

    def through(self, moves: Iterable[str | Move]) -> tuple[Position, ...]:
        """This position, then the one after each move."""
        return tuple(accumulate(moves, Position.play, initial=self))

    def view(self, seat: int | None = None) -> View:
        """What a seat knows; by default, the seat to play."""
        seat = self.turn if seat is None else seat
        if seat not in range(self.players):
            raise Problem("bad-seat", text=str(seat), last=self.players - 1)
        sizes = tuple(map(len, self.hands))
        return View(seat, self.hands[seat], self.table, sizes, len(self.stock), self.history)

    def __repr__(self) -> str:
        table = self.table
        parts = [f"hands={[spell(hand) for hand in self.hands]}", f"pile={spell(table.pile)!r}"]
        if call := table.standing:
            parts.append(f"call='{call.group} of {call.rank}, seat {call.seat}'")
        return f"<Position {' '.join(parts)} turn={self.turn} scores={self.scores}>"

    def _repr_svg_(self) -> str | None:
        return picture(self)


@dataclass(frozen=True, slots=True)
class Setup:
    """Cards as laid out before play, which may not make a possible position."""

    hands: tuple[tuple[Card, ...], ...]
    pile: tuple[Card, ...] = ()  # bottom first
    gone: tuple[Card, ...] = ()
    opening: bool = False  # the bottom four are the untaken opening pile

    @classmethod
    def read(
        cls, hands: Sequence[Cards], pile: Cards = "", gone: Cards = "", opening: bool = False
    ) -> Setup:
        if isinstance(hands, str):
            raise Problem("hands-not-a-list")
        on_pile, seen, *held = read_card_lists([pile, gone, *hands])
        return cls(tuple(held), on_pile, seen, opening)

    @property
    def dealt(self) -> tuple[Card, ...]:
        """The opening pile's four cards, if it has them all."""
        return self.pile[:OPENING_CARDS] if self.opening and len(self.pile) >= OPENING_CARDS else ()

    def position(self, rules: Rules = STANDARD) -> Position:
        """The position with these cards and seat 0 to move. What cannot be is a `Problem`."""
        table = Table.start(len(self.hands), self.pile, self.gone, self.opening, rules)
        check_distinct(sum(self.hands, self.pile + self.gone))
        sizes = [len(hand) for hand in self.hands]
        if sizes != sorted(sizes, reverse=True) or sizes[0] - sizes[-1] > 1:
            raise Problem("uneven-hands", sizes=", ".join(map(str, sizes)))
        return Position(table, self.hands)
