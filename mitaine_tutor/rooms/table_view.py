"""What one person knows of a shared table. Players are numbered by the first deal's seats."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Literal

from ..game import (
    Card,
    Move,
    Outcome,
    Problem,
    Rules,
    Scoresheet,
    Table,
    View,
    read_cards,
    read_move,
)
from ..game.dealing import count_rounds, hand_size
from ..game.rule_codes import read_rules
from ..store.codec import among, between

PHRASES = ("hello", "luck", "well-played", "ouch", "moment", "thanks", "good-game")
AIDS = ("hints", "warn")
Motion = Literal["undo", "computer", "hints", "warn"]


@dataclass(frozen=True)
class Proposal:
    """What the table is asked to agree to."""

    motion: Motion
    player: int  # whose card, seat or aid it is about
    agreed: tuple[int, ...]  # the proposer first


@dataclass(frozen=True)
class Said:
    player: int
    phrase: Annotated[str, among(PHRASES)]
    moment: int


@dataclass(frozen=True)
class Chair:
    name: str
    person: bool  # it is somebody's, even if a computer stands in for them
    level: str  # of the computer that plays it
    here: bool
    hints: bool
    warn: bool
    ready: bool  # for the next deal


@dataclass(frozen=True)
class TableView:
    """The only cards in it are the viewer's own and those played face up, until `record`."""

    chairs: list[Chair]
    you: int | None
    hosting: bool
    rules_code: str
    moment: int  # counts all that makes an earlier request stale
    proposals: int  # counts those that have been made or settled
    proposal: Proposal | None
    said: Said | None
    arranged: bool  # by another room, so that it has no rematch
    started: bool = False
    declined: bool = False  # the last proposal was, and no card has been played since
    deals: tuple[tuple[int, ...], ...] = ()  # the points of those before this one
    opening: str = ""
    moves: str = ""  # this deal's, with commas between
    hand: str = ""
    may_undo: bool = False
    over: bool = False
    record: str = ""  # with the seed, once the game is over
    helped: tuple[Annotated[int, between(0, 2**48)], ...] = ()  # with it, as in `Playing`
    rematch: str = ""  # that table's id
    previous: str = ""  # the id of the table whose rematch this is
    match_deals: int = 0  # in a duplicate match
    opened: int = 0  # of those, the ones that every table has played
    review: str = ""  # their record, with no seed, until `record` comes

    @property
    def players(self) -> int:
        return len(self.chairs)

    @cached_property
    def rules(self) -> Rules:
        return read_rules(self.rules_code)

    @cached_property
    def sheet(self) -> Scoresheet:
        return Scoresheet(self.players, self.rules, self.deals)

    @property
    def seat(self) -> int:
        """An onlooker stands behind the first player."""
        return self.sheet.seat_of(self.you or 0)

    @cached_property
    def view(self) -> View:
        """As the engine, the explanations and the coach take it."""
        table = Table.start(self.players, read_cards(self.opening), opening=True, rules=self.rules)
        history: list[Outcome] = []
        for move in moves_in(self.moves):
            if not isinstance(outcome := table.judge(move), Outcome):
                raise Problem("rooms.other-version")
            history.append(outcome)
            table = outcome.after
        stock = (count_rounds(self.players) - self.round_at(len(history))) * self._cards_a_round
        sizes = self.sizes_before(len(history))
        return View(self.seat, read_cards(self.hand), table, sizes, stock, tuple(history))

    @property
    def ended(self) -> bool:
        """This deal is played out, or the game is over."""
        return self.over or not any(self.view.hand_sizes)

    @property
    def playing(self) -> bool:
        """Whether the viewer has a seat, and no computer stands in for them."""
        return self.you is not None and not self.chairs[self.you].level

    @property
    def own_turn(self) -> bool:
        if not (self.started and self.playing) or self.ended:
            return False
        return self.view.table.turn == self.seat and bool(self.hand)

    @property
    def waits_for_you(self) -> bool:
        """For a card, for an answer to what someone asks, or to go on to the next deal."""
        if self.you is None or not self.playing or self.over:
            return False
        if self.proposal and self.you not in self.proposal.agreed:
            return True
        others = any(chair.ready and not chair.level for chair in self.chairs)
        return self.own_turn or (others and not self.chairs[self.you].ready)

    def round_at(self, ply: int) -> int:
        """The round, from 1, of the card that follows this many in the deal."""
        return min(ply // self._cards_a_round + 1, count_rounds(self.players))

    def sizes_before(self, ply: int) -> tuple[int, ...]:
        """How many cards each seat held before that one was played."""
        to_come = range(ply, self.round_at(ply) * self._cards_a_round)
        return tuple(
            sum(at % self.players == seat for at in to_come) for seat in range(self.players)
        )

    def hand_before(self, ply: int) -> tuple[Card, ...]:
        """The viewer's hand before that card was played."""
        history, round = self.view.history, self.round_at(ply)
        since = history[ply : round * self._cards_a_round]
        held = self.view.hand if round == self.round_at(len(history)) else ()
        return (*held, *(done.move.card for done in since if done.seat == self.seat))

    def after(self, move: Move) -> "TableView":
        """With the viewer's legal move made, before the service has said so."""
        hand = " ".join(str(card) for card in self.view.hand if card != move.card)
        return replace(self, moves=with_move(self.moves, move), hand=hand, may_undo=False)

    @property
    def _cards_a_round(self) -> int:
        return self.players * hand_size(self.players)


def moves_in(text: str) -> list[Move]:
    return [read_move(each) for each in text.split(",") if each]


def with_move(text: str, move: Move) -> str:
    return f"{text},{move}" if text else str(move)
