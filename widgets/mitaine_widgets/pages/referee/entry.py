"""Tapping cards in, and putting them right."""

from dataclasses import replace
from functools import partial

from mitaine_tutor.explanation import Explanation
from mitaine_tutor.explanation.records import Commentary
from mitaine_tutor.game import (
    IllegalMove,
    Move,
    Problem,
    Refused,
    read_cards,
    read_move,
)
from mitaine_tutor.game.records import Play

from ...blocks import Block, button, details, field, form, live, row
from ...table import arena
from ...telling import status
from ...visit import Visit
from .corrections import Overruling, card_list
from .desk import Desk
from .scorebook import Scorebook, Spot


class Entry:
    def __init__(self, visit: Visit, book: Scorebook) -> None:
        self.visit, self.book = visit, book
        self.chosen: Spot | None = None  # an earlier card being corrected
        self.refused: Play | None = None  # tapped, but not written in
        self.overruling: Overruling | None = None
        self.listed: int | None = None  # the deal whose cards are listed, if not the last
        self.entered = 0

    @property
    def spot(self) -> Spot:
        return self.chosen if self.chosen and self.book.holds(self.chosen) else self.book.next_spot

    def blocks(self, commentary: Commentary, *more: Block) -> Block:
        words, book, spot = commentary.words, self.book, self.spot
        now = book.moment(spot)
        play = self.refused or self._written(spot)
        fault = self._fault(play) if play else None
        if not (play or self.chosen or spot.opening):
            fault = book.deals[-1].fault  # in an opened record's pile or hands
        told: list[Explanation] = []
        if isinstance(fault, IllegalMove):
            told = [commentary.refusal(fault, now)]
        elif spot.at and not (fault or self.chosen or spot.opening):
            told = [commentary.step(book.deals[-1].steps[-1])]
        desk = Desk(commentary, book, spot, self.chosen is not None)
        tap = None if now.over or self.overruling else self._tap
        listed = min(spot.deal if self.listed is None else self.listed, len(book.deals) - 1)
        box = field("cards", words("referee.typed", opening=int(spot.opening)))
        typing = form([box], words("referee.enter"), self._typed, key=f"typed-{self.entered}")
        offers = (
            self.overruling.blocks(commentary) if self.overruling else self._offers(spot, fault)
        )
        after = [
            live(desk.news(self._next_deal), key="news"),
            None if fault else offers,
            status(words, told, words.problem(fault) if fault else desk.guidance()),
            offers if fault else None,
            details(words("referee.type"), typing, key="typing") if tap else None,
            card_list(commentary, book, listed, self._list, self._correct, self._next_deal),
            *more,
        ]
        before = [live(desk.notice(), key="notice", reveal=True)]
        table = desk.table(tap, told[0] if told else None, flagged=fault is not None)
        return arena(before, table, after) | {
            "style": f"arena referee {'flagged' if fault else ''}"
        }

    def _written(self, spot: Spot) -> Play | None:
        over_a_move = spot.over and not spot.opening
        return self.book.record.deals[spot.deal].plays[spot.at] if over_a_move else None

    def _fault(self, play: Play) -> Problem | None:
        try:
            self.book.moment(self.spot).play(play)
        except Problem as fault:
            return fault
        return None

    def _offers(self, spot: Spot, fault: Problem | None) -> Block:
        """What can be done about the card just refused, being corrected, or last played."""
        book, play = self.book, self.refused or self._written(spot)
        offers = {}
        if play and isinstance(fault, IllegalMove) and fault.kind is Refused.NOT_IN_HAND:
            if seen := book.seen_at(play.move.card, spot.deal):
                offers["correct-seen"] = partial(self._correct, seen)
        elif play and not book.moment(spot).over:
            offers["overrule"] = partial(self._overrule, spot, play)
            voided = replace(play, void=True, overrule=None)
            if book.moment(spot).table.calls and not play.void and not self._fault(voided):
                offers["void"] = partial(self._write, spot, voided)
        elif not play and not self.chosen and spot.at and not spot.opening:
            last = Spot(spot.deal, spot.at - 1, over=True)
            offers["overrule"] = partial(self._overrule, last, book.deals[-1].steps[-1].play)
        if self._written(spot):
            offers["remove"] = partial(self._write, spot)
            offers["insert"] = partial(self._correct, spot._replace(over=False))
        words = self.visit.words
        if self.chosen or self.refused:
            first = button(words("referee.cancel"), self._settle, key="cancel")
        else:
            undo = self._undo if book.can_undo else None
            first = button(words("table.undo"), undo, key="undo", icon="undo", repeats=True)
        return row(first, *(button(words(f"referee.{k}"), do, key=k) for k, do in offers.items()))

    def _tap(self, move: Move) -> None:
        spot = self.spot
        if spot.opening:
            self.book.put_opening(spot, move.card)
            self._settle()
            return
        written = self._written(spot)
        play = replace(written, move=move, overrule=None) if written else Play(move)
        if self._fault(play):
            self.refused = play
        else:
            self._write(spot, play)

    def _typed(self, typed: dict[str, str]) -> None:
        lang = self.visit.words.lang
        if self.spot.opening:
            if not (cards := read_cards(typed["cards"], lang)):
                raise Problem("unreadable-card", text=typed["cards"])
            self.book.put_opening(self.spot, *cards)
            self._settle()
        else:
            self._tap(read_move(typed["cards"], lang))
        self.entered += 1

    def _write(self, spot: Spot, *plays: Play) -> None:
        self.book.put(spot, *plays)
        self._settle()

    def _settle(self) -> None:
        self.chosen = self.refused = self.overruling = self.listed = None

    def _undo(self) -> None:
        self.book.undo()
        self._settle()

    def _next_deal(self) -> None:
        self.book.next_deal()
        self._settle()

    def _list(self, deal: int) -> None:
        self.listed = deal

    def _correct(self, spot: Spot) -> None:
        self._settle()
        self.chosen = spot

    def _overrule(self, spot: Spot, play: Play) -> None:
        now = self.book.moment(spot)
        self.overruling = Overruling(play, now.player, partial(self._write, spot), self._settle)
