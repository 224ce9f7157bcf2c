"""The two files that carry work to another browser, in one envelope.

A backup holds every profile of a device. A learner's export holds one profile's own work.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple

from ..game import Problem
from . import codec
from .codec import Second
from .values import Contents, Value

FORMAT, VERSION = "mitaine-progress", 3
LARGEST = 200_000_000  # bytes: about twenty learners' ten years of daily use

Kind = Literal["backup", "learner"]


class Learner(NamedTuple):
    name: str
    contents: Contents


class Export(NamedTuple):
    kind: Kind
    when: int
    learners: Sequence[Learner]  # the one whose turn it was comes first


@dataclass(frozen=True)
class _Profile:
    name: Annotated[str, codec.one_line(40)]
    values: dict[str, Any]


@dataclass(frozen=True)
class _Envelope:
    kind: Kind
    when: Second
    profiles: Annotated[list[_Profile], bool]


def held_in(kind: Kind, values: Iterable[Value[Any]]) -> list[Value[Any]]:
    scopes = ("learner", "teacher") if kind == "backup" else ("learner",)
    return [value for value in values if value.scope in scopes]


def export_json(export: Export) -> dict[str, Any]:
    profiles = [
        {
            "name": name,
            "values": {value.name: value.to_json(each) for value, each in contents.tables.items()},
        }
        for name, contents in export.learners
    ]
    header = {"format": FORMAT, "version": VERSION, "kind": export.kind, "when": export.when}
    return {**header, "profiles": profiles}


def read_export(data: object, values: Iterable[Value[Any]], whole: bool = False) -> Export:
    """Reads these values from a file's JSON. With `whole`, it may hold no others."""
    body = codec.body(data, FORMAT, VERSION)
    envelope = codec.from_json({k: body.get(k) for k in ("kind", "when", "profiles")}, _Envelope)
    known = {value.name: value for value in held_in(envelope.kind, values)}
    learners = []
    for profile in envelope.profiles:
        if whole and (unknown := sorted(profile.values.keys() - known.keys())):
            raise Problem("store.unknown", text=unknown[0])
        contents = Contents()
        for name in (name for name in known if name in profile.values):
            contents.add(known[name], known[name].from_json(profile.values[name]))
        learners.append(Learner(profile.name, contents))
    return Export(envelope.kind, envelope.when, learners)


def is_released(data: object) -> bool:
    """Whether this is progress or an export from before the envelope."""
    codec.body(data, FORMAT, VERSION)
    return isinstance(data, dict) and data["version"] < VERSION
