"""A visit driven by the browser's own messages, with no browser: quick tests of any page."""

import json
import re
import secrets
from pathlib import Path

from mitaine_tutor.app.app import App
from mitaine_tutor.app.host import Host
from mitaine_tutor.learner import games
from mitaine_tutor.store.storage import Storage

LESSONS = Path(__file__).parents[1] / "lessons"


def parts(tree):
    """Every object in a description, depth first."""
    if isinstance(tree, dict):
        yield tree
    if isinstance(tree, dict | list):
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from parts(branch)


class Browser:
    """One site's storage, as js/storage.ts keeps it. `released` is what localStorage held.

    While it is `full`, a write that adds anything stays in its tab.
    """

    def __init__(self, released=None, small=16_000):
        self.pieces = {"released": dict(released)} if released else {}
        current = re.search(r'"current":"(\w{8})"', (released or {}).get("profiles", ""))
        self.profile, self.device = current[1] if current else "", secrets.token_hex(4)
        self.small, self.full, self.tabs, self.writes = small, False, [], 0

    def contents(self):
        own = [n for n in self.pieces if "/" not in n or n.split("/")[0] == self.profile]
        small = [n for n in own if sum(map(len, self.pieces[n].values())) <= self.small]
        stored, large = self.load(small), [name for name in self.pieces if name not in small]
        return {"profile": self.profile, "device": self.device, "stored": stored, "large": large}

    def load(self, names):
        return {name: dict(self.pieces.get(name, {})) for name in names}

    def save(self, write):
        if self.full and write["put"]:
            return False
        self.writes += 1
        for name, texts in write["put"].items():
            self.pieces.setdefault(name, {}).update(texts)
        for name, ids in write["drop"].items():
            for id in ids:
                self.pieces.get(name, {}).pop(id, None)
        self.profile = self.profile if write["profile"] is None else write["profile"]
        return True


class Visitor:
    """`stored` is a `Browser`, or the values that a release left in one.

    Only a visitor that is `listening` hears of its browser's other tabs. A `network`, from
    tests/rooms/network.py, gives it a rooms service.
    """

    def __init__(
        self,
        route="",
        lang="en",
        stored=None,
        lessons=LESSONS,
        memo="",
        host=None,
        listening=False,
        network=None,
    ):
        self.stored = stored if isinstance(stored, Browser) else Browser(stored)
        self.stored.tabs += [self] if listening else []
        self.downloads, self.files, self.unsaved, self._inbox = [], {}, [], []
        games._opened.clear()  # a new tab reads its game from the stored record
        self.app = App(host or Host(self._inbox.append, lessons))
        self.visit = self.app.visit
        self.network, self.socket = network, network and network.socket(self)
        place = {"route": str(route), "memo": memo, "rooms": "/rooms" if network else ""}
        self.send("hello", lang=lang, **place, **self.stored.contents())

    def send(self, kind, **message):
        if self.app.receive({"type": kind, "n": 1, **message}):
            self.shown = self.app.draw()
            self.page = json.loads(self.shown)
        self._obey()
        if self.network:
            self.network.carry()
        assert self.visit.words("site.fault") not in self.text, "the page raised: see the log"
        return self

    def _obey(self):
        while self._inbox:
            sent = json.loads(json.dumps(self._inbox.pop(0)))
            if sent["type"] == "download":
                self.downloads.append(sent)
            elif sent["type"] == "file":
                self.files[sent["name"]] = sent["url"]
            elif sent["type"] == "load":
                self.send("found", put=self.stored.load(sent["names"]), loaded=sent["names"])
            elif sent["type"] == "write":
                self._save(sent)
                for tab in self.stored.tabs:
                    if tab is not self:
                        tab.send("found", **{key: sent[key] for key in ("put", "drop", "profile")})

    def _save(self, write):
        self.unsaved += [] if self.stored.save(write) else [write]
        self.send("written", id=write["id"], saving=not self.unsaved)

    def save_again(self):
        waiting, self.unsaved = self.unsaved, []
        for write in waiting:
            self._save(write)
        return self

    @property
    def saved(self):
        """The current profile's values, as a new tab would read them."""
        storage = Storage(lambda _: None)
        storage.greet(self.stored.profile, self.stored.load(self.stored.pieces), [])
        return storage.of(storage.profile)

    def do(self, change):
        """Calls `change(visit)` as a gesture, to set a test up."""
        with self.visit.storage.gesture():
            change(self.visit)
        return self.send("found")

    def choose(self, **settings):
        return self.do(lambda visit: visit.choose(**settings))

    def go(self, route):
        return self.send("go", route=str(route), memo="", push=True)

    @property
    def place(self):
        """What the browser's history keeps of this page, to give to `back`."""
        page = self.page
        return {"route": page["route"], "memo": page["memo"], "leftBy": page["profile"]}

    def back(self, place):
        return self.send("go", **place)

    def turn_to(self, name):
        """Tap a learner's name."""
        (key,) = (
            each["act"] for each in self.page["profiles"]["children"] if each["label"] == name
        )
        return self.act(key)

    def reloaded(self):
        page, folder = self.page, self.visit.course.folder
        if self.socket:
            self.socket.drop()
        memo, network = page["memo"], self.network
        return Visitor(page["route"], page["lang"], self.stored, folder, memo, network=network)

    def blocks(self, kind):
        return [part for part in parts(self.page["blocks"]) if part.get("type") == kind]

    def offers(self, key):
        return any(part.get("act") == key for part in parts(self.page))

    def act(self, key, value=None):
        assert self.offers(key), f"{key} is not offered"
        return self.send("act", serial=self.page["serial"], key=key, value=value)

    def play(self, move):
        return self.act("play", str(move))

    def wait(self, idle=False):
        """Let every timer run, and if `idle` those too whose work can wait."""
        while timers := [each for each in self.blocks("timer") if idle or not each["idle"]]:
            self.act(timers[0]["act"])
        return self

    @property
    def text(self):
        page = {key: value for key, value in self.page.items() if key not in ("deck", "memo")}
        return "\n".join(v for part in parts(page) for v in part.values() if isinstance(v, str))
