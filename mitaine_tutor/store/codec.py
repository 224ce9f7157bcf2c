"""Typed values to JSON and back, for storage, files and memos. What is read is untrusted.

`Annotated[int, between(1, 3)]` adds a check to a type, except in a module that postpones its
annotations: cattrs drops it there.
"""

import json
import re
from collections.abc import Callable, Container, Sized
from typing import Annotated, Any, TypeVar, get_args, get_type_hints

from cattrs import Converter, transform_error
from cattrs.cols import is_namedtuple

from ..game import Problem

T = TypeVar("T")
Hook = Callable[[Any, Any], Any]

converter = Converter(forbid_extra_keys=True)


def between(low: float, high: float) -> Callable[[float], bool]:
    return lambda number: low <= number <= high


def among(allowed: Container[object]) -> Callable[[object], bool]:
    return lambda value: value in allowed


def at_most(count: int) -> Callable[[Sized], bool]:
    return lambda items: len(items) <= count


def matching(pattern: str) -> Callable[[str], object]:
    return re.compile(pattern).fullmatch


def one_line(most: int) -> Callable[[str], object]:
    """Checks for one line of text, which any file or terminal can hold."""
    return matching(rf"[^\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]{{0,{most}}}")


LAST_SECOND = 2**33  # in the year 2242
Number = Annotated[int, between(0, 10**9)]
Second = Annotated[int, between(0, LAST_SECOND)]  # since 1970
Stamp = Annotated[int, between(0, 1000 * LAST_SECOND)]  # the same, in milliseconds


def _exactly(value: object, kind: type[Any]) -> Any:
    """Refuses a value of another type, where cattrs would read "no" as True."""
    if type(value) is kind or (kind, type(value)) == (float, int):
        return value
    raise TypeError(f"not a {kind.__name__}")


def _checked(annotated: Any) -> Hook:
    kind, holds = get_args(annotated)
    read = converter.get_structure_hook(kind)

    def check(data: object, _: object) -> Any:
        if not holds(value := read(data, kind)):
            raise ValueError(data)
        return value

    return check


def _row(kind: Any) -> Hook:
    """Reads a named tuple from a list, which may end before the fields that have defaults."""
    types = get_type_hints(kind, include_extras=True).values()
    fields = [(converter.get_structure_hook(each), each) for each in types]

    def read(data: Any, _: object) -> Any:
        pairs = zip(_exactly(data, list), fields[: len(data)], strict=True)
        return kind(*[hook(item, each) for item, (hook, each) in pairs])

    return read


for _kind in (bool, int, float, str):
    converter.register_structure_hook(_kind, _exactly)
converter.register_structure_hook_factory(is_namedtuple, _row)
converter.register_structure_hook_factory(lambda kind: hasattr(kind, "__metadata__"), _checked)


def to_json(value: object, kind: Any = None) -> Any:
    return json.loads(dumps(converter.unstructure(value, kind)))


def dumps(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def write(value: object, **header: object) -> str:
    return dumps(header | converter.unstructure(value))


def from_json(data: object, kind: type[T], part: str = "") -> T:
    """Reads a JSON object as this type. A Problem names the first part that is damaged."""
    try:
        return converter.structure(_exactly(data, dict), kind)
    except Exception as error:
        place = re.search(r"@ \$\.(\w+)", transform_error(error)[0])
        raise Problem("store.damaged", part=part or (place[1] if place else "…")) from None


def parse(text: str | bytes) -> Any:
    try:
        return json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError):
        raise Problem("store.unreadable") from None


def read(text: str | bytes, kind: type[T], name: str = "", version: int = 0) -> T:
    """Reads JSON as this type. With a `name`, it must be of that format, up to this `version`."""
    data = parse(text)
    return from_json(body(data, name, version) if name else data, kind)


def body(data: object, name: str, version: int) -> dict[str, Any]:
    """All but the format's name and its version, which are checked."""
    if not isinstance(data, dict) or data.get("format") != name:
        raise Problem("store.other-format")
    check_version(data.get("version"), version)
    return {key: value for key, value in data.items() if key not in ("format", "version")}


def check_version(found: object, known: int) -> None:
    if type(found) is not int or not 0 < found < 10**9:
        raise Problem("store.damaged", part="version")
    if found > known:
        raise Problem("store.newer", text=str(found), known=known)
