"""A puzzle: a position, the moves played before the question, and what is asked."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Self

from ..game import (
    DECK,
    STANDARD,
    TEN_OF_DIAMONDS,
    Card,
    Move,
    Outcome,
    Position,
    Problem,
    Rules,
    in_order,
)
from ..game.cards import SUITS
from ..game.dealing import count_rounds, hand_size, packets
from ..game.table import OPENING_CARDS
from .chance import Chance

DECIDE = "decide"  # what a `Moment` asks


@dataclass(frozen=True)
class Puzzle:
    ask: str
    hands: tuple[tuple[Card, ...], ...]
    pile: tuple[Card, ...] = ()
    moves: tuple[Move, ...] = ()
    gone: tuple[Card, ...] = ()
    opening: bool = False
    start: Position | None = None  # a lesson's, which may have rounds behind it and has no id
    rules: Rules = STANDARD  # a `start` has its own
    seat: int | None = None  # whose markers a lesson shows, if not the last mover's

    @property
    def players(self) -> int:
        return len(self.hands)

    @cached_property
    def positions(self) -> tuple[Position, ...]:
        """The start, then the position after each move."""
        laid = self.hands, self.pile, self.gone, self.opening
        return (self.start or Position.setup(*laid, self.rules)).through(self.moves)

    def under(self, rules: Rules) -> Self:
        return replace(self, rules=rules, start=self.start and position_under(self.start, rules))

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


class Moment(Puzzle):
    """A puzzle cut from a whole deal: its opening pile, every move since, and the hands now."""

    @classmethod
    def of(cls, position: Position) -> Self:
        """The moment that a dealt position has reached."""
        opening = position.history[0].before if position.history else position.table
        hands, moves = map(in_order, position.hands), (done.move for done in position.history)
        return cls(
            DECIDE, tuple(hands), opening.pile, tuple(moves), opening=True, rules=opening.rules
        )

    @property
    def deck(self) -> tuple[Card, ...]:
        """A deck that deals it. The rounds still to come are in no real order."""
        players, played = self.players, [move.card for move in self.moves]
        size, deck = players * hand_size(players), list[Card]()
        for first in range(0, min(len(played) + 1, size * count_rounds(players)), size):
            dealt = {None: iter(self.pile)} | {
                seat: iter(in_order([*played[first + seat : first + size : players], *held]))
                for seat, hand in enumerate(self.hands)
                for held in [hand if first + size > len(played) else ()]
            }
            for seat, cards in packets(players, first_round=not first):
                deck += islice(dealt[seat], cards)
        return (*deck, *(card for card in DECK if card not in deck))

    @cached_property
    def positions(self) -> tuple[Position, ...]:
        line = Position.deal(self.players, deck=self.deck, rules=self.rules).through(self.moves)
        whole = self.opening and len(self.pile) == OPENING_CARDS and not self.gone
        if not whole or tuple(map(in_order, line[-1].hands)) != self.hands:
            raise Problem("decide.no-such-deal")
        return line

    def with_other_suits(self, seed: str) -> Self:
        """The same moment to play, with each rank's suits shuffled. The 10 of diamonds stays."""
        chance, other = Chance(seed), {TEN_OF_DIAMONDS: TEN_OF_DIAMONDS}
        for rank in dict.fromkeys(card.rank for card in DECK):
            cards = [card for suit in SUITS if (card := Card(rank, suit)) != TEN_OF_DIAMONDS]
            other |= zip(cards, chance.shuffled(cards), strict=True)
        return replace(
            self,
            hands=tuple(in_order(other[card] for card in hand) for hand in self.hands),
            pile=tuple(other[card] for card in self.pile),
            moves=tuple(Move(other[card], call) for card, call in self.moves),
        )


def of_play(rules: Rules) -> Rules:
    """The rules less those that only say when a game ends, on which no puzzle turns."""
    return replace(rules, target=STANDARD.target, win_at_once=False)


def position_under(position: Position, rules: Rules) -> Position:
    """The same cards at another table. The moves behind it stand, and are scored again."""
    if position.table.rules == rules:
        return position
    table = replace(position.history[0].before if position.history else position.table, rules=rules)
    history: list[Outcome] = []
    for done in position.history:
        history.append(table.resolve(done.move))
        table = history[-1].after
    if history and position.over:
        history[-1] = history[-1].as_last()
        table = history[-1].after
    return replace(position, table=table, history=tuple(history))


def unsuited(cards: Iterable[Card]) -> list[str]:
    return [str(card) if card == TEN_OF_DIAMONDS else card.rank for card in cards]
