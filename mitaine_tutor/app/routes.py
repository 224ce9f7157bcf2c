"""Which route opens which page. Each is imported when first opened."""

from importlib import import_module
from typing import Any

from ..game import Problem
from .page import Page

MENU = ("course", "practice", "play", "rules", "referee", "sandbox", "settings")
PAGES = {
    "learn": "lesson.LessonPage",
    "course": "course.CoursePage",
    "practice": "practice.solving.SolvingPage",
    "practice/themes": "practice.overview.ThemesPage",
    "practice/strength": "practice.overview.StrengthPage",
    "practice/worksheet": "practice.worksheet.WorksheetPage",
    "play": "play.game.GamePage",
    "play/new": "play.new_game.NewGamePage",
    "rules": "rulebook.page.RulebookPage",
    "referee": "referee.page.RefereePage",
    "sandbox": "sandbox.page.SandboxPage",
    "settings": "settings.SettingsPage",
}


def page_at(*parts: str) -> type[Page[Any]]:
    if not (found := PAGES.get("/".join(parts[:2])) or PAGES.get(parts[0])):
        raise Problem("site.no-page", text=parts[0])
    module, _, name = found.rpartition(".")
    page: type[Page[Any]] = getattr(import_module(f"{__package__}.pages.{module}"), name)
    return page
