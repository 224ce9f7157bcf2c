"""Finding a room by its short code, and the tables where the learner has a seat."""

from datetime import datetime

from ....rooms.keys import open_tables
from ....rooms.messages import Answer, Request
from ... import routes
from ...blocks import Block, Blocks, Field, Heading, Link, Para
from ...controls import form, items, panel, row, stack
from ...following import follower
from .base import RoomMemo, RoomPage

MOST_LISTED = 20


class FindingPage(RoomPage[routes.Rooms, RoomMemo]):
    def title(self) -> str:
        return self.words("rooms.find-title")

    def blocks(self) -> Blocks:
        words = self.words
        code = Field("code", words("rooms.code"), limit=20, hint=words("rooms.code-hint"))
        return [
            stack(
                Heading(self.title(), 1),
                self.line(),
                panel(
                    form([code], words("rooms.find"), self._find, "find", focus=True, keeps=True)
                ),
                row(Link(words("rooms.play-a-friend"), routes.NewRoom(), "plain")),
                self._tables(),
                style="narrow",
            )
        ]

    def _tables(self) -> Block | None:
        words, zone = self.words, self.visit.zone
        links = [
            Link(words("rooms.table-of", when=f"{day:%Y-%m-%d %H:%M}"), routes.Room(id))
            for id, when in open_tables(self.visit.saved)[:MOST_LISTED]
            for day in [datetime.fromtimestamp(when / 1000, zone)]
        ]
        if not links:
            return None
        kept = Para(words("rooms.kept-for"), "quiet")
        return panel(Heading(words("rooms.your-tables")), items(*links), kept)

    def _find(self, code: str) -> None:
        self.send(Request("find", facts={"code": code}))

    def answered(self, request: Request, answer: Answer) -> None:
        self.visit.go(follower(self.visit, answer.kind, answer.room).route())
