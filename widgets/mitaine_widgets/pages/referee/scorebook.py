"""The game being refereed: a record in the browser's storage, and the changes made to it."""

from dataclasses import replace
from typing import NamedTuple

from mitaine_tutor.game import Card, Problem
from mitaine_tutor.game.records import (
    Deal,
    JudgedDeal,
    Moment,
    Play,
    Record,
    judge_record,
    read_record,
    write_record,
)
from mitaine_tutor.game.table import OPENING_CARDS

from ...storage import Format, Storage

MOST_DEALS = 100
MOST_UNDOS = 200


def fit_to_referee(record: Record) -> bool:
    """Its hands are not a seed's secret, and it is short enough to judge at every tap."""
    plays = sum(len(deal.plays) + len(deal.hands) for deal in record.deals)
    return record.seed is None and len(record.deals) <= MOST_DEALS and plays <= 60 * MOST_DEALS


def _read(text: str) -> Record | None:
    record = read_record(text) if text else None
    if record and not fit_to_referee(record):
        raise Problem("referee.unfit", most=MOST_DEALS)
    return record


STORED = Format[Record | None](
    "referee", None, _read, lambda game: write_record(game) if game else ""
)


class Spot(NamedTuple):
    """Where the next card tapped goes: before a deal's card number `at` (from 0), or over it."""

    deal: int
    at: int
    over: bool = False
    opening: bool = False  # among the four opening cards, not the moves


class Scorebook:
    def __init__(self, storage: Storage) -> None:
        self.slot = storage.open(STORED)
        self._undos: list[tuple[Record, Record]] = []  # each change, before and after
        self._judged: tuple[Record | None, list[JudgedDeal]] = None, []

    @property
    def record(self) -> Record:
        assert self.slot.value is not None
        return self.slot.value

    @property
    def deals(self) -> list[JudgedDeal]:
        """As far as the first fault."""
        if self._judged[0] is not self.record:
            self._judged = self.record, list(judge_record(self.record))
        return self._judged[1]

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

    def start(self, record: Record | None) -> None:
        self._undos.clear()
        self.slot.overwrite(record)

    def change(self, record: Record) -> None:
        self._undos = [*self._undos[-MOST_UNDOS:], (self.record, record)]
        self.slot.change(lambda _: record)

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

    def next_deal(self) -> None:
        if len(self.record.deals) >= MOST_DEALS:
            raise Problem("referee.unfit", most=MOST_DEALS)
        self.change(self.record.with_deal(len(self.record.deals), Deal()))

    @property
    def can_undo(self) -> bool:
        return self._earlier() is not None

    def undo(self) -> None:
        earlier = self._earlier()
        self._undos = self._undos[:-1]
        self.slot.change(lambda _: earlier)

    def _earlier(self) -> Record | None:
        """The game before the last change; after a reload, before the last card."""
        record = self.record
        if self._undos and self._undos[-1][1] == record:
            return self._undos[-1][0]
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
