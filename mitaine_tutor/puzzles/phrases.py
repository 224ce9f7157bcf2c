"""Cards, groups and moves with their articles."""

from collections.abc import Sequence

from ..explanation import Words
from ..game import Card, Group, Outcome


def the_card(words: Words, card: Card) -> str:
    return words("cards.the-card", card=card, rank=f"r{card.rank}")


def a_rank(words: Words, rank: str) -> str:
    return words("cards.a-rank", rank=f"r{rank}", name=words.rank(rank))


def a_group(words: Words, group: Group, rank: str) -> str:
    return words("cards.a-group", group=group, name=words.group(group, rank))


def watched(words: Words, outcome: Outcome, seats: Sequence[str]) -> str:
    """A move as it is seen and heard, with no word of what it does."""
    card, call = outcome.move
    if call is None:
        return words("puzzles.plays", seat=seats[outcome.seat], card=card)
    called = a_group(words, call, card.rank)
    return words("puzzles.calls", seat=seats[outcome.seat], card=card, call=called)
