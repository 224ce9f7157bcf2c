"""The loop: a message from the browser changes the page, which is then described again."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from datetime import timedelta, timezone
from functools import partial
from typing import Any

from ..explanation import LANGUAGES, Words
from ..game import Problem
from ..notebooks.files import File
from ..store import codec
from ..store.garbage import seldom_collected
from ..store.storage import NotLoaded, Write
from . import following, frame, routes
from .blocks import Action, Blocks, Dialog, Fault, Frame, Link, Part
from .controls import Then
from .host import Host
from .messages import Counts, Found, Gesture, Hello, Parts, read_message
from .page import Page, page_of
from .pages.front import front_page
from .prose import content
from .rooms import Rooms
from .route import LONGEST_ROUTE, Route
from .visit import Unanswered, Visit

LONGEST_MEMO = 4_000_000  # it may hold an opened record
RELEASED = "released"  # the browser files under this name what an earlier release left it


class App:
    """One visit's loop. Messages are untrusted: they can only name an action that is offered.

    `home` is a notebook cell's own page, at the empty route. On the site there is none.
    """

    page: Page[Any, Any] | None = None  # as last drawn, with what gestures have changed since
    _fault: tuple[str, Problem] | None  # with the key of the action at fault
    _dialog: Callable[[Visit], Dialog] | None
    _waiting: Then | None = None  # for large values to arrive

    def __init__(self, host: Host, home: Route | type[Page[Any, Any]] | None = None) -> None:
        self.visit, self._home = Visit(host, on_site=home is None), home
        self._actions: dict[str, Action] = {}
        self._files: dict[str, File] = {}
        self._parts, self._asked_for = Parts(), set[str]()
        self._profile, self._usual_lang = "", self.visit.words.lang
        self.counts, self._heard = Counts(), 0
        self.likely: list[Gesture] = []  # on the page as last drawn
        self.timer: Gesture | None = None
        self.shown = json.dumps({"site": self.visit.on_site, "heard": 0})
        self._open("", "")

    @seldom_collected()
    def receive(self, message: Any) -> bool:
        """Act on a message. Says whether the page must be drawn again."""
        visit = self.visit
        match message:
            case {"type": "part", "text": str(text), "last": bool(last)}:
                visit.host.send({"type": "more"})
                return self.receive(self._parts.add(text, message.get("first") is True, last))
            case {"type": "written", "id": str(id), "saving": bool(saving)}:
                visit.storage.confirm(id)
                was_saving, visit.storage.saving = visit.storage.saving, saving
                return saving != was_saving
            case {"type": "found"}:
                self._take_in(message)
            case {"type": "rooms"}:
                visit.rooms.receive(message)
            case {"type": "fetch", "name": str(name)}:
                url = content(self._files.get(name), visit.host.lessons)
                visit.host.send({"type": "file", "name": name, "url": url})
                return False
            case {"type": "hello"}:
                self._greet(message)
            case {"type": "go", "route": str(), "memo": str()}:
                self.counts.pushes += message.get("push") is True
                self._go(message)
            case {"type": "act", "serial": int(serial), "key": str(key)}:
                if serial == self.counts.serial:
                    self._act(key, message.get("value"))
            case _:
                return False
        self._resume()
        self._follow_profile()
        self._follow_rooms()
        if isinstance(number := message.get("n"), int):
            self._heard = number
        return True

    @seldom_collected()
    def draw(self) -> str:
        """The page's description, as JSON. While it waits for a value, it is the last one."""
        if not self._waiting:
            try:
                self.shown = self._describe()
            except NotLoaded as lacking:
                self._load(lacking)
        return self.shown

    def tried(self, gesture: Gesture) -> "App | None":
        """A copy of the app, with this gesture made and drawn.

        None if it lacks a large value, or if a button opens a page, which chance may choose.
        """
        twin = copy(self)
        twin.visit, twin.counts = self.visit.scratch_copy(), copy(self.counts)
        twin._asked_for = set()
        if gesture.route is None:
            twin.draw()  # for actions of its own
        twin.receive(gesture.message(self.counts.serial))
        if gesture.route is None and twin.counts.opened != self.counts.opened:
            return None
        twin.draw()
        return None if twin.loading else twin

    @property
    def loading(self) -> bool:
        """Whether it waits for a large value."""
        return bool(self._asked_for)

    def _describe(self) -> str:
        visit, words, page = self.visit, self.visit.words, self.page
        try:
            blocks, title = self._blocks(), self.page and self.page.title()
        except Exception as error:
            self.page = page
            blocks, title = frame.trouble(words, self._as_problem(error)), None
        away = visit.on_site or bool(self._address)
        described = Frame(
            site=visit.on_site,
            away=away,
            lang=words.lang,
            theme=visit.settings.theme,
            comforts=frame.comforts(visit.settings),
            title=title or words("site.trouble"),
            labels=frame.labels(words.lang, visit.defaults.title),
            deck=frame.deck(words.lang),
            nav=frame.menu(words.lang, self.page.route.MENU if self.page and away else ""),
            profile=visit.storage.profile,
            profiles=frame.profiles(visit),
            switch=frame.switch(visit),
            reference=frame.reference_button(words, self._show_reference),
            dialog=self._dialog(visit) if self._dialog else None,
            notices=[*frame.notices(visit), *filter(None, following.notices(visit, self.page))],
            problem=self._fault and Fault(self._fault[0], words.problem(self._fault[1])),
            blocks=[block for block in blocks if block],
            rooms=following.carried(visit, self.page),
            route=str(self.page.route) if self.page and away else self._address[:LONGEST_ROUTE],
            memo=codec.write(self.page.memo) if self.page else "",
            heard=self._heard,
            lasts=bool(self.page and self.page.lasts) and len(visit.profiles) == 1,
            untouched=self._untouched,
            **vars(self.counts),
        )
        self._actions, self._files, self.likely, self.timer = {}, {}, [], None
        return json.dumps(described, default=self._on_the_wire, separators=(",", ":"))

    def _blocks(self) -> Blocks:
        if self.page:
            return self._make(type(self.page), self.page.route, self.page.memo)
        kind, route = self._find()
        if 0 < len(self._memo) <= LONGEST_MEMO:
            try:
                return self._make(kind, route, codec.read(self._memo, kind.remembers))
            except Exception:
                self.visit.host.log.debug("A memo did not fit its page", exc_info=True)
        return self._make(kind, route, kind.remembers())

    def _find(self) -> tuple[type[Page[Any, Any]], Route]:
        """The page at the address that was opened."""
        route = routes.read_route(self._address)
        if route == routes.Front():
            if isinstance(self._home, type):
                return self._home, route
            route = self._home or front_page(self.visit)
        return page_of(route).variant(self.visit, route), route

    def _make(self, kind: type[Page[Any, Any]], route: Route, memo: object) -> Blocks:
        if not isinstance(route, routes.LOOK_UPS):
            self.visit.studying = None
        page = kind(self.visit, route, memo)
        blocks, self.page = page.blocks(), page
        return blocks

    def _on_the_wire(self, part: Part | Action | File | Route) -> object:
        if isinstance(part, Route):
            return str(part)
        if isinstance(part, File):
            self._files[part.name] = part
            return part.name
        if isinstance(part, Link) and part.focus:
            self.likely.append(Gesture(route=str(part.route)))
        if isinstance(part, Part):
            return {"type": part.TYPE, **vars(part)} if part.TYPE else vars(part)
        key = f"timer-{self.counts.moment}" if part.timed else part.key
        while key in self._actions:
            key += "+"
        self._actions[key] = part
        self.likely += [Gesture(key, value) for value in part.likely]
        if part.timed:
            self.timer = Gesture(key)
        return key

    def _greet(self, message: dict[str, Any]) -> None:
        visit, first = self.visit, not self._heard
        try:
            hello = read_message(message, Hello)
        except Problem as problem:
            self._fault = "", problem
            return
        visit.read_defaults()
        visit.storage.greet(hello.profile, hello.stored, hello.large)
        visit.storage.device, visit.storage.saving = hello.device, hello.saving
        self._profile, self._asked_for, self._waiting = hello.profile, set(), None
        visit.installed = hello.installed
        visit.rooms = Rooms((visit.defaults.socket or hello.rooms) if visit.on_site else "")
        if abs(hello.minutesWest) < 24 * 60:
            visit.zone = timezone(timedelta(minutes=-hello.minutesWest))
        self._usual_lang = _spoken(hello.lang, visit.defaults.lang, *hello.languages[:20])

        def begin() -> None:
            if visit.storage.texts(RELEASED):
                from .stored import take_over_released

                take_over_released(visit.storage, RELEASED)
            visit.words = Words(
                _spoken(visit.wished, hello.lang, visit.settings.lang, self._usual_lang)
            )

        def resume() -> None:
            if "route" in message and isinstance(message.get("memo"), str):
                self.counts = hello.counts.before_opening() if hello.counts else self.counts
                self._go(message)
            elif first:  # what was drawn before knew nothing of storage
                self._open("", "")
            elif self.page:  # a cell's reload keeps only what a memo writes, as on the site
                self.page.memo = codec.read(codec.write(self.page.memo), self.page.remembers)

        self._run("", begin, then=resume)

    def _take_in(self, message: dict[str, Any]) -> None:
        with suppress(Problem):
            found = read_message(message, Found)
            self._asked_for -= set(found.loaded)
            self.visit.storage.found(Write(found.put, found.drop, found.profile), found.loaded)

    def _go(self, place: dict[str, Any]) -> None:
        """Opens the address that the browser gives, which may be where another learner was."""
        self._open(str(place["route"]), place["memo"])
        if place.get("leftBy") not in (None, self._profile):
            self._run("", self._hand_over)
        elif not place["memo"]:
            self._run("", self._arrive)

    def _arrive(self) -> None:
        with suppress(Problem):  # the page will say what is wrong with its address
            route = routes.read_route(self._address)
            if route != routes.Front():
                page_of(route).arrive(self.visit, route)

    def _follow_profile(self) -> None:
        """Shows another learner's page, in their language, once it is their turn."""
        if self._profile != self.visit.storage.profile and not self._waiting:
            self._run("", self._hand_over)

    def _follow_rooms(self) -> None:
        """Lets storage and the page take in what the rooms service has said."""
        rooms = self.visit.rooms

        def hear() -> None:
            following.hear(self.visit)
            if self.page and (problem := self.page.hear()):
                self._fault = "", problem

        if rooms.fresh and not self._waiting:
            self._run("", hear, again=bool, then=partial(setattr, rooms, "fresh", False))

    def _hand_over(self) -> None:
        visit = self.visit
        own = visit.settings.lang
        address = str(self.page.route) if self.page and self._address else self._address
        with suppress(Problem):
            if (route := routes.read_route(address)) != routes.Front():
                address = str(page_of(route).for_next_learner(visit, route))
        if self._profile != visit.storage.profile:
            visit.words = Words(_spoken(visit.wished, own, self._usual_lang))
        news, self._profile, visit.studying = visit.news, visit.storage.profile, None
        self._open(address, "")
        visit.news = news

    def _act(self, key: str, value: Any, answers: Sequence[str] = ()) -> None:
        if not (action := self._actions.pop(key, None)):
            return  # another tab may have changed the page meanwhile
        self._untouched = False
        if action.timed:
            self.counts.moment += 1
        else:
            self._turn_over()
        self.visit.answers = list(answers)

        def again(*more: str) -> None:
            self._describe()
            self._act(key, value, [*answers, *more])

        self._run(key, partial(action.run, value), again=again)

    def _run(
        self, key: str, work: Then, again: Callable[..., object] | None = None, then: Then = bool
    ) -> None:
        """Makes a gesture whole or not at all. One that lacks a value or an answer waits for it."""
        visit, page = self.visit, self.page
        before = page and (page.route, page.memo)
        again = again or partial(self._run, key, work, then=then)
        try:
            with visit.storage.gesture():
                work()
        except (NotLoaded, Exception) as stop:
            if page and before:
                page.route, page.memo = before
            visit.news, visit.going = "", None
            if isinstance(stop, NotLoaded):
                self._waiting = again
                self._load(stop)
                return
            if isinstance(stop, Unanswered):
                answer = partial(self._answer, again)
                self._dialog = partial(frame.question, asked=stop, answer=answer)
            else:
                self._fault = key, self._as_problem(stop)
        if visit.going:
            route, memo, apart = visit.going
            self.counts.pushes += apart or not page or route != page.route
            self._profile = visit.storage.profile  # a gesture that changes it knows where to go
            self._open(str(route), memo)
        then()

    def _answer(self, again: Callable[..., object], option: str) -> None:
        """Has the gesture that asked made again, once the answer's own is over."""
        self._waiting = partial(again, option)

    def _resume(self) -> None:
        """Goes on with the gesture that was waiting, if all that it asked for has come."""
        if self._waiting and not self._asked_for:
            waiting, self._waiting = self._waiting, None
            waiting()

    def _load(self, lacking: NotLoaded) -> None:
        if names := sorted({*lacking.names} - self._asked_for):
            self._asked_for.update(names)
            self.visit.host.send({"type": "load", "names": names})

    def _show_reference(self) -> None:
        rules = self.page.rules_shown() if self.page else self.visit.settings.rules
        self._dialog = partial(frame.reference, rules=rules)

    def _turn_over(self) -> None:
        self.counts.serial += 1
        self.counts.moment += 1
        self._fault = self._dialog = self._waiting = None
        self.visit.news, self.visit.going = "", None

    def _open(self, address: str, memo: str) -> None:
        self._turn_over()
        self.counts.opened += 1
        self.visit.course.listed = None
        self.page, self._address, self._memo = None, address.strip("/"), memo
        self._untouched = not memo

    def _as_problem(self, error: Exception) -> Problem:
        if isinstance(error, Problem):
            return error
        self.visit.host.log.error("Error on the page %r", self._address[:40], exc_info=error)
        return Problem("site.fault")


def _spoken(*wishes: str | None) -> str:
    """The first of these languages that the site speaks."""
    langs = (wish[:2].lower() for wish in wishes if wish)
    return next((lang for lang in langs if lang in LANGUAGES), "en")
