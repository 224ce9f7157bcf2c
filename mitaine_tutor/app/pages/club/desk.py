"""The teacher's pages of their room: its people, its code on the projector, and its tables."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from ....classroom.assignment import LONGEST_TITLE
from ....classroom.roster import alphabetical
from ....game import Problem
from ....game.rule_codes import write_rules
from ....rooms.club_view import MATCH_DEALS, TABLE_SIZES, ClubView, Desk, Person, TableRow
from ....rooms.collecting import COLLECTED
from ....rooms.keys import TAUGHT, be_done, belong, taught_room
from ....rooms.messages import Answer, Request, new_key
from ... import routes
from ...blocks import Block, Blocks, Field, Heading, Link, Para, QrCode, Share, Signpost
from ...controls import button, choice, form, items, live, panel, row, signposts, stack, toggle
from ...house_rules import table_name
from ...page import R
from ...rooms import problem_of
from ..room.base import M, RoomMemo, RoomPage, short_code
from ..work.tasks import offered_work, title_of
from .following import club_in
from .standings import standings

MOST_PROJECTED = 40  # names


class TeachingPage(RoomPage[R, M]):
    """A page that runs the teacher's room."""

    @property
    def room(self) -> tuple[str, str]:
        """Its id and its key, which are empty if there is none."""
        return taught_room(self.visit.saved)

    @property
    def club(self) -> ClubView | None:
        return club_in(self.visit, *self.room)

    @property
    def code(self) -> Block:
        seen = self.visit.rooms.seen(*self.room)
        return short_code(seen.code if seen else "")

    def rooms(self) -> dict[str, str]:
        return dict([self.room]) if self.room[0] else {}

    def ask(self, what: str, **facts: Any) -> None:
        self.send(Request(what, *self.room, facts))


class _DeskPage(TeachingPage[R, M]):
    def title(self) -> str:
        return (self.club and self.club.title) or self.words("club.room")

    def blocks(self) -> Blocks:
        words, club, seen = self.words, self.club, self.visit.rooms.seen(*self.room)
        if club and club.desk:
            return self.running(club, club.desk)
        if not self.room[0]:
            parts = self._opening()
        elif seen:
            why = problem_of(seen.refused) if seen.refused else Problem("rooms.other-version")
            parts = [panel(Para(words.problem(why)), tone="bad")]
        else:
            parts = [Para(words("rooms.connecting"), "quiet")]
        return [stack(Heading(self.title(), 1), self.line(), *parts, style="narrow")]

    def running(self, club: ClubView, desk: Desk) -> Blocks:
        raise NotImplementedError

    def back(self) -> Block:
        return Link(self.words("club.back"), routes.ClassRoom(), "plain")

    def _opening(self) -> Blocks:
        words = self.words
        name = Field("title", words("club.name"), limit=LONGEST_TITLE)
        opening = None if self.memo.asked else self._open
        return [
            panel(Para(words("club.last-gone")), tone="hint") if self.visit.saved[TAUGHT] else None,
            items(*(Para(words(f"club.how-{step}")) for step in (1, 2, 3)), ordered=True),
            panel(form([name], words("club.open"), opening, "open", keeps=True)),
            Para(words("club.kept"), "quiet"),
        ]

    def _open(self, title: str) -> None:
        self.send(Request("open", "", new_key(), {"kind": "club", "title": title}))

    def answered(self, request: Request, answer: Answer) -> None:
        if request.what == "open":
            belong(self.visit.saved, answer.room, "desk", request.key, lasting=True)
        elif request.what == "close":
            be_done(self.visit.saved, request.room)


def _by_name(desk: Desk) -> list[Person]:
    return sorted(desk.people, key=lambda each: alphabetical(each.name))


class DeskPage(_DeskPage[routes.ClassRoom, RoomMemo]):
    def running(self, club: ClubView, desk: Desk) -> Blocks:
        words, link = self.words, routes.Club(self.room[0])
        here = sum(each.here for each in desk.people)
        door = panel(
            self.code,
            row(
                Link(words("club.project"), routes.ProjectRoom(), "primary"),
                Share(words("rooms.copy-link"), link),
            ),
            toggle(words("club.lock"), club.locked, lambda on: self.ask("lock", locked=on), "lock"),
        )
        work = ", ".join(title_of(words, each) for each in offered_work(self.visit))
        ways = signposts(
            Signpost(
                words("work.set"), work or words("club.about-work"), "pencil", routes.SetWork()
            ),
            Signpost(words("club.results"), words("club.about-results"), "chart", routes.Class()),
            Signpost(
                words("club.choose"), words("club.about-ask"), "hint", routes.ChooseQuestion()
            ),
            Signpost(
                words("club.tables"), words("club.about-tables"), "cards", routes.ClassTables()
            ),
        )
        return [
            stack(
                Heading(self.title(), 1),
                self.line(),
                door,
                self._poll(club),
                ways,
                Heading(words("club.people", count=len(desk.people), here=here)),
                items(*map(self._person, _by_name(desk)), style="club-people"),
                Para(words("club.kept"), "quiet"),
                row(button(words("club.close"), self._close, "close-room", "quiet")),
                style="narrow",
            )
        ]

    def _poll(self, club: ClubView) -> Block | None:
        words = self.words
        if not club.poll:
            return None
        shown = routes.Projector(tuple(club.poll.question.split("/")))
        end = button(words("club.take-down"), partial(self.ask, "ask", question=""), "take-down")
        return panel(row(Link(words("club.on-phones"), shown), end, style="spread"), tone="hint")

    def _person(self, person: Person) -> Block:
        words, kept = self.words, self.visit.saved[COLLECTED].get(person.member)
        notes = ["here" if person.here else "away", *(["unread"] if kept and kept.unread else [])]

        def remove() -> None:
            self.visit.confirm("club.confirm-remove", name=person.name)
            self.ask("remove", member=person.member)

        line = row(
            Para(person.name, "strong"),
            Para(" · ".join(words(f"club.{each}") for each in notes), "quiet"),
            button(words("club.remove"), remove, f"remove-{person.member[:12]}", "quiet"),
        )
        line.label = person.name
        return line

    def _close(self) -> None:
        self.visit.confirm("club.confirm-close")
        self.ask("stop")  # or a match's tables would stay sealed
        self.ask("close")


class CodePage(_DeskPage[routes.ProjectRoom, RoomMemo]):
    def running(self, club: ClubView, desk: Desk) -> Blocks:
        words, latest = self.words, desk.people[::-1][:MOST_PROJECTED]
        beside = stack(
            Heading(self.title(), 1),
            self.line(),
            Para(words("club.locked-now" if club.locked else "club.scan"), "lead"),
            self.code,
            live(Para(words("club.count", count=len(desk.people)), "strong"), key="count"),
            Para(" · ".join(each.name for each in latest), "quiet"),
            row(self.back()),
        )
        return [row(QrCode(words("club.qr"), routes.Club(self.room[0])), beside, style="projected")]


@dataclass(frozen=True)
class TablesMemo(RoomMemo):
    size: int = 2
    deals: int = 2


class TablesPage(_DeskPage[routes.ClassTables, TablesMemo]):
    remembers = TablesMemo

    def running(self, club: ClubView, desk: Desk) -> Blocks:
        words, match = self.words, club.match
        top = row(Heading(words("club.tables"), 1), self.back(), style="spread projector")
        if not match:
            return [top, self.line(), stack(self._seating(desk), style="narrow")]
        over = match.finished == match.tables
        open = match.deals > 0 or not match.duplicate
        tables = [self._table(*each, open) for each in enumerate(desk.tables, 1)]
        stop = row(button(words("club.stop"), self._stop, "stop", "quiet"))
        left = stack(items(*tables, style="club-people"), self._seating(desk) if over else stop)
        return [top, self.line(), row(stack(*standings(words, match)), left, style="club-halves")]

    def _table(self, number: int, table: TableRow, open: bool) -> Block:
        words = self.words
        names = " · ".join(name or words("club.computer") for name in table.names)
        label = words("club.table", number=number)

        def stop() -> None:
            self.visit.confirm("club.confirm-stop-one", number=number)
            self.ask("stop", table=table.room)

        stopping = button(words("club.stop-one"), stop, f"stop-{number}", "quiet")
        line = row(
            Link(label, routes.Room(table.room)) if open else Para(label, "quiet"),
            Para(f"{names} ✓" if table.over else names),
            None if table.over else Para(words("play.deal", number=table.deals + 1), "quiet"),
            None if table.over else stopping,
        )
        line.label = label
        return line

    def _seating(self, desk: Desk) -> Block:
        visit, words, memo = self.visit, self.words, self.memo
        rules, here = visit.settings.rules, sum(each.here for each in desk.people)
        seat = partial(self.ask, "seat", size=memo.size, rules=write_rules(rules))
        sizes = {size: words("play.player-count", count=size) for size in TABLE_SIZES}
        deals = {count: str(count) for count in MATCH_DEALS}
        return panel(
            Para(words("club.to-seat", count=here, rules=table_name(visit, rules))),
            row(
                button(words("club.seat"), partial(seat, deals=0), "seat", "primary"),
                button(words("club.duplicate"), partial(seat, deals=memo.deals), "duplicate"),
            ),
            Para(words("club.about-duplicate"), "quiet"),
            row(
                choice(words("play.players"), sizes, memo.size, self.sets("size"), "size"),
                choice(words("club.deals"), deals, memo.deals, self.sets("deals"), "deals"),
            ),
        )

    def _stop(self) -> None:
        self.visit.confirm("club.confirm-stop")
        self.ask("stop")
