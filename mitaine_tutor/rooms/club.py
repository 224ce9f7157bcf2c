"""A club's room: it carries set work one way, and results and votes the other."""

from collections.abc import Set
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from ..classroom.assignment import LONGEST_LINK, LONGEST_TITLE
from ..explanation.typed import clean_name
from ..game import Problem
from ..game.records.record import LONGEST_NAME as LONGEST_AT_TABLE
from ..game.rule_codes import read_rules, write_rules
from ..learner.settings import HIGHEST_TARGET, check_target
from ..learner.signature import LONGEST_NAME
from ..store.codec import among, at_most, matching
from .club_view import (
    LARGEST_RESULT,
    MATCH_DEALS,
    MOST_AT_ONCE,
    MOST_DEVICES,
    MOST_MEMBERS,
    MOST_WORK,
    TABLE_SIZES,
    ClubView,
    Desk,
    Device,
    Example,
    MatchView,
    PackedResult,
    Parcel,
    Person,
    Poll,
    Vote,
    digest_of,
)
from .match import Match
from .room import DAY, Ask, Others, Room
from .table import SharedTable

MOST_WAITING = 8_000_000  # characters of results. Past it, they wait on the learners' devices.
MOST_RANKED = 40  # in a learner's view, besides themselves
Work = Annotated[str, matching(f"[A-Za-z0-9_-]{{1,{LONGEST_LINK}}}")]


@dataclass
class Sent:
    digest: str
    result: str  # until the teacher has it


@dataclass
class Member:
    name: str
    sent: dict[str, Sent] = field(default_factory=dict)  # by device, the latest last
    recalls: int = 0
    vote: str = ""


@dataclass(kw_only=True)
class Club(Room):
    """Its owner is the teacher. It opens no result and judges no vote: their device does."""

    KIND = "club"
    LARGEST_REQUEST = LARGEST_RESULT + 1_000
    LARGEST = MOST_WAITING + 4_000_000
    MOST_ONLOOKERS = MOST_MEMBERS  # a whole class may be reading what it would share

    title: str = ""
    locked: bool = False
    members: dict[str, Member] = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)
    work: list[str] = field(default_factory=list)
    polls: int = 0
    poll: Poll | None = None
    match: Match | None = None

    @classmethod
    def open(cls, ask: Ask) -> Self:
        return cls(owner=ask.member, title=clean_name(ask.fact("title", str), LONGEST_TITLE))

    @property
    def life(self) -> int:
        return 120 * DAY  # a summer's holidays

    def knows(self, member: str) -> bool:
        return member == self.owner or member in self.members

    def view(self, member: str, present: Set[str]) -> ClubView:
        door, match = ClubView(self.title, self.locked), self.match
        if member == self.owner:
            ranked, desk = match.view if match else None, self._desk(present)
            return replace(door, work=self.work, poll=self.poll, match=ranked, desk=desk)
        if member in self.removed:
            raise Problem("club.removed")
        if not (own := self.members.get(member)):
            return door
        table = match.table_of.get(member, "") if match else ""
        playing = bool(match and table and not match.tables[table].over)
        shared = own.name, self.work, own.recalls, self.poll, own.vote, table, playing
        told = _as_told(match.view, member) if match else None
        return ClubView(self.title, self.locked, *shared, told, self.owner in present)

    def _desk(self, present: Set[str]) -> Desk:
        members = self.members.items()
        sent = [(id, *each) for id, member in members for each in member.sent.items()]
        first = [each.digest for _, _, each in sent if each.result][:MOST_AT_ONCE]
        return Desk(
            [Person(id, each.name, id in present) for id, each in members],
            [
                Parcel(id, device, e.digest, bool(e.result), e.result if e.digest in first else "")
                for id, device, e in sent
            ],
            sorted(each.vote for _, each in members if each.vote),
            self.match.rows if self.match else [],
        )

    # A learner's requests

    def on_join(self, ask: Ask) -> None:
        if self.knows(ask.member):
            return
        if ask.member in self.removed:
            raise Problem("club.removed")
        if self.locked:
            raise Problem("club.locked")
        if len(self.members) >= MOST_MEMBERS:
            raise Problem("club.full", most=MOST_MEMBERS)
        if not (name := clean_name(ask.fact("name", str), LONGEST_NAME)):
            raise Problem("work.no-name")
        self.members[ask.member] = Member(name)

    def on_leave(self, ask: Ask) -> None:
        self._drop(ask.member, ask.others)

    def on_result(self, ask: Ask) -> None:
        """It holds all the work on its device, so it replaces the last one from there."""
        own, result = self._member(ask), ask.fact("result", PackedResult)
        device, new = ask.fact("device", Device), Sent(digest_of(result), result)
        if device in own.sent and own.sent[device].digest == new.digest:
            return
        own.sent.pop(device, None)
        own.sent = dict([*own.sent.items(), (device, new)][-MOST_DEVICES:])
        every = (each for member in self.members.values() for each in member.sent.values())
        if sum(len(each.result) for each in every) > MOST_WAITING:
            raise Problem("club.too-many-waiting")

    def on_vote(self, ask: Ask) -> None:
        """The first answer stands."""
        own, vote = self._member(ask), ask.fact("vote", Vote)
        if not (self.poll and self.poll.number == ask.fact("number", int)):
            raise Problem("club.too-late")
        if not own.vote:
            if self.poll.revealed:
                raise Problem("club.too-late")
            own.vote = vote

    # The teacher's

    def on_work(self, ask: Ask) -> None:
        self._teaching(ask)
        self.work = ask.fact("work", Annotated[list[Work], at_most(MOST_WORK)])

    def on_taken(self, ask: Ask) -> None:
        """Forgets the results that the teacher has, unless newer ones have come."""
        for member, device in self._with_digests(ask):
            member.sent[device].result = ""

    def on_recall(self, ask: Ask) -> None:
        """Has results sent again, for a teacher whose device lacks them."""
        for member, device in self._with_digests(ask):
            if not member.sent[device].result:
                del member.sent[device]
                member.recalls += 1

    def on_lock(self, ask: Ask) -> None:
        self._teaching(ask)
        self.locked = ask.fact("locked", bool)

    def on_remove(self, ask: Ask) -> None:
        """It locks the door, since whoever holds the code could come back under a new key."""
        self._teaching(ask)
        if (member := ask.fact("member", str)) in self.members:
            self._drop(member, ask.others)
            self.removed = [*self.removed, member][-MOST_MEMBERS:]
            self.locked = True

    def on_ask(self, ask: Ask) -> None:
        """Puts a question to everyone, or with none takes the last one down."""
        self._teaching(ask)
        question = ask.fact("question", Example)
        if not (self.poll and self.poll[1:] == (question, False)):
            self.polls += 1
            self.poll = Poll(self.polls, question) if question else None
            for member in self.members.values():
                member.vote = ""

    def on_reveal(self, ask: Ask) -> None:
        self._teaching(ask)
        if self.poll and self.poll.number == ask.fact("number", int):
            self.poll = self.poll._replace(revealed=True)

    def on_seat(self, ask: Ask) -> None:
        """Seats those present. With a number of deals, it is a duplicate match."""
        self._teaching(ask)
        if self.match and not self.match.over:
            return
        size = ask.fact("size", Annotated[int, among(TABLE_SIZES)])
        deals = ask.fact("deals", Annotated[int, among((0, *MATCH_DEALS))])
        rules = check_target(read_rules(ask.fact("rules", str)))
        if deals:  # no table may win before it has played them all
            rules = replace(rules, target=HIGHEST_TARGET, win_at_once=False)
        names = _told_apart({id: e.name for id, e in self.members.items() if id in ask.present})
        if len(names) < (least := size + 1 if deals else 2):
            raise Problem("club.too-few", least=least, count=len(names))
        table = SharedTable(owner=self.owner, parent=ask.room, seats=[], rules=write_rules(rules))
        self.match, self.poll = Match.seat(names, size, deals, table, ask.others), None

    def on_stop(self, ask: Ask) -> None:
        """Stops one table, or with none named all of them."""
        self._teaching(ask)
        if match := self.match:
            ids = [ask.fact("table", str)] if "table" in ask.facts else match.tables
            self._advance(match.stopped(ids, ask.others), ask.others)

    def follow(self, id: str, child: Room, others: Others) -> bool:
        before = self.match
        if before and id in before.tables and isinstance(child, SharedTable):
            self._advance(before.following(id, child), others)
        return self.match is not before

    def _advance(self, match: Match, others: Others) -> None:
        """Takes the match as it now stands, and opens what that allows."""
        before, self.match = self.match, match
        if before and (before.view.deals, before.over) != (match.view.deals, match.over):
            match.open_deals(others)

    def _drop(self, member: str, others: Others) -> None:
        if self.members.pop(member, None) and self.match:
            self._advance(self.match.without(member, others), others)

    def _member(self, ask: Ask) -> Member:
        if ask.member not in self.members:
            raise Problem("rooms.not-yours")
        return self.members[ask.member]

    def _teaching(self, ask: Ask) -> None:
        if ask.member != self.owner:
            raise Problem("rooms.not-yours")

    def _with_digests(self, ask: Ask) -> list[tuple[Member, str]]:
        self._teaching(ask)
        digests, members = set(ask.fact("digests", list[str])), self.members.values()
        return [
            (e, device) for e in members for device in e.sent if e.sent[device].digest in digests
        ]


def _as_told(match: MatchView, member: str) -> MatchView:
    """The top of the standings, and this member's own line."""
    lines = [
        each if each.member == member else each._replace(member="")
        for at, each in enumerate(match.standings)
        if at < MOST_RANKED or each.member == member
    ]
    return replace(match, standings=lines)


def _told_apart(names: dict[str, str]) -> dict[str, str]:
    """Names that a game's record can hold: short, and no two alike."""
    taken: set[str] = set()
    for member, name in names.items():
        endings = ("", *(f" {number}" for number in range(2, len(taken) + 2)))
        tries = (name[: LONGEST_AT_TABLE - len(end)].rstrip() + end for end in endings)
        names[member] = next(each for each in tries if each.casefold() not in taken)
        taken.add(names[member].casefold())
    return names
