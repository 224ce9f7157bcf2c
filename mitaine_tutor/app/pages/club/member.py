"""A learner's page of a club's room: what joining shares, and then what the room holds for them."""

from functools import partial

from ....classroom.assignment import OPENED, Assignment
from ....game import Problem
from ....learner.signature import LONGEST_NAME, sign
from ....rooms.club_view import ClubView
from ....rooms.keys import MEMBERSHIPS, TAUGHT, be_done, belong, key_to
from ....rooms.messages import Request, new_key
from ....store import codec
from ... import routes
from ...blocks import Block, Blocks, Field, Heading, Link, Para
from ...controls import button, details, form, items, live, panel, row, stack
from ...rooms import problem_of, view_in
from ..room.base import RoomMemo, RoomPage, is_room_id
from ..work import somebody_else
from ..work.parts import tile
from .following import MemberFollower, club_in
from .standings import standings


class MemberPage(RoomPage[routes.Club, RoomMemo]):
    def open(self) -> None:
        self.id = self.route.id
        if not is_room_id(self.id):
            raise self.not_found()
        self.called = self.follower.call()

    @property
    def key(self) -> str:
        return key_to(self.visit.saved, self.id)

    @property
    def follower(self) -> MemberFollower:
        return MemberFollower(self.visit, self.id, self.key)

    def rooms(self) -> dict[str, str]:
        return {} if self.id in self.visit.saved[TAUGHT] else {self.id: self.key}

    def title(self) -> str:
        club = club_in(self.visit, self.id, self.key)
        return (club and club.title) or self.words("club.untitled")

    def blocks(self) -> Blocks:
        return [stack(Heading(self.title(), 1), self.line(), *self._body(), style="narrow")]

    def _body(self) -> Blocks:
        words, seen = self.words, self.visit.rooms.seen(self.id, self.key)
        if self.id in self.visit.saved[TAUGHT]:
            return [row(Link(words("club.yours"), routes.ClassRoom(), "primary"))]
        if self.follower.leave:
            return [live(panel(Para(words("club.leaving"))), key="news")]
        if not seen:
            return [Para(words("rooms.connecting"), "quiet"), self._leaving()]
        if seen.refused:
            why = panel(Para(words.problem(problem_of(seen.refused))))
            return [live(why), row(Link(words("site.to-course"), routes.Course(), "plain"))]
        if seen.kind != "club":
            raise self.not_found()
        club = self.follower.club
        return self._inside(club) if club else self._door(view_in(seen, ClubView))

    def _shared(self) -> Block:
        lines = ("name", "work", "answers", "votes")
        return stack(
            items(*(Para(self.words(f"club.shares-{each}")) for each in lines)),
            Para(self.words("club.shares-no-more"), "quiet"),
        )

    def _door(self, club: ClubView) -> Blocks:
        visit, words = self.visit, self.words
        if club.locked and not club.name:
            return [live(panel(Para(words("club.locked"))))]
        known = somebody_else.known_as(visit)
        name = Field("name", words("work.name"), known, limit=10 * LONGEST_NAME)
        return [
            live(Para(visit.news) if visit.news else None, key="news"),
            panel(Heading(words("club.shares")), self._shared()),
            form([name], words("club.join"), self._join, "join", keeps=True),
            somebody_else.offer(visit, partial(visit.go, self.route)),
        ]

    def _inside(self, club: ClubView) -> Blocks:
        words, call = self.words, self.called
        awaited = call and panel(
            Para(words(f"club.call-{call[0]}"), "strong"),
            row(Link(words(f"club.to-{call[0]}"), call[1], "primary")),
            tone="hint",
        )
        work = [each for link in club.work if (each := self._tile(link))]
        review = Link(words("club.own-table"), routes.Room(club.table))
        return [
            live(Para(words("club.joined", name=club.name), "strong"), awaited, key="call"),
            Para(self._sending(), "quiet"),
            panel(
                Heading(words("club.tables")),
                *standings(words, club.match),
                row(review) if club.table and not club.playing else None,
            )
            if club.match
            else None,
            Heading(words("work.assignments")),
            items(*work, style="tiles") if work else Para(words("club.no-work")),
            details(words("club.shares"), self._shared(), key="shared"),
            self._leaving(),
        ]

    def _tile(self, link: str) -> Block | None:
        try:
            work = Assignment.read(link)
        except Problem as problem:
            return panel(Para(self.words.problem(problem)), tone="bad")
        return tile(self.visit, work) if work.id in self.visit.saved[OPENED] else None

    def _sending(self) -> str:
        (request,) = self.follower.requests()
        answer = self.visit.rooms.answer(request)
        if answer and answer.refused:
            return self.words("club.not-sent", cause=self.words.problem(problem_of(answer.refused)))
        return self.words("club.sent" if answer else "club.to-send")

    def _leaving(self) -> Block | None:
        leave = button(self.words("club.leave"), self._leave, "leave", "quiet")
        own = self.visit.saved[MEMBERSHIPS].get(self.id)
        return row(leave) if own and not own.over else None

    def _join(self, typed: str) -> None:
        visit, name = self.visit, somebody_else.typed_name(typed)
        who = somebody_else.turn_to_signer(visit, name)
        sign(visit.saved, name)
        belong(visit.saved, self.id, "club", self.key or new_key(), lasting=True)
        self.send(Request("join", self.id, self.key, {"name": name}))
        if who != "same":
            visit.go(self.route, codec.write(self.memo))

    def _leave(self) -> None:
        """Nothing more is sent from this moment, even if the room cannot yet be told."""
        self.visit.confirm("club.confirm-leave")
        be_done(self.visit.saved, self.id, leaving=True)
        self.remember(asked=())
        self.visit.tell(self.words("club.left"))

    def hear(self) -> Problem | None:
        """Whoever waits on this page is taken to each question, and to their table."""
        joining = any(each.what == "join" for each in self.memo.asked)
        problem, call = super().hear(), self.follower.call()
        if problem and joining:
            be_done(self.visit.saved, self.id)
        if call and call != self.called:
            self.visit.go(call[1])
        return problem
