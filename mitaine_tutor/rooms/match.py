"""A club's tables: who sits where, and in a duplicate match who did best with the same cards."""

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import Self

from ..game.rules import side_of
from .club_view import MatchView, Standing, TableRow
from .room import Others
from .table import MOST_DEALS, STAND_IN, Seat, SharedTable, new_seed


@dataclass(frozen=True)
class Played:
    """What the club knows of one table."""

    players: list[tuple[str, str]]  # each one's member and name. A computer has neither.
    deals: tuple[tuple[int, ...], ...] = ()  # the points of those that have ended, by side
    over: bool = False


@dataclass(frozen=True)
class Match:
    tables: dict[str, Played]  # by room
    duplicate: bool

    @classmethod
    def seat(
        cls, names: Mapping[str, str], size: int, deals: int, table: SharedTable, others: Others
    ) -> Self:
        """Opens tables like this one, by lot. With a number of `deals`, all get the same."""
        people = list(names.items())
        secrets.SystemRandom().shuffle(people)
        count = -(-len(people) // size)
        people += [("", "")] * (count * size - len(people))
        tables = {}
        for players in (people[at::count] for at in range(count)):
            seats = [Seat(member, name, "" if member else STAND_IN) for member, name in players]
            seed, most = (table.seed, deals) if deals else (new_seed(), MOST_DEALS)
            own = replace(table, seats=seats, seed=seed, most_deals=most, deals=[""])
            own.sealed = own.duplicate = bool(deals)
            tables[others.open(own)] = Played(players)
        return cls(tables, bool(deals))

    @property
    def over(self) -> bool:
        return all(each.over for each in self.tables.values())

    def following(self, id: str, table: SharedTable) -> Self:
        """With what has happened at this table."""
        game, played = table.game, self.tables[id]
        if played.over:
            return self
        ended = game.position.over or table.over
        deals = (game.sheet.add(game.position.scores) if ended else game.sheet).deals
        now = replace(played, deals=deals, over=table.over)
        return self if now == played else replace(self, tables={**self.tables, id: now})

    def without(self, member: str, others: Others) -> Self:
        """With a computer in this member's seat. A table of computers alone is stopped."""
        id = self.table_of.get(member, "")
        if not id or self.tables[id].over:
            return self
        if table := others.get(id, SharedTable):
            table.give_away(member)
        players = [("", "") if each[0] == member else each for each in self.tables[id].players]
        left = replace(self, tables={**self.tables, id: replace(self.tables[id], players=players)})
        return left if any(who for who, _ in players) else left.stopped([id], others)

    def stopped(self, ids: Iterable[str], others: Others) -> Self:
        """With these tables ended at their last finished deal. One that has none is closed."""
        tables = dict(self.tables)
        for id in (each for each in ids if each in tables and not tables[each].over):
            if not ((table := others.get(id, SharedTable)) and table.stop()):
                others.close(id)
            tables[id] = replace(tables[id], over=True)
        return replace(self, tables=tables)

    def open_deals(self, others: Others) -> None:
        """Opens, at every table, the deals that no table has yet to finish."""
        for id in self.tables if self.duplicate else ():
            if table := others.get(id, SharedTable):
                table.sealed = not self.over
                table.open_deals(self.view.deals)

    @cached_property
    def table_of(self) -> dict[str, str]:
        return {who: id for id, each in self.tables.items() for who, _ in each.players if who}

    @cached_property
    def rows(self) -> list[TableRow]:
        return [
            TableRow(id, [name for _, name in each.players], each.over, len(each.deals))
            for id, each in self.tables.items()
        ]

    @cached_property
    def view(self) -> MatchView:
        tables = list(self.tables.values())
        most = max(len(each.deals) for each in tables)
        deals = min((len(each.deals) for each in tables if not each.over), default=most)
        ranked = standings(tables, deals) if self.duplicate else []
        finished = sum(each.over for each in tables)
        return MatchView(self.duplicate, len(tables), finished, deals, ranked)


def standings(tables: list[Played], deals: int) -> list[Standing]:
    """Each person's lead over their opponents, less the average lead made with the same cards."""
    size = len(tables[0].players)

    def lead(points: tuple[int, ...], seat: int) -> float:
        own = points[side_of(seat, size)]
        return own - (sum(points) - own) / (len(points) - 1)

    par = {
        (deal, seat): fmean(lead(each.deals[deal], seat) for each in tables if each.deals[deal:])
        for deal in range(deals)
        for seat in range(size)
    }
    found = [
        Standing(
            0, member, name, seat, sum(row[side_of(seat, size)] for row in rows), round(ahead, 1)
        )
        for table in tables
        if (rows := table.deals[:deals])
        for seat, (member, name) in enumerate(table.players)
        if member
        for ahead in [sum(lead(row, seat) - par[deal, seat] for deal, row in enumerate(rows))]
    ]
    found.sort(key=lambda each: (-each.ahead, each.name))
    leads = [each.ahead for each in found]
    return [each._replace(place=leads.index(each.ahead) + 1) for each in found]
