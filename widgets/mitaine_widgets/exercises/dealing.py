"""Dealing a round: choose the packet's size, then tap where each packet goes."""

from functools import partial
from typing import Any

from mitaine_tutor.course.dealing import PILE, Deal
from mitaine_tutor.explanation import seat_names
from mitaine_tutor.game.dealing import hand_size

from ..blocks import Block, button, live, panel, row, stack, text
from ..round_table import round_table
from ..telling import status
from .exercise import Exercise

SIZES = (1, 2, 3, 4, 6)


class DealExercise(Exercise[Deal]):
    """A wrong tap is explained and costs a slip, but deals nothing: the deal goes on."""

    strict = False  # in the final test, the first wrong tap decides

    def restart(self) -> None:
        self.sized = False
        self.given = 0  # packets
        self.wrong_size: int | None = None
        self.misdeal: str | None = None
        self.taps: list[int | None] = []  # those that were right, and the latest

    def _note(self, tap: int | None) -> None:
        self.taps[self.sized + self.given :] = [tap]

    def choose(self, size: int) -> None:
        self._note(size)
        self.sized = size == self.step.packet_size
        self.wrong_size = None if self.sized else size
        if not self.sized:
            self._slip()

    def _slip(self) -> None:
        if self.strict:
            self.decide(False)
        else:
            self.slips += 1

    def give(self, place: int | None) -> None:
        self._note(place)
        self.misdeal = self.step.misdeal(place, self.given)
        if self.misdeal:
            self._slip()
            return
        self.given += 1
        if self.given == len(self.step.packets):
            self.decide(True)

    def _name(self, place: int | None) -> str:
        if place is PILE:
            return self.words("dealer.pile")
        return seat_names(self.words, self.step.players, self.step.dealer)[place]

    def stage(self, showing_answer: bool) -> Block:
        step, words = self.step, self.words
        dealing = self.sized and self.won is None
        table = round_table(
            words,
            [len(step.cards_at(seat, self.given)) for seat in range(step.players)],
            step.dealer,
            self.give if dealing else None,
            pile=step.cards_at(PILE, self.given),
            stock=step.stock_size(self.given),
            lit=[step.packets[self.given].seat] if dealing and showing_answer else (),
            caption=words("dealer.round", round=step.round, players=step.players),
            below=text(words("dealer.tap"), "prompt") if dealing else self._sizes(),
        )
        # The keyboard comes to the seats as the buttons for the size go.
        table["places"][0]["focus"] = dealing
        return table

    def _sizes(self) -> Block | None:
        if self.sized or self.won is not None:
            return None
        sizes = (button(str(n), partial(self.choose, n), key=f"size-{n}") for n in SIZES)
        return stack(text(self.words("dealer.which-size")), row(*sizes), style="packet-sizes")

    def told(self) -> list[Block | None]:
        slip = self.reason() if self.won is None else None
        return [
            live(slip and panel(slip, tone="bad"), key="misdeal", reveal=True),
            status(self.words, [], self._done_last()),
        ]

    def _done_last(self) -> str:
        if not self.given:
            return self.words("dealer.sized", size=self.step.packet_size) if self.sized else ""
        place, size = self.step.packets[self.given - 1]
        cards = self.step.cards_at(place, self.given)
        if place is PILE:
            return self.words("dealer.turned", cards=self.words.cards(cards[-size:]))
        return self.words("dealer.gave", name=self._name(place), size=size, count=len(cards))

    def answer(self) -> str:
        if not self.sized:
            return self.words("dealer.answer-size", size=self.step.packet_size)
        return self.words("dealer.answer-tap", name=self._name(self.step.packets[self.given].seat))

    def reason(self) -> Block | None:
        step, words = self.step, self.words
        if self.wrong_size:
            facts = {"players": step.players, "hand": hand_size(step.players)}
            return text(words("dealer.wrong-size", size=self.wrong_size, **facts))
        return text(words(f"dealer.{self.misdeal}")) if self.misdeal else None

    def memo(self) -> Any:
        return self.taps

    def restore(self, memo: Any) -> None:
        for tap in memo:
            if self.won is None and not self.sized:
                self.choose(SIZES[SIZES.index(tap)])
            elif self.won is None:
                self.give(PILE if tap is PILE else range(self.step.players).index(tap))
