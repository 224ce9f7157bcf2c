"""A game with the learner in one chair and bots in the others."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from mitaine_tutor.bots import bot
from mitaine_tutor.game import Game, Move, Position, Problem, Rules, View
from mitaine_tutor.game.records import Record, record_game, resume_game, write_link
from mitaine_tutor.records.links import LONGEST_LINK

from ...visit import route_to

SEEDS = 10**9
MOST_DEALS = 700  # about what the browser's storage takes


@dataclass(frozen=True)
class Sitting:
    game: Game
    level: str
    you: int = 0  # by the first deal's seats
    earlier: tuple[Position, ...] = ()  # the last position of each finished deal

    @classmethod
    def start(cls, players: int, level: str, rules: Rules) -> Sitting:
        return cls(Game.start(players, secrets.randbelow(SEEDS), rules), level)

    @classmethod
    def resume(cls, record: Record) -> Sitting:
        if len(record.deals) > MOST_DEALS:
            raise Problem("play.too-many-deals", most=MOST_DEALS)
        game, earlier = resume_game(record)
        return cls(game, bot(record.opponents or "club").name, record.you or 0, earlier)

    @cached_property
    def record(self) -> Record:
        return replace(record_game(self.game, self.earlier), you=self.you, opponents=self.level)

    @property
    def route(self) -> str | None:
        """Where to play on from this moment; None for a game too long for a link."""
        link = write_link(self.record)
        return route_to("play", "deal", link) if len(link) <= LONGEST_LINK else None

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def deal(self) -> int:
        """From 0."""
        return len(self.earlier)

    @property
    def seat(self) -> int:
        return self.game.sheet.seat_of(self.you)

    @property
    def view(self) -> View:
        return self.position.view(self.seat)

    @property
    def your_turn(self) -> bool:
        return not self.position.over and self.position.turn == self.seat

    @property
    def unfinished(self) -> bool:
        """Begun, and not yet won."""
        return bool(self.earlier or self.position.history) and self.game.winner is None

    @property
    def totals(self) -> list[int]:
        """The game's points, by this deal's sides."""
        totals, side = self.game.totals, self.position.table.side
        return [totals[side(self.game.sheet.player_at(seat))] for seat in range(len(totals))]

    @cached_property
    def positions(self) -> list[Position]:
        """This deal, from its first card to now."""
        moves = (outcome.move for outcome in self.position.history)
        return list(accumulate(moves, Position.play, initial=self._dealt(self.deal).position))

    def play(self, move: Move) -> Sitting:
        return replace(self, game=self.game.play(move))

    def reply(self) -> Sitting:
        """After the move of the bot whose turn it is."""
        return self.play(bot(self.level, self.game.seed).choose(self.position.view()))

    def next_deal(self) -> Sitting:
        return replace(self, game=self.game.next_deal(), earlier=(*self.earlier, self.position))

    def back_to(self, ply: int) -> Sitting:
        """This deal once so many of its cards were played."""
        return replace(self, game=replace(self.game, position=self.positions[ply]))

    def undone(self) -> Sitting | None:
        """Just before the learner's last move of this deal, if there was one."""
        plies = [ply for ply, done in enumerate(self.position.history) if done.seat == self.seat]
        return self.back_to(plies[-1]) if plies else None

    def through(self, deal: int) -> Sitting:
        """The game as it stood when that deal ended."""
        if deal == self.deal:
            return self
        game = replace(self._dealt(deal), position=self.earlier[deal])
        return replace(self, game=game, earlier=self.earlier[:deal])

    def _dealt(self, deal: int) -> Game:
        sheet = self.game.sheet
        game = Game.start(sheet.players, self.game.seed, sheet.rules)
        if not deal:
            return game
        before = replace(sheet, deals=sheet.deals[: deal - 1])
        return Game(game.seed, before, self.earlier[deal - 1]).next_deal()
