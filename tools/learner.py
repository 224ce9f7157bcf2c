"""A learner with no browser: fetches the page, then speaks the kernel's websocket protocol."""

import json
import re
import time
import uuid
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any, Self
from urllib.parse import urlsplit

from websockets.sync.client import connect

from mitaine_tutor.store.storage import Texts

from .serving import PATIENCE, direct


def fetch_page(url: str) -> str:
    if urlsplit(url).hostname != "127.0.0.1":
        raise ValueError(f"{url} is not on loopback.")
    with direct.open(url, timeout=5 * PATIENCE) as reply:
        page: str = reply.read().decode()
    return page


def named_in(page: str, name: str) -> str:
    """A page's `kernelId`, or its widget's `model_id`."""
    found = re.search(rf'"{name}": "([^"]+)"', page)
    assert found, f"The page has no {name}."
    return found[1]


def parts_of(block: Any) -> Iterator[dict[str, Any]]:
    """Every block of a page's description, in order."""
    if isinstance(block, dict):
        yield block
        block = list(block.values())
    for child in block if isinstance(block, list) else ():
        yield from parts_of(child)


def apply_write(stored: Texts, write: dict[str, Any]) -> None:
    """Adds and drops pieces, as the browser does."""
    put, drop = write["put"], write["drop"]
    for name in {*put, *drop}:
        pieces = stored.get(name, {}) | put.get(name, {})
        stored[name] = {id: text for id, text in pieces.items() if id not in drop.get(name, ())}


class Learner:
    """Counts as a stray any widget message that does not answer one of its own."""

    def __init__(self, url: str, query: str = "") -> None:
        page = fetch_page(url + query)
        self.kernel_id, self.comm = named_in(page, "kernelId"), named_in(page, "model_id")
        self.session = uuid.uuid4().hex
        self.shown: dict[str, Any] = {}
        self.stored: Texts = {}
        self.strays = 0
        self.reply_seconds = 0.0
        self._sent = self._gestures = 0
        self._closing = ExitStack()
        channels = f"ws{url[4:]}api/kernels/{self.kernel_id}/channels?session_id={self.session}"
        options: dict[str, Any] = {"max_size": None, "max_queue": None, "ping_interval": None}
        self.socket = self._closing.enter_context(
            connect(channels, proxy=None, open_timeout=PATIENCE, **options)
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._closing.close()

    def post(self, kind: str, content: Any, channel: str = "shell") -> str:
        self._sent += 1
        message_id = f"{self.session}-{self._sent}"
        header = {"msg_id": message_id, "msg_type": kind, "session": self.session, "version": "5.3"}
        parts = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        self.socket.send(json.dumps({"channel": channel, **parts}))
        return message_id

    def tell(self, method: str, **data: Any) -> str:
        return self.post("comm_msg", {"comm_id": self.comm, "data": {"method": method, **data}})

    def receive(self) -> Any:
        message = json.loads(self.socket.recv(PATIENCE))
        if message["msg_type"] == "comm_msg":
            ours = message["parent_header"]["msg_id"].startswith(self.session)
            self.strays += not (ours and message["content"]["comm_id"] == self.comm)
            match message["content"]["data"]:
                case {"state": {"shown": shown}}:
                    self.shown = json.loads(shown)
                case {"content": {"type": "write", "id": id} as write}:
                    apply_write(self.stored, write)
                    self.tell("custom", content={"type": "written", "id": id, "saving": True})
        return message

    def until_done(self, message_id: str) -> list[Any]:
        """All that arrives until the kernel has dealt with a message."""
        messages = []
        while True:
            messages.append(message := self.receive())
            idle = message["content"].get("execution_state") == "idle"
            if idle and message["parent_header"].get("msg_id") == message_id:
                return messages

    def gesture(self, **message: Any) -> None:
        """Returns when the page that answers it has arrived, and any drawn ahead."""
        self._gestures += 1
        start = time.perf_counter()
        sent = self.tell("custom", content={**message, "n": self._gestures})
        while self.shown.get("heard") != self._gestures:
            self.receive()
        self.reply_seconds = time.perf_counter() - start
        self.until_done(sent)

    def arrive(self, route: str = "", stored: Texts | None = None) -> None:
        self.until_done(self.tell("request_state"))
        self.gesture(type="hello", route=route, memo="", stored=stored or {})

    def go(self, route: str) -> None:
        self.gesture(type="go", route=route, memo="", push=True)

    def act(self, key: str, value: Any = None) -> None:
        self.gesture(type="act", serial=self.shown["serial"], key=key, value=value)

    def blocks(self, kind: str) -> list[dict[str, Any]]:
        return [block for block in parts_of(self.shown["blocks"]) if block.get("type") == kind]
