"""Questions that are answered by picking."""

from dataclasses import replace
from functools import partial
from typing import Any

from mitaine_tutor.game import Group, Marker, Problem, in_order
from mitaine_tutor.puzzles.kinds import (
    LayMarkers,
    Legal,
    Name,
    Odds,
)
from mitaine_tutor.puzzles.kinds.markers import Stack, layout

from ...blocks import Block, button, live, row, stack, text, toggle
from ...table import card_row, marker_row, position_table
from .attempt import Attempt


class NameAttempt(Attempt[Name]):
    def stage(self) -> Block:
        """The last card lies on the pile, and has not yet done whatever it does."""
        if self.right is not None or not self.replay.at_end:
            return super().stage()
        before, after = self.replay.positions[-2:]
        card = after.history[-1].move.card
        table = replace(before.table, pile=(*before.table.pile, card))
        landed = replace(before, table=table, hands=after.hands, history=())
        return position_table(self.words, landed, calls=False, lit=[card], prompt=self.seen())


class OddsAttempt(Attempt[Odds]):
    def stage(self) -> Block:
        gone = in_order(self.question.puzzle.gone)
        label = self.words("practice.gone", count=len(gone))
        seen = stack(text(label, "strong"), card_row(gone, label) if gone else None, style="gone")
        return stack(super().stage(), seen)


class LegalAttempt(Attempt[Legal]):
    def given(self) -> Any:
        return frozenset(self.question.candidates[at] for at in self.entered)

    def _tick(self, at: int, ticked: bool) -> None:
        self.entered = sorted({*self.entered, at} if ticked else {*self.entered} - {at})

    def _check(self) -> None:
        if not self.entered:
            raise Problem("practice.pick-one")
        self.enter(self.entered)

    def controls(self) -> list[Block | None]:
        boxes = (
            toggle(
                self.question.choice(self.words, move),
                at in self.entered,
                partial(self._tick, at),
                key=f"move-{at}",
            )
            for at, move in enumerate(self.question.candidates)
        )
        check = button(self.words("practice.check"), self._check, key="check", style="primary")
        return [stack(*boxes, style="ticks"), row(check)]


class LayoutAttempt(Attempt[LayMarkers]):
    """For each card taken: 0 if it is not kept, or else how many cards its marker has."""

    hides_score = True
    LARGEST = 3

    def start(self) -> None:
        self.taken = self.question.facts[0].taken
        self.entered = [0] * len(self.taken)

    def _kept(self) -> list[Marker]:
        sizes = zip(self.taken, self.entered, strict=True)
        return [Marker(Group(size + 1), card.rank, card) for card, size in sizes if size]

    def given(self) -> Any:
        return layout(Stack.under(kept.face, kept.down) for kept in self._kept() if kept.face)

    def _tap(self, at: int) -> None:
        self.entered[at] = (self.entered[at] + 1) % (self.LARGEST + 1)

    def _check(self) -> None:
        if not any(self.entered):
            raise Problem("practice.keep-one")
        self.enter(self.entered)

    def controls(self) -> list[Block | None]:
        words = self.words
        cards = (
            button(
                words.card(card),
                partial(self._tap, at),
                key=f"keep-{at}",
                repeats=True,
                pressed=bool(size),
            )
            for at, (card, size) in enumerate(zip(self.taken, self.entered, strict=True))
        )
        laid = marker_row(words, self._kept(), large=True) or text(words("practice.none-kept"))
        return [
            text(words("practice.how-to-lay"), "quiet"),
            row(*cards),
            stack(live(laid, key="laid"), style="felt kept-only small"),
            row(button(words("practice.check"), self._check, key="check", style="primary")),
        ]
