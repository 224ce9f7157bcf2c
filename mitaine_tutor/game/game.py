"""A game to the target: deal after deal, with the deal passing to the left."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .cards import Move
from .position import Position
from .problem import Problem
from .rules import STANDARD, Rules, count_sides, side_of


@dataclass(frozen=True, slots=True)
class Scoresheet:
    """The finished deals. Players and their sides are numbered by the first deal's seats."""

    players: int
    rules: Rules = STANDARD
    deals: tuple[tuple[int, ...], ...] = ()

    def player_at(self, seat: int) -> int:
        """Who has this seat in the next deal."""
        return (seat + len(self.deals)) % self.players

    def seat_of(self, player: int) -> int:
        return (player - len(self.deals)) % self.players

    def add(self, scores: Sequence[int]) -> Scoresheet:
        """Write down the next deal's scores, given by that deal's own sides."""
        sides = range(count_sides(self.players))
        row = tuple(scores[side_of(self.seat_of(side), self.players)] for side in sides)
        return replace(self, deals=(*self.deals, row))

    @property
    def totals(self) -> list[int]:
        return [sum(row[side] for row in self.deals) for side in range(count_sides(self.players))]

    @property
    def winner(self) -> int | None:
        """The side alone in the lead, at or over the target."""
        totals = self.totals
        best = max(totals)
        return totals.index(best) if best >= self.rules.target and totals.count(best) == 1 else None

    def winner_after(self, scores: Sequence[int], over: bool) -> int | None:
        """The winner with the next deal's scores, which count once it is `over`, or at once."""
        return self.add(scores).winner if over or self.rules.win_at_once else None


@dataclass(frozen=True, slots=True)
class Game:
    seed: int
    sheet: Scoresheet  # the deals before this one
    position: Position

    @classmethod
    def start(cls, players: int, seed: int, rules: Rules = STANDARD) -> Game:
        return cls.deal(seed, Scoresheet(players, rules))

    @classmethod
    def deal(cls, seed: int, sheet: Scoresheet) -> Game:
        """The game at the start of the deal that follows those on the sheet."""
        deal_seed = f"{seed}/{len(sheet.deals)}" if sheet.deals else seed
        return cls(seed, sheet, Position.deal(sheet.players, deal_seed, rules=sheet.rules))

    @property
    def totals(self) -> list[int]:
        """The points so far, this deal's included, by the first deal's sides."""
        return self.sheet.add(self.position.scores).totals

    @property
    def winner(self) -> int | None:
        return self.sheet.winner_after(self.position.scores, self.position.over)

    def play(self, move: str | Move) -> Game:
        if not self.position.over and self.winner is not None:
            raise Problem("game-won")
        return replace(self, position=self.position.play(move))

    def next_deal(self) -> Game:
        if self.winner is not None:
            raise Problem("game-over")
        if not self.position.over:
            raise Problem("deal-not-over")
        return self.deal(self.seed, self.sheet.add(self.position.scores))
