"""Which page each route under `class` opens."""

from typing import Any

from ....game import Problem
from ...page import NoMemo, Page
from ...visit import Visit
from .adding import OfferPage
from .home import ClassPage
from .learner import LearnerPage
from .projector import ProjectorPage

PAGES: dict[str, type[Page[Any]]] = {
    "": ClassPage,
    "work": ClassPage,
    "add": OfferPage,
    "learner": LearnerPage,
    "show": ProjectorPage,
}


class ClassRoutes(Page[NoMemo]):
    @classmethod
    def suited(cls, visit: Visit, path: list[str]) -> type[Page[Any]]:
        if not (page := PAGES.get("".join(path[:1]))):
            raise Problem("site.no-page", text="/".join(("class", *path)))
        return page
