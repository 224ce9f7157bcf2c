"""How a kept value is declared, and a set of values held in memory."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, fields
from typing import Any, Generic, Literal, Self, TypeVar

from . import codec
from .merging import Chosen, Merge, latest, stamp, union

E = TypeVar("E")
T = TypeVar("T")


@dataclass(eq=False)
class Value(Generic[E]):
    """A table of entries by key. Two copies merge into all their keys, entry by entry.

    Export, Import, Reset, deleting a profile and the notice of damage all go by this.
    """

    name: str
    entry: Any  # its type
    merge: Merge[E]
    about: str  # its message is store.about-ABOUT, which may count the entries
    _: KW_ONLY
    key: Any = str
    version: int = 1
    # A learner's export holds the first kind, and a backup the second too. Both are a profile's.
    scope: Literal["learner", "teacher", "device"] = "learner"
    reset: bool = True  # Reset erases it
    by_lesson: bool = False  # its keys start with a lesson's id, so resetting that erases them

    @property
    def _table(self) -> Any:
        return dict[self.key, self.entry]  # type: ignore[name-defined]

    def to_json(self, entries: Mapping[str, E]) -> dict[str, Any]:
        written = codec.converter.unstructure(entries, self._table)
        return {"version": self.version, "entries": written}

    def from_json(self, data: Any) -> dict[str, E]:
        data = codec.from_json(data, dict[str, Any], self.name)
        codec.check_version(data.get("version"), self.version)
        entries: dict[str, E] = codec.from_json(data.get("entries"), self._table, self.name)
        return entries


class Choices(Value[Chosen], Generic[T]):
    """The fields of a dataclass. Each is chosen apart, and its latest choice stands."""

    def __init__(self, name: str, kind: type[T], about: str, **more: Any) -> None:
        super().__init__(name, Chosen, latest, about, **more)
        self.kind = kind
        self._last: tuple[Mapping[str, Chosen], T] = {}, kind()

    def of(self, entries: Mapping[str, Chosen]) -> T:
        if entries is not self._last[0]:  # a page asks many times
            given = {name: chosen.value for name, chosen in entries.items()}
            self._last = entries, codec.from_json(given, self.kind, self.name)
        return self._last[1]

    def entries(self, when: int, /, **choices: Any) -> dict[str, Chosen]:
        types = {each.name: each.type for each in fields(self.kind)}  # type: ignore[arg-type]
        return {name: Chosen(when, codec.to_json(to, types[name])) for name, to in choices.items()}

    def from_json(self, data: Any) -> dict[str, Chosen]:
        entries = super().from_json(data)
        self.of(entries)
        return entries


@dataclass
class Contents:
    """One learner's values, as a file or a program holds them."""

    tables: dict[Value[Any], Mapping[str, Any]] = field(default_factory=dict)

    def __getitem__(self, value: Value[E]) -> Mapping[str, E]:
        """Its entries. A later change makes a new table, and leaves this one as it is."""
        return self.tables.get(value, {})

    def add(self, value: Value[E], entries: Mapping[str, E]) -> None:
        """Merges these in."""
        if entries:
            self.tables[value] = union(value.merge, self[value], entries)

    def add_all(self, other: "Contents") -> Self:
        for value, entries in other.tables.items():
            self.add(value, entries)
        return self

    def copy(self, values: Iterable[Value[Any]]) -> "Contents":
        return Contents({value: self[value] for value in values if self[value]})

    def chosen(self, choices: Choices[T]) -> T:
        return choices.of(self[choices])

    def choose(self, choices: Choices[T], **changes: Any) -> None:
        """Stamps these choices together, later than any before them whatever the clock says."""
        before = max((chosen.when for chosen in self[choices].values()), default=0)
        self.add(choices, choices.entries(stamp(before), **changes))

    def note(self, choices: Choices[T], **changes: Any) -> None:
        """Chooses these, as `choose` does, but writes only what differs."""
        now = self.chosen(choices)
        self.choose(
            choices, **{name: to for name, to in changes.items() if getattr(now, name) != to}
        )
