"""What the browser says of itself and its storage, and how a long message arrives."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, TypeVar

from ..game import Problem
from ..learner.profiles import ProfileId
from ..store import codec, exports
from ..store.storage import Texts

T = TypeVar("T")
LONGEST_MESSAGE = exports.LARGEST * 3 // 2  # characters: the largest backup, as base64


@dataclass
class Counts:
    """Where a frame stands in the visit. `Frame` says what each one counts."""

    serial: int = 0
    opened: int = 0
    pushes: int = 0
    moment: int = 0

    def before_opening(self) -> "Counts":
        return Counts(self.serial - 1, self.opened - 1, self.pushes, self.moment - 1)


class Gesture(NamedTuple):
    """An action with its value, or a link."""

    key: str = ""
    value: str | None = None
    route: str | None = None

    @property
    def name(self) -> str:
        """Its name among the pages drawn ahead, as js/gestures.ts writes it."""
        return f"{self.key} {self.value or ''}" if self.route is None else f"#{self.route}"

    def message(self, serial: int) -> dict[str, object]:
        if self.route is None:
            return {"type": "act", "serial": serial, "key": self.key, "value": self.value}
        return {"type": "go", "route": self.route, "memo": "", "push": True}


@dataclass(frozen=True)
class Hello:
    profile: ProfileId = ""  # whose turn it is
    device: str = ""
    stored: Texts = field(default_factory=dict)  # that profile's small values, and the device's
    large: list[str] = field(default_factory=list)  # the names of all the others
    saving: bool = True
    lang: str | None = None  # that the address asks for
    languages: list[str] = field(default_factory=list)
    minutesWest: int = 0
    installed: bool = False
    rooms: str = ""  # the socket of its server's own service
    counts: Counts | None = None  # of a frame that the browser already shows, to go on from


@dataclass(frozen=True)
class Found:
    """Another tab's write, or the values that were asked for."""

    put: Texts = field(default_factory=dict)
    drop: dict[str, list[str]] = field(default_factory=dict)
    profile: ProfileId | None = None
    loaded: list[str] = field(default_factory=list)


def read_message(message: dict[str, Any], kind: type[T]) -> T:
    names = [each.name for each in fields(kind)]  # type: ignore[arg-type]
    return codec.from_json({name: message[name] for name in names if name in message}, kind)


class Parts:
    """Joins a message that is too long for a kernel's socket, and comes as parts of its JSON."""

    def __init__(self) -> None:
        self._parts: list[str] = []
        self._length = 0

    def add(self, text: str, first: bool, last: bool) -> object:
        """The message once it is whole, and until then None."""
        if first:
            self._parts, self._length = [], 0
        self._length += len(text)
        self._parts = [*self._parts, text] if self._length <= LONGEST_MESSAGE else []
        if not last:
            return None
        whole, self._parts = "".join(self._parts), []
        try:
            return codec.parse(whole)
        except Problem:
            return None
