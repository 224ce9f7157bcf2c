"""A room that passes one learner's export to their other device, and that device's back."""

from collections.abc import Set
from dataclasses import dataclass
from typing import Annotated, Self

from ..game import Problem
from ..store.codec import matching
from .room import Ask, Room

MINUTES = 10
LARGEST_WORK = 2_000_000  # characters of an export, once packed
Work = Annotated[str, matching(f"[A-Za-z0-9_-]{{1,{LARGEST_WORK}}}")]


@dataclass(frozen=True)
class TransferView:
    hosting: bool
    claimed: bool
    work: str  # the other device's, while it is on its way
    answered: bool  # the second device has sent its own


@dataclass(kw_only=True)
class Transfer(Room):
    """The first to claim it is its only guest, and the code then leads nowhere."""

    KIND = "transfer"
    LARGEST_REQUEST = LARGEST = LARGEST_WORK + 1_000
    MOST_ONLOOKERS = 5
    CODE_LETTERS = 8

    work: str  # the owner's, until the guest's takes its place
    guest: str = ""
    answered: bool = False

    @classmethod
    def open(cls, ask: Ask) -> Self:
        return cls(owner=ask.member, work=ask.fact("work", Work))

    @property
    def life(self) -> int:
        return 60 * MINUTES

    @property
    def findable(self) -> bool:
        return not self.guest

    def knows(self, member: str) -> bool:
        return bool(member) and member in (self.owner, self.guest)

    def view(self, member: str, present: Set[str]) -> TransferView:
        if self.guest and not self.knows(member):
            raise Problem("transfer.used")
        reader = self.owner if self.answered else self.guest
        work = self.work if member and member == reader else ""
        return TransferView(member == self.owner, bool(self.guest), work, self.answered)

    def on_claim(self, ask: Ask) -> None:
        if ask.member == self.owner or self.guest not in ("", ask.member):
            raise Problem("transfer.used")
        self.guest = ask.member

    def on_answer(self, ask: Ask) -> None:
        if ask.member != self.guest:
            raise Problem("rooms.not-yours")
        if not self.answered:
            self.work, self.answered = ask.fact("work", Work), True
