"""Steps with no pile on the table: cutting for the deal, and checking the scoresheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from ..explanation import Words, seat_names
from ..explanation.seats import side_relations
from ..game import Card, Problem, Rules, Scoresheet, read_cards, spell
from ..game.cards import check_distinct
from ..game.dealing import cut_winner
from ..game.rules import count_sides
from ..puzzles.posed import side_names
from ..puzzles.question import Verdict
from .step import Step, check_list


class _Reasoned(Step):
    def why(self, words: Words) -> str:
        raise NotImplementedError

    def judge(self, words: Words, given: int | None) -> Verdict:
        verdict = super().judge(words, given)
        return verdict._replace(text=f"{self.why(words)} {verdict.text}".strip())


@dataclass(eq=False, kw_only=True)
class Cut(_Reasoned):
    """Who deals first? `cards` are those cut, clockwise from the learner's."""

    cards: str
    form = "seat"

    def read(self) -> None:
        super().read()
        self.cut: tuple[Card, ...] = read_cards(self.cards)
        count_sides(len(self.cut))
        check_distinct(self.cut)
        if self.right is None:
            raise Problem("dealer.cut-tied")

    @property
    def right(self) -> int | None:
        return cut_winner(self.cut, self.in_force)

    def prompt(self, words: Words) -> str:
        return words("exam.ask-cut")

    def choices(self, words: Words) -> dict[int, str]:
        return dict(enumerate(seat_names(words, len(self.cut), 0)))

    def why(self, words: Words) -> str:
        cards = sorted(self.cut, key=lambda card: -self.in_force.ranks.index(card.rank))
        return words("dealer.cut-order", cards=", ".join(map(words.card, cards)))

    def summary(self) -> str:
        return f"{super().summary()}\ncut: {spell(self.cut)}\ndealer: seat {self.right}"


@dataclass(eq=False, kw_only=True)
class Tally(_Reasoned):
    """Has anybody won? Each of the `deals` lists the points by side, the learner's first."""

    deals: Sequence[Sequence[int]]
    players: int = 2
    reached_first: int | None = None  # the side that got to the target before the others

    def read(self) -> None:
        super().read()
        check_list("deals", self.deals)
        sides = count_sides(self.players)
        if not self.deals or not all(_is_row(row, sides) for row in self.deals):
            raise Problem("dealer.bad-deals", sides=sides)
        if len(self.sheet.deals) < len(self.deals):
            raise Problem("dealer.won-earlier", deal=len(self.sheet.deals))
        if self.reached_first not in (None, *_at_target(self.sheet)):
            raise Problem("dealer.not-reached", target=self.in_force.target)
        if len(self.winners) > 1:
            raise Problem("dealer.who-first")

    def under(self, rules: Rules) -> Self:
        twin = super().under(rules)
        if rules.target != self.in_force.target:
            twin.reached_first = None
        return twin

    def read_again(self) -> None:
        """The step at another table, where the game, and so the sheet, may have ended sooner."""

    @cached_property
    def sheet(self) -> Scoresheet:
        rules, rows = self.in_force, tuple(map(tuple, self.deals))
        for count in range(1, len(rows) + 1):
            sheet = Scoresheet(self.players, rules, rows[:count])
            if sheet.winner is not None or (rules.win_at_once and _at_target(sheet)):
                break
        return sheet

    @property
    def exhibit(self) -> Scoresheet:
        return self.sheet

    @property
    def winners(self) -> Sequence[int | None]:
        """Who won, or None when another deal is due. A sheet may not show who got there first."""
        if not self.in_force.win_at_once or not (reached := _at_target(self.sheet)):
            return [self.sheet.winner]
        return reached if self.reached_first is None else [self.reached_first]

    @property
    def right(self) -> int | None:
        return self.winners[0]

    def accepts(self, given: int | None) -> bool:
        return given in self.winners

    def prompt(self, words: Words) -> str:
        return words("exam.ask-game-at-once" if self.in_force.win_at_once else "exam.ask-game")

    def choices(self, words: Words) -> dict[int | None, str]:
        sides = zip(side_names(words, self.players, 0), side_relations(self.players), strict=True)
        won = [words("dealer.won-by", name=name, who=who) for name, who in sides]
        return {**dict(enumerate(won)), None: words("dealer.deal-again")}

    def why(self, words: Words) -> str:
        best, target = max(self.sheet.totals), self.sheet.rules.target
        why = "short" if best < target else "level" if self.right is None else "highest"
        why = "first" if self.in_force.win_at_once and best >= target else why
        return words(f"dealer.why-{why}", best=best, target=target)

    def summary(self) -> str:
        return f"{super().summary()}\ntotals: {self.sheet.totals}\nwinner: {self.right}"


def _at_target(sheet: Scoresheet) -> list[int]:
    return [side for side, total in enumerate(sheet.totals) if total >= sheet.rules.target]


def _is_row(row: object, sides: int) -> bool:
    if not isinstance(row, list | tuple) or len(row) != sides:
        return False
    return all(type(points) is int and points >= 0 for points in row)
