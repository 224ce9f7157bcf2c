"""Which route opens which page. Each is imported when first opened."""

from importlib import import_module
from typing import Any

from ..course.quick_start import next_stop
from ..game import Problem
from .page import Page
from .pages.work.tasks import unfinished
from .visit import Visit

MENU = ("course", "practice", "play", "rules", "referee", "sandbox", "class", "settings")
PAGES = {
    "learn": "lesson.LessonPage",
    "start": "quick_start.QuickStepPage",
    "start/game": "quick_start.FirstGamePage",
    "course": "course.CoursePage",
    "course/end": "lesson_end.LessonEndPage",
    "course/checkpoint": "checkpoint.CheckpointPage",
    "practice": "practice.solving.SolvingPage",
    "practice/themes": "practice.overview.ThemesPage",
    "practice/strength": "practice.overview.StrengthPage",
    "practice/worksheet": "practice.worksheet.WorksheetPage",
    "play": "play.game.GamePage",
    "play/new": "play.new_game.NewGamePage",
    "rules": "rulebook.page.RulebookPage",
    "referee": "referee.page.RefereePage",
    "sandbox": "sandbox.page.SandboxPage",
    "work": "work.routes.WorkRoutes",
    "class": "report.routes.ClassRoutes",
    "table": "table.overview.TablePage",
    "learners": "profiles.ProfilesPage",
    "settings": "settings.SettingsPage",
}


def page_at(*parts: str) -> type[Page[Any]]:
    if not (found := PAGES.get("/".join(parts[:2])) or PAGES.get(parts[0])):
        raise Problem("site.no-page", text=parts[0])
    module, _, name = found.rpartition(".")
    page: type[Page[Any]] = getattr(import_module(f"{__package__}.pages.{module}"), name)
    return page


def front_page(visit: Visit) -> list[str]:
    """Where the empty route leads."""
    if visit.profiles.value.shared:
        return ["course"]  # where the names are in sight
    if waiting := unfinished(visit):
        return waiting[0].assignment.route.split("/")
    stop = next_stop(visit.course.lessons(), visit.progress.value, visit.studies.value)
    return ["start", stop] if stop else ["learn"]
