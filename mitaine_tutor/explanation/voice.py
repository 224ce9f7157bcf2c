"""Speaking of one move to one viewer."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from ..game import Card, Group
from .explanation import Sentence
from .seats import relation, seat_names
from .words import Words

LONGEST_NAME = 40


@lru_cache(maxsize=2048, typed=True)
def _phrase(lang: str, key: str, /, **facts: Any) -> str:
    return Words(lang)(key, **facts)


class Voice:
    """Words a move by the seat `mover`, and remembers the cards that it has named.

    A message gets `$who` (`you` or `other`) and the mover's `$name`. A name only ever opens a
    sentence, so one that a user typed needs no article, elision or gender.
    """

    def __init__(
        self, lang: str, mover: int, players: int, viewer: int | None, names: Sequence[str] | None
    ) -> None:
        self.words = Words(lang)
        self.named: list[Card] = []
        self.who = "you" if mover == viewer else "other"
        self.name = self.phrase(
            "moves.subject", who=relation(mover, players, viewer), number=mover + 1
        )
        if names and mover < len(names) and mover != viewer:
            typed = "".join(c if c.isprintable() else " " for c in names[mover][:LONGEST_NAME])
            if typed.strip() not in ("", seat_names(self.words, players, viewer)[mover]):
                self.name = " ".join(typed.split())

    def phrase(self, key: str, /, **facts: Any) -> str:
        return _phrase(self.words.lang, key, **facts)

    def say(self, role: str, key: str, /, ruling: bool = False, **facts: Any) -> Sentence:
        text = self.phrase(key, who=self.who, name=self.name, **facts)
        if not text.startswith(f"{self.name} "):
            text = capital(text)
        return Sentence(text, role, ruling)

    def card(self, card: Card) -> str:
        """The 8♣."""
        self.named.append(card)
        return self.phrase("cards.the-card", card=card, rank=f"r{card.rank}")

    def cards(self, cards: Iterable[Card], conjunction: str = "and") -> str:
        return self.words.join(map(self.card, cards), conjunction)

    def rank(self, rank: str) -> str:
        return self.phrase("cards.rank", rank=f"r{rank}", number=rank)

    def ranks(self, rank: str) -> str:
        return self.phrase("cards.ranks", rank=f"r{rank}", number=rank)

    def a_rank(self, rank: str) -> str:
        """A King."""
        return self.phrase("cards.a-rank", rank=f"r{rank}", name=self.rank(rank))

    def group(self, group: Group, rank: str | None = None) -> str:
        """Mitten, or Mitten of Kings."""
        name = self.phrase("cards.group", group=group)
        if rank is None:
            return name
        return self.phrase("cards.group-of", name=name, rank=f"r{rank}", ranks=self.ranks(rank))

    def a_group(self, group: Group, rank: str | None = None) -> str:
        return self.phrase("cards.a-group", group=group, name=self.group(group, rank))

    def the_group(self, group: Group, rank: str | None = None) -> str:
        return self.phrase("cards.the-group", group=group, name=self.group(group, rank))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
