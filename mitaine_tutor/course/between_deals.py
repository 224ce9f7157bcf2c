"""Steps with no pile on the table: cutting for the deal, and checking the scoresheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..game import RANKS, Card, Problem, Scoresheet, read_cards, spell
from ..game.cards import check_distinct
from ..game.rules import count_sides
from .step import Step, check_list


@dataclass(eq=False, kw_only=True)
class Cut(Step):
    """Who deals first? `cards` are those cut, clockwise from the learner's."""

    cards: str

    def read(self) -> None:
        super().read()
        self.cut: tuple[Card, ...] = read_cards(self.cards)
        count_sides(len(self.cut))
        check_distinct(self.cut)
        heights = [RANKS.index(card.rank) for card in self.cut]
        if heights.count(max(heights)) > 1:
            raise Problem("dealer.cut-tied")
        self.right = heights.index(max(heights))

    def summary(self) -> str:
        return f"{super().summary()}\ncut: {spell(self.cut)}\ndealer: seat {self.right}"


@dataclass(eq=False, kw_only=True)
class Tally(Step):
    """Has anybody won? Each of the `deals` lists the points by side, the learner's first."""

    deals: Sequence[Sequence[int]]
    players: int = 2

    def read(self) -> None:
        super().read()
        check_list("deals", self.deals)
        sides = count_sides(self.players)
        if not self.deals or not all(_is_row(row, sides) for row in self.deals):
            raise Problem("dealer.bad-deals", sides=sides)
        rows = tuple(map(tuple, self.deals))
        for count in range(1, len(rows)):
            if Scoresheet(self.players, deals=rows[:count]).winner is not None:
                raise Problem("dealer.won-earlier", deal=count)
        self.sheet = Scoresheet(self.players, deals=rows)
        self.right = self.sheet.winner  # None when another deal is due

    def summary(self) -> str:
        return f"{super().summary()}\ntotals: {self.sheet.totals}\nwinner: {self.right}"


def _is_row(row: object, sides: int) -> bool:
    if not isinstance(row, list | tuple) or len(row) != sides:
        return False
    return all(type(points) is int and points >= 0 for points in row)
