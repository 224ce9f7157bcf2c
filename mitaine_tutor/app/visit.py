"""What every page can use: the learner's language and storage, the course, and the host."""

from datetime import UTC, date, datetime, tzinfo
from typing import Any
from urllib.parse import quote

from ..course import Course, Lesson
from ..course.text import in_language
from ..explanation import Words
from ..progress.progress import PROGRESS
from ..progress.settings import PACES, Settings
from ..progress.storage import Storage
from ..progress.studies import STUDIES
from .blocks import Block, Link
from .controls import Then, button, timer
from .host import Host


def route_to(*parts: str) -> str:
    return "/".join(quote(part, safe=",:=+~") for part in parts)


class Unconfirmed(Exception):
    """A gesture that would erase something."""


class _AsOpened(Course):
    """The folder as it was when the page opened, so that a gesture reads no disk."""

    listed: list[Lesson] | None = None

    def notebooks(self) -> list[Lesson]:
        if self.listed is None:
            self.listed = super().notebooks()
        return self.listed


class Visit:
    def __init__(self, host: Host, on_site: bool) -> None:
        self.host, self.on_site = host, on_site
        self.course = _AsOpened(host.lessons, host.run_cell)
        self.storage = Storage(host.send)
        self.progress = self.storage.open(PROGRESS)
        self.studies = self.storage.open(STUDIES)
        self.studying = "", ""  # the route and the memo of the step last shown
        self.words = Words()
        self.learner = ""  # the profile's name
        self.wished: str | None = None  # a language that comes before the browser's
        self.zone: tzinfo = UTC
        # These last until the next gesture.
        self.going: tuple[str, str] | None = None  # a route to open as a link does, and its memo
        self.news = ""  # what was just done, in words
        self.confirmed = False

    @property
    def settings(self) -> Settings:
        return self.progress.value.settings

    @property
    def today(self) -> date:
        """The date where the learner is."""
        return datetime.now(self.zone).date()

    def choose(self, **settings: Any) -> None:
        self.progress.change(lambda progress: progress.choose(**settings))

    def speak(self, lang: str) -> None:
        self.words = Words(lang)
        self.choose(lang=self.words.lang)

    def go(self, route: str, memo: str = "") -> None:
        self.going = route, memo

    def tell(self, news: str) -> None:
        self.news = news

    def download(self, name: str, text: str) -> None:
        self.host.send({"type": "download", "name": name, "text": text})

    def pause(self, then: Then) -> Block:
        """Wait before another player's move, at the learner's pace."""
        if delay := PACES[self.settings.pace]:
            return timer(delay, then, reading=True)
        label = self.words("table.next-move")
        return button(label, then, "next-move", "primary next-move", focus=True)

    def confirm(self, what: str) -> None:
        """Stops the gesture to ask. If the learner agrees, it is made again and goes on from here.

        The question is the message `what`, and its answers are `what-no` and `what-yes`.
        """
        if not self.confirmed:
            raise Unconfirmed(what)

    def lesson_link(self, id: str) -> Link | None:
        """None if the course lacks that lesson."""
        for lesson in self.course.lessons():
            if lesson.id == id:
                title = in_language(lesson.title, self.words.lang)
                return Link(self.words("practice.review", title=title), route_to("learn", id))
        return None
