"""The cards as laid out before play, which may not yet be a possible position."""

from __future__ import annotations

from dataclasses import dataclass, replace

from mitaine_tutor.game import Card, Move, Position, Problem, Rules, read_cards
from mitaine_tutor.game.records import Deal, Hand, Play, Record
from mitaine_tutor.game.table import OPENING_CARDS

PILE, GONE = -2, -1  # places, after the hands


@dataclass(frozen=True)
class Layout:
    places: tuple[tuple[Card, ...], ...]  # each hand, then the pile, then the cards gone
    opening: bool = False

    @classmethod
    def of(cls, record: Record) -> Layout:
        """The start of a record of one deal, with every hand written at its start."""
        deal, *later = record.deals
        hands = {hand.player: hand.cards for hand in deal.hands if not hand.at}
        if later or record.seed is not None or sorted(hands) != list(range(record.players)):
            raise Problem("records.no-position")
        held = (hands[player] for player in range(record.players))
        return cls((*held, deal.dealt + deal.pile, deal.gone), bool(deal.dealt))

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        return self.places[:PILE]

    def position(self, rules: Rules) -> Position:
        if not any(self.hands):
            raise Problem("sandbox.no-cards")
        return Position.setup(self.hands, self.places[PILE], self.places[GONE], self.opening, rules)

    def record(self, rules: Rules, moves: tuple[Move, ...], names: tuple[str, ...]) -> Record:
        pile = self.places[PILE]
        dealt = pile[:OPENING_CARDS] if self.opening and len(pile) >= OPENING_CARDS else ()
        hands = tuple(Hand(player, hand) for player, hand in enumerate(self.hands))
        deal = Deal(dealt, pile[len(dealt) :], self.places[GONE], hands, tuple(map(Play, moves)))
        return Record(len(hands), (deal,), rules, names if len(names) == len(hands) else ())

    def seat(self, players: int) -> Layout:
        hands = (*self.hands, (), ())[:players]
        return replace(self, places=(*hands, *self.places[PILE:]))

    def tap(self, place: int, card: Card) -> Layout:
        """Move a card to a place; if it is there already, back to the deck."""
        places = [tuple(held for held in cards if held != card) for cards in self.places]
        if card not in self.places[place]:
            places[place] += (card,)
        return replace(self, places=tuple(places))


EXAMPLE = Layout(tuple(map(read_cards, ("AH AS 4C", "JD JC 7S", "KC 10D", ""))))
