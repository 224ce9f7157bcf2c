"""Laying the cards out, by tapping or typing. A place is a hand, the pile or the cards gone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ....explanation import Words, seat_names
from ....game import DECK, Card, Position, Setup, read_card_lists
from ....game.cards import check_distinct
from ...blocks import Blocks, Fan, Field, Para, Picker
from ...controls import button, choice, details, form, live, one_of, panel, row, stack, toggle
from ...table import codes

LONGEST_LIST = 1200  # the whole deck, in words
CARDS = {str(card): card for card in DECK}


@dataclass
class Editor:
    words: Words
    setup: Setup
    place: int
    keep: Callable[..., object]  # gets the setup, and True if it replaces every card
    edit: Callable[[int | None], object]  # chooses the place, or with None ends the editing

    @property
    def places(self) -> list[tuple[Card, ...]]:
        return [*self.setup.hands, self.setup.pile, self.setup.gone]

    def blocks(self, fault: str) -> Blocks:
        words, setup, places, players = self.words, self.setup, self.places, len(self.setup.hands)
        labels = [*seat_names(words, players), words("sandbox.pile"), words("sandbox.gone")]
        named = list(zip(labels, places, strict=True))
        label, chosen = named[self.place]
        tapping = panel(
            choice(words("sandbox.place"), dict(enumerate(labels)), self.place, self.edit, "place"),
            Picker(label, list(CARDS), codes(chosen), one_of("deck", CARDS, self._tap), "deck"),
            Para(words("sandbox.tap-how"), "quiet"),
        )
        laid = (
            stack(Para(label, "strong"), Fan(label, codes(cards)), style="laid-out")
            for label, cards in named
            if cards
        )
        boxes = [
            Field(f"place-{at}", label, " ".join(map(words.card, cards)), limit=LONGEST_LIST)
            for at, (label, cards) in enumerate(named)
        ]
        typing = form(boxes, words("sandbox.lay-out"), self._type, "typed", edits=True)
        how = Para(words("sandbox.type-how"), "quiet")
        clear = partial(self.keep, Setup(((),) * players), True)
        done = None if fault else partial(self.edit, None)
        return [
            choice(
                words("sandbox.players"), {2: "2", 3: "3", 4: "4"}, players, self._seat, "players"
            ),
            tapping,
            row(*laid),
            details(words("sandbox.type"), how, typing, key="typing"),
            toggle(words("sandbox.opening"), setup.opening, self._open, "opening"),
            row(
                button(words("sandbox.clear"), clear, "clear"),
                button(words("sandbox.deal"), self._deal, "deal", repeats=True),
            ),
            live(panel(Para(fault), tone="hint") if fault else None),
            row(button(words("sandbox.play"), done, "done", "primary"), style="onward"),
        ]

    def _lay(self, places: Sequence[tuple[Card, ...]]) -> None:
        *hands, pile, gone = places
        self.keep(Setup(tuple(hands), pile, gone, self.setup.opening))

    def _tap(self, card: Card) -> None:
        """Move a card to the place; if it is there already, back to the deck."""
        places = [tuple(held for held in cards if held != card) for cards in self.places]
        if card not in self.places[self.place]:
            places[self.place] += (card,)
        self._lay(places)

    def _type(self, *typed: str) -> None:
        places = read_card_lists(typed, self.words.lang)
        check_distinct(card for cards in places for card in cards)
        self._lay(places)

    def _seat(self, players: int) -> None:
        self.keep(replace(self.setup, hands=(*self.setup.hands, (), ())[:players]))
        self.edit(0)

    def _open(self, opening: bool) -> None:
        self.keep(replace(self.setup, opening=opening))

    def _deal(self) -> None:
        dealt = Position.deal(len(self.setup.hands))
        self.keep(Setup(dealt.hands, dealt.table.pile, opening=True), True)
