"""Answers given at the table seen from above: cutting, and dealing a round."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from ...course import Cut, Deal
from ...course.dealing import PILE
from ...explanation import Words, seat_names
from ...explanation.seats import relation
from ...game import Card
from ...game.dealing import hand_size
from ...puzzles.question import Verdict
from ..blocks import Block, Blocks, Para, Place, RoundTable
from ..controls import answers, button, live, panel, stack, tap
from ..table import codes
from .asking import Asking

SIZES = (1, 2, 3, 4, 6)
Held = dict[int | None, tuple[Card, ...] | int]  # by seat, and for the pile


def _places(
    words: Words,
    held: Held,
    seat: int,
    then: Callable[[int | None], object] | None,
    lit: Sequence[int | None],
) -> list[Place]:
    """Clockwise from `seat`'s left, then any pile. A number is so many cards face down."""
    players = len(held) - (PILE in held)
    names = seat_names(words, players, seat)
    order = [(seat + step) % players for step in range(1, players + 1)]

    def place(at: int | None) -> Place:
        cards, key = held[at], "pile" if at is PILE else f"seat-{at}"
        backs, shown = (cards, []) if isinstance(cards, int) else (0, codes(cards))
        return Place(
            key=key,
            where="pile" if at is None else relation(at, players, seat),
            name=words("dealer.pile") if at is None else names[at],
            count=words("dealer.cards", count=backs + len(shown)) if PILE in held else "",
            cards=shown,
            backs=backs,
            lit=at in lit,
            # The keyboard comes to the seats as the buttons for the size go.
            focus=bool(then) and PILE in held and at == order[0],
            act=tap(key, then and partial(then, at)),
        )

    return [place(at) for at in (*order, PILE) if at in held]


class PickSeat(Asking[Cut]):
    def stage(self, showing: bool) -> Block:
        lit = [self.question.right] if showing or self.verdict else []
        then = (lambda at: self.enter(at)) if self.open else None
        held: Held = {at: (card,) for at, card in enumerate(self.question.cut)}
        places = _places(self.words, held, 0, then, lit)
        return RoundTable(self.words("site.answers"), "", places, "", None)


class Dealt(NamedTuple):
    sized: bool = False
    packets: int = 0
    slips: int = 0
    why: str = ""  # the last tap was wrong


class DealPackets(Asking[Deal]):
    """Dealing by taps: sizes until the right one, then seats, and the pile after the last.

    A wrong tap is explained and costs a slip, but deals nothing: the deal goes on.
    """

    @cached_property
    def dealt(self) -> Dealt:
        step, words = self.question, self.words
        sized, packets, slips, why = Dealt()
        for number in self.attempt.entered:
            if sized:
                rule = step.misdeal([*range(step.players), PILE][number], packets)
                why, packets = words(f"dealer.{rule}") if rule else "", packets + (not rule)
            else:
                facts = {"players": step.players, "hand": hand_size(step.players)}
                sized = SIZES[SIZES.index(number)] == step.packet_size
                why = "" if sized else words("dealer.wrong-size", size=number, **facts)
            slips += bool(why)
        return Dealt(sized, packets, slips, why)

    @property
    def slips(self) -> int:  # type: ignore[override]
        return self.dealt.slips

    @cached_property
    def verdict(self) -> Verdict | None:
        if self.one_try and self.dealt.why:
            return Verdict(False, self.dealt.why)
        return Verdict(True, "") if self.dealt.packets == len(self.question.packets) else None

    def stage(self, showing: bool) -> Block:
        step, words, given = self.question, self.words, self.dealt.packets
        dealing, below = self.dealt.sized and self.open, None
        if dealing:
            below = stack(Para(words("dealer.tap"), "prompt"))
        elif self.open:
            sizes = answers(
                words("site.answers"),
                *(button(str(n), partial(self._tap, n), f"size-{n}") for n in SIZES),
            )
            below = stack(Para(words("dealer.which-size")), sizes, style="packet-sizes")
        held: Held = {seat: len(step.cards_at(seat, given)) for seat in range(step.players)}
        places = _places(
            words,
            {**held, PILE: step.cards_at(PILE, given)},
            step.dealer,
            self._tap if dealing else None,
            [step.packets[given].seat] if dealing and showing else (),
        )
        caption = words("dealer.round", round=step.round, players=step.players)
        stock = words("dealer.stock", count=left) if (left := step.stock_size(given)) else ""
        return RoundTable(words("table.label"), caption, places, stock, below)

    def notes(self) -> Blocks:
        slip = (
            panel(Para(self.dealt.why), tone="note bad") if self.open and self.dealt.why else None
        )
        return [live(slip, key="misdeal")]

    def idle(self) -> str:
        step, words, given = self.question, self.words, self.dealt.packets
        if not given:
            sized = words("dealer.sized", size=step.packet_size)
            return self._seated(sized) if self.dealt.sized else ""
        place, size = step.packets[given - 1]
        cards = step.cards_at(place, given)
        if place is PILE:
            return words("dealer.turned", cards=words.cards(cards[-size:]))
        who = relation(place, self.question.players, self.question.dealer)
        return words("dealer.gave", name=self._name(place), who=who, size=size, count=len(cards))

    def show_me(self) -> str:
        if not self.dealt.sized:
            return self.words("dealer.answer-size", size=self.question.packet_size)
        due = self.question.packets[self.dealt.packets].seat
        return self.words("dealer.answer-tap", name=self._name(due))

    def _seated(self, said: str) -> str:
        """With who is on the dealer's left, which only the eye could tell."""
        left = self.words("dealer.on-left", name=self._name(0))
        return f"{said} {left}" if self.question.players > 2 else said

    def _name(self, place: int | None) -> str:
        names = seat_names(self.words, self.question.players, self.question.dealer)
        return self.words("dealer.pile") if place is None else names[place]

    def _tap(self, number: int | None) -> None:
        tapped = self.question.players if number is None else number
        self.change(entered=(*self.attempt.entered, tapped))
