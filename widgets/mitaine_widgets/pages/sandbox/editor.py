"""Laying the cards out, by tapping or typing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mitaine_tutor.explanation import Words, seat_names
from mitaine_tutor.game import Card, Position, Problem, Rules, read_card_lists
from mitaine_tutor.game.cards import check_distinct

from ...blocks import (
    Block,
    button,
    choice,
    details,
    field,
    form,
    live,
    panel,
    row,
    stack,
    text,
    toggle,
)
from ...table import card_picker, card_row
from .layout import Layout

LONGEST_LIST = 1200  # the whole deck, in words


class Editor:
    def __init__(self, layout: Layout, done: Callable[[], object]) -> None:
        self.layout, self._done = layout, done
        self.place = 0

    def blocks(self, words: Words, rules: Rules) -> list[Block | None]:
        layout, players = self.layout, len(self.layout.hands)
        labels = [*seat_names(words, players), words("sandbox.pile"), words("sandbox.gone")]
        try:
            layout.position(rules)
            fault = ""
        except Problem as problem:
            fault = words.problem(problem)
        counts = {count: str(count) for count in (2, 3, 4)}
        choose = partial(setattr, self, "place")
        tapping = panel(
            choice(
                words("sandbox.place"), dict(enumerate(labels)), self.place, choose, key="place"
            ),
            card_picker(
                labels[self.place], self._tap, key="deck", chosen=layout.places[self.place]
            ),
            text(words("sandbox.tap-how"), "quiet"),
        )
        laid = (
            stack(text(label, "strong"), card_row(cards, label), style="laid-out")
            for label, cards in zip(labels, layout.places, strict=True)
            if cards
        )
        boxes = [
            field(f"place-{at}", label, " ".join(map(words.card, cards)), limit=LONGEST_LIST)
            for at, (label, cards) in enumerate(zip(labels, layout.places, strict=True))
        ]
        typing = form(boxes, words("sandbox.lay-out"), partial(self._type, words.lang), key="typed")
        return [
            choice(words("sandbox.players"), counts, players, self._seat, key="players"),
            tapping,
            row(*laid),
            details(
                words("sandbox.type"),
                text(words("sandbox.type-how"), "quiet"),
                typing,
                key="typing",
            ),
            toggle(words("sandbox.opening"), layout.opening, self._open, key="opening"),
            row(
                button(words("sandbox.clear"), self._clear, key="clear"),
                button(words("sandbox.deal"), self._deal, key="deal", repeats=True),
            ),
            live(panel(text(fault), tone="hint") if fault else None),
            row(
                button(
                    words("sandbox.play"),
                    None if fault else self._done,
                    key="done",
                    style="primary",
                ),
                style="onward",
            ),
        ]

    def _tap(self, card: Card) -> None:
        self.layout = self.layout.tap(self.place, card)

    def _type(self, lang: str, typed: dict[str, str]) -> None:
        places = tuple(read_card_lists(list(typed.values()), lang))
        check_distinct(card for cards in places for card in cards)
        self.layout = replace(self.layout, places=places)

    def _seat(self, players: int) -> None:
        self.layout, self.place = self.layout.seat(players), 0

    def _open(self, opening: bool) -> None:
        self.layout = replace(self.layout, opening=opening)

    def _clear(self) -> None:
        self.layout = Layout(((),) * len(self.layout.places))

    def _deal(self) -> None:
        dealt = Position.deal(len(self.layout.hands))
        self.layout = Layout((*dealt.hands, dealt.table.pile, ()), opening=True)
