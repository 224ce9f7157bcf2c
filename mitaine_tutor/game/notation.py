"""Reading cards and moves from text."""

from collections.abc import Iterable

from .cards import DECK, Card, Group, Move
from .problem import Problem

Cards = str | Iterable[str | Card]

_CARDS = {str(card): card for card in DECK}
_GROUPS = {str(group): group for group in Group}


def read_card(text: str | Card) -> Card:
    if isinstance(text, Card):
        return text
    if card := _CARDS.get(text.strip().upper()):
        return card
    raise Problem("unreadable-card", text=text)


def read_cards(cards: Cards) -> tuple[Card, ...]:
    return tuple(map(read_card, cards.split() if isinstance(cards, str) else cards))


def read_move(text: str | Card | Move) -> Move:
    if isinstance(text, Move):
        return text
    if isinstance(text, Card):
        return Move(text)
    match text.lower().split():
        case [_]:
            return Move(read_card(text))
        case [card, call] if call in _GROUPS:
            return Move(read_card(card), _GROUPS[call])
    raise Problem("unreadable-move", text=text)
