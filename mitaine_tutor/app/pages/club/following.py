"""What passes between a club's room and storage, whichever page is open."""

from contextlib import suppress
from operator import is_
from typing import Any

from ....classroom.assignment import OPENED, Assignment, take_on
from ....classroom.result import HANDED_IN, Result
from ....classroom.roster import ROSTER
from ....game import Problem
from ....rooms.club_view import LARGEST_RESULT, ClubView, digest_of
from ....rooms.collecting import collect, has
from ....rooms.keys import MEMBERSHIPS, TAUGHT, be_done, belong
from ....rooms.messages import Request, Seen
from ....store.storage import stored_name
from ... import routes
from ...blocks import Block, Link, Para
from ...controls import row
from ...following import Follower
from ...rooms import view_in
from ...route import Route
from ...visit import Visit
from ..work.tasks import offered_work, step_ids

# Every frame asks for these, and they seldom change: each with what it was made from.
_view: tuple[Seen, ClubView] | None = None
_result: tuple[list[Any], str] = [], ""


def club_in(visit: Visit, room: str, key: str) -> ClubView | None:
    """The room's latest view, if one has come that this site can read."""
    global _view
    seen = visit.rooms.seen(room, key)
    if not seen or seen.kind != "club":
        return None
    if not _view or _view[0] is not seen:
        try:
            _view = seen, view_in(seen, ClubView)
        except Problem:
            return None
    return _view[1]


def _packed_result(visit: Visit) -> str:
    global _result
    saved = visit.saved
    saved.load(*HANDED_IN)
    tables = [saved[value] for value in HANDED_IN]
    if not (_result[0] and all(map(is_, tables, _result[0]))):
        result = Result.of(saved, step_ids(visit))
        _result = tables, (result.within(LARGEST_RESULT) or result).encoded
    return _result[1]


class MemberFollower(Follower):
    def route(self) -> routes.Club:
        return routes.Club(self.room)

    @property
    def club(self) -> ClubView | None:
        """None unless the learner has joined, and has not left."""
        club, own = club_in(self.visit, self.room, self.key), self.visit.saved[MEMBERSHIPS]
        return club if club and club.name and self.room in own and not own[self.room].over else None

    @property
    def leave(self) -> Request | None:
        """What tells the room that the learner has left, until it has heard."""
        own = self.visit.saved[MEMBERSHIPS].get(self.room)
        return Request("leave", self.room, self.key) if own and own.leaving else None

    def hear(self, seen: Seen) -> None:
        saved, told = self.visit.saved, self.leave and self.visit.rooms.answer(self.leave)
        if (told and not told.refused) or (seen.refused and seen.refused.code == "club.removed"):
            be_done(saved, self.room)
        if not (club := self.club):
            return
        removed = saved.storage.erasures(stored_name(OPENED, saved.profile))
        for link in reversed(club.work):
            with suppress(Problem):  # the club's page says that it cannot be read
                if (work := Assignment.read(link)).id not in (*saved[OPENED], *removed):
                    take_on(saved, work)
        seat = saved[MEMBERSHIPS].get(club.table)
        if club.table and not (seat and seat.over):
            # A finished table is followed until it gives its record.
            belong(saved, club.table, "table", self.key, lasting=not club.playing)

    def requests(self) -> list[Request]:
        """The result, which thus goes once a visit, after each change, and when it is recalled."""
        if not (club := self.club):
            return [self.leave] if self.leave else []
        device, result = digest_of(self.key + self.visit.storage.device), _packed_result(self.visit)
        facts = {"device": device, "result": result, "recalls": club.recalls}
        return [Request("result", self.room, self.key, facts)]

    def has_set(self, work: str) -> bool:
        return bool(self.club and work in self.club.work)

    def call(self) -> tuple[str, Route] | None:
        """Where the learner is awaited."""
        club = self.club
        if club and club.poll and not (club.poll.revealed or club.vote):
            return "question", routes.Vote(self.room)
        return ("table", routes.Room(club.table)) if club and club.playing else None

    def notice(self, here: Route | None) -> Block | None:
        """Only while the teacher is there, so that last night's question calls nobody."""
        words, call = self.visit.words, self.call()
        if not (call and self.club and self.club.attended) or here in (call[1], self.route()):
            return None
        way = Link(words(f"club.to-{call[0]}"), call[1], "primary")
        return row(Para(words(f"club.call-{call[0]}")), way, style="spread")


class TeacherFollower(Follower):
    def hear(self, seen: Seen) -> None:
        saved, club = self.visit.saved, club_in(self.visit, self.room, self.key)
        if club and club.desk and any(each.result for each in club.desk.parcels):
            saved.load(*ROSTER)
            collect(saved, club.desk)

    def requests(self) -> list[Request]:
        visit, club = self.visit, club_in(self.visit, self.room, self.key)
        if not (club and club.desk) or visit.saved[TAUGHT][self.room].over:
            return []
        parcels, work = club.desk.parcels, [each.encoded for each in offered_work(visit)]
        taken = [e.digest for e in parcels if e.result and has(visit.saved, e)]
        lacking = [e.digest for e in parcels if not (e.waiting or has(visit.saved, e))]
        asked = [("work", {"work": work})]
        if visit.storage.saving:  # or else the room had better keep them
            asked += [("taken", {"digests": taken})] if taken else []
            asked += [("recall", {"digests": lacking[:1000]})] if lacking else []
        return [Request(what, self.room, self.key, facts) for what, facts in asked]
