"""Playing a round out by instinct, once the hidden hands have been guessed."""

from collections.abc import Sequence

from ..game.rules import count_sides, side_of
from .compact import TAKER, UNIT, House, PackedCards, PackedMove, Pile, holdings, leftovers, step
from .instinct import Instinct, Stage, worths


def shares(seat: int, players: int) -> list[float]:
    """What a point for each seat is to this one: its side's points less the others' average."""
    side, against = side_of(seat, players), -1 / (count_sides(players) - 1)
    return [1 if side_of(other, players) == side else against for other in range(players)]


class Playouts:
    """The rest of a round from one moment. No seat looks at another's hand."""

    def __init__(
        self,
        instinct: Instinct,
        house: House,
        pile: Pile,
        seat: int,
        unseen: PackedCards,
        stage: Stage,
    ) -> None:
        self.instinct, self.house = instinct, house
        self.pile, self.seat, self.unseen = pile, seat, unseen
        left, self.rest, self.more = stage
        self.shares = shares(seat, house.players)
        # Each later turn's seat and weights; a last card needs none.
        self.turns = [
            (
                (seat + left - later) % house.players,
                instinct.row(later, self.rest, self.more) if later > house.players else None,
            )
            for later in range(left - 1, 0, -1)
        ]

    def value(self, play: PackedMove, dealt: Sequence[PackedCards]) -> float:
        """The mover's margin from this play to the end of the round, with the pile left over."""
        house, shares, hands = self.house, self.shares, list(dealt)
        face, held = play
        pile, points = step(self.pile, self.seat, face, held, house)
        margin: float = points
        hands[self.seat] -= UNIT[face]
        unseen = self.unseen - UNIT[face]
        for seat, row in self.turns:
            hand = hands[seat]
            if row is None:
                face, _, _ = holdings(hand)[0]
                held = 0
            else:
                _, face, held = max(worths(pile, seat, hand, unseen, row, house))
            pile, points = step(pile, seat, face, held, house)
            if points:
                margin += points * shares[seat]
            hands[seat] = hand - UNIT[face]
            unseen -= UNIT[face]
        if self.more:
            return margin + self.instinct.carried(pile, unseen, self.rest, self.seat, house)
        return margin + leftovers(pile, house) * shares[pile[TAKER]]
