"""What surrounds every page: navigation, notices, and the words that the browser needs."""

from functools import cache, lru_cache, partial

from ..explanation import Words
from ..game import DECK, Problem, Rules
from .blocks import Action, Block, Box, Button, Dialog, Heading, Ladder, Link, Para
from .controls import Then, button, panel, row, tap
from .house_rules import in_force
from .pages.rulebook.tables import score_table
from .routes import MENU
from .visit import Unconfirmed, Visit

_LABELS = (
    "brand",
    "menu",
    "skip",
    "home",
    "copied",
    "copy-by-hand",
    "only-here",
    "open-widgets",
    "why",
    "more",
    "less",
)


@cache
def labels(lang: str, title: str) -> dict[str, str]:
    said = {label: Words(lang)(f"site.{label}") for label in _LABELS}
    return said | {"brand": title or said["brand"]}


@cache
def deck(lang: str) -> dict[str, tuple[str, str]]:
    words = Words(lang)
    return {str(card): (words.index(card.rank), words.spoken(card)) for card in DECK}


@lru_cache(maxsize=32)
def menu(lang: str, name: str) -> list[Link]:
    here = "course" if name in ("learn", "start", "work") else name
    return [Link(Words(lang)(f"site.nav-{to}"), to, "tab", current=to == here) for to in MENU]


def switch(visit: Visit) -> Button:
    other = visit.words.other
    speak = tap("language", lambda: visit.speak(other.lang))
    return Button(other("site.language"), speak, "language", "quiet", lang=other.lang)


def profiles(visit: Visit) -> Block | None:
    """Someone alone sees nothing."""
    listed, own = visit.profiles.value, visit.storage.profile
    names = [
        button(name, partial(visit.turn_to, id), f"profile-{id}", pressed=id == own)
        for id, name in listed.names.items()
    ]
    return Box(names, "row profiles", label=visit.words("profiles.who")) if listed.shared else None


def notices(visit: Visit) -> list[Block]:
    words = visit.words
    if visit.bad_defaults:
        return [Para(words.problem(visit.bad_defaults))]
    if problem := visit.progress.problem:
        spared = words("progress.spared", cause=words.problem(problem))
        return [row(Para(spared), Link(words("site.nav-settings"), "settings"))]
    troubles = {"cannot-save": not visit.storage.saving, "overtaken": visit.storage.overtaken}
    return [Para(words(f"progress.{name}")) for name, there in troubles.items() if there]


_CLOSE = Action("close", lambda _: None)  # any gesture closes a dialog


def confirmation(visit: Visit, asked: Unconfirmed, agree: Then) -> Dialog:
    words, what = visit.words, asked.what
    question = words(what, **asked.facts)
    keep = button(words(f"{what}-no"), lambda: None, "keep", focus=True)
    erase = button(words(f"{what}-yes"), agree, "erase", "danger")
    return Dialog(question, [Para(question, "strong"), row(keep, erase)], _CLOSE)


def reference_button(words: Words, then: Then) -> Button:
    return button(words("site.reference"), then, "reference", "quiet iconic", icon="ladder")


def reference(visit: Visit, rules: Rules) -> Dialog:
    """The ranks and the points."""
    words = visit.words
    ladder = Ladder(words("site.ranks"), [words.index(rank) for rank in reversed(rules.ranks)])
    close = button(words("site.close"), lambda: None, "dismiss", focus=True)
    top = row(Heading(words("site.reference")), close, style="spread")
    order = Para(words("site.call-order"), "quiet")
    parts = [top, ladder, order, score_table(words, rules), in_force(visit, rules)]
    return Dialog(words("site.reference"), parts, _CLOSE)


def trouble(words: Words, problem: Problem) -> list[Block]:
    """Stands in for a page that could not open, and says why."""
    return [
        Heading(words("site.trouble"), 1),
        panel(Para(words.problem(problem)), tone="bad"),
        row(Link(words("site.to-course"), "course", "primary")),
    ]
