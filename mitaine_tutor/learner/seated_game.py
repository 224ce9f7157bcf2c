"""A game on the Play page, with a person or a bot in each chair."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ..bots import LEVELS, bot
from ..game import Game, Move, Position, Problem, Rules, View
from ..game.records import Record, read_record, record_game, resume_game, write_record
from ..store import codec

SEEDS = 10**9
MOST_DEALS = 700  # a longer game is too slow to open


@dataclass(frozen=True)
class Assistance:
    """What the coach does for one person."""

    hints: bool = True
    warn: bool = False
    unseen: bool = False


@dataclass(frozen=True)
class Player:
    level: str = ""  # of a bot; a person has none
    name: str = ""
    aids: Assistance = Assistance()  # among several people; a lone one's are in `AIDS`


@dataclass(frozen=True)
class SeatedGame:
    """A game and who sits at it. Players are numbered by the first deal's seats."""

    game: Game
    level: str  # of the first bot
    earlier: tuple[Position, ...] = ()  # the last position of each finished deal
    seated: tuple[Player, ...] = ()  # the `company`, unless it is the first player against bots

    @classmethod
    def start(cls, players: int, level: str, rules: Rules) -> SeatedGame:
        return cls(Game.start(players, secrets.randbelow(SEEDS), rules), level)

    @classmethod
    def resume(cls, record: Record) -> SeatedGame:
        if len(record.deals) > MOST_DEALS:
            raise Problem("play.too-many-deals", most=MOST_DEALS)
        game, earlier = resume_game(record)
        players = range(record.players)
        levels = record.levels or ["" if at == (record.you or 0) else "club" for at in players]
        names = record.names or [""] * record.players
        company = [Player(levels[at] and bot(levels[at]).name, names[at]) for at in players]
        return cls(game, LEVELS[0], earlier).among(company)

    @classmethod
    def read(cls, text: str, aids: Sequence[Assistance] = ()) -> SeatedGame:
        game = cls.resume(read_record(text))
        return game.aided(aids) if len(aids) == len(game.company) else game

    @property
    def aids(self) -> tuple[Assistance, ...]:
        """Each player's, among several people."""
        return tuple(player.aids for player in self.company) if self.passed else ()

    @cached_property
    def record(self) -> Record:
        names = tuple(player.name for player in self.company)
        record = replace(record_game(self.game, self.earlier), names=names if any(names) else ())
        return record.with_levels([player.level for player in self.company])

    @property
    def company(self) -> tuple[Player, ...]:
        return self.seated or (Player(), *[Player(self.level)] * (self.position.players - 1))

    @property
    def people(self) -> list[int]:
        return [at for at, player in enumerate(self.company) if not player.level]

    @property
    def passed(self) -> bool:
        """Whether several people pass the device between them."""
        return len(self.people) > 1

    @property
    def you(self) -> int:
        """The person who plays next."""
        first = self.game.sheet.player_at(self.position.turn)
        return min(self.people, key=lambda person: (person - first) % self.position.players)

    @property
    def rules(self) -> Rules:
        return self.game.sheet.rules

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def deal(self) -> int:
        """The deal being played, from 0."""
        return len(self.earlier)

    @property
    def seat(self) -> int:
        return self.game.sheet.seat_of(self.you)

    @property
    def view(self) -> View:
        return self.position.view(self.seat)

    @property
    def moment(self) -> str:
        """Tells one turn from another, as another tab may have played."""
        return f"{self.game.seed}/{self.deal}/{len(self.position.history)}"

    @property
    def ended(self) -> bool:
        """Whether this deal is played out, or the game was won in the middle of it."""
        return self.position.over or self.game.winner is not None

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
        """The move of the bot whose turn it is."""
        sheet = self.game.sheet
        level = self.company[sheet.player_at(self.position.turn)].level or self.level
        return bot(level, self.game.seed).choose(self.position.view(), sheet)

    def among(self, company: Sequence[Player]) -> SeatedGame:
        """The same cards, with these players."""
        if all(player.level for player in company):
            raise Problem("play.no-person")
        level = next((player.level for player in company if player.level), LEVELS[0])
        lone = replace(self, level=level, seated=())
        return lone if lone.company == tuple(company) else replace(lone, seated=tuple(company))

    def alone(self, person: int) -> SeatedGame:
        """The game with bots in the other people's chairs."""
        levels = (player.level or self.level for player in self.company)
        return self.among([Player("" if at == person else it) for at, it in enumerate(levels)])

    def aided(self, aids: Sequence[Assistance]) -> SeatedGame:
        """The game with these aids, one a player."""
        pairs = zip(self.company, aids, strict=True)
        return self.among([replace(player, aids=own) for player, own in pairs])

    def again(self, rules: Rules) -> SeatedGame:
        """A new game for the same players."""
        return self.start(self.position.players, self.level, rules).among(self.company)

    def at(self, position: Position) -> SeatedGame:
        """The game at another moment of this deal."""
        return replace(self, game=replace(self.game, position=position))

    def next_deal(self) -> SeatedGame:
        if self.deal + 1 >= MOST_DEALS:
            raise Problem("play.too-many-deals", most=MOST_DEALS)
        return replace(self, game=self.game.next_deal(), earlier=(*self.earlier, self.position))

    def through(self, deal: int) -> SeatedGame:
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


# A memo may hold a game that is not the learner's own.
codec.converter.register_unstructure_hook(
    SeatedGame, lambda game: [write_record(game.record), codec.converter.unstructure(game.aids)]
)
codec.converter.register_structure_hook(
    SeatedGame,
    lambda data, _: SeatedGame.read(*codec.converter.structure(data, tuple[str, list[Assistance]])),
)
