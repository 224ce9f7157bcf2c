"""Who deals, who gets which cards, and in what order."""

from collections.abc import Iterable
from typing import NamedTuple

from .cards import DECK, Card
from .rules import STANDARD, Rules
from .table import OPENING_CARDS

PASSES = 2


class Packet(NamedTuple):
    seat: int | None  # None for the opening pile
    size: int


def cut_winner(cards: Iterable[Card], rules: Rules = STANDARD) -> int | None:
    """Which of the cards cut wins the first deal: the highest rank. None if two share it."""
    heights = [rules.ranks.index(card.rank) for card in cards]
    best = max(heights)
    return heights.index(best) if heights.count(best) == 1 else None


def hand_size(players: int) -> int:
    return 8 if players == 3 else 6


def count_rounds(players: int) -> int:
    return (len(DECK) - OPENING_CARDS) // (players * hand_size(players))


def packets(players: int, first_round: bool) -> tuple[Packet, ...]:
    """A round's packets as they are dealt. The pile's come just before the dealer's own."""
    one_pass = [Packet(seat, hand_size(players) // PASSES) for seat in range(players)]
    if first_round:
        one_pass.insert(-1, Packet(None, OPENING_CARDS // PASSES))
    return tuple(one_pass * PASSES)


class Round(NamedTuple):
    hands: tuple[tuple[Card, ...], ...]
    pile: tuple[Card, ...]
    stock: tuple[Card, ...]


def deal_round(stock: tuple[Card, ...], players: int, first_round: bool) -> Round:
    dealt: dict[int | None, tuple[Card, ...]] = dict.fromkeys((None, *range(players)), ())
    for seat, size in packets(players, first_round):
        dealt[seat] += stock[:size]
        stock = stock[size:]
    return Round(tuple(dealt[seat] for seat in range(players)), dealt[None], stock)
