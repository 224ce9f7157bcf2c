"""Cards, groups and moves, with their short text forms."""

import random
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from .problem import Problem

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "Q", "K", "A", "J")  # low to high
SUITS = ("C", "D", "H", "S")
JACK = "J"


class Card(NamedTuple):
    rank: str
    suit: str

    def __str__(self) -> str:
        return self.rank + self.suit

    def __repr__(self) -> str:
        return str(self)


DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
TEN_OF_DIAMONDS = Card("10", "D")


class Group(IntEnum):
    """Cards of one rank; the value is how many."""

    MITTEN = 2
    GLOVE = 3
    SOCK = 4

    def __str__(self) -> str:
        return self.name.lower()


class Move(NamedTuple):
    """A card, played with or without a call."""

    card: Card
    call: Group | None = None

    def __str__(self) -> str:
        return f"{self.card} {self.call}" if self.call else str(self.card)

    def __repr__(self) -> str:
        return str(self)


def of_rank(cards: Iterable[Card], rank: str) -> tuple[Card, ...]:
    return tuple(card for card in cards if card.rank == rank)


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """The cards sorted low to high, as a hand is held."""
    return tuple(sorted(cards, key=DECK.index))


def spell(cards: Iterable[Card | Move]) -> str:
    return " ".join(map(str, cards))


def shuffled(seed: int | str) -> tuple[Card, ...]:
    """The deck for a seed. Links hold seeds, and only `random()` is stable across Pythons."""
    chance = random.Random(seed)
    return stacked(seed) or tuple(sorted(DECK, key=lambda _: chance.random()))


def seed_of(deck: Iterable[Card]) -> int:
    """The seed that gives this very deck: a 1, then two digits a card."""
    return int("1" + "".join(f"{DECK.index(card):02}" for card in deck))


def stacked(seed: int | str) -> tuple[Card, ...]:
    """The deck that `seed_of` wrote in a seed. Any other seed holds none."""
    if not (isinstance(seed, int) and seed // 100 ** len(DECK) == 1):
        return ()
    places = [seed // 100**at % 100 for at in reversed(range(len(DECK)))]
    return tuple(DECK[at] for at in places) if sorted(places) == [*range(len(DECK))] else ()


def check_distinct(cards: Iterable[Card]) -> None:
    seen = set()
    for card in cards:
        if card in seen:
            raise Problem("card-twice", card=card)
        seen.add(card)
