"""The app's side of the browser's storage. The server keeps nothing.

A change is a function, held until the browser confirms the write. If another tab wrote first,
the browser sends that tab's value instead, and the change is made again on top of it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from ..game import Problem
from .codec import LONGEST

T = TypeVar("T")
Send = Callable[[dict[str, Any]], None]
MOST_SLOTS = 16


@dataclass(frozen=True)
class Format(Generic[T]):
    """How one stored value is kept. `read` raises only Problem."""

    name: str
    empty: T
    read: Callable[[str], T]
    write: Callable[[T], str]
    longest: int = LONGEST  # characters
    shared: bool = False  # one for the device, and not one for each profile


class Slot(Generic[T]):
    """One stored value. While `problem` is set it lives in memory, and the stored one is spared."""

    def __init__(self, kept: Format[T], send: Send, text: str | None, epoch: int) -> None:
        self._kept, self._send = kept, send
        self._pending: list[Callable[[T], T]] = []
        self._changes = 0
        self.overtaken = False  # a swap came second to another tab's
        self.load(text, epoch)

    def load(self, text: str | None, epoch: int) -> None:
        self._epoch = epoch
        self.problem: Problem | None = None
        try:
            self.value = self._kept.empty if text is None else self._kept.read(text)
        except Problem as problem:
            self.value, self.problem = self._kept.empty, problem
        for change in self._pending:
            self.value = change(self.value)
        if self._pending:
            self._write(self._kept.write(self.value))

    def change(self, change: Callable[[T], T]) -> None:
        """One that would make the value too large to read back is refused."""
        value = change(self.value)
        if len(text := self._kept.write(value)) > self._kept.longest:
            raise Problem("progress.too-large", limit=self._kept.longest // 1000)
        self.value = value
        self._pending.append(change)
        self._changes += 1
        self._write(text)

    def swap(self, value: T) -> None:
        """Replace the value, unless another tab turns out to have changed it first."""
        known = self.value

        def unless_overtaken(now: T) -> T:
            self.overtaken = now not in (known, value)
            return now if self.overtaken else value

        self.change(unless_overtaken)

    def overwrite(self, value: T) -> None:
        """Replace whatever is stored, readable or not: only on the learner's word."""
        self.problem = None
        self.settle(self._changes)
        self.change(lambda _: value)

    def settle(self, number: int) -> None:
        """The browser has dealt with the changes up to this one."""
        unsettled = max(self._changes - number, 0)
        self._pending = self._pending[-unsettled:] if unsettled else []

    def _write(self, text: str) -> None:
        if self.problem:
            self.settle(self._changes)
            return
        write = {"name": self._kept.name, "epoch": self._epoch, "number": self._changes}
        self._send({"type": "write", "text": text, **write})


class Storage:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._texts: dict[str, tuple[str | None, int]] = {}
        self._slots: dict[str, Slot[Any]] = {}
        self.profile = ""  # whose values these are: the browser says
        self.blocked = False
        self.unsaved: set[str] = set()  # the values whose last write failed

    @property
    def saving(self) -> bool:
        return not self.blocked and not self.unsaved

    @property
    def overtaken(self) -> bool:
        return any(slot.overtaken for slot in self._slots.values())

    def acknowledge(self) -> None:
        for slot in self._slots.values():
            slot.overtaken = False

    def open(self, kept: Format[T]) -> Slot[T]:
        name = f"{self.profile}/{kept.name}" if self.profile and not kept.shared else kept.name
        if name not in self._slots:
            text, epoch = self._texts.pop(name, (None, 0))
            self._slots[name] = Slot(replace(kept, name=name), self._send, text, epoch)
        return self._slots[name]

    def turn_to(self, profile: str) -> None:
        """The browser sends all the values again."""
        self.profile, self._texts, self._slots = profile, {}, {}

    def erase(self, profile: str) -> None:
        self._send({"type": "erase", "profile": profile})

    def found(self, value: object) -> None:
        """The browser holds this: at first, or since another tab changed it."""
        match value:
            case {"name": str(name), "text": str() | None as text, "epoch": int(epoch)}:
                if name in self._slots:
                    self._slots[name].load(text, epoch)
                elif name in self._texts or (len(self._texts) < MOST_SLOTS and len(name) <= 40):
                    self._texts[name] = text, epoch

    def written(self, name: str, number: int, saved: bool) -> None:
        if name in self._slots:
            self._slots[name].settle(number)
            (self.unsaved.discard if saved else self.unsaved.add)(name)
