"""An address after `#/`, as a typed value. `routes.py` has the table of them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from datetime import date
from typing import Any, ClassVar, Self, dataclass_transform, get_args
from urllib.parse import quote, unquote

from ..game import Problem, Rules
from ..game.rule_codes import read_rules, write_rules

LONGEST_ROUTE = 8_000
Rest = tuple[str, ...]  # all the parts that are left
TABLE: list[type["Route"]] = []


@dataclass_transform(frozen_default=True)
class Route:
    """An address: the parts `at`, then each field in turn, as far as the last that is given.

    `page` is the class that draws it, under `pages/`, which is imported when first opened.
    """

    AT: ClassVar[list[str]]
    PAGE: ClassVar[str]
    MENU: ClassVar[str]  # the part of the site that it is in, which lies behind one of the doors

    def __init_subclass__(cls, at: str, page: str, menu: str = "") -> None:
        cls.AT, cls.PAGE = [part for part in at.split("/") if part], page
        cls.MENU = menu or at.partition("/")[0]
        TABLE.append(dataclass(cls, frozen=True))

    def __str__(self) -> str:
        parts = list(self.AT)
        for value in vars(self).values():
            if isinstance(value, tuple):
                parts += value
            elif value not in (None, ""):
                parts.append(write_rules(value) if isinstance(value, Rules) else str(value))
        return "/".join(quote(part, safe=",:=+~") for part in parts)

    @classmethod
    def matching(cls, parts: list[str]) -> Self | None:
        if parts[: len(cls.AT)] != cls.AT:
            return None
        left, values = parts[len(cls.AT) :], list[Any]()
        try:
            for field in fields(cls):  # type: ignore[arg-type]
                if field.type == Rest:
                    values, left = [*values, tuple(left)], []
                elif left:
                    values.append(_read(field.type, left.pop(0)))
            return None if left else cls(*values)
        except (LookupError, TypeError):  # a part is not of its type, or one is lacking
            return None


def read_route(text: str) -> Route:
    if len(text) > LONGEST_ROUTE:
        raise Problem("site.link-too-long", limit=LONGEST_ROUTE)
    plain = text.encode(errors="replace").decode()
    while "/" not in plain and re.search("(?i)%(25)*2F", plain):  # a mail filter encoded it all
        plain = unquote(plain)
    parts = [part for part in unquote(plain).split("/") if part]
    for kind in sorted(TABLE, key=lambda kind: -len(kind.AT)):
        if route := kind.matching(parts):
            return route
    raise Problem("site.no-page", text="/".join(parts))


def _number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise LookupError(text)
    return int(text)


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Problem("practice.no-date", text=text) from None


_READERS: dict[Any, Callable[[str], Any]] = {str: str, int: _number, date: _date, Rules: read_rules}


def _read(kind: Any, text: str) -> Any:
    """A part as a plain type, one that may be None, or one annotated with a check."""
    plain, *more = get_args(kind) or (kind,)
    value = _READERS[plain](text)
    if hasattr(kind, "__metadata__") and not more[0](value):
        raise LookupError(text)
    return value
