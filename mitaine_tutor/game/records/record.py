"""What a record holds. Players are numbered by the first deal's seats, from 0."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .. import STANDARD, Card, Move, Problem, Rules

VERSION = 2
LONGEST_NAME = 30
MOST_POINTS = 9999
_JOINERS = "\u200c\u200d"  # not printable, but part of some scripts and emoji


class Overrule(NamedTuple):
    """What the table decided that a card did, whatever the tutor says."""

    taker: int | None  # None when the pile stays
    points: int = 0


@dataclass(frozen=True, slots=True)
class Play:
    move: Move
    overrule: Overrule | None = None
    void: bool = False  # the calls on the pile were void before this card
    comment: str = ""
    line: int = field(default=0, compare=False)
    by: int | None = None  # the player whom the table let play this card out of turn


@dataclass(frozen=True, slots=True)
class Hand:
    """All that a player holds, once `at` cards of the deal have been played."""

    player: int
    cards: tuple[Card, ...]
    at: int = 0
    line: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Deal:
    dealt: tuple[Card, ...] = ()  # the untaken opening pile
    pile: tuple[Card, ...] = ()  # any other cards on the pile, bottom first
    gone: tuple[Card, ...] = ()
    hands: tuple[Hand, ...] = ()
    plays: tuple[Play, ...] = ()
    line: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Record:
    players: int
    deals: tuple[Deal, ...] = (Deal(),)
    rules: Rules = STANDARD
    names: tuple[str, ...] = ()  # none, or one a player; an empty one is "Player 2"
    seed: int | None = None  # of a game that the tutor dealt
    you: int | None = None  # in such a game, the player who is not a bot
    opponents: str = ""  # and the level of the bots
    notes: tuple[str, ...] = ()  # the title, and comments that follow no move
    bots: tuple[str, ...] = ()  # `levels`, where `you` and `opponents` cannot say them

    @property
    def levels(self) -> tuple[str, ...]:
        """Each player's level as a bot, or "" for a person. Empty if the record does not say."""
        if self.bots or not self.opponents:
            return self.bots
        return tuple("" if at == (self.you or 0) else self.opponents for at in range(self.players))

    @property
    def people(self) -> tuple[int, ...]:
        """The players who are known not to be bots."""
        if self.bots:
            return tuple(at for at, level in enumerate(self.bots) if not level)
        return () if self.you is None else (self.you,)

    def with_levels(self, levels: Sequence[str]) -> Record:
        """This record with a level for each player who is a bot, and "" for each person."""
        if len(levels) != self.players:
            raise ValueError("with_levels needs a level for each player")
        if levels.count("") == 1 and len(set(levels)) == 2:
            level = next(level for level in levels if level)
            return replace(self, you=levels.index(""), opponents=level, bots=())
        return replace(self, you=None, opponents="", bots=tuple(levels))

    def with_deal(self, number: int, deal: Deal) -> Record:
        """This record with one deal replaced, or added if it is the next."""
        return replace(self, deals=(*self.deals[:number], deal, *self.deals[number + 1 :]))


def at_line(line: int, cause: Problem) -> Problem:
    """A problem with its place in a record, if it was read from text."""
    return Problem("records.at-line", line=str(line), cause=cause) if line else cause


def printable(text: str) -> str:
    """One line, with nothing that could steer a terminal or turn a page's text around."""
    if not text.isprintable():
        text = "".join(char if char.isprintable() or char in _JOINERS else " " for char in text)
    return " ".join(text.split())


def read_names(typed: list[str]) -> tuple[str, ...]:
    names = tuple(map(printable, typed))
    seen = set()
    for name in filter(None, names):
        if len(name) > LONGEST_NAME:
            raise Problem("records.long-name", text=name, most=LONGEST_NAME)
        if name in seen:
            raise Problem("records.same-name", text=name)
        seen.add(name)
    return names if seen else ()
