"""The app's side of the rooms service. The browser holds the socket, and only carries messages.

Each frame lists the requests that still lack an answer, and the browser sends any that it has not
sent on its present socket. So a request lasts as long as a memo or storage gives it.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import copy
from typing import Any, TypeVar

from ..explanation import Words
from ..game import Problem
from ..rooms.messages import Answer, Refused, Request, Seen, member_of
from ..store import codec
from .blocks import Carried

T = TypeVar("T")


class Rooms:
    def __init__(self, address: str = "") -> None:
        self.address = address  # of the socket. With none, there is no service.
        self.lost = False  # the socket has dropped, and the browser is trying again
        self.refused: Refused | None = None  # why the service will not have this browser
        self.fresh = False  # a message has come that no page has heard
        self.keys: Mapping[str, str] = {}  # of the rooms entered, by id
        self._seen: dict[str, Seen] = {}
        self._ids: dict[str, int] = {}  # of the requests that are wanted, by their text
        self._answers: dict[int, Answer] = {}
        self._count = 0

    def scratch_copy(self) -> "Rooms":
        return copy(self)  # its tables are replaced, and never changed

    def seen(self, room: str, key: str) -> Seen | None:
        """The latest word of a room. A view sent for somebody else's key is never given."""
        seen = self._seen.get(room)
        return seen if seen and seen.member in ("", member_of(key)) else None

    def answer(self, request: Request) -> Answer | None:
        return self._answers.get(self._ids.get(codec.write(request), 0))

    def receive(self, message: Mapping[str, Any]) -> None:
        """Takes what the browser passes on: the service's `text`, or that the socket is `up`."""
        self.fresh = True
        if "up" in message:
            self.lost = not message["up"]
            # What was refused may pass on a new line.
            self._answers = {id: each for id, each in self._answers.items() if not each.refused}
            return
        with suppress(Problem):
            data = codec.from_json(codec.parse(str(message.get("text"))), dict[str, Any])
            if data.pop("type", None) == "seen":
                seen = codec.from_json(data, Seen)
                self._seen, self.refused = self._seen | {seen.room: seen}, None
            else:
                answer = codec.from_json(data, Answer)
                self._answers = self._answers | {answer.id: answer}
                if not answer.id or answer == self.answer(self._entering):
                    self.refused = answer.refused

    def carry(
        self, keys: Mapping[str, str], requests: Iterable[Request], waiting: bool
    ) -> Carried | None:
        """What a frame tells the browser: to be in these rooms, and to make these requests."""
        self.keys = keys
        wanted = {codec.write(each): each for each in (self._entering, *requests)}
        if not (self.address and (keys or len(wanted) > 1)):
            wanted = {}
        self._ids = {text: self._ids.get(text) or self._next_id() for text in wanted}
        self._answers = {id: self._answers[id] for id in self._ids.values() if id in self._answers}
        self._seen = {room: seen for room, seen in self._seen.items() if room in keys}
        messages = [
            request.written(self._ids[text])
            for text, request in wanted.items()
            if request.what == "enter" or self._ids[text] not in self._answers
        ]
        return Carried(self.address, messages, waiting) if wanted else None

    @property
    def _entering(self) -> Request:
        return Request("enter", facts={"rooms": dict(sorted(self.keys.items()))})

    def _next_id(self) -> int:
        self._count += 1
        return self._count


def problem_of(refused: Refused) -> Problem:
    """A newer service may refuse in words that this site lacks."""
    facts = {name: to for name, to in refused.facts.items() if isinstance(to, int | str)}
    key = refused.code if "." in refused.code else f"problems.{refused.code}"
    code = refused.code if Words().has(key, **facts) else "rooms.other-version"
    return Problem(code, **facts)


def view_in(seen: Seen, kind: type[T]) -> T:
    """A room's view as its own type. Raises why there is none."""
    if seen.refused:
        raise problem_of(seen.refused)
    try:
        return codec.from_json(seen.view, kind)
    except Problem:
        raise Problem("rooms.other-version") from None
