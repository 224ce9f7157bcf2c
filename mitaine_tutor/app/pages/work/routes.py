"""Which page each route under `work` opens."""

from typing import Any

from ...page import Fork, Page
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


class WorkRoutes(Fork):
    name, pages = "work", PAGES
