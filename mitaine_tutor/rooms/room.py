"""What every kind of room is. The service does all that they have in common."""

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, Self, TypeVar

from ..game import Problem
from ..store import codec

DAY = 24 * 60 * 60
R = TypeVar("R", bound="Room")
Chore = Callable[[], Any]  # it and its result are pickled, to run in another process


class Others(Protocol):
    """The other rooms. What is done to them is kept with the rest of the request, or not at all."""

    def open(self, room: "Room") -> str:
        """Gives the new room's id."""

    def get(self, id: str, kind: type[R]) -> R | None:
        """A room, to read or to change."""

    def close(self, id: str) -> None: ...


@dataclass(frozen=True)
class Ask:
    """A request, as its room gets it."""

    room: str
    member: str
    facts: Mapping[str, Any]
    present: Set[str]  # the members who are in the room
    others: Others

    def fact(self, name: str, kind: Any) -> Any:
        """One of its facts, which must be of this type."""
        try:
            return codec.converter.structure(self.facts[name], kind)
        except Exception:
            raise Problem("rooms.bad-request") from None


@dataclass(kw_only=True)
class Room:
    """Its fields are what is kept. List a new kind in `kinds.py`.

    A request `what` calls the method `on_what(ask)`, which changes the fields or raises a
    `Problem`. Any error undoes the whole request.
    """

    KIND: ClassVar[str]
    LARGEST_REQUEST: ClassVar[int] = 2_000  # characters of JSON
    LARGEST: ClassVar[int] = 50_000  # the same, of all its fields
    MOST_ONLOOKERS: ClassVar[int] = 200
    CODE_LETTERS: ClassVar[int] = 6

    owner: str  # the member who may close it
    parent: str = ""  # the id of a room that follows this one

    @classmethod
    def open(cls, ask: Ask) -> Self:
        raise NotImplementedError

    def view(self, member: str, present: Set[str]) -> object:
        """All that this member may know, as a dataclass. A `Problem` keeps them out."""
        raise NotImplementedError

    def knows(self, member: str) -> bool:
        """Whether they belong here. Anyone else is an onlooker."""
        return member == self.owner

    @property
    def life(self) -> int:
        """The seconds after its last change at which it is deleted."""
        return 30 * DAY

    @property
    def findable(self) -> bool:
        """Whether its short code leads to it."""
        return True

    def chore(self) -> Chore | None:
        """Any slow work that is due. Its result goes to `finish`."""
        return None

    def finish(self, result: Any) -> None:
        """Takes a chore's result. The room may have changed meanwhile."""

    def follow(self, id: str, child: "Room", others: Others) -> bool:
        """Hears that a room whose `parent` it is has changed. Says whether it has changed too."""
        return False
