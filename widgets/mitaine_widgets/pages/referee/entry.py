"""Tapping cards in, and putting them right."""

from dataclasses import replace
from functools import partial

from mitaine_tutor.explanation import Explanation
from mitaine_tutor.explanation.records import Commentary
from mitaine_tutor.game import (
    DECK,
    Group,
    IllegalMove,
    Move,
    Problem,
    Refused,
    read_cards,
    read_move,
)
from mitaine_tutor.game.dealing import hand_size
from mitaine_tutor.game.records import Moment, Play
from mitaine_tutor.game.table import OPENING_CARDS

from ...blocks import Block, button, details, field, form, live, one_of, panel, row, text
from ...records import deal_caption, moment_table
from ...table import arena
from ...telling import status
from ...visit import Visit
from .corrections import Overruling, card_list
from .scorebook import Scorebook, Spot

_ANY_MOVE = {str(move): move for card in DECK for move in (Move(card, g) for g in (None, *Group))}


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
        now, judged = book.moment(spot), book.deals[spot.deal]
        steps = () if spot.opening else judged.steps[: spot.at]
        play = self.refused or self._written(spot)
        fault = self._fault(play) if play and not spot.opening else None
        told: list[Explanation] = []
        if isinstance(fault, IllegalMove):
            told = [commentary.refusal(fault, now)]
        elif steps and not fault and spot == book.next_spot:
            told = [commentary.step(steps[-1])]
        idle = words.problem(fault) if fault else self._guidance(commentary, spot, now)
        if judged.fault and not spot.opening and not play and spot == book.next_spot:
            told, idle = [], words.problem(judged.fault)

        if spot.opening:
            dealt = book.record.deals[spot.deal].dealt
            now = replace(now, table=replace(now.table, pile=dealt, opening=False))
        open_to_cards = not now.over and not self.overruling
        table = moment_table(
            commentary,
            now,
            steps,
            [None] * now.table.players,
            now.table.turn,
            play=self._tap if open_to_cards else None,
            calls=open_to_cards and not spot.opening,
            lit=told[0].cards if told else (),
            caption=deal_caption(commentary, spot.deal, now),
            prompt=self._prompt(commentary, spot, now) if open_to_cards else "",
        )
        if open_to_cards:  # a card already seen can be tapped too, to be told when
            table["act"] = one_of("play", _ANY_MOVE, self._tap)
        listed = min(spot.deal if self.listed is None else self.listed, len(book.deals) - 1)
        box = field("cards", words("referee.typed", opening=int(spot.opening)))
        typing = form([box], words("referee.enter"), self._typed, key=f"typed-{self.entered}")
        after = [
            live(self._news(commentary, spot, now), key="news"),
            status(words, told, idle),
            self.overruling.blocks(commentary) if self.overruling else self._offers(spot, fault),
            details(words("referee.type"), typing, key="typing") if open_to_cards else None,
            card_list(commentary, book, listed, self._list, self._correct, self._next_deal),
            *more,
        ]
        return arena([], table, after) | {"style": "arena referee"}

    def _written(self, spot: Spot) -> Play | None:
        over_a_move = spot.over and not spot.opening
        return self.book.record.deals[spot.deal].plays[spot.at] if over_a_move else None

    def _fault(self, play: Play) -> Problem | None:
        try:
            self.book.moment(self.spot).play(play)
        except Problem as fault:
            return fault
        return None

    def _prompt(self, commentary: Commentary, spot: Spot, now: Moment) -> str:
        words, name = commentary.words, commentary.names[now.player]
        if spot.opening:
            return words("referee.tap-opening", number=spot.at + 1, count=OPENING_CARDS)
        if written := self._written(spot):
            return words("referee.tap-instead", name=name, move=written.move)
        return words("referee.tap-missed" if self.chosen else "referee.tap", name=name)

    def _guidance(self, commentary: Commentary, spot: Spot, now: Moment) -> str:
        words, names = commentary.words, commentary.seated(now)
        if self.chosen:
            return words("referee.correcting")
        if spot.opening:
            return words("referee.dealing", dealer=names[-1], cards=hand_size(len(names)))
        return words("referee.leads", name=commentary.names[now.player])

    def _news(self, commentary: Commentary, spot: Spot, now: Moment) -> Block | None:
        """The end of a round, a deal or the game; or that a correction has upset a later card."""
        words, players = commentary.words, now.table.players
        if self.chosen or spot.opening:
            return None
        if spot.over:
            return panel(text(words("referee.upset", number=spot.at + 1)), tone="bad")
        if now.over:
            scores = words("records.score", scores=commentary.scores(now.totals))
            if now.winner is not None:
                won = words("records.winner", name=commentary.sides[now.winner])
                return panel(text(won, "strong"), text(scores), tone="good")
            onward = button(
                words("viewer.next-deal"), self._next_deal, key="next-deal", style="primary"
            )
            return panel(text(words("referee.deal-over")), text(scores), row(onward), tone="task")
        if now.whole and now.played and now.played % (players * hand_size(players)) == 0:
            facts = {"dealer": commentary.seated(now)[-1], "cards": hand_size(players)}
            return panel(text(words("referee.new-round", **facts)), tone="task")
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
