"""Speaking of one move to one viewer."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from ..game import Card
from .explanation import Sentence
from .seats import in_sentence, relation, seat_names
from .words import Words

LONGEST_NAME = 40


@lru_cache(maxsize=2048, typed=True)
def _phrase(lang: str, key: str, /, **facts: Any) -> str:
    return Words(lang)(key, **facts)


class Voice:
    """Words a move by the seat `mover`, and remembers the cards named and the rules relied on.

    A message gets `$who` (`you` or `other`) and the mover's `$name`. A name only ever opens a
    sentence, so one that a user typed needs no article, elision or gender.
    """

    def __init__(
        self, lang: str, mover: int, players: int, viewer: int | None, names: Sequence[str] | None
    ) -> None:
        self.words = Words(lang)
        self.named: list[Card] = []
        self.changes: list[str] = []  # as in `Explanation`
        self._seating = players, viewer, names
        self.who = "you" if mover == viewer else "other"
        self.name = self.phrase(
            "moves.subject", who=relation(mover, players, viewer), number=mover + 1
        )
        if names and mover < len(names) and mover != viewer:
            typed = "".join(c if c.isprintable() else " " for c in names[mover][:LONGEST_NAME])
            if typed.strip() not in ("", seat_names(self.words, players, viewer)[mover]):
                self.name = in_sentence(self.words, " ".join(typed.split()))

    def about(self, seat: int) -> "Voice":
        """The voice for a sentence about another player, in the same explanation."""
        other = Voice(self.words.lang, seat, *self._seating)
        other.named, other.changes = self.named, self.changes
        return other

    def phrase(self, key: str, /, **facts: Any) -> str:
        return _phrase(self.words.lang, key, **facts)

    def say(self, role: str, key: str, /, ruling: bool = False, **facts: Any) -> Sentence:
        text = self.phrase(key, who=self.who, name=self.name, **facts)
        if not text.startswith(f"{self.name} "):
            text = capital(text)
        return Sentence(text, role, ruling)

    def card(self, card: Card) -> str:
        """A card as a sentence names it, "the 8♣", and noted to be lit up."""
        self.named.append(card)
        return self.words.the_card(card)

    def cards(self, cards: Iterable[Card], conjunction: str = "and") -> str:
        return self.words.join(map(self.card, cards), conjunction)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
