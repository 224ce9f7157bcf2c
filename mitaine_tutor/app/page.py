"""What every page is: a function of its address, its memo and storage."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from ..game import Problem, Rules
from .blocks import Blocks
from .visit import Visit

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

M = TypeVar("M", bound="DataclassInstance")


@dataclass(frozen=True)
class NoMemo:
    pass


class Page(Generic[M]):
    """Made afresh for each description, so a gesture lasts only if it changes one of those three.

    `path` is the route after the page's name. The browser keeps `memo` with its place in the
    history. Both are untrusted: a page that cannot be drawn with a memo is opened without it.
    """

    remembers: type[Any] = NoMemo

    def __init__(self, visit: Visit, path: list[str], memo: M) -> None:
        self.visit, self.words, self.path, self.memo = visit, visit.words, path, memo
        self.open()

    @classmethod
    def suited(cls, visit: Visit, path: list[str]) -> "type[Page[Any]]":
        """The kind of page for this address, where that depends on what is found there."""
        return cls

    def open(self) -> None:
        """Read the address. A choice made by chance goes back into it, or into the memo."""

    def title(self) -> str:
        raise NotImplementedError

    def blocks(self) -> Blocks:
        raise NotImplementedError

    def rules_shown(self) -> Rules:
        """Those of the table on the page, for the header's ranks and points."""
        return self.visit.settings.rules

    def remember(self, **changes: Any) -> None:
        self.memo = replace(self.memo, **changes)

    def to(self, **changes: Any) -> Callable[[], None]:
        """A gesture that makes these changes to the memo."""
        return partial(self.remember, **changes)

    def sets(self, field: str) -> Callable[[Any], None]:
        """A gesture that puts its value in this field of the memo."""
        return lambda value: self.remember(**{field: value})

    def __repr__(self) -> str:
        """The text that a notebook keeps as this page's output."""
        return self.title()


class Fork(Page[NoMemo]):
    """A route under which the next part chooses the page."""

    name: ClassVar[str]
    pages: ClassVar[Mapping[str, type[Page[Any]]]]

    @classmethod
    def suited(cls, visit: Visit, path: list[str]) -> type[Page[Any]]:
        if not (page := cls.pages.get("".join(path[:1]))):
            raise Problem("site.no-page", text="/".join((cls.name, *path)))
        return page
