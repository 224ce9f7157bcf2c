"""One learner's visit: the page that is open, and what the browser's messages do to it."""

from __future__ import annotations

import json
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta, timezone
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from traitlets.log import get_logger

from mitaine_tutor.course import Course, Progress, Settings
from mitaine_tutor.course.settings import PACES
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.game import Problem

from .blocks import Action, Block, button, timer
from .frame import TroublePage, frame
from .page import Page, page_named
from .storage import Format, Send, Storage

PROGRESS = Format("progress", Progress(), Progress.read, Progress.write)
LONGEST_ROUTE = 8_000
LONGEST_MEMO = 20_000
Opener = Callable[["Visit", list[str], str], Page]


def route_to(*parts: str) -> str:
    return "/".join(quote(part, safe=",:=+~") for part in parts)


class Visit:
    """Messages are untrusted: they can only name an action that the page now offers.

    `home` opens the empty route. On the site it is None, and the first lesson opens.
    """

    name: str  # the route's first part
    page: Page

    def __init__(self, send: Send, lessons: Path, home: Opener | None = None) -> None:
        self._send, self._home = send, home
        self.course = Course(lessons)
        self.storage = Storage(send)
        self.progress = self.storage.open(PROGRESS)
        self.words = Words()
        self._zone = UTC
        self.problem: tuple[str, Problem] | None = None  # with the key of the action at fault
        self._actions: dict[str, Action] = {}
        self._serial = 0  # counts the learner's gestures; one aimed at an earlier count is stale
        self._drawn = 0
        self._opened = 0
        self._pushes = 0
        self._heard = 0  # the number of the browser's latest message
        self._open("", "")

    @property
    def settings(self) -> Settings:
        return self.progress.value.settings

    @property
    def route(self) -> str:
        return route_to(self.name, *self.page.path)

    @property
    def today(self) -> date:
        """The date where the learner is."""
        return datetime.now(self._zone).date()

    @property
    def on_site(self) -> bool:
        return self._home is None

    def choose(self, **settings: Any) -> None:
        self.progress.change(lambda progress: progress.choose(**settings))

    def speak(self, lang: str) -> None:
        self.words = Words(lang)
        self.choose(lang=self.words.lang)

    def go(self, route: str) -> None:
        """Open another page, as a link does."""
        self._pushes += 1
        self._open(route, "")

    def download(self, name: str, text: str) -> None:
        self._send({"type": "download", "name": name, "text": text})

    def pause(self, then: Callable[[], object]) -> Block:
        """Wait before another player's move, at the learner's pace."""
        if delay := PACES[self.settings.pace]:
            return timer(delay, then) | {"reading": True}
        label = self.words("table.next-move")
        return button(label, then, key="next-move", style="primary next-move", focus=True)

    def receive(self, message: Any) -> bool:
        """Act on a message. Says whether the page must be drawn again."""
        match message:
            case {"type": "written", "name": str(name), "number": int(n), "saved": bool(saved)}:
                was_saving = self.storage.saving
                self.storage.written(name, n, saved)
                return self.storage.saving != was_saving
            case {"type": "found", "value": value}:
                self._guarded("", lambda: self._found(value))
            case {"type": "hello"}:
                self._guarded("", lambda: self._greet(message))
            case {"type": "go", "route": str(route), "memo": str(memo)}:
                self._pushes += message.get("push") is True
                self._open(route, memo)
            case {"type": "act", "serial": int(serial), "key": str(key)}:
                if serial == self._serial and key in self._actions:
                    self._act(key, message.get("value"))
            case _:
                return False
        if isinstance(number := message.get("n"), int):
            self._heard = number
        return True

    def draw(self) -> str:
        """The page's description, as JSON."""
        self._drawn += 1
        try:
            return self._describe()
        except Exception as error:
            self.page = TroublePage(self, self.page.path, self._as_problem(error))
            return self._describe()

    def _describe(self) -> str:
        actions: dict[str, Action] = {}

        def offer(action: Action) -> str:
            key = f"timer-{self._drawn}" if action.timed else action.key
            while key in actions:
                key += "+"
            actions[key] = action
            return key

        counts = {"serial": self._serial, "heard": self._heard, "opened": self._opened}
        place = {"route": self.route, "memo": self.page.memo(), "pushes": self._pushes}
        text = json.dumps({**frame(self), **counts, **place}, default=offer)
        self._actions = actions
        return text

    def _greet(self, hello: dict[str, Any]) -> None:
        match hello:
            case {"stored": list(stored), "saving": bool(saving), "languages": list(languages)}:
                self.storage.saving = saving
                for value in stored:
                    self._found(value)
                wishes = (hello.get("lang"), self.settings.lang, *languages[:20])
                spoken = (wish[:2].lower() for wish in wishes if isinstance(wish, str))
                self.words = Words(next((lang for lang in spoken if lang in LANGUAGES), "en"))
        if isinstance(west := hello.get("minutesWest"), int) and abs(west) < 24 * 60:
            self._zone = timezone(timedelta(minutes=-west))
        match hello:
            case {"route": str(route), "memo": str(memo)}:
                self._open(route, memo)
            case _:
                self._open(self.route, self.page.memo())

    def _found(self, value: Any) -> None:
        match value:
            case {"name": str(name), "text": str() | None as text, "epoch": int(epoch)}:
                self.storage.found(name[:40], text, epoch)

    def _act(self, key: str, value: Any) -> None:
        action = self._actions.pop(key)
        if not action.timed:
            self._serial += 1
            self.problem = None
        self._guarded(key, lambda: action.run(value))

    def _guarded(self, key: str, work: Callable[[], object]) -> None:
        try:
            work()
        except Exception as error:
            self.problem = key, self._as_problem(error)

    def _open(self, route: str, memo: str) -> None:
        self._serial += 1
        self._opened += 1
        self.problem = None
        plain = route[:LONGEST_ROUTE].encode(errors="replace").decode()
        self.name, *path = [unquote(part) for part in plain.strip("/").split("/")]
        if not self.name and self.on_site:
            self.name = "learn"
        try:
            if len(route) > LONGEST_ROUTE:
                raise Problem("site.link-too-long", limit=LONGEST_ROUTE)
            opener = self._home if self._home and not self.name else page_named(self.name)
            self.page = opener(self, path, memo if len(memo) <= LONGEST_MEMO else "")
        except Exception as error:
            self.page = TroublePage(self, path, self._as_problem(error))

    def _as_problem(self, error: Exception) -> Problem:
        if isinstance(error, Problem):
            return error
        # The kernel's own log goes to the server; its stderr would go to the visitor.
        get_logger().error("Error on the page %r", self.name[:40], exc_info=error)
        return Problem("site.fault")
