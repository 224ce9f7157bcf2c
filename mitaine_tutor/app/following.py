"""What a learner's rooms need of the app, whichever page is open."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any

from ..game import Problem
from ..rooms.keys import be_done, memberships
from ..rooms.messages import Request, Seen
from .blocks import Block, Carried
from .page import Page
from .route import Route
from .visit import Visit

# By the kind of room: a class under `pages/`, which is imported when first needed.
FOLLOWERS = {
    "table": "room.following.TableFollower",
    "club": "club.following.MemberFollower",
    "desk": "club.following.TeacherFollower",
    "transfer": "transfer.TransferFollower",
}


class Follower:
    """A kind of room, for one that the learner has a `Membership` of."""

    def __init__(self, visit: Visit, room: str, key: str) -> None:
        self.visit, self.room, self.key = visit, room, key

    def route(self) -> Route:
        """Where its short code leads."""
        raise NotImplementedError

    def hear(self, seen: Seen) -> None:
        """Keeps what a view brings. It is a gesture, and may be given the same view again."""

    def requests(self) -> Sequence[Request]:
        """What storage has to send it, while the learner is in it."""
        return ()

    def has_set(self, work: str) -> bool:
        """Whether it gives the learner the assignment with this link."""
        return False

    def notice(self, here: Route | None) -> Block | None:
        """What calls the learner to it from another page."""
        return None


def follower(visit: Visit, kind: str, room: str, key: str = "") -> Follower:
    if kind not in FOLLOWERS:
        raise Problem("rooms.other-version")
    module, _, name = FOLLOWERS[kind].rpartition(".")
    found: type[Follower] = getattr(import_module(f"{__package__}.pages.{module}"), name)
    return found(visit, room, key)


def carried(visit: Visit, page: Page[Any, Any] | None) -> Carried | None:
    """The rooms to be in and the requests to make, from the page and from storage."""
    rooms = visit.rooms
    if not rooms.address:
        return None
    own, asked = (page.rooms(), page.requests()) if page else ({}, ())
    held = memberships(visit.saved).items()
    keys = {room: e.key for room, e in held if e.leaving or (e.lasting and not e.over)} | own
    stored = [request for each in _followers(visit, keys) for request in each.requests()]
    unseen = any(not rooms.seen(room, key) for room, key in own.items())
    waiting = not rooms.refused and (unseen or any(not rooms.answer(each) for each in asked))
    return rooms.carry(keys, [*asked, *stored], waiting)


def notices(visit: Visit, page: Page[Any, Any] | None) -> list[Block | None]:
    here = page.route if page else None
    return [each.notice(here) for each in _followers(visit, dict(visit.rooms.keys))]


def hear(visit: Visit) -> None:
    """Gives each room's latest view to its follower."""
    for each in list(_followers(visit, dict(visit.rooms.keys))):
        if seen := visit.rooms.seen(each.room, each.key):
            each.hear(seen)
            if seen.refused and seen.refused.code == "rooms.gone":
                be_done(visit.saved, each.room)


def _followers(visit: Visit, keys: dict[str, str]) -> Iterator[Follower]:
    for room in keys:
        if (membership := memberships(visit.saved).get(room)) and membership.kind in FOLLOWERS:
            yield follower(visit, membership.kind, room, membership.key)
