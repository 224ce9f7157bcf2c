"""The ways to practise, and which route opens which."""

from collections import Counter

from mitaine_tutor.game import Problem
from mitaine_tutor.puzzles.bank import entries
from mitaine_tutor.puzzles.puzzle import KINDS

from ...blocks import Block, heading, link, row
from ...page import Page
from ...visit import Visit
from .modes import MODES
from .overview import StrengthPage, ThemesPage
from .solving import SolvingPage
from .stored import history_of
from .worksheet import WorksheetPage

_SECTIONS: dict[str, type[Page]] = {
    **dict.fromkeys(MODES, SolvingPage),
    "themes": ThemesPage,
    "strength": StrengthPage,
    "worksheet": WorksheetPage,
}
_TABS = ("mix", "themes", "daily", "streak", "retry", "strength", "worksheet")


class PracticePage(Page):
    def __init__(self, visit: Visit, path: list[str], memo: str = "") -> None:
        super().__init__(visit, path)
        self.name, *rest = [part for part in path if part] or ["mix"]
        if self.name not in _SECTIONS:
            raise Problem("site.no-page", text="/".join(("practice", *path)))
        self.section = _SECTIONS[self.name](visit, [self.name, *rest], memo)
        # The address names the puzzle drawn, so that reload and Back return to it.
        # A notebook's home page has no address.
        if visit.name:
            self.path = self.section.path

    def title(self) -> str:
        return self.section.title()

    def memo(self) -> str:
        return self.section.memo()

    def blocks(self) -> list[Block | None]:
        tabs = row(*map(self._tab, _TABS), style="ways no-print")
        return [row(heading(self.title(), 1), tabs, style="spread"), *self.section.blocks()]

    def _tab(self, name: str) -> Block:
        failed = len(history_of(self.visit).failed) if name == "retry" else 0
        label = self.words(f"practice.tab-{name}", count=failed)
        current = name == self.name or (name, self.name) == ("themes", "theme")
        return link(label, f"practice/{name}", style="tab") | {"current": current}

    def __repr__(self) -> str:
        """The puzzle drawn is random, so a notebook keeps the bank's make-up."""
        kinds = Counter(entry.kind for entry in entries())
        return "Practice: " + ", ".join(f"{kinds[kind]} {kind}" for kind in KINDS)
