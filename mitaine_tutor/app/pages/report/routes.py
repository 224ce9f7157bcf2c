"""Which page each route under `class` opens."""

from typing import Any

from ...page import Fork, Page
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


class ClassRoutes(Fork):
    name, pages = "class", PAGES
