"""A table shared by a link: opening it, waiting for its players, and playing at it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ....game import Move, Problem, Rules, read_move
from ....game.rule_codes import write_rules
from ....learner.archive import people_in
from ....learner.played import played_deals
from ....rooms.keys import be_done, belong, key_to
from ....rooms.messages import Answer, Request, new_key
from ....rooms.table_view import TableView
from ... import routes
from ...blocks import Block, Blocks, Heading, Link, Para
from ...controls import button, live, panel, row, stack
from ...rooms import problem_of, view_in
from ...timeline import Index
from ..play.coaching import Coached
from ..play.review import DealReview
from .arena import TableArena, way_to_club
from .base import RoomMemo, RoomPage, is_room_id
from .seating import Seating, own_name


@dataclass(frozen=True)
class TableMemo(RoomMemo):
    opening: bool = False  # the service has been asked for a new table
    coached: Coached = field(default_factory=Coached)
    reviewed: Index = 0  # a match's deal, from 1. Its review is here, so that nobody seems away.
    person: Index | None = None  # whose review it is


class TablePage(RoomPage[routes.NewRoom | routes.Room, TableMemo]):
    remembers = TableMemo

    def open(self) -> None:
        if self.id and not is_room_id(self.id):
            raise self.not_found()
        if not (self.id or self.memo.opening):
            self._ask_for_table()

    @property
    def id(self) -> str:
        return self.route.id if isinstance(self.route, routes.Room) else ""

    @property
    def key(self) -> str:
        return key_to(self.visit.saved, self.id)

    def rooms(self) -> dict[str, str]:
        return {self.id: self.key} if self.id else {}

    @cached_property
    def table(self) -> TableView | None:
        """With any card that is on its way already played, unless it ends the deal."""
        seen = self.visit.rooms.seen(self.id, self.key)
        if not seen or seen.refused:
            return None
        if seen.kind != "table":
            raise self.not_found()
        table = view_in(seen, TableView)
        for request in self.memo.asked:
            if request.what == "play" and request.facts["moment"] == table.moment:
                move = read_move(request.facts["move"])
                last = sum(table.view.hand_sizes) == 1 and not table.view.stock_size
                if table.own_turn and move in table.view.legal_moves() and not last:
                    return table.after(move)
        return table

    def title(self) -> str:
        turn = self.table and self.table.waits_for_you
        return self.words("rooms.your-turn" if turn else "rooms.title")

    def rules_shown(self) -> Rules:
        return self.table.rules if self.table else super().rules_shown()

    def blocks(self) -> Blocks:
        if not (table := self.table):
            return [stack(Heading(self.title(), 1), *self._no_table(), style="narrow")]
        if not table.started:
            seen = self.visit.rooms.seen(self.id, self.key)
            seating = Seating(self.visit, self.id, table, self.ask)
            return [seating.block(seen.code if seen else "", self.line_down())]
        if 0 < self.memo.reviewed <= table.opened:
            return self._review(table)
        keep, review = self.sets("coached"), self._open_review
        arena = TableArena(self.visit, self.id, table, self.ask, self.memo.coached, keep, review)
        words = self.words
        about = words("rooms.kind-of-game", players=table.players, target=table.rules.target)
        if table.match_deals:
            about = words("rooms.kind-of-match")
        top = row(Heading(words("rooms.title"), 1), Para(about, "quiet"), style="game-title")
        return [top, arena.block(self.line_down())]

    def _open_review(self, deal: int) -> None:
        self.lead_to(reviewed=deal)

    def _review(self, table: TableView) -> Blocks:
        words, memo = self.words, self.memo
        deal = played_deals(table.review or table.record)[memo.reviewed - 1]
        people, wished = people_in(deal.record), table.you if memo.person is None else memo.person
        person = next((at for at in people if at == wished), people[0])
        leave = self.to(reviewed=0, person=None)
        back = button(words("play.back-to-table"), leave, "table", icon="back", focus=True)
        turn = Para(words("rooms.your-turn"), "strong") if table.waits_for_you else None
        review = DealReview(self.visit, deal, person, None, None)
        top = live(Heading(words("rooms.title"), 1), turn, key="review", reveal=True)
        return [stack(top, review.block(back, None, self.sets("person")), style="narrow")]

    def hear(self) -> Problem | None:
        """Someone who comes to a rematch by its link has their seat too."""
        saved, seen = self.visit.saved, self.visit.rooms.seen(self.id, self.key)
        watching = seen and seen.kind == "table" and not (seen.refused or self.key)
        if seen and watching and (key := key_to(saved, view_in(seen, TableView).previous)):
            belong(saved, self.id, "table", key)
        return super().hear()

    def ask(self, what: str, **facts: Any) -> None:
        saved = self.visit.saved
        if what == "join":  # the key is kept first, so that a seat is never taken without it
            belong(saved, self.id, "table", self.key or new_key())
        written = {name: str(to) if isinstance(to, Move) else to for name, to in facts.items()}
        self.send(Request(what, self.id, self.key, written))

    def answered(self, request: Request, answer: Answer) -> None:
        visit = self.visit
        if request.what == "open":
            belong(visit.saved, answer.room, "table", request.key)
            self.route = routes.Room(answer.room)
        elif request.what == "rematch" and (seen := visit.rooms.seen(self.id, self.key)):
            visit.go(routes.Room(view_in(seen, TableView).rematch))
        elif request.what in ("leave", "close"):
            be_done(visit.saved, self.id)
            visit.go(routes.Rooms())

    def _ask_for_table(self) -> None:
        rules, name = write_rules(self.visit.settings.rules), own_name(self.visit)
        self.send(Request("open", "", new_key(), {"kind": "table", "rules": rules, "name": name}))
        self.remember(opening=True)

    def _no_table(self) -> list[Block]:
        words, seen = self.words, self.visit.rooms.seen(self.id, self.key)
        if seen and seen.refused:
            why = panel(Para(words.problem(problem_of(seen.refused))))
            new = Link(words("rooms.play-a-friend"), routes.NewRoom(), "plain")
            return [live(why), row(way_to_club(self.visit, self.id, self.table) or new)]
        if self.id or self.memo.asked:
            return [live(self.line_down() or Para(words("rooms.connecting"), "quiet"))]
        return [row(button(words("hosting.retry"), self._ask_for_table, "retry", "primary"))]
