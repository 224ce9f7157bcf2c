"""What the app and the service say to each other, as JSON. Each side distrusts the other."""

import secrets
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Annotated, Any

from ..game import Problem
from ..store import codec
from ..store.codec import at_most, matching

VERSION = 1
Key = Annotated[str, matching("([0-9a-f]{32})?")]  # a member's secret. An onlooker has none.
RoomId = Annotated[str, matching("[0-9a-f]{0,20}")]
Word = Annotated[str, matching("[a-z0-9_]{0,30}")]


def new_key() -> str:
    """A key is made on its owner's device, so that no lost reply can lose a seat."""
    return secrets.token_hex(16)


def member_of(key: str) -> str:
    """What a room knows a key's holder by. The key cannot be worked out from it."""
    return key and sha256(f"member {key}".encode()).hexdigest()[:32]


def room_opened_by(key: str) -> str:
    """The id of the room that this key opens. Asking twice thus opens one room."""
    return sha256(f"room {key}".encode()).hexdigest()[:20]


@dataclass(frozen=True)
class Request:
    """It is sent again after each lost line, so making it twice must do no more than once.

    The service itself answers `enter` (with `rooms`, their keys by id), `open` (with a `kind`),
    `find` (with a `code`) and `close`. The room answers any other.
    """

    what: Word
    room: RoomId = ""
    key: Key = ""
    facts: Annotated[dict[str, Any], at_most(20)] = field(default_factory=dict)

    def written(self, id: int) -> str:
        return codec.write(self, version=VERSION, id=id)


@dataclass(frozen=True)
class Refused:
    """A `Problem` on the wire."""

    code: str
    facts: dict[str, Any]

    @classmethod
    def of(cls, problem: Problem) -> "Refused":
        facts = {name: to if type(to) is int else str(to) for name, to in problem.facts.items()}
        return cls(problem.code, facts)


@dataclass(frozen=True)
class Answer:
    """To one request, once it is kept. `open` and `find` give a room and its kind."""

    id: int
    room: RoomId = ""
    kind: Word = ""
    refused: Refused | None = None


@dataclass(frozen=True)
class Seen:
    """All that one member may know of a room, or why they cannot be in it."""

    room: RoomId
    member: str
    kind: Word = ""
    code: str = ""  # to say aloud, while it finds the room
    view: Any = None
    refused: Refused | None = None
