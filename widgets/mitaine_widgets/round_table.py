"""The table seen from above, with seats to tap: for dealing, and for cutting."""

from collections.abc import Callable, Sequence

from mitaine_tutor.explanation import Words, seat_names
from mitaine_tutor.explanation.seats import relation
from mitaine_tutor.game import Card

from .blocks import Action, Block

Cards = tuple[Card, ...] | int  # face up, or so many face down
Tap = Callable[[int | None], object]  # gets a seat, or None for the pile


def key_of(place: int | None) -> str:
    return "pile" if place is None else f"seat-{place}"


def round_table(
    words: Words,
    hands: Sequence[Cards],
    seat: int,
    tap: Tap | None,
    *,
    pile: tuple[Card, ...] | None = None,
    stock: int = 0,
    lit: Sequence[int | None] = (),
    caption: str = "",
    below: Block | None = None,
) -> Block:
    """With `seat` at the bottom. The places are listed clockwise from its left."""
    players = len(hands)
    names = seat_names(words, players, seat)

    def place(at: int | None, cards: Cards) -> Block:
        backs = cards if isinstance(cards, int) else 0
        shown = [] if isinstance(cards, int) else [str(card) for card in cards]
        return {
            "key": key_of(at),
            "where": "pile" if at is None else relation(at, players, seat),
            "name": words("dealer.pile") if at is None else names[at],
            "count": words("dealer.cards", count=backs + len(shown)) if pile is not None else "",
            "cards": shown,
            "backs": backs,
            "lit": at in lit,
            "act": Action(key_of(at), lambda _: tap(at)) if tap else None,
        }

    clockwise = [(seat + step) % players for step in range(1, players + 1)]
    places = [place(at, hands[at]) for at in clockwise]
    return {
        "type": "round-table",
        "key": "round-table",
        "label": words("table.label"),
        "caption": caption,
        "places": places if pile is None else [*places, place(None, pile)],
        "stock": words("dealer.stock", count=stock) if stock else "",
        "below": below,
    }
