"""A puzzle: a position, the moves played before the question, and what is asked."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from ..game import STANDARD, TEN_OF_DIAMONDS, Card, Move, Outcome, Position, Rules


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

    def under(self, rules: Rules) -> "Puzzle":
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
