"""The message catalogues: Fluent files under locales/, one folder a language."""

import locale
import os
import sys
from collections.abc import Iterable
from decimal import Decimal
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.runtime.types import fluent_number

from ..game import Card, Group, Move, Problem

LANGUAGES = ("en", "fr")
LOCALES = Path(__file__).parents[1] / "locales"
SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
LONGEST_QUOTE = 60
UNGROUPED = range(1000, 10_000)  # written 1000 in a sentence, as on a score sheet
LARGEST_NUMBER = 10**18  # beyond it, plain digits: Babel fails to group more than 25

# Fluent gives up on a sentence with a part of over 2,500 characters, in case a catalogue is
# hostile. The catalogues are ours, and a long part is a user's own text.
resolver.MAX_PART_LENGTH = sys.maxsize


@cache
def _catalogues(lang: str) -> frozenset[str]:
    """The names of a language's catalogues."""
    return frozenset(path.stem for path in (LOCALES / lang).glob("*.ftl"))


@cache
def _bundle(lang: str, catalogue: str) -> FluentBundle:
    """One catalogue's messages, parsed when first used, so that a page pays only for its own."""
    bundle = FluentBundle([lang], use_isolating=False)
    source = (LOCALES / lang / f"{catalogue}.ftl").read_text(encoding="utf-8")
    bundle.add_resource(FluentResource(source))
    return bundle


# Cached, since a page says mostly the same things after every gesture.
@lru_cache(maxsize=2048, typed=True)
def _format(lang: str, key: str, /, **facts: Any) -> tuple[str, str | None]:
    """A message with its facts filled in, and what was lacking, if anything."""
    catalogue, _, name = key.partition(".")
    if catalogue not in _catalogues(lang) or not _bundle(lang, catalogue).has_message(name):
        return "", "no such message"
    bundle = _bundle(lang, catalogue)
    pattern = bundle.get_message(name).value
    assert pattern is not None
    for fact, value in facts.items():
        if type(value) is int and abs(value) in UNGROUPED:
            facts[fact] = fluent_number(value, useGrouping=False)
        elif isinstance(value, int | float) and not abs(value) < LARGEST_NUMBER:
            facts[fact] = str(Decimal(value))
    text, errors = bundle.format_pattern(pattern, facts)
    return str(text), repr(errors[0]) if errors else None


class Words:
    """One language's sentences: `words("lesson.step-of", step=2, steps=6)`.

    A key is `catalogue.message`. Cards and moves among the facts are written as on the table;
    a group is passed as `mitten`, `glove` or `sock`, for the message to select on.
    """

    def __init__(self, lang: str = "en") -> None:
        self.lang = str(lang).lower().replace("_", "-").partition("-")[0]
        if self.lang not in LANGUAGES:
            raise Problem("unknown-language", text=str(lang))

    def __call__(self, key: str, /, **facts: Any) -> str:
        text, lacking = _format(self.lang, key, **self._facts(facts))
        if lacking:
            raise LookupError(f"{self.lang}/{key}: {lacking}")
        return text

    def has(self, key: str, /, **facts: Any) -> bool:
        """Whether `words(key, **facts)` has a sentence: a message that needs no other facts.

        The key may be any string, such as one from a user's file.
        """
        _, lacking = _format(self.lang, key, **self._facts(facts))
        return lacking is None

    @property
    def other(self) -> "Words":
        """The other language's sentences."""
        return Words(next(lang for lang in LANGUAGES if lang != self.lang))

    def _facts(self, facts: dict[str, Any]) -> dict[str, Any]:
        return {name: self._fact(fact) for name, fact in facts.items()}

    def _fact(self, fact: Any) -> Any:
        if isinstance(fact, Card):
            return self.card(fact)
        if isinstance(fact, Move):
            return self.move(fact)
        return str(fact) if isinstance(fact, Group | str) else fact

    def decimals(self, figures: str) -> str:
        """Figures that Python has written, with this language's decimal mark."""
        return figures.replace(".", ",") if self.lang == "fr" else figures

    def index(self, rank: str) -> str:
        """The rank as a card's corner shows it: J, or V in French."""
        return self("cards.index", rank=f"r{rank}") if rank.isalpha() else rank

    def card(self, card: Card) -> str:
        return self.index(card.rank) + SUIT_SIGNS[card.suit]

    def cards(self, cards: Iterable[Card]) -> str:
        return self.join(map(self.card, cards))

    def the_card(self, card: Card) -> str:
        """A card with its article: the 8♣."""
        return self("cards.the-card", card=card, rank=f"r{card.rank}")

    def spoken(self, card: Card) -> str:
        """The card's name in words: 10 of diamonds."""
        return self("cards.spoken", rank=self.rank(card.rank), suit=card.suit)

    def rank(self, rank: str, count: int = 1) -> str:
        """A rank's name: King, or Kings."""
        return self("cards.ranks" if count > 1 else "cards.rank", rank=f"r{rank}", number=rank)

    def a_rank(self, rank: str) -> str:
        """A rank with its article: a King."""
        return self("cards.a-rank", rank=f"r{rank}", name=self.rank(rank))

    def group(self, group: Group, rank: str | None = None) -> str:
        """A group's name, with no article: Mitten, or Mitten of Kings."""
        name = self("cards.group", group=group)
        if rank is None:
            return name
        return self("cards.group-of", name=name, rank=f"r{rank}", ranks=self.rank(rank, 2))

    def a_group(self, group: Group, rank: str | None = None) -> str:
        return self("cards.a-group", group=group, name=self.group(group, rank))

    def the_group(self, group: Group, rank: str | None = None) -> str:
        return self("cards.the-group", group=group, name=self.group(group, rank))

    def move(self, move: Move) -> str:
        card = self.card(move.card)
        return f"{card} {self.group(move.call)}" if move.call else card

    def join(self, items: Iterable[str], conjunction: str = "and") -> str:
        """A list in words: a, b and c. The conjunction is `and` or `or`."""
        *first, last = [*items] or [""]
        return self(f"cards.{conjunction}", first=", ".join(first), last=last) if first else last

    def problem(self, problem: Problem) -> str:
        """Why input was refused. A code is `catalogue.message`, or a message of `problems`."""
        key = problem.code if "." in problem.code else f"problems.{problem.code}"
        facts = dict(problem.facts)
        for name, fact in facts.items():
            if isinstance(fact, Problem):
                facts[name] = self.problem(fact)
            elif name == "text":
                facts[name] = _quotable(fact)
        return self(key, **facts)


def system_language() -> str | None:
    """The language of the person at this computer, if it is set to one of ours."""
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if not setting and sys.platform == "win32":
        setting = locale.getlocale()[0] or ""  # such as French_Canada
    return setting[:2].lower() if setting[:2].lower() in LANGUAGES else None


def signed(points: int) -> str:
    """Points with their sign: +5, −5 or 0."""
    return f"{points:+}".replace("-", "−") if points else "0"


def _quotable(typed: str) -> str:
    """What somebody typed, made short and safe to print."""
    text = "".join(char if char.isprintable() else " " for char in typed[:LONGEST_QUOTE])
    return text + "…" if len(typed) > LONGEST_QUOTE else text
