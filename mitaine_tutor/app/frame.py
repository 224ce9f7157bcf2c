"""What surrounds every page: navigation, notices, and the words that the browser needs."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from ..explanation import Words
from ..game import DECK, Problem, Rules
from ..learner.settings import Settings
from ..store.storage import Unreadable
from . import routes
from .blocks import Action, Block, Box, Button, Comforts, Dialog, Heading, Ladder, Link, Para
from .controls import Then, button, items, panel, row, tap
from .house_rules import in_force
from .pages.rulebook.tables import score_table
from .visit import Unanswered, Visit

_LABELS = (
    "brand",
    "menu",
    "skip",
    "home",
    "copied",
    "copy-by-hand",
    "only-here",
    "only-network",
    "only-notebook",
    "open-widgets",
    "loading-widgets",
    "why",
    "more",
    "less",
)
_HEARING = ("last-move", "repeat", "tap-again")


@cache
def labels(lang: str, title: str) -> dict[str, str]:
    said = {label: Words(lang)(f"site.{label}") for label in _LABELS}
    said |= {label: Words(lang)(f"hearing.{label}") for label in _HEARING}
    return said | {"brand": title or said["brand"]}


@cache
def deck(lang: str) -> dict[str, tuple[str, str]]:
    words = Words(lang)
    return {str(card): (words.index(card.rank), words.spoken(card)) for card in DECK}


@lru_cache(maxsize=32)
def menu(lang: str, here: str) -> list[Link]:
    """The four doors. `here` is the present route's `MENU`."""
    return [
        Link(Words(lang)(f"site.door-{name}"), to, "door", current=here in behind, icon=icon)
        for name, icon, to, behind in routes.DOORS
    ]


def comforts(settings: Settings) -> Comforts:
    return Comforts(settings.sounds, settings.aloud, settings.confirm)


def switch(visit: Visit) -> Button:
    other = visit.words.other
    speak = tap("language", lambda: visit.speak(other.lang))
    return Button(other("site.language"), speak, "language", "captioned", "globe", lang=other.lang)


def profiles(visit: Visit) -> Block | None:
    """A button for each learner on the device. Someone alone sees nothing."""
    storage = visit.storage
    names = [
        button(name, partial(storage.turn_to, id), f"profile-{id}", pressed=id == storage.profile)
        for id, name in visit.profiles.items()
    ]
    return Box(names, "row profiles", label=visit.words("profiles.who")) if names[1:] else None


def notices(visit: Visit) -> list[Block]:
    """All that is wrong with the site's settings or with storage."""
    words, storage = visit.words, visit.storage
    said: list[Block] = [] if storage.saving else [Para(words("store.cannot-save"))]
    if visit.bad_defaults:
        said.append(Para(words.problem(visit.bad_defaults)))
    own = [
        e for e in storage.unreadable if storage.profile == e.profile or e.value.scope == "device"
    ]
    for about in dict.fromkeys(each.value.about for each in own):
        said.append(_unreadable(visit, [each for each in own if each.value.about == about]))
    return said


def _unreadable(visit: Visit, pieces: list[Unreadable]) -> Block:
    words, first = visit.words, pieces[0]
    what = words(f"store.about-{first.value.about}", count=0)

    def erase() -> None:
        visit.ask("store.confirm-discard", "yes", lines=[what])
        visit.storage.discard(pieces)

    said = words("store.unopened", what=what, cause=words.problem(first.problem))
    return row(Para(said), button(words("store.discard"), erase, "discard", "quiet"))


_CLOSE = Action("close", lambda _: None)  # any gesture closes a dialog


def question(visit: Visit, asked: Unanswered, answer: Callable[[str], object]) -> Dialog:
    """The keyboard starts on the answer that changes nothing. "Yes" always erases."""
    words, what, facts = visit.words, asked.what, asked.facts
    keep = button(words(f"{what}-no", **facts), lambda: None, "keep", focus=True)
    options = [
        button(words(f"{what}-{option}", **facts), partial(answer, option), key, style)
        for option in asked.options
        for key, style in [("erase", "danger") if option == "yes" else (option, "")]
    ]
    lines = items(*map(Para, asked.lines), style="going") if asked.lines else None
    text = words(what, **facts)
    return Dialog(text, [Para(text, "strong"), lines, row(keep, *options)], _CLOSE)


def reference_button(words: Words, then: Then) -> Button:
    label, name = words("site.points"), words("site.reference")
    return Button(label, tap("reference", then), "reference", "captioned", "points", name=name)


def reference(visit: Visit, rules: Rules) -> Dialog:
    """The ranks and the points."""
    words = visit.words
    ladder = Ladder(words("site.ranks"), [words.index(rank) for rank in reversed(rules.ranks)])
    close = button(words("site.close"), lambda: None, "dismiss", focus=True)
    top = row(Heading(words("site.reference")), close, style="spread")
    order = Para(words("site.call-order"), "quiet")
    rulebook = row(Link(words("site.all-rules"), routes.Rulebook(), "plain", icon="reading"))
    parts = [top, ladder, order, score_table(words, rules), in_force(visit, rules), rulebook]
    return Dialog(words("site.reference"), parts, _CLOSE)


def trouble(words: Words, problem: Problem) -> list[Block]:
    """Stands in for a page that could not open, and says why."""
    return [
        Heading(words("site.trouble"), 1),
        panel(Para(words.problem(problem)), tone="bad"),
        row(Link(words("site.to-course"), routes.Course(), "primary")),
    ]
