"""What surrounds every page: navigation, notices, and the words that the browser needs."""

from functools import cache, lru_cache

from ..explanation import LANGUAGES, Words
from ..game import DECK, Problem
from .blocks import Block, Button, Heading, Link, Para
from .controls import panel, row, tap
from .routes import MENU
from .visit import Visit

_LABELS = ("brand", "menu", "skip", "home", "copied", "copy-by-hand")


@cache
def labels(lang: str) -> dict[str, str]:
    return {label: Words(lang)(f"site.{label}") for label in _LABELS}


@cache
def deck(lang: str) -> dict[str, tuple[str, str]]:
    words = Words(lang)
    return {str(card): (words.index(card.rank), words.spoken(card)) for card in DECK}


@lru_cache(maxsize=32)
def menu(lang: str, name: str) -> list[Link]:
    here = "course" if name in ("learn", "start") else name
    return [Link(Words(lang)(f"site.nav-{to}"), to, "tab", current=to == here) for to in MENU]


def other_language(words: Words) -> Words:
    return Words(next(lang for lang in LANGUAGES if lang != words.lang))


def switch(visit: Visit) -> Button:
    other = other_language(visit.words)
    speak = tap("language", lambda: visit.speak(other.lang))
    return Button(other("site.language"), speak, "language", "quiet", lang=other.lang)


def notices(visit: Visit) -> list[Block]:
    words = visit.words
    if problem := visit.progress.problem:
        spared = words("progress.spared", cause=words.problem(problem))
        return [row(Para(spared), Link(words("site.nav-settings"), "settings"))]
    return [] if visit.storage.saving else [Para(words("progress.cannot-save"))]


def trouble(words: Words, problem: Problem) -> list[Block]:
    """Stands in for a page that could not open, and says why."""
    return [
        Heading(words("site.trouble"), 1),
        panel(Para(words.problem(problem)), tone="bad"),
        row(Link(words("site.to-course"), "course", "primary")),
    ]
