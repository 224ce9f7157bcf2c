"""What every page can use: the learner's language and storage, the course, and the host."""

from collections.abc import Collection, Mapping, Sequence
from copy import copy
from dataclasses import replace
from datetime import UTC, date, datetime, tzinfo
from typing import Any

from ..course import Course, Lesson
from ..explanation import Words
from ..game import STANDARD, Problem, Rules
from ..learner.defaults import Defaults, read_defaults
from ..learner.profiles import profile_names
from ..learner.progress import Progress
from ..learner.settings import PACES, SETTINGS, Settings, check_target
from ..notebooks.text import in_language
from ..store.storage import Saved, Storage
from ..store.values import Value
from . import routes
from .blocks import Block, Link
from .controls import Then, button, timer
from .host import Host
from .rooms import Rooms
from .route import Route


class Unanswered(Exception):
    """Stops a gesture to ask the learner something. See `Visit.ask`."""

    def __init__(
        self, what: str, options: Sequence[str], lines: Sequence[str], facts: dict[str, Any]
    ) -> None:
        self.what, self.options, self.lines, self.facts = what, options, lines, facts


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
        self.rooms = Rooms()
        self.studying: tuple[Route, str] | None = (
            None  # the route and the memo of the step last shown
        )
        self.words = Words(self.defaults.lang or "en")
        self.wished: str | None = None  # a language that comes before the browser's
        self.zone: tzinfo = UTC
        self.installed = False  # as an app, which has no address bar
        # These last until the next gesture.
        self.going: tuple[Route, str, bool] | None = None  # as `go` was given
        self.news = ""  # what was just done, in words
        self.answers: list[str] = []  # to the questions that the gesture asks, in order

    def scratch_copy(self) -> "Visit":
        """The same visit, but nothing done in it is saved or sent."""
        twin = copy(self)
        twin.host = replace(self.host, send=lambda _: None)
        twin.storage = self.storage.scratch_copy()
        twin.rooms = self.rooms.scratch_copy()
        return twin

    def read_defaults(self) -> None:
        self.bad_defaults: Problem | None = None
        try:
            self.defaults = read_defaults(self.host.lessons)
        except Problem as problem:
            self.defaults, self.bad_defaults = Defaults(), problem

    @property
    def saved(self) -> Saved:
        """The values of the learner whose turn it is."""
        return self.storage.of(self.storage.profile)

    @property
    def progress(self) -> Progress:
        return Progress(self.saved)

    @property
    def learner(self) -> str:
        """The profile's name, if it has one."""
        return profile_names(self.storage)[self.storage.profile]

    @property
    def profiles(self) -> dict[str, str]:
        """What each learner on the device is called, by id."""
        unnamed = self.words("profiles.unnamed")
        return {id: name or unnamed for id, name in profile_names(self.storage).items()}

    @property
    def settings(self) -> Settings:
        return self.in_force(self.saved.chosen(SETTINGS))

    def in_force(self, own: Settings) -> Settings:
        """These settings with the site's rules, unless others were chosen."""
        if own.standard or own.table_name or own.rules != STANDARD:
            return own
        return replace(own, rules=self.defaults.rules, table_name=self.defaults.table_name)

    @property
    def today(self) -> date:
        """The date where the learner is."""
        return datetime.now(self.zone).date()

    def choose(self, **settings: Any) -> None:
        self.saved.choose(SETTINGS, **settings)

    def adopt(self, rules: Rules, name: str | None = None) -> None:
        """Makes these the learner's rules. With no `name`, their table keeps any that it has.

        Whoever takes the site's own rules goes on following them, should they change.
        """
        name = self.saved.chosen(SETTINGS).table_name if name is None else name
        if check_target(rules) == self.defaults.rules and name in ("", self.defaults.table_name):
            self.choose(rules=STANDARD, table_name="", standard=False)
        else:
            self.choose(rules=rules, table_name=name, standard=rules == STANDARD and not name)

    def speak(self, lang: str) -> None:
        self.words = Words(lang)
        self.choose(lang=self.words.lang)

    def go(self, route: Route, memo: str = "", apart: bool = False) -> None:
        """Opens a route as a link does. With `apart`, even this page's own is a step for Back."""
        self.going = route, memo, apart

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

    def ask(self, what: str, *options: str, lines: Sequence[str] = (), **facts: Any) -> str:
        """Stops the gesture to ask. Given an answer, it is made again and goes on from here.

        The question is the message `what`. Its answers are `what-no`, which drops the gesture,
        and `what-OPTION`.
        """
        if not self.answers:
            raise Unanswered(what, options, lines, facts)
        return self.answers.pop(0)

    def confirm(self, what: str, **facts: Any) -> None:
        self.ask(what, "yes", **facts)

    def erase(
        self,
        what: str,
        going: Mapping[Value[Any], Collection[str] | None],
        profile: str | None = None,
        **facts: Any,
    ) -> None:
        """Erases these keys of each value, or with None all of it, after listing what would go."""
        saved = self.saved if profile is None else self.storage.of(profile)
        saved.load(*going)
        sizes: dict[str, list[int]] = {}
        for value, keys in going.items():
            sizes.setdefault(value.about, []).append(len(saved[value] if keys is None else keys))
        # Of the values about one thing, the first gives its count.
        lines = [self.words(f"store.about-{k}", count=n[0]) for k, n in sizes.items() if any(n)]
        self.ask(what, "yes", lines=lines, **facts)
        for value, keys in going.items():
            if keys is None or keys:
                saved.erase(value, keys)

    def lesson_link(self, id: str) -> Link | None:
        """A link to review a lesson, or None if the course lacks it."""
        for lesson in self.course.lessons():
            if lesson.id == id:
                title = in_language(lesson.title, self.words.lang)
                return Link(self.words("practice.review", title=title), routes.Learn(id))
        return None
