"""The controls that hold cards and know no position: a hand, a pile and the deck to pick from."""

from contextlib import suppress
from typing import Any

import ipywidgets
import traitlets

from mitaine_tutor.app.blocks import Blocks, Para, Picker
from mitaine_tutor.app.controls import live, one_of
from mitaine_tutor.app.table import codes, lone_hand, lone_pile
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import DECK, Group, Move, Problem, read_cards, read_move
from mitaine_tutor.game.cards import check_distinct
from mitaine_tutor.game.notation import Cards

from .control import Checked, Control


def _cards(given: Cards) -> tuple[str, ...]:
    cards = read_cards(given)
    check_distinct(cards)
    return tuple(codes(cards))


def _limit(given: object) -> int:
    if isinstance(given, bool) or not isinstance(given, int) or given < 0:
        raise Problem("controls.bad-limit", text=repr(given))
    return given


class CardHand(Control, ipywidgets.ValueWidget):  # type: ignore[misc]
    """Cards to tap. `value` is the move last chosen, as "KC" or "KC mitten", legal or not."""

    cards = Checked(_cards, ())
    highlight = Checked(_cards, ())
    disabled = traitlets.Bool(False)
    calls = traitlets.Bool(True, help="Show the call buttons.")
    value = Checked(lambda move: str(read_move(move))).tag(sync=True)
    _kind, _shows = "hand", ("cards", "highlight", "disabled", "calls", "value")

    def __init__(self, cards: Cards = (), **traits: Any) -> None:
        super().__init__(cards=cards, **traits)

    @traitlets.validate("value")
    def _in_hand(self, proposal: Any) -> Any:
        with self._checking("value"):
            if proposal.value and str(card := read_move(proposal.value).card) not in self.cards:
                raise Problem("controls.not-in-hand", card=card)
        return proposal.value

    def _offered(self) -> dict[str, str]:
        calls = (None, *Group) if self.calls else (None,)
        moves = (str(Move(card, call)) for card in read_cards(self.cards) for call in calls)
        return {} if self.disabled else {move: move for move in moves}

    def _choose(self, move: str) -> None:
        """Observers hear of every tap, even of the move chosen before."""
        self._error = ()
        if move == self.value:
            self._notify_trait("value", move, move)
        else:
            self.value = move

    def _take(self, value: object) -> None:
        if isinstance(value, str) and value in self._offered():
            self.value = value

    def _blocks(self, words: Words) -> Blocks:
        act = None if self.disabled else one_of("play", self._offered(), self._choose)
        label = self.description or words("controls.hand")
        return [lone_hand(words, label, self.cards, self.highlight, self.calls, act)]


class CardPile(Control):
    """A pile to look at, listed bottom first."""

    cards = Checked(_cards, ())
    highlight = Checked(_cards, ())
    _kind, _shows = "pile", ("cards", "highlight")

    def __init__(self, cards: Cards = (), **traits: Any) -> None:
        super().__init__(cards=cards, **traits)

    def _blocks(self, words: Words) -> Blocks:
        return [lone_pile(words, read_cards(self.cards), self.highlight)]


class CardPicker(Control, ipywidgets.ValueWidget):  # type: ignore[misc]
    """The 52 cards. `value` holds those chosen, in the order of choosing."""

    value = Checked(_cards, ()).tag(sync=True)
    limit = Checked(_limit)
    disabled_cards = Checked(_cards, ())
    _kind, _shows = "picker", ("value", "limit", "disabled_cards")

    def __init__(self, value: Cards = (), **traits: Any) -> None:
        super().__init__(value=value, **traits)

    @traitlets.validate("value")
    def _allowed(self, proposal: Any) -> Any:
        with self._checking("value"):
            if self.limit is not None and len(proposal.value) > self.limit:
                raise Problem("controls.over-limit", count=len(proposal.value), limit=self.limit)
            for card in read_cards(proposal.value):
                if str(card) in self.disabled_cards:
                    raise Problem("controls.disabled-card", card=card)
        return proposal.value

    @traitlets.observe("limit", "disabled_cards")
    def _trim(self, _change: object) -> None:
        """Keeps the value among the cards offered, as a slider's follows its bounds."""
        self.value = [card for card in self.value if card not in self.disabled_cards][: self.limit]

    def _toggle(self, card: str) -> None:
        self._error, others = (), [each for each in self.value if each != card]
        self.value = others if card in self.value else [*others, card]

    def _take(self, value: object) -> None:
        if isinstance(value, list | tuple) and all(card in codes(DECK) for card in value):
            with suppress(traitlets.TraitError):
                self.value = value

    def _blocks(self, words: Words) -> Blocks:
        chosen, label = self.value, self.description or words("controls.picker")
        free = [card for card in codes(DECK) if card not in self.disabled_cards]
        offered = chosen if len(chosen) == self.limit else free
        act = one_of("pick", {card: card for card in offered}, self._toggle)
        facts = {"count": len(chosen), "cards": words.cards(read_cards(chosen))}
        said = words("controls.chosen", **facts)
        if len(chosen) == self.limit and chosen:
            said += " " + words("controls.full")
        return [Picker(label, offered, chosen, act, "pick"), live(Para(said, "quiet"))]
