"""What every page is: a function of its address, its memo and storage."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from ..game import Problem, Rules
from ..rooms.messages import Request
from ..store import codec
from .blocks import Blocks
from .route import Route
from .visit import Visit

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

R = TypeVar("R", bound=Route)
M = TypeVar("M", bound="DataclassInstance")


@dataclass(frozen=True)
class NoMemo:
    pass


class Page(Generic[R, M]):
    """Made afresh for each description, so a gesture lasts only if it changes one of those three.

    The browser keeps `memo` with its place in the history. It and the route are untrusted: a page
    that cannot be drawn with a memo is opened without it. Drawing can change nothing in storage.
    """

    remembers: type[Any] = NoMemo
    drawn_ahead = False  # what its likely gestures lead to. Never a game's: it could show a card.
    lasts = True  # it would look the same if it were opened again

    def __init__(self, visit: Visit, route: R, memo: M) -> None:
        self.visit, self.words, self.route, self.memo = visit, visit.words, route, memo
        self.open()

    @classmethod
    def variant(cls, visit: Visit, route: R) -> "type[Page[Any, Any]]":
        """The kind of page for this address, where that depends on what is found there."""
        return cls

    @classmethod
    def arrive(cls, visit: Visit, route: R) -> None:
        """What following a link here does. It is a gesture, which Back and a reload are not."""

    @classmethod
    def for_next_learner(cls, visit: Visit, route: R) -> Route:
        """Where a learner goes who is handed the device on this page."""
        return route

    def not_found(self) -> Problem:
        return Problem("site.no-page", text=str(self.route))

    def open(self) -> None:
        """Read the address. A choice made by chance goes back into it, or into the memo."""

    def title(self) -> str:
        raise NotImplementedError

    def blocks(self) -> Blocks:
        raise NotImplementedError

    @property
    def seed(self) -> int | None:
        """What the page draws its chance from, if a gesture may change that."""
        return None

    def rules_shown(self) -> Rules:
        """The rules of the table on the page, for the header's ranks and points."""
        return self.visit.settings.rules

    def rooms(self) -> dict[str, str]:
        """The rooms that the page shows: the key to each, by its id."""
        return {}

    def requests(self) -> Sequence[Request]:
        """What it asks of the rooms service."""
        return ()

    def hear(self) -> Problem | None:
        """The gesture that follows any word from that service. It gives a refusal to show.

        The page was made before that word came, so this reads `visit.rooms` afresh.
        """
        return None

    def remember(self, **changes: Any) -> None:
        self.memo = replace(self.memo, **changes)

    def to(self, **changes: Any) -> Callable[[], None]:
        """A gesture that makes these changes to the memo."""
        return partial(self.remember, **changes)

    def sets(self, field: str) -> Callable[[Any], None]:
        """A gesture that puts its value in this field of the memo."""
        return lambda value: self.remember(**{field: value})

    def lead_to(self, **changes: Any) -> None:
        """Changes the memo for what looks like another page, so that Back comes back here."""
        self.visit.go(self.route, codec.write(replace(self.memo, **changes)), apart=True)

    def __repr__(self) -> str:
        """The text that a notebook keeps as this page's output."""
        return self.title()


def page_of(route: Route) -> type[Page[Any, Any]]:
    module, _, name = route.PAGE.rpartition(".")
    page: type[Page[Any, Any]] = getattr(import_module(f"{__package__}.pages.{module}"), name)
    return page
