"""A step in which the learner deals a round, a packet at a time."""

from dataclasses import dataclass
from functools import cached_property

from ..explanation import Words
from ..game import DECK, Card, Problem, read_cards, spell
from ..game.cards import check_distinct, shuffled
from ..game.dealing import PASSES, Packet, count_rounds, deal_round, packets
from ..game.rules import count_sides
from .step import Step

PILE = None  # where a packet goes when it is for no seat


@dataclass(eq=False, kw_only=True)
class Deal(Step):
    """A step where the learner deals. A first round has `Position.deal(players, seed)`'s cards."""

    players: int = 2
    seed: int | str = 0
    round: int = 1
    pile: str = ""  # left on the table by the round before
    form = "deal"

    def read(self) -> None:
        super().read()
        count_sides(self.players)
        if not isinstance(self.seed, int | float | str):
            raise Problem("author.not-a-number", name="seed")
        if self.round not in range(1, self.rounds + 1):
            raise Problem("dealer.no-such-round", rounds=self.rounds)
        self._left = read_cards(self.pile)
        check_distinct(self._left)
        if len(self._left) > len(DECK) - self.stock_size(0):
            raise Problem("dealer.pile-too-large", most=len(DECK) - self.stock_size(0))

    @property
    def dealer(self) -> int:
        return self.players - 1

    @property
    def rounds(self) -> int:
        return count_rounds(self.players)

    @property
    def packets(self) -> tuple[Packet, ...]:
        return packets(self.players, self.round == 1)

    @property
    def packet_size(self) -> int:
        """The number of cards in a player's packet."""
        return self.packets[0].size

    def prompt(self, words: Words) -> str:
        return words("exam.ask-dealing")

    def stock_size(self, given: int) -> int:
        """The cards still to deal, after so many of this round's packets."""
        earlier = (packet for n in range(1, self.round) for packet in packets(self.players, n == 1))
        return len(DECK) - sum(packet.size for packet in (*earlier, *self.packets[:given]))

    def cards_at(self, place: int | None, given: int) -> tuple[Card, ...]:
        """What lies at a seat, or on the pile, after so many packets."""
        count = sum(size for seat, size in self.packets[:given] if seat == place)
        return (self._left if place is PILE else ()) + self._whole[place][:count]

    def misdeal(self, place: int | None, given: int) -> str | None:
        """The name of the rule that the next packet would break by going there."""
        due = self.packets[given].seat
        if place == due:
            return None
        if place is PILE:
            return "pile-out-of-turn" if self.round == 1 else "pile-again"
        if due is PILE:
            return "pile-skipped"
        if given % (len(self.packets) // PASSES) == 0:
            return "left-first"
        return "dealer-last" if due == self.dealer else "clockwise"

    def summary(self) -> str:
        order = (f"{'pile' if seat is PILE else seat}:{size}" for seat, size in self.packets)
        pile = spell(self.cards_at(PILE, len(self.packets))) or "-"
        return f"{super().summary()}\npackets: {' '.join(order)}\npile: {pile}"

    @cached_property
    def _whole(self) -> dict[int | None, tuple[Card, ...]]:
        stock = tuple(card for card in shuffled(self.seed) if card not in self._left)
        hands, pile, _ = deal_round(stock, self.players, self.round == 1)
        return {PILE: pile, **dict(enumerate(hands))}
