"""A visit driven by the browser's own messages, with no browser: quick tests of any page."""

import json
from pathlib import Path

from mitaine_tutor.app.app import App
from mitaine_tutor.app.host import Host

LESSONS = Path(__file__).parents[1] / "lessons"


def parts(tree):
    """Every object in a description, depth first."""
    if isinstance(tree, dict):
        yield tree
    if isinstance(tree, dict | list):
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from parts(branch)


class Visitor:
    def __init__(self, route="", lang="en", stored=None, lessons=LESSONS, memo="", host=None):
        self.stored = {} if stored is None else stored
        self.downloads, self.files, self._inbox = [], {}, []
        self.app = App(host or Host(self._inbox.append, lessons))
        self.visit = self.app.visit
        found = [{"name": name, "text": text, "epoch": 1} for name, text in self.stored.items()]
        self.send(
            "hello", lang=lang, languages=[], saving=True, stored=found, route=route, memo=memo
        )

    def send(self, kind, **message):
        if self.app.receive({"type": kind, "n": 1, **message}):
            self.shown = self.app.draw()
            self.page = json.loads(self.shown)
        while self._inbox:
            sent = self._inbox.pop(0)
            if sent["type"] == "download":
                self.downloads.append(sent)
            elif sent["type"] == "file":
                self.files[sent["name"]] = sent["url"]
            else:
                self.stored[sent["name"]] = sent["text"]
                self.app.receive({**sent, "type": "written", "saved": True})
        assert self.visit.words("site.fault") not in self.text, "the page raised: see the log"
        return self

    def go(self, route):
        return self.send("go", route=route, memo="", push=True)

    def reloaded(self):
        page, folder = self.page, self.visit.course.folder
        return Visitor(page["route"], page["lang"], self.stored, folder, page["memo"])

    def blocks(self, kind):
        return [part for part in parts(self.page["blocks"]) if part.get("type") == kind]

    def offers(self, key):
        return any(part.get("act") == key for part in parts(self.page))

    def act(self, key, value=None):
        assert self.offers(key), f"{key} is not offered"
        return self.send("act", serial=self.page["serial"], key=key, value=value)

    def play(self, move):
        return self.act("play", str(move))

    def wait(self):
        """Let every timer run."""
        while timers := self.blocks("timer"):
            self.act(timers[0]["act"])
        return self

    @property
    def text(self):
        page = {key: value for key, value in self.page.items() if key not in ("deck", "memo")}
        return "\n".join(v for part in parts(page) for v in part.values() if isinstance(v, str))
