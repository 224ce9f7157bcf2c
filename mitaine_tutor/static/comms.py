"""Runs in Pyodide: carries Jupyter's widget messages to and from js/manager.ts."""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable
from typing import Any

import comm
from comm.base_comm import BaseComm

from .shell import shell


class Line:
    """Once it is made, every new widget speaks through `post`."""

    def __init__(self, post: Callable[[str], None]) -> None:
        self._post = post
        self._answering = ""  # the serial of the page's message
        line = self

        class Comm(BaseComm):
            def publish_msg(
                self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None,
                **_: Any,
            ) -> None:  # fmt: skip
                encoded = [b64encode(each).decode() for each in buffers or ()]
                line.send(msg_type, self.comm_id, data=data, buffers=encoded)

        comm.create_comm = Comm

    def send(self, kind: str, id: str, **parts: Any) -> None:
        message = {"kind": kind, "id": id, "serial": self._answering, **parts}
        # JSON has no NaN or infinity.
        plain = json.loads(json.dumps(message, default=_as_json), parse_constant=lambda _: None)
        self._post(json.dumps(plain))

    def name(self, name: str, id: str) -> None:
        """Tells the page which widget its prose means by this name."""
        self.send("name", id, data=name)

    def receive(self, message: dict[str, Any]) -> None:
        shell().afresh()
        self._answering = message["serial"]
        content = {"comm_id": message["id"], "data": message["data"]}
        buffers = [memoryview(b64decode(each)) for each in message["buffers"]]
        manager: Any = comm.get_comm_manager()
        manager.comm_msg(None, None, {"content": content, "buffers": buffers})
        self.send("idle", message["id"])
        self._answering = ""


def _as_json(value: Any) -> object:
    return list(value) if isinstance(value, set | frozenset | range) else str(value)
