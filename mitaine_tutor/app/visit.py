"""What every page can use: the learner's language and storage, the course, and the host."""

from dataclasses import replace
from datetime import UTC, date, datetime, tzinfo
from typing import Any
from urllib.parse import quote

from ..course import Course, Lesson
from ..explanation import Words
from ..game import STANDARD, Problem, Rules
from ..learner.defaults import Defaults, read_defaults
from ..learner.profiles import PROFILES, Profiles
from ..learner.progress import PROGRESS, Progress
from ..learner.settings import PACES, Settings, check_target
from ..learner.studies import STUDIES, Studies
from ..notebooks.text import in_language
from ..store.storage import Slot, Storage
from .blocks import Block, Link
from .controls import Then, button, timer
from .host import Host


def route_to(*parts: str) -> str:
    return "/".join(quote(part, safe=",:=+~") for part in parts)


class Unconfirmed(Exception):
    """A gesture that would erase something."""

    def __init__(self, what: str, facts: dict[str, Any]) -> None:
        self.what, self.facts = what, facts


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
        self.read_defaults()
        self.studying = "", ""  # the route and the memo of the step last shown
        self.words = Words(self.defaults.lang or "en")
        self.wished: str | None = None  # a language that comes before the browser's
        self.zone: tzinfo = UTC
        # These last until the next gesture.
        self.going: tuple[str, str] | None = None  # a route to open as a link does, and its memo
        self.news = ""  # what was just done, in words
        self.confirmed = False

    def read_defaults(self) -> None:
        self.bad_defaults: Problem | None = None
        try:
            self.defaults = read_defaults(self.host.lessons)
        except Problem as problem:
            self.defaults, self.bad_defaults = Defaults(), problem

    @property
    def progress(self) -> Slot[Progress]:
        return self.storage.open(PROGRESS)

    @property
    def studies(self) -> Slot[Studies]:
        return self.storage.open(STUDIES)

    @property
    def profiles(self) -> Slot[Profiles]:
        return self.storage.open(PROFILES)

    @property
    def learner(self) -> str:
        """The profile's name, if it has one."""
        return self.profiles.value.names.get(self.storage.profile, "")

    @property
    def settings(self) -> Settings:
        """With the site's rules, unless the learner has chosen others."""
        own, site = self.progress.value.settings, self.defaults
        if own.standard or own.table_name or own.rules != STANDARD:
            return own
        return replace(own, rules=site.rules, table_name=site.table_name)

    @property
    def today(self) -> date:
        """The date where the learner is."""
        return datetime.now(self.zone).date()

    def choose(self, **settings: Any) -> None:
        self.progress.change(lambda progress: progress.choose(**settings))

    def adopt(self, rules: Rules, name: str | None = None) -> None:
        """Whoever takes the site's own rules goes on following them, should they change.

        With no `name`, a table keeps any that the learner gave it.
        """
        name = self.progress.value.settings.table_name if name is None else name
        if check_target(rules) == self.defaults.rules and name in ("", self.defaults.table_name):
            self.choose(rules=STANDARD, table_name="", standard=False)
        else:
            self.choose(rules=rules, table_name=name, standard=rules == STANDARD and not name)

    def turn_to(self, profile: str) -> None:
        """The browser then greets the app again, with that profile's values."""
        if self.settings.lang is None and not self.progress.problem:
            self.choose(lang=self.words.lang)  # or the next learner's would become theirs
        self.profiles.change(lambda profiles: profiles.turned_to(profile))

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

    def confirm(self, what: str, **facts: Any) -> None:
        """Stops the gesture to ask. If the learner agrees, it is made again and goes on from here.

        The question is the message `what`, and its answers are `what-no` and `what-yes`.
        """
        if not self.confirmed:
            raise Unconfirmed(what, facts)

    def lesson_link(self, id: str) -> Link | None:
        """None if the course lacks that lesson."""
        for lesson in self.course.lessons():
            if lesson.id == id:
                title = in_language(lesson.title, self.words.lang)
                return Link(self.words("practice.review", title=title), route_to("learn", id))
        return None
