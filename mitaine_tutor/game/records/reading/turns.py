"""A deal's moves as they were laid out, and who played each.

Names and columns put the moves in the order played, and are held to the turn.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest
from typing import NamedTuple

from ... import Problem
from ..record import Play, at_line


@dataclass(slots=True)
class NamedMoves:
    """The moves that follow a name."""

    name: str
    player: int | None  # None for a chat's sender who is not known to play
    start: int
    end: int
    sent: bool = False  # the name is a chat's sender
    own_line: bool = True
    apart: bool = True  # from the next name, by more than what parts its own moves
    numbered: bool = False  # its moves are numbered on from those above

    def __len__(self) -> int:
        return self.end - self.start


class Row(NamedTuple):
    """A line of cells."""

    line: int
    start: int
    columns: list[int]  # the cell of each move
    mark: str  # between its cells, if any


@dataclass(slots=True)
class Table:
    """Rows of moves, one after the other. A header says who plays in each column."""

    header: dict[int, tuple[str, int]] = field(default_factory=dict)
    remarks: frozenset[int] = frozenset()  # the columns of points and notes
    player_column: int | None = None  # where each row is one move
    rows: list[Row] = field(default_factory=list)


@dataclass(slots=True)
class TypedPlays:
    plays: list[Play] = field(default_factory=list)
    comments: dict[int, list[str]] = field(default_factory=dict)
    named: list[NamedMoves] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    # Moves whose call starts a line, just after a card that has none.
    leading_calls: set[int] = field(default_factory=set)
    set_apart: int = 0  # how many cards are in brackets, or otherwise marked
    first_set_apart: tuple[int, str] = (0, "")  # the line and its text

    def in_order(self, players: int, deal: int, round_size: int | None) -> list[int]:
        """The moves' places, in the order played."""
        named = [each for each in self.named if each.player is not None and len(each)]
        movers = {each.start: (each.name, each.player) for each in named}
        for table in self.tables:
            movers.update(self._columns(table, players, deal))
        order = list(range(len(self.plays)))
        if not movers:
            return order
        groups = {rows[0].start: rows for rows in _one_row_each(named, players)}
        due = deal % players
        for at in range(len(order)):
            if (rows := groups.get(at)) and (dealt := self._dealt_out(rows, due)):
                order[at : at + len(dealt)] = dealt
            play = self.plays[order[at]]
            due = due if play.by is None else play.by
            name, player = movers.get(order[at], ("", due))
            if player != due:
                raise at_line(play.line, Problem("records.out-of-turn", text=name, player=due + 1))
            due = (deal if round_size and (at + 1) % round_size == 0 else due + 1) % players
        return order

    def written(self, order: list[int]) -> tuple[Play, ...]:
        """The moves in this order, each with its comments."""
        for at, comments in self.comments.items():
            self.plays[at] = replace(self.plays[at], comment=" ".join(comments))
        return tuple(self.plays[at] for at in order)

    def check_set_apart(self) -> None:
        """Refuse a marked card, as in `7H (5H)`, unless all are written that way."""
        if 0 < self.set_apart < len(self.plays):
            line, text = self.first_set_apart
            raise at_line(line, Problem("records.card-set-apart", text=text))

    def check_calls(self, players: int) -> None:
        """Refuse a call that a line's end may have cut from its card, if play does not tell."""
        plays = self.plays
        if any(self._follows_up(at, players) for at in self.leading_calls):
            return
        for at in sorted(self.leading_calls):
            before, after = plays[at - 1], plays[at]
            alone = all(
                plays[other].line not in (before.line, after.line)
                for other in (at - 2, at + 1)
                if other in range(len(plays))
            )
            could_be = at - 1 + players >= len(plays) or any(
                play.move.call for play in plays[at + 1 : at - 1 + players]
            )
            doubled = before.move.card.rank == after.move.card.rank
            if self._follows_up(at - 1, players) or (not alone and (could_be or doubled)):
                cards = {"before": before.move.card, "after": after.move.card}
                raise at_line(after.line, Problem("records.call-between-lines", **cards))

    def _follows_up(self, at: int, players: int) -> bool:
        """Whether the same player's next card is of the same rank."""
        then = self.plays[at + players : at + players + 1]
        return any(play.move.card.rank == self.plays[at].move.card.rank for play in then)

    def _dealt_out(self, rows: list[NamedMoves], due: int) -> list[int]:
        """A card from each player's row in turn, if the rows allow it."""
        turns = sorted(rows, key=lambda row: ((row.player or 0) - due) % len(rows))
        sizes = [len(row) for row in turns]
        if sizes == sorted(sizes, reverse=True) and sizes[0] - sizes[-1] <= 1:
            cards = zip_longest(*(range(row.start, row.end) for row in turns))
            return [at for turn in cards for at in turn if at is not None]
        if all(row.own_line for row in rows):
            uneven = Problem("records.uneven-rows", sizes=", ".join(map(str, sizes)))
            raise at_line(self.plays[rows[-1].start].line, uneven)
        return []

    def _columns(
        self, table: Table, players: int, deal: int
    ) -> Iterator[tuple[int, tuple[str, int]]]:
        """Who plays each move under a header. Without one, only the last row may be short."""
        full = next((row.columns for row in table.rows if len(row.columns) == players), [])
        if table.header:
            for row in table.rows:
                columns = list(table.header) if len({*row.columns}) == players else row.columns
                for at, column in enumerate(columns, row.start):
                    if column in table.header and row.mark:
                        yield at, table.header[column]
            return
        if not full and all(row.mark for row in table.rows):  # a card a row
            full = sorted({column for row in table.rows for column in row.columns})
        if len(full) != players or any(
            len(row.columns) > min(players, len({*row.columns})) for row in table.rows
        ):
            return
        first = table.rows[0]
        late = len(first.columns) < players and first.mark and first.columns[0] != full[0]
        shift = (deal if late else 0) - first.start
        for row in table.rows:
            if len(row.columns) < players and row.mark != first.mark:
                continue  # only indented
            columns = full if len(row.columns) == players else row.columns
            for at, column in enumerate(columns, row.start):
                if column in full and full.index(column) != (at + shift) % players:
                    raise at_line(row.line, Problem("records.empty-cell", move=self.plays[at].move))


def _one_row_each(named: list[NamedMoves], players: int) -> Iterator[list[NamedMoves]]:
    """Rows that follow each other, one for each player, with several cards in some."""
    at = 0
    while rows := named[at : at + players]:
        whole = len({row.player for row in rows}) == players
        whole = whole and all(row.end == then.start for row, then in pairwise(rows))
        apart = all(row.apart or row.own_line for row in rows[:-1])
        if whole and apart and max(map(len, rows)) > 1 and not rows[-1].numbered:
            yield rows
        at += players if whole else 1
