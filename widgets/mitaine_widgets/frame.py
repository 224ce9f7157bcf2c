"""What surrounds every page: navigation, notices, and the words that the browser needs."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.game import DECK, Problem

from .blocks import Block, button, heading, link, panel, row, text
from .page import PAGES, Page

if TYPE_CHECKING:
    from .visit import Visit

_LABELS = ("brand", "menu", "skip", "home", "copied", "copy-by-hand")


def frame(visit: Visit) -> dict[str, Any]:
    words = visit.words
    other = Words(next(lang for lang in LANGUAGES if lang != words.lang))
    here = "course" if visit.name == "learn" else visit.name
    key, problem = visit.problem or ("", None)
    return {
        "site": visit.on_site,
        "away": bool(visit.name),
        "lang": words.lang,
        "theme": visit.settings.theme,
        "title": visit.page.title(),
        "labels": {label: words(f"site.{label}") for label in _LABELS},
        "deck": _deck(words.lang),
        "nav": [
            {"route": name, "label": words(f"site.nav-{name}"), "current": name == here}
            for name in PAGES
            if name != "learn"
        ],
        "switch": button(
            other("site.language"), lambda: visit.speak(other.lang), key="language", style="quiet"
        )
        | {"lang": other.lang},
        "notices": _notices(visit),
        "problem": problem and {"key": key, "text": words.problem(problem)},
        "blocks": [block for block in visit.page.blocks() if block],
    }


@cache
def _deck(lang: str) -> dict[str, tuple[str, str]]:
    """Each card's corner index and spoken name."""
    words = Words(lang)
    return {str(card): (words.index(card.rank), words.spoken(card)) for card in DECK}


def _notices(visit: Visit) -> list[Block]:
    words = visit.words
    if problem := visit.progress.problem:
        spared = words("progress.spared", cause=words.problem(problem))
        return [row(text(spared), link(words("site.nav-settings"), "settings"))]
    return [] if visit.storage.saving else [text(words("progress.cannot-save"))]


class TroublePage(Page):
    """Stands in for a page that could not open, and says why."""

    def __init__(self, visit: Visit, path: list[str], problem: Problem) -> None:
        super().__init__(visit, path)
        self.problem = problem

    def title(self) -> str:
        return self.words("site.trouble")

    def blocks(self) -> list[Block | None]:
        return [
            heading(self.title(), 1),
            panel(text(self.words.problem(self.problem)), tone="bad"),
            row(link(self.words("site.to-course"), "course", style="primary")),
        ]
