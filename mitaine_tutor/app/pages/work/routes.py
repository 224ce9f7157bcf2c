"""Which page each route under `work` opens."""

from typing import Any

from ....game import Problem
from ...page import NoMemo, Page
from ...visit import Visit
from .assigned import AssignedCheckpointPage, AssignedLessonPage, AssignedPuzzlePage
from .checklist import AgendaPage, ChecklistPage
from .hand_in import HandInPage
from .setting import SetWorkPage
from .sharing import ProjectPage, SharePage

PAGES: dict[str, type[Page[Any]]] = {
    "": AgendaPage,
    "do": ChecklistPage,
    "learn": AssignedLessonPage,
    "checkpoint": AssignedCheckpointPage,
    "puzzles": AssignedPuzzlePage,
    "hand-in": HandInPage,
    "set": SetWorkPage,
    "share": SharePage,
    "project": ProjectPage,
}


class WorkRoutes(Page[NoMemo]):
    @classmethod
    def suited(cls, visit: Visit, path: list[str]) -> type[Page[Any]]:
        if not (page := PAGES.get("".join(path[:1]))):
            raise Problem("site.no-page", text="/".join(("work", *path)))
        return page
