"""All that a teacher has been handed under one id and one name, and how it is kept."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from pathlib import PurePath
from typing import Annotated, NamedTuple, Self
from unicodedata import normalize

from ..game.records.record import printable
from ..learner.answers import Diagnosed
from ..store import codec
from ..store.codec import Number, one_line
from ..store.merging import union
from ..store.values import Value
from .assignment import AssignmentId
from .packing import pack
from .result import Answers, Result

LONGEST_FILE_NAME = 80
LARGEST_KEPT = 50_000_000  # bytes that one learner's merged results may unpack to

_EXTENSIONS = re.compile(r"(?i)(\.(json|txt))+$")


class Totals(NamedTuple):
    """The totals of all that a result holds, whatever the course."""

    steps: int
    stars: int
    puzzles_tried: int
    puzzles_right: int

    @classmethod
    def of(cls, result: Result) -> Self:
        stars = result.stars
        return cls(len(stars), sum(stars.values()), result.puzzles_tried, result.puzzles_right)


@dataclass(frozen=True)
class HandIns:
    best: Result  # the merge of them all
    before: Result | None = None  # the same without the latest, in outline, to show the change
    file: str = ""  # names a result that has no name
    # Tasks done and set, for the assignments of which a release kept no more.
    past: Mapping[str, tuple[int, int]] = field(default_factory=dict)

    @classmethod
    def of(cls, result: Result, file: str = "") -> Self:
        """One result, from a file of this name."""
        name = stem_of(file)[:LONGEST_FILE_NAME]
        # Version 1 tells the order of assignments by their place alone.
        lists = (e._replace(opened=e.opened or at) for at, e in enumerate(result.checklists))
        result = replace(result, checklists=tuple(lists))
        result = result.merge(Result(abridged=True))  # with nothing, which puts it in order
        return cls(result, file="" if result.name.strip() else name)

    @cached_property
    def name(self) -> str:
        return normalize("NFC", printable(self.best.name)) or self.file or "?"

    @cached_property
    def key(self) -> str:
        """Where it is kept. With no id, only the very same work under the same name shares it."""
        if self.best.id:
            return f"{self.best.id}-{_digest(self.name.casefold())[:6]}"
        return _digest((self.name, sorted(self.best.stars.items()), Totals.of(self.best)))

    def merge(self, other: Self) -> Self:
        latest = max(self.best.when, other.best.when)
        earlier = [e.before if e.best.when == latest else outline(e.best) for e in (self, other)]
        known = [each for each in earlier if each]
        files = [name for name in (self.file, other.file) if name]
        return type(self)(
            self.best.merge(other.best),
            reduce(Result.merge, known) if known else None,
            min(files, key=lambda name: (len(name), name), default=""),
            union(max, self.past, other.past),
        )

    @cached_property
    def row(self) -> "Row":
        before = pack(self.before.write()) if self.before else ""
        return Row(pack(self.best.write()), before, self.file, self.past)


def stem_of(file: str) -> str:
    """A file's name without its extension."""
    stem = printable(_EXTENSIONS.sub("", PurePath(file).name))
    return normalize("NFC", stem)  # macOS decomposes accents


def outline(result: Result) -> Result:
    """A result's totals, stars and misconceptions."""
    mistakes = {name: Diagnosed(each.times, "") for name, each in result.answers.mistakes.items()}
    return replace(result, checklists=(), answers=Answers(mistakes=mistakes))


def _digest(facts: object) -> str:
    return hashlib.blake2s(repr(facts).encode(), digest_size=6).hexdigest()


class Row(NamedTuple):
    """How it is stored. Encoded, a result takes a tenth of the room."""

    best: str
    before: str
    file: Annotated[str, one_line(LONGEST_FILE_NAME)]
    past: Mapping[AssignmentId, tuple[Number, Number]]

    def open(self) -> HandIns:
        def result(encoded: str) -> Result:
            return Result.from_link(encoded, LARGEST_KEPT, longest=None)

        return HandIns(result(self.best), result(self.before) if self.before else None, *self[2:])


codec.converter.register_unstructure_hook(HandIns, lambda each: list(each.row))
codec.converter.register_structure_hook(
    HandIns, lambda data, _: codec.converter.structure(data, Row).open()
)

CLASS: Value[HandIns] = Value(
    "class", HandIns, HandIns.merge, "class", scope="teacher", reset=False
)
