"""The game being refereed: a record in the browser's storage, and the changes made to it."""

from dataclasses import replace
from functools import lru_cache
from typing import Annotated, NamedTuple

from ..game import Card, Problem
from ..game.records import (
    Deal,
    JudgedDeal,
    Moment,
    Play,
    Record,
    judge_record,
    read_record,
    write_record,
)  # fmt: skip
from ..game.table import OPENING_CARDS
from ..store.codec import between
from ..store.storage import Saved
from .games import REFEREED, Undo, current_game, keep_game

MOST_DEALS = 100
MOST_UNDOS = 50


def fit_to_referee(record: Record) -> bool:
    """The record, if its hands are no seed's secret and it is short enough to judge at a tap."""
    plays = sum(len(deal.plays) + len(deal.hands) for deal in record.deals)
    return record.seed is None and len(record.deals) <= MOST_DEALS and plays <= 60 * MOST_DEALS


@lru_cache(maxsize=2)
def _read(text: str) -> Record:
    if not fit_to_referee(record := read_record(text)):
        raise Problem("referee.unfit", most=MOST_DEALS)
    return record


class Spot(NamedTuple):
    """Where the next card tapped goes: before a deal's card number `at` (from 0), or over it."""

    deal: Annotated[int, between(0, MOST_DEALS)]
    at: Annotated[int, between(0, 99)]
    over: bool = False
    opening: bool = False  # among the four opening cards, not the moves


@lru_cache(maxsize=1)
def _judged(record: Record) -> list[JudgedDeal]:
    return list(judge_record(record))


class Scorebook:
    """The game on the Referee's table. The way back from each change is kept with it."""

    def __init__(self, saved: Saved) -> None:
        self._saved = saved
        self._kept, self.game, self.problem = current_game(saved, REFEREED), None, None
        self._undos = self._kept.copy.undos if self._kept else ()
        try:
            self.game = _read(self._kept.copy.text) if self._kept else None
        except Problem as problem:
            self.problem = problem
        # As far as the first fault.
        self.deals = _judged(self.game) if self.game else []

    @property
    def id(self) -> str:
        assert self._kept is not None
        return self._kept.id

    @property
    def record(self) -> Record:
        assert self.game is not None
        return self.game

    @property
    def finished(self) -> Record:
        """The record, less any opening cards that are not yet four."""
        record, last = self.record, len(self.record.deals) - 1
        if not _being_dealt(record.deals[last]):
            return record
        return replace(record, deals=record.deals[:last] or (Deal(),))

    @property
    def next_spot(self) -> Spot:
        """The first card at fault, or else the end."""
        judged = self.deals[-1]
        deal = self.record.deals[judged.number]
        if _being_dealt(deal) and judged.number + 1 == len(self.record.deals):
            return Spot(judged.number, len(deal.dealt), opening=True)
        return Spot(judged.number, len(judged.steps), over=len(judged.steps) < len(deal.plays))

    def holds(self, spot: Spot) -> bool:
        """Whether a spot chosen earlier is still there: another tab may have changed the game."""
        if spot.deal >= len(self.deals):
            return False
        there = self.record.deals[spot.deal].dealt if spot.opening else self.deals[spot.deal].steps
        return spot.at < len(there)

    def moment(self, spot: Spot) -> Moment:
        judged = self.deals[spot.deal]
        if spot.opening:
            return judged.start
        return judged.steps[spot.at].before if spot.at < len(judged.steps) else judged.end

    def seen_at(self, card: Card, deal: int) -> Spot | None:
        for at, step in enumerate(self.deals[deal].steps):
            if step.play.move.card == card:
                return Spot(deal, at, over=True)
        dealt = self.record.deals[deal].dealt
        return Spot(deal, dealt.index(card), over=True, opening=True) if card in dealt else None

    def start(self, record: Record) -> None:
        """Begins another game. The one on the table stays among those kept."""
        keep_game(self._saved, REFEREED, None, write_record(record))

    def put_away(self) -> None:
        self._save(self.record, self._undos, put_away=True)

    def _save(self, record: Record, undos: tuple[Undo, ...], put_away: bool = False) -> None:
        text = write_record(record)
        keep_game(self._saved, REFEREED, self._kept, text, put_away=put_away, undos=undos)

    def change(self, record: Record) -> None:
        if record != self.record:
            undo = Undo.of(write_record(self.record), write_record(record))
            self._save(record, (*self._undos[-MOST_UNDOS:], undo))

    def put(self, spot: Spot, *plays: Play) -> None:
        """Write plays in at a spot. With none, the card that the spot is over is removed."""
        deal = self.record.deals[spot.deal]
        moved = len(plays) - spot.over
        hands = (replace(h, at=h.at + moved) if h.at > spot.at else h for h in deal.hands)
        written = (*deal.plays[: spot.at], *plays, *deal.plays[spot.at + spot.over :])
        self.change(
            self.record.with_deal(spot.deal, replace(deal, plays=written, hands=tuple(hands)))
        )

    def put_opening(self, spot: Spot, *cards: Card) -> None:
        deal = self.record.deals[spot.deal]
        dealt = (*deal.dealt[: spot.at], *cards, *deal.dealt[spot.at + spot.over :])
        if len(dealt) > OPENING_CARDS:
            raise Problem("referee.four-cards")
        if twice := [card for card in dealt if dealt.count(card) > 1]:
            raise Problem("card-twice", card=twice[0])
        self.change(self.record.with_deal(spot.deal, replace(deal, dealt=dealt)))

    def cut(self, spot: Spot) -> None:
        """Remove every play from a spot on, and the later deals."""
        deal = self.record.deals[spot.deal]
        hands = tuple(hand for hand in deal.hands if hand.at <= spot.at)
        kept = [replace(deal, plays=deal.plays[: spot.at], hands=hands)] if spot.at else []
        self.change(replace(self.record, deals=(*self.record.deals[: spot.deal], *kept)))

    def next_deal(self) -> None:
        if len(self.record.deals) >= MOST_DEALS:
            raise Problem("referee.unfit", most=MOST_DEALS)
        self.change(self.record.with_deal(len(self.record.deals), Deal()))

    @property
    def can_undo(self) -> bool:
        return bool(self._undos or self._less_a_card())

    def undo(self) -> None:
        """The last change; or if that is not known, the last card."""
        if known := self._undos and self._undos[-1].undone(write_record(self.record)):
            self._save(_read(known), self._undos[:-1])
        else:
            self._save(self._less_a_card() or self.record, ())

    def _less_a_card(self) -> Record | None:
        """The game less its last card. None at a fault, where that is not the one on the table."""
        record = self.record
        if self.deals[-1].fault and not self.next_spot.opening:
            return None
        *before, deal = record.deals
        if deal.plays:
            hands = tuple(hand for hand in deal.hands if hand.at < len(deal.plays))
            return record.with_deal(len(before), replace(deal, plays=deal.plays[:-1], hands=hands))
        if deal.pile or deal.gone or deal.hands or not deal.dealt:
            return replace(record, deals=tuple(before)) if before else None
        return record.with_deal(len(before), Deal(deal.dealt[:-1]))


def _being_dealt(deal: Deal) -> bool:
    started = deal.plays or deal.pile or deal.gone or deal.hands
    return len(deal.dealt) < OPENING_CARDS and not started
