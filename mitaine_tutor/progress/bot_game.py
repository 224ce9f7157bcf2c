"""A game with the learner in one chair and bots in the others, and how it is stored."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, replace
from functools import cached_property

from ..bots import bot
from ..game import Game, Move, Position, Problem, Rules, View
from ..records import Record, read_record, record_game, resume_game, write_record
from . import codec
from .storage import Format

SEEDS = 10**9
MOST_DEALS = 700  # about what a stored value takes


@dataclass(frozen=True)
class BotGame:
    game: Game
    level: str
    you: int = 0  # by the first deal's seats
    earlier: tuple[Position, ...] = ()  # the last position of each finished deal

    @classmethod
    def start(cls, players: int, level: str, rules: Rules) -> BotGame:
        return cls(Game.start(players, secrets.randbelow(SEEDS), rules), level)

    @classmethod
    def resume(cls, record: Record) -> BotGame:
        if len(record.deals) > MOST_DEALS:
            raise Problem("play.too-many-deals", most=MOST_DEALS)
        game, earlier = resume_game(record)
        return cls(game, bot(record.opponents or "club").name, record.you or 0, earlier)

    @cached_property
    def record(self) -> Record:
        return replace(record_game(self.game, self.earlier), you=self.you, opponents=self.level)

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
    def unfinished(self) -> bool:
        """Begun, and not yet won."""
        return bool(self.earlier or self.position.history) and self.game.winner is None

    @property
    def totals(self) -> list[int]:
        """The game's points, by this deal's sides."""
        totals, side = self.game.totals, self.position.table.side
        return [totals[side(self.game.sheet.player_at(seat))] for seat in range(len(totals))]

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(outcome.move for outcome in self.position.history)

    @cached_property
    def dealt(self) -> Position:
        """This deal, before its first card."""
        return self._dealt(self.deal).position

    def reply(self) -> Move:
        """Of the bot whose turn it is."""
        return bot(self.level, self.game.seed).choose(self.position.view())

    def at(self, position: Position) -> BotGame:
        """At another moment of this deal."""
        return replace(self, game=replace(self.game, position=position))

    def next_deal(self) -> BotGame:
        if self.deal + 1 >= MOST_DEALS:
            raise Problem("play.too-many-deals", most=MOST_DEALS)
        return replace(self, game=self.game.next_deal(), earlier=(*self.earlier, self.position))

    def through(self, deal: int) -> BotGame:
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


codec.converter.register_unstructure_hook(BotGame, lambda game: write_record(game.record))
codec.converter.register_structure_hook(
    BotGame, lambda text, _: BotGame.resume(read_record(codec.converter.structure(text, str)))
)


@dataclass(frozen=True)
class SavedPlay:
    record: BotGame | None = None
    warn: bool = False
    unseen: bool = False


PLAY = Format(
    "play",
    SavedPlay(),
    lambda text: codec.read(text, SavedPlay, "mitaine-play", 1),
    lambda saved: codec.write(saved, format="mitaine-play", version=1),
)
