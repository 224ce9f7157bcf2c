"""What every page is, and which route opens which."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from mitaine_tutor.explanation import Words
from mitaine_tutor.game import Problem

from .blocks import Block

if TYPE_CHECKING:
    from .visit import Visit

# A route's first part, and its page. Each is imported when first opened.
PAGES = {
    "learn": "lesson.LessonPage",
    "course": "course.CoursePage",
    "practice": "practice.PracticePage",
    "play": "play.PlayPage",
    "rules": "rulebook.RulebookPage",
    "referee": "referee.RefereePage",
    "sandbox": "sandbox.SandboxPage",
    "settings": "settings.SettingsPage",
}


class Page:
    """Holds a page's state, and describes it afresh after every gesture.

    `path` is the route after the page's name. `memo` is what this page's own `memo()` last gave
    at this place in the browser's history, after a reload or Back. Both are untrusted.
    """

    def __init__(self, visit: Visit, path: list[str], memo: str = "") -> None:
        self.visit = visit
        self.path = path

    @property
    def words(self) -> Words:
        return self.visit.words

    def title(self) -> str:
        raise NotImplementedError

    def blocks(self) -> list[Block | None]:
        raise NotImplementedError

    def memo(self) -> str:
        return ""

    def __repr__(self) -> str:
        """The text that a notebook keeps as this page's output."""
        return self.title()


def page_named(name: str) -> type[Page]:
    if name not in PAGES:
        raise Problem("site.no-page", text=name)
    module, page = PAGES[name].split(".")
    found: type[Page] = getattr(import_module(f"{__package__}.pages.{module}"), page)
    return found
