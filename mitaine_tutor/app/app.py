"""The loop: a message from the browser changes the page, which is then described again."""

import json
from collections.abc import Callable
from datetime import timedelta, timezone
from functools import partial
from typing import Any
from urllib.parse import unquote

from ..explanation import LANGUAGES, Words
from ..game import Problem
from ..notebooks.files import File
from ..store import codec
from . import frame
from .blocks import Action, Blocks, Dialog, Fault, Frame, Part
from .controls import Then
from .host import Host
from .page import Page
from .prose import content
from .routes import front_page, page_at
from .visit import Unconfirmed, Visit, route_to

LONGEST_ROUTE = 8_000
LONGEST_MEMO = 4_000_000  # it may hold an opened record


class App:
    """Messages are untrusted: they can only name an action that the page now offers.

    `home` is a notebook cell's own page, at the empty route. On the site there is none.
    """

    page: Page[Any] | None = None  # as last drawn, with what gestures have changed since
    _fault: tuple[str, Problem] | None  # with the key of the action at fault
    _dialog: Callable[[Visit], Dialog] | None

    def __init__(self, host: Host, home: type[Page[Any]] | None = None) -> None:
        self.visit, self._home = Visit(host, on_site=home is None), home
        self._actions: dict[str, Action] = {}
        self._files: dict[str, File] = {}
        self._serial = self._drawn = self._opened = self._pushes = self._heard = 0
        self._open("", "")

    def receive(self, message: Any) -> bool:
        """Act on a message. Says whether the page must be drawn again."""
        storage = self.visit.storage
        match message:
            case {"type": "written", "name": str(name), "number": int(n), "saved": bool(saved)}:
                was_saving = storage.saving
                storage.written(name, n, saved)
                return storage.saving != was_saving
            case {"type": "found", "value": value}:
                self._guarded("", lambda: storage.found(value))
            case {"type": "fetch", "name": str(name)}:
                url = content(self._files.get(name), self.visit.host.lessons)
                self.visit.host.send({"type": "file", "name": name, "url": url})
                return False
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
        visit, words, page = self.visit, self.visit.words, self.page
        try:
            blocks, title = self._blocks(), self.page and self.page.title()
        except Exception as error:
            self.page = page
            blocks, title = frame.trouble(words, self._as_problem(error)), None
        path = self.page.path if self.page else self._path
        described = Frame(
            site=visit.on_site,
            away=bool(self._name),
            lang=words.lang,
            theme=visit.settings.theme,
            title=title or words("site.trouble"),
            labels=frame.labels(words.lang, visit.defaults.title),
            deck=frame.deck(words.lang),
            nav=frame.menu(words.lang, self._name),
            profiles=frame.profiles(visit),
            switch=frame.switch(visit),
            reference=frame.reference_button(words, self._show_reference),
            dialog=self._dialog(visit) if self._dialog else None,
            notices=frame.notices(visit),
            problem=self._fault and Fault(self._fault[0], words.problem(self._fault[1])),
            blocks=[block for block in blocks if block],
            route=route_to(self._name, *path) if self._name else "",
            memo=codec.write(self.page.memo) if self.page else "",
            serial=self._serial,
            heard=self._heard,
            opened=self._opened,
            pushes=self._pushes,
        )
        self._drawn, self._actions, self._files = self._drawn + 1, {}, {}
        return json.dumps(described, default=self._on_the_wire, separators=(",", ":"))

    def _blocks(self) -> Blocks:
        if self.page:
            return self._make(type(self.page), self.page.path, self.page.memo)
        if len(self._route) > LONGEST_ROUTE:
            raise Problem("site.link-too-long", limit=LONGEST_ROUTE)
        kind = self._home if self._home and not self._name else page_at(self._name, *self._path)
        kind = kind.suited(self.visit, self._path)
        if 0 < len(self._memo) <= LONGEST_MEMO:
            try:
                return self._make(kind, self._path, codec.read(self._memo, kind.remembers))
            except Exception:
                self.visit.host.log.debug("A memo did not fit its page", exc_info=True)
        return self._make(kind, self._path, kind.remembers())

    def _make(self, kind: type[Page[Any]], path: list[str], memo: object) -> Blocks:
        self.page = kind(self.visit, path, memo)
        return self.page.blocks()

    def _on_the_wire(self, part: Part | Action | File) -> object:
        if isinstance(part, File):
            self._files[part.name] = part
            return part.name
        if isinstance(part, Part):
            return {"type": part.TYPE, **vars(part)} if part.TYPE else vars(part)
        key = f"timer-{self._drawn}" if part.timed else part.key
        while key in self._actions:
            key += "+"
        self._actions[key] = part
        return key

    def _greet(self, hello: dict[str, Any]) -> None:
        visit, profile = self.visit, str(hello.get("profile", ""))[:8]
        switched = bool(self._heard) and profile != visit.storage.profile
        if profile != visit.storage.profile:
            visit.storage.turn_to(profile)
        if switched or not self._heard:
            visit.studying = "", ""
        visit.read_defaults()
        match hello:
            case {"stored": list(stored), "saving": bool(saving), "languages": list(languages)}:
                visit.storage.blocked = not saving
                for value in stored:
                    visit.storage.found(value)
                if isinstance(unsaved := hello.get("unsaved"), list):
                    visit.storage.unsaved = {name for name in unsaved[:20] if isinstance(name, str)}
                own = visit.settings.lang
                asked = (own, visit.words.lang) if switched else (hello.get("lang"), own)
                wishes = (visit.wished, *asked, visit.defaults.lang, *languages[:20])
                spoken = (wish[:2].lower() for wish in wishes if isinstance(wish, str))
                visit.words = Words(next((lang for lang in spoken if lang in LANGUAGES), "en"))
        if isinstance(west := hello.get("minutesWest"), int) and abs(west) < 24 * 60:
            visit.zone = timezone(timedelta(minutes=-west))
        match hello:
            case _ if switched:  # a step or a puzzle was the other learner's own place
                theirs = self._name in ("learn", "start", "practice")
                self._open("" if theirs else route_to(self._name, *self._path), "")
            case {"route": str(route), "memo": str(memo)}:
                self._open(route, memo)
            case _ if not self._heard:  # what was drawn before knew nothing of storage
                self._open("", "")
            case _ if self.page:  # a cell's reload keeps only what a memo writes, as on the site
                self.page.memo = codec.read(codec.write(self.page.memo), self.page.remembers)

    def _act(self, key: str, value: Any, confirmed: bool = False) -> None:
        action = self._actions.pop(key)
        if not action.timed:
            self._turn_over()
        self.visit.confirmed = confirmed
        try:
            self._guarded(key, lambda: action.run(value))
        except Unconfirmed as asked:
            agree = partial(self._agree, key, value)
            self._dialog = partial(frame.confirmation, asked=asked, agree=agree)
        if self.visit.going is not None:
            self._pushes += 1
            self._open(*self.visit.going)

    def _agree(self, key: str, value: Any) -> None:
        if key in self._actions:  # another tab may have changed the page meanwhile
            self._act(key, value, confirmed=True)

    def _show_reference(self) -> None:
        rules = self.page.rules_shown() if self.page else self.visit.settings.rules
        self._dialog = partial(frame.reference, rules=rules)

    def _guarded(self, key: str, work: Then) -> None:
        try:
            work()
        except Unconfirmed:
            raise
        except Exception as error:
            self._fault = key, self._as_problem(error)

    def _turn_over(self) -> None:
        self._serial += 1
        self._fault = self._dialog = None
        self.visit.storage.acknowledge()
        self.visit.news, self.visit.going = "", None

    def _open(self, route: str, memo: str) -> None:
        self._turn_over()
        self._opened += 1
        self.visit.course.listed = None
        self.page, self._route, self._memo = None, route, memo
        plain = route[:LONGEST_ROUTE].encode(errors="replace").decode()
        parts = [unquote(part) for part in plain.split("/") if part]
        self._name, *self._path = parts or ([""] if self._home else front_page(self.visit))

    def _as_problem(self, error: Exception) -> Problem:
        if isinstance(error, Problem):
            return error
        self.visit.host.log.error("Error on the page %r", self._name[:40], exc_info=error)
        return Problem("site.fault")
