"""A shared table's score sheet and results. The viewer's side comes first."""

from ....explanation import Words
from ....game.rules import side_of
from ....rooms.table_view import TableView
from ...blocks import Block, Heading, Para, Sheet
from ...controls import panel, stack
from ..play.ending import PERSON, podium
from ..play.scores import yours_first
from .company import names_of, subjects_of


class Scores:
    def __init__(self, words: Words, table: TableView) -> None:
        self.words, self.table = words, table
        self.sheet = table.sheet.add(table.view.table.scores)
        self.totals = self.sheet.totals
        self.sides = yours_first(range(len(self.totals)), table.you or 0, table.players)
        self.winner = self.sheet.winner if table.over else None

    def by_seat(self) -> list[int]:
        """The game's points, by this deal's sides."""
        players, player_at = self.table.players, self.table.sheet.player_at
        return [self.totals[side_of(player_at(at), players)] for at in range(len(self.totals))]

    def score_sheet(self) -> Block:
        words = self.words
        rows: list[list[str | int]] = [
            [words("play.deal", number=number), *(points[side] for side in self.sides)]
            for number, points in enumerate(self.sheet.deals, 1)
        ]
        if len(rows) > 1:
            rows.append([words("table.sum"), *(self.totals[side] for side in self.sides)])
        return Sheet(["", *map(self._name, self.sides)], rows)

    def result(self) -> Block:
        """How a deal, and perhaps the game, ended."""
        words, target = self.words, self.table.rules.target
        points = ", ".join(
            words("play.side-points", name=self._name(side), points=self.totals[side])
            for side in self.sides
        )
        if self.table.over:
            more = words("play.final", points=points)
        elif self.table.match_deals:
            more = words("play.score", points=points)
        else:
            key = "play.tied" if max(self.totals) >= target else "play.goes-on"
            more = f"{words('play.score', points=points)} {words(key, target=target)}"
        return panel(
            Para(self._headline(), "strong"), Para(f"{more} {self._review_waits()}".strip())
        )

    def finale(self) -> Block:
        places = [
            ([self.table.chairs[at].level or PERSON for at in self._players(side)], *rest)
            for side in self.sides
            for rest in [(self._name(side), self.totals[side], side == self.winner)]
        ]
        style = "finale won" if self._is_own(self.winner) else "finale"
        waits = Para(said, "quiet") if (said := self._review_waits()) else None
        return stack(Heading(self._headline()), podium(places), waits, style=style)

    def _review_waits(self) -> str:
        table = self.table
        waits = table.match_deals and table.opened <= len(table.deals) and not table.record
        return self.words("rooms.review-waits") if waits else ""

    def _headline(self) -> str:
        words, who = self.words, "team" if self.table.players == 4 else "alone"
        if self.winner is None:
            key = "rooms.table-done" if self.table.over else "play.deal-over"
            return words(key, number=len(self.sheet.deals))
        if self._is_own(self.winner):
            return words("play.won", who=who)
        if who == "team" and self.table.you is None:
            return words("rooms.team-won", names=self._name(self.winner))
        return words("play.lost", who=who, name=subjects_of(words, self.table)[self.winner])

    def _is_own(self, side: int | None) -> bool:
        return self.table.you is not None and side == self.sides[0]

    def _players(self, side: int) -> list[int]:
        return [at for at in range(self.table.players) if side_of(at, self.table.players) == side]

    def _name(self, side: int) -> str:
        if self.table.players == 4 and self.table.you is not None:
            return self.words("play.your-team" if self._is_own(side) else "play.other-team")
        names = names_of(self.words, self.table)
        return self.words.join(names[at] for at in self._players(side))
