"""Tapping cards in, and putting them right."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ....explanation import Explanation
from ....explanation.records import Commentary
from ....game import STANDARD, IllegalMove, Move, Problem, Refused, read_cards, read_move
from ....game.records import Moment, Play
from ....learner.scorebook import Scorebook, Spot
from ... import routes
from ...blocks import Arena, Block, Blocks, Field, Para
from ...controls import button, choice, details, form, live, row, stack
from ...explaining import change_links, status
from ...house_rules import in_force
from ...timeline import Index
from ...visit import Visit
from .corrections import Overruling, card_list
from .showing import AtSpot


@dataclass(frozen=True)
class Mending:
    """What a memo keeps of a correction under way."""

    chosen: Spot | None = None  # an earlier card being corrected
    refused: Play | None = None  # tapped, but not written in
    overruled: tuple[Spot, Play] | None = None
    taker: Index | None = None  # in that overruling
    by: Index | None = None  # who plays the next card, if out of turn
    listed: Index | None = None  # the deal whose cards are listed, if not the last


class Tapping:
    def __init__(
        self, visit: Visit, book: Scorebook, mending: Mending, keep: Callable[[Mending], object]
    ) -> None:
        self.visit, self.book, self._keep = visit, book, keep
        # Another tab may have changed the game.
        self.mending = mending if not mending.chosen or book.holds(mending.chosen) else Mending()
        self.chosen, self.refused = self.mending.chosen, self.mending.refused
        self.spot = self.chosen or book.next_spot
        # A phone has room for a table's own rules only before a deal's first move.
        leading = not (self.spot.opening or self.spot.at or self.chosen or self.refused)
        self.shows_rules = leading and book.record.rules != STANDARD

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
        here = AtSpot(commentary, book, spot, self.chosen is not None)
        mending = self.mending
        tap = None if now.over or mending.overruled else self._tap
        listed = min(spot.deal if mending.listed is None else mending.listed, len(book.deals) - 1)
        box = Field("cards", words("referee.typed", opening=int(spot.opening)))
        typing = form([box], words("referee.enter"), self._typed, "typed")
        tools, note = (
            self._offers(spot, fault),
            here.news(self._next_deal, routes.KeptGame(book.id, spot.deal + 1)),
        )
        if mending.overruled:
            (at, overruled), choose = mending.overruled, partial(self._mend, "taker")
            deciding = Overruling(
                overruled, mending.taker, choose, partial(self._write, at), self._settle
            )
            tools, note = [], deciding.blocks(commentary)
        said = [
            live(here.notice(), key="notice"),
            live(note and stack(note, style="note"), key="news"),
            status(words, told, words.problem(fault) if fault else here.guidance()),
            stack(in_force(self.visit, book.record.rules), style="panel table-rules")
            if self.shows_rules
            else None,
        ]
        choose_deal = partial(self._mend, "listed")
        player = now.player if mending.by is None else mending.by
        names = dict(enumerate(commentary.names))
        who = choice(words("referee.who-played"), names, player, partial(self._mend, "by"), "by")
        rest = [
            self._checking(now),
            details(words("referee.out-of-turn"), who, key="turn")
            if tap and not spot.opening
            else None,
            details(words("referee.type"), typing, key="typing") if tap else None,
            card_list(commentary, book, listed, choose_deal, self._correct, self._end_deal),
            *more,
        ]
        table = here.table(tap, told[0] if told else None, fault is not None, player)
        return Arena([], table, said, (), tools, (), rest, "referee" + " flagged" * bool(fault))

    def _checking(self, now: Moment) -> Block | None:
        """Asks when the scores are checked, which matters once a side has the target."""
        words, rules = self.visit.words, now.table.rules
        if max(now.totals) < rules.target or (now.played_out and not rules.win_at_once):
            return None
        why = None if rules.win_at_once else Para(words("referee.play-on", target=rules.target))
        return stack(why, row(*change_links(words, "win_at_once"), style="changes"))

    def _written(self, spot: Spot) -> Play | None:
        over_a_move = spot.over and not spot.opening
        return self.book.record.deals[spot.deal].plays[spot.at] if over_a_move else None

    def _fault(self, play: Play) -> Problem | None:
        try:
            self.book.moment(self.spot).play(play)
        except Problem as fault:
            return fault
        return None

    def _offers(self, spot: Spot, fault: Problem | None) -> Blocks:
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
        if fault and fault.code == "records.game-won":
            offers["end-game"] = partial(self._end_game, spot)
        elif self._written(spot):
            offers["remove"] = partial(self._remove, spot)
            offers["insert"] = partial(self._correct, spot._replace(over=False))
        words = self.visit.words
        # Undo is for the deal on the table, and not for another that is listed.
        if self.mending not in (Mending(), Mending(listed=spot.deal)):
            first = button(words("referee.cancel"), self._settle, key="cancel")
        else:
            undo = self._undo if book.can_undo else None
            first = button(words("table.undo"), undo, key="undo", icon="undo", repeats=True)
        return [first, *(button(words(f"referee.{k}"), do, k) for k, do in offers.items())]

    def _tap(self, move: Move) -> None:
        spot = self.spot
        if spot.opening:
            self.book.put_opening(spot, move.card)
            self._settle()
            return
        written = self._written(spot)
        play = self._mended(written, move) if written else Play(move)
        if self.mending.by is not None:
            in_turn = self.mending.by == self.book.moment(spot).player
            play = replace(play, by=None if in_turn else self.mending.by)
        if self._fault(play):
            self._mend("refused", play)
        else:
            self._write(spot, play)

    def _mended(self, written: Play, move: Move) -> Play:
        """Another card keeps all that was said of the one that it replaces, the call if it can.

        The same card again, with no call, takes the call back.
        """
        called = replace(written, move=Move(move.card, move.call or written.move.call))
        keeps_call = move.card != written.move.card and not self._fault(called)
        return called if keeps_call else replace(written, move=move)

    def _remove(self, spot: Spot) -> None:
        if self.book.deals[spot.deal].end.over:
            self.visit.confirm("referee.confirm-remove")
        self._write(spot)

    def _end_game(self, spot: Spot) -> None:
        self.visit.confirm("referee.confirm-cut")
        self.book.cut(spot)
        self._settle()

    def _end_deal(self) -> None:
        if not self.book.deals[-1].end.over:
            self.visit.confirm("referee.confirm-end")
        self._next_deal()

    def _typed(self, typed: str) -> None:
        lang = self.visit.words.lang
        if self.spot.opening:
            if not (cards := read_cards(typed, lang)):
                raise Problem("unreadable-card", text=typed)
            self.book.put_opening(self.spot, *cards)
            self._settle()
        else:
            self._tap(read_move(typed, lang))

    def _write(self, spot: Spot, *plays: Play) -> None:
        self.book.put(spot, *plays)
        self._settle()

    def _settle(self) -> None:
        self._keep(Mending())

    def _mend(self, name: str, value: Any) -> None:
        self._keep(replace(self.mending, **{name: value}))

    def _undo(self) -> None:
        self.book.undo()
        self._settle()

    def _next_deal(self) -> None:
        self.book.next_deal()
        self._settle()

    def _correct(self, spot: Spot) -> None:
        self._keep(Mending(chosen=spot))

    def _overrule(self, spot: Spot, play: Play) -> None:
        taker = self.book.moment(spot).player
        self._keep(replace(self.mending, overruled=(spot, play), taker=taker))
