"""For an installed app, which has no address bar and on an iPhone none of Safari's work."""

import re

from ...classroom.conversation import unescaped
from ...game import Problem
from ...store import exports
from .. import routes
from ..blocks import Blocks, Field, Heading, Link, Para
from ..controls import form, live, panel, row, stack, upload
from ..exporting import has_work, take_in
from ..page import NoMemo, Page, page_of
from ..route import LONGEST_ROUTE, Route
from .front import next_page


def route_in(text: str) -> Route:
    """Where the link in a message leads, even if a mail filter has wrapped it."""
    found = re.search(r'#/([^\s&<>"]*)', text) or re.search(r'#/([^\s&<>"]*)', unescaped(text))
    if not found:
        raise Problem("site.no-link")
    return routes.read_route(found[1].rstrip(".,;:!?)»"))


class BringPage(Page[routes.Bring, NoMemo]):
    def title(self) -> str:
        return self.words("site.bring")

    def blocks(self) -> Blocks:
        visit, words = self.visit, self.words
        box = Field("link", words("site.link"), limit=3 * LONGEST_ROUTE)
        importing = upload(words("progress.import"), self._import, "import", exports.LARGEST)
        label = words("site.go-on" if has_work(visit.saved) else "site.start-afresh")
        return [
            stack(
                Heading(self.title(), 1),
                row(Link(label, next_page(visit), "primary")),
                panel(
                    Para(words("site.bring-work")),
                    row(importing),
                    live(Para(visit.news) if visit.news else None, reveal=True),
                ),
                panel(form([box], words("site.open-link"), self._open, "open")),
                style="narrow",
            )
        ]

    def _import(self, file: bytes) -> None:
        self.visit.tell(take_in(self.visit, file))

    def _open(self, text: str) -> None:
        if (route := route_in(text)) == routes.Front():
            route = next_page(self.visit)
        page_of(route).arrive(self.visit, route)
        self.visit.go(route)
