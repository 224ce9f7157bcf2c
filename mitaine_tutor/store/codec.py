"""Typed values to JSON and back, for storage, files and memos. What is read is untrusted.

`Annotated[int, between(1, 3)]` adds a check to a type, except in a module that postpones its
annotations: cattrs drops it there.
"""

import json
import re
from collections.abc import Callable, Container, Iterable, Sized
from typing import Any, TypeVar, get_args

from cattrs import Converter, transform_error
from cattrs.gen import make_dict_unstructure_fn, override

from ..game import Move, Problem
from ..game.notation import MOVES
from ..game.records import Overrule

T = TypeVar("T")
LONGEST = 250_000  # characters of a stored value

converter = Converter(forbid_extra_keys=True)


def between(low: float, high: float) -> Callable[[float], bool]:
    return lambda number: low <= number <= high


def among(allowed: Container[object]) -> Callable[[object], bool]:
    return lambda value: value in allowed


def at_most(count: int) -> Callable[[Sized], bool]:
    return lambda items: len(items) <= count


def spelt(pattern: str) -> Callable[[str], object]:
    return re.compile(pattern).fullmatch


def plain(most: int) -> Callable[[str], object]:
    """One line of text, which any file or terminal can hold."""
    return spelt(rf"[^\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]{{0,{most}}}")


def _exactly(value: object, kind: type[Any]) -> Any:
    """Left alone, cattrs would read "no" as True."""
    if type(value) is kind or (kind, type(value)) == (float, int):
        return value
    raise TypeError(f"not a {kind.__name__}")


def _checked(value: object, annotated: Any) -> Any:
    kind, holds = get_args(annotated)
    if not holds(read := converter.structure(value, kind)):
        raise ValueError(value)
    return read


for _kind in (bool, int, float, str):
    converter.register_structure_hook(_kind, _exactly)
converter.register_structure_hook_func(lambda kind: hasattr(kind, "__metadata__"), _checked)
converter.register_structure_hook(
    Overrule, lambda pair, _: Overrule(*converter.structure(pair, tuple[int | None, int]))
)
converter.register_structure_hook(Move, lambda text, _: MOVES[text])
converter.register_unstructure_hook(Move, str)


def omit_defaults(kind: type[Any], *names: str) -> None:
    """Fields that an earlier version lacks are written only when they say something."""
    sparing: dict[str, Any] = dict.fromkeys(names, override(omit_if_default=True))
    converter.register_unstructure_hook(kind, make_dict_unstructure_fn(kind, converter, **sparing))


def to_json(value: object, **header: object) -> Any:
    return json.loads(write(value, **header))


def write(value: object, **header: object) -> str:
    return json.dumps(header | converter.unstructure(value), separators=(",", ":"))


def from_json(data: object, kind: type[T], part: str = "") -> T:
    """Raises a Problem that names the first part that is damaged."""
    try:
        return converter.structure(_exactly(data, dict), kind)
    except Exception as error:
        cause = error
        while isinstance(cause, ExceptionGroup):
            cause = cause.exceptions[0]
        if isinstance(cause, Problem) and cause.code not in ("bad-target", "bad-points"):
            raise cause from None
        place = re.search(r"@ \$\.(\w+)", transform_error(error)[0])
        raise Problem("progress.damaged", part=part or (place[1] if place else "…")) from None


def parse(text: str | bytes) -> Any:
    try:
        return json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except (ValueError, RecursionError):
        raise Problem("progress.unreadable") from None


def read(
    text: str | bytes,
    kind: type[T],
    name: str = "",
    version: int = 0,
    beside: Iterable[str] = (),
    longest: int = LONGEST,
) -> T:
    """With a `name`, a stored value of that format, no newer than this `version`.

    The keys `beside` may travel with the value, and are no part of it.
    """
    if name and len(text) > longest:
        raise Problem("progress.too-large", limit=longest // 1000)
    data = parse(text)
    if name:
        if not isinstance(data, dict) or data.pop("format", None) != name:
            raise Problem("progress.other-format")
        check_version(data.pop("version", None), version)
        for key in beside:
            data.pop(key, None)
    return from_json(data, kind)


def check_version(found: object, known: int) -> None:
    if type(found) is not int or not 0 < found < 10**9:
        raise Problem("progress.damaged", part="version")
    if found > known:
        raise Problem("progress.newer", text=str(found), known=known)
