"""What the tutor says about a move."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from ..game import Card, Kind, Marker, Refused
from .drawing import explanation_html
from .words import Words


class Sentence(NamedTuple):
    text: str
    role: str = "what"  # what, why, near-miss, allowed, stake, threat, leftovers or markers
    ruling: bool = False  # ours, where the sources are silent


class Item(NamedTuple):
    """One line of the points, in words."""

    label: str
    points: int
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Explanation:
    legal: bool
    kind: Kind | Refused
    points: int
    title: str  # the move's name: "Double Mitten"
    sentences: tuple[Sentence, ...]
    items: tuple[Item, ...]
    markers: tuple[Marker, ...]
    cards: tuple[Card, ...]  # those that it names, to light up
    rule: str  # the rulebook section that decides
    lang: str
    text: str  # all of it, as plain text
    _reworded: "Callable[[str], Explanation] | None" = field(
        default=None, compare=False, repr=False
    )
    # The house rules, or `points`, that it rests on: another table could have it otherwise.
    changes: tuple[str, ...] = field(default=(), repr=False)

    def in_language(self, lang: str) -> "Explanation":
        """The same move, explained to the same viewer."""
        return self._reworded(lang) if self._reworded and lang != self.lang else self

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        words = Words(self.lang)
        text = " ".join(
            words("moves.ruling", text=said.text.removesuffix(".")) if said.ruling else said.text
            for said in self.sentences
        )
        items = [(item.label, item.points) for item in self.items]
        return explanation_html(
            words,
            self.title,
            text,
            legal=self.legal,
            points=self.points,
            items=items,
            cards=self.cards,
        )
