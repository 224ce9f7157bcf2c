"""The app's side of the browser's storage. The server keeps none of it.

The browser holds each value as a set of pieces, and the value is their merge. A change adds a
piece that holds only what is new, so no tab ever writes over another's work, and a large value can
be added to without being read. Now and then the pieces are replaced by their merge.

An erasure is stamped in a value of its own. A piece names the erasures that its writer knew, and
its entries count only if there has been none since.
"""

import secrets
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from hashlib import blake2s
from typing import Any, NamedTuple, TypeVar

from ..game import Problem
from . import codec
from .codec import Stamp
from .merging import stamp, union
from .values import Contents, Value

E = TypeVar("E")
Send = Callable[[dict[str, Any]], None]
Erasures = Mapping[str, Stamp]  # by key, and under ALL for the whole value
Texts = dict[str, dict[str, str]]  # by the value's stored name, then by piece

ALL = "\0"  # which no key is
FEW_PIECES = 30  # a large value may have one more for every hundred entries
LEFT_ALONE = 5  # a piece that is this many times as long as all the others together
ERASED: Value[Erasures] = Value("erased", Erasures, partial(union, max), "device", scope="device")


class NotLoaded(BaseException):
    """Asks for values too large to be sent unasked. What needed them is then done again.

    It is no Exception, so that no page takes it for a fault.
    """

    def __init__(self, names: Iterable[str]) -> None:
        self.names = sorted(names)


@dataclass
class Piece:
    """A part of a value. It is read when first needed, and left alone if it cannot be."""

    text: str
    entries: Mapping[str, Any] | None = None
    after: Erasures = field(default_factory=dict)
    problem: Problem | None = None

    def open(self, value: Value[Any]) -> None:
        if self.entries is None:
            try:
                data = codec.parse(self.text)
                self.entries = value.from_json(data)
                self.after = codec.from_json(data.get("after", {}), dict[str, Stamp], value.name)
            except Problem as problem:
                self.entries, self.problem = {}, problem

    def surviving(self, erasures: Erasures) -> Mapping[str, Any]:
        entries = self.entries or {}
        since = {key for key, when in erasures.items() if self.after.get(key, 0) < when}
        if ALL in since:
            return {}
        return (
            {key: each for key, each in entries.items() if key not in since} if since else entries
        )


class Unreadable(NamedTuple):
    """A piece that is damaged, or from a newer release."""

    value: Value[Any]
    profile: str
    problem: Problem
    name: str
    piece: str


@dataclass
class Write:
    """What one gesture changes. The browser saves all of it or none."""

    put: Texts = field(default_factory=dict)
    drop: dict[str, list[str]] = field(default_factory=dict)
    profile: str | None = None  # whose turn it now is


def stored_name(value: Value[Any], profile: str) -> str:
    return value.name if value.scope == "device" else f"{profile}/{value.name}"


class Storage:
    """All that one device holds. It can be changed only inside `gesture`."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self.profile = ""  # whose turn it is
        self.device = ""  # the browser's own id
        self.writer = secrets.token_hex(3)  # this tab's
        self.saving = True
        self._pieces: dict[str, dict[str, Piece]] = {}
        self._merged: dict[str, Mapping[str, Any]] = {}
        self._used: dict[str, tuple[Value[Any], str]] = {}  # with the profile, by stored name
        self._set_aside: list[Unreadable] = []
        self._large: set[str] = set()
        self._write: Write | None = None
        self._erased: dict[str, list[str]] = {}  # pieces that this gesture erases outright
        self._unconfirmed: dict[str, Write] = {}  # that the browser may not have heard

    def of(self, profile: str) -> "Saved":
        return Saved(self, profile)

    def scratch_copy(self) -> "Storage":
        """The same contents, where changes go nowhere."""
        twin = copy(self)
        twin._send, twin._unconfirmed = lambda _: None, {}
        twin._pieces, twin._merged = dict(self._pieces), dict(self._merged)
        twin._used, twin._set_aside = dict(self._used), list(self._set_aside)
        return twin

    def greet(self, profile: str, stored: Texts, large: Iterable[str]) -> None:
        """Starts from what the browser holds, and repeats any write that a lost line swallowed."""
        self.profile, self._large = profile, set(large)
        self._pieces, self._merged, self._set_aside = {}, {}, []
        self.found(Write(stored))
        for id, write in self._unconfirmed.items():
            self.found(write)
            self._send({"type": "write", "id": id, **vars(write)})

    def found(self, write: Write, loaded: Iterable[str] = ()) -> None:
        """Takes in another tab's write, or the values that were asked for."""
        self._large -= set(loaded)
        self.profile = self.profile if write.profile is None else write.profile
        for name in {*write.put, *write.drop}:
            new = {id: Piece(text) for id, text in write.put.get(name, {}).items()}
            self._change(name, new, write.drop.get(name, ()))
            self._merged.pop(name, None)
        if ERASED.name in write.put:
            self._merged = {}

    def confirm(self, id: str) -> None:
        """Notes that the browser has this write, and will go on trying to save it."""
        self._unconfirmed.pop(id, None)

    @contextmanager
    def gesture(self) -> Iterator[None]:
        """Lets storage change. All is written together, or after an error nothing is."""
        before = dict(self._pieces), dict(self._merged), self.profile
        self._write, self._erased = (write := Write()), {}
        try:
            yield
            if write.put:
                self._tidy()
        except BaseException:
            self._pieces, self._merged, self.profile = before
            raise
        finally:
            self._write = None
        # What is erased goes first and alone, since a full browser refuses any write that adds.
        for each in (Write(drop=self._erased), write):
            if each != Write():
                self._unconfirmed[id := secrets.token_hex(4)] = each
                self._send({"type": "write", "id": id, **vars(each)})

    def turn_to(self, profile: str) -> None:
        self.profile = self._writing.profile = profile

    def load(self, names: Iterable[str]) -> None:
        if lacking := self._large.intersection(names):
            raise NotLoaded(lacking)

    def entries(self, value: Value[E], profile: str = "") -> Mapping[str, E]:
        name = stored_name(value, profile)
        if name not in self._merged:
            self.load([name])
            pieces, erasures = self._pieces.get(name, {}).values(), self.erasures(name)
            for piece in pieces:
                piece.open(value)
            self._merged[name] = union(value.merge, *(each.surviving(erasures) for each in pieces))
            self._used[name] = value, profile
        return self._merged[name]

    def erasures(self, name: str) -> Erasures:
        return {} if name == ERASED.name else self.entries(ERASED).get(name, {})

    def add(self, value: Value[E], entries: Mapping[str, E], profile: str = "") -> None:
        name = stored_name(value, profile)
        if (known := self._merged.get(name)) is not None:
            merged = union(value.merge, known, entries)
            entries = {key: each for key, each in entries.items() if merged[key] != known.get(key)}
            self._merged[name] = merged if entries else known
        if entries:
            self._put(value, name, entries)
            self._used[name] = value, profile

    def erase(self, value: Value[Any], keys: Collection[str] | None, profile: str = "") -> None:
        """Erases these entries, or with None the whole value and any damaged piece of it."""
        name, before = stored_name(value, profile), self.entries(value, profile)
        when = stamp(max(self.erasures(name).values(), default=0))
        self.add(ERASED, {name: dict.fromkeys([ALL] if keys is None else keys, when)})
        if keys is None:
            self.discard([each for each in self.unreadable if each[:2] == (value, profile)])
            self._erased[name], self._pieces[name] = list(self._pieces.get(name, ())), {}
            self._merged[name] = {}
        else:
            self._merged[name] = {key: each for key, each in before.items() if key not in keys}
            self._rewrite(value, name)

    def texts(self, name: str) -> dict[str, str]:
        """The pieces under a name that no value declares, as they are."""
        self.load([name])
        return {id: piece.text for id, piece in self._pieces.get(name, {}).items()}

    def drop(self, name: str, pieces: Collection[str]) -> None:
        self._writing.drop.setdefault(name, []).extend(pieces)
        self._change(name, {}, pieces)

    def set_aside(self, piece: Unreadable) -> None:
        self._set_aside.append(piece)

    @property
    def unreadable(self) -> list[Unreadable]:
        """What could not be opened, among the values used so far."""
        found = [
            Unreadable(value, profile, piece.problem, name, id)
            for name, (value, profile) in self._used.items()
            for id, piece in self._pieces.get(name, {}).items()
            if piece.problem
        ]
        return found + [e for e in self._set_aside if e.piece in self._pieces.get(e.name, ())]

    def discard(self, unreadable: Iterable[Unreadable]) -> None:
        for each in unreadable:
            self.drop(each.name, [each.piece])

    @property
    def _writing(self) -> Write:
        assert self._write, "only a gesture may change what is stored"
        return self._write

    def _change(self, name: str, new: Mapping[str, Piece], gone: Collection[str]) -> None:
        pieces, gone = {**new, **self._pieces.get(name, {})}, set(gone)
        order = [*self._pieces.get(name, ()), *new]
        self._pieces[name] = {id: pieces[id] for id in order if id not in gone}

    def _put(self, value: Value[Any], name: str, entries: Mapping[str, Any]) -> None:
        after = {k: when for k, when in self.erasures(name).items() if k == ALL or k in entries}
        text = codec.dumps({**value.to_json(entries), "after": after})
        id = f"{stamp():011x}{self.writer}"
        self._writing.put.setdefault(name, {})[id] = text
        self._change(name, {id: Piece(text, entries, after)}, ())

    def _rewrite(self, value: Value[Any], name: str) -> None:
        """Replaces the pieces that were read by their merge."""
        read = [id for id, piece in self._pieces.get(name, {}).items() if not piece.problem]
        if entries := self._merged[name]:
            self._put(value, name, entries)
        self.drop(name, read)

    def _tidy(self) -> None:
        for name, (value, profile) in list(self._used.items()):
            extra = len(self._pieces.get(name, ())) - FEW_PIECES
            loaded = name not in self._large
            if extra > 0 and loaded and extra > len(self.entries(value, profile)) // 100:
                self._gather(value, name)

    def _gather(self, value: Value[Any], name: str) -> None:
        """Merges a value's pieces, but for one that is so large that to write it would be slow."""
        read = {id: piece for id, piece in self._pieces[name].items() if not piece.problem}
        largest = max(read, key=lambda id: len(read[id].text), default="")
        others = {id: piece for id, piece in read.items() if id != largest}
        if not others or len(read[largest].text) < LEFT_ALONE * sum(
            len(e.text) for e in others.values()
        ):
            self._rewrite(value, name)
            return
        erasures = self.erasures(name)
        if entries := union(value.merge, *(each.surviving(erasures) for each in others.values())):
            self._put(value, name, entries)
        self.drop(name, list(others))


class Saved(Contents):
    """One profile's values on this device."""

    def __init__(self, storage: Storage, profile: str) -> None:
        self.storage, self.profile = storage, profile

    def __getitem__(self, value: Value[E]) -> Mapping[str, E]:
        return self.storage.entries(value, self.profile)

    def add(self, value: Value[E], entries: Mapping[str, E]) -> None:
        self.storage.add(value, entries, self.profile)

    def erase(self, value: Value[Any], keys: Collection[str] | None = None) -> None:
        self.storage.erase(value, keys, self.profile)

    def load(self, *values: Value[Any]) -> None:
        """Asks for all of these at once, which spares a wait for each."""
        self.storage.load(stored_name(value, self.profile) for value in values)

    def counter(self, value: Value[Any]) -> str:
        """Names this device's own count in a value. It starts afresh when that is erased."""
        name = stored_name(value, self.profile)
        whose = f"{self.storage.device} {name} {self.storage.erasures(name).get(ALL)}"
        return blake2s(whose.encode(), digest_size=3).hexdigest()
