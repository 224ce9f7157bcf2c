"""Playing a round out by instinct, once the hidden hands have been guessed."""

from collections.abc import Sequence
from typing import NamedTuple

from ..game.rules import count_sides, side_of
from .breakdown import Breakdown, CallParts, Part, count_plays
from .compact import (
    HOLDS_DIAMOND,
    MARKS,
    TAKER,
    UNIT,
    House,
    PackedCards,
    PackedMove,
    Pile,
    holdings,
    leftovers,
    step,
)
from .instinct import Instinct, Stage, worths


def shares(seat: int, players: int) -> list[float]:
    """What a point for each seat is to this one: its side's points less the others' average."""
    side, against = side_of(seat, players), -1 / (count_sides(players) - 1)
    return [1 if side_of(other, players) == side else against for other in range(players)]


class Playout(NamedTuple):
    """One way that the round could go."""

    value: float
    plays: list[tuple[int, PackedMove]]  # each after its seat
    left: float  # the share of the value that is for the pile left
    unseen: PackedCards  # at the end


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
        return self.play_out(play, dealt).value

    def play_out(self, play: PackedMove, dealt: Sequence[PackedCards]) -> Playout:
        house, shares, hands = self.house, self.shares, list(dealt)
        face, held = play
        pile, points = step(self.pile, self.seat, face, held, house)
        margin: float = points
        plays = [(self.seat, play)]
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
            plays.append((seat, (face, held)))
            if points:
                margin += points * shares[seat]
            hands[seat] = hand - UNIT[face]
            unseen -= UNIT[face]
        left = self._pile_left(pile, unseen)
        return Playout(margin + left, plays, left, unseen)

    def count(self, found: Breakdown, playout: Playout, calls: CallParts, weight: float) -> None:
        """Add a playout's value to a breakdown. `calls` are those on the pile at the start."""
        house, left = self.house, playout.left
        pile = count_plays(found, self.pile, calls, playout.plays, self.shares, weight, house)
        if pile[MARKS] & HOLDS_DIAMOND:
            top, run, lone, pot, marks, call, taker = pile
            without = top, run, lone, pot - house.diamond, marks ^ HOLDS_DIAMOND, call, taker
            rest = self._pile_left(without, playout.unseen)
            found[Part.DIAMOND] += weight * (left - rest)
            left = rest
        found[Part.NEXT_ROUND] += weight * left

    def _pile_left(self, pile: Pile, unseen: PackedCards) -> float:
        """What the pile at the end of the round is worth, in the next round or as leftovers."""
        if self.more:
            return self.instinct.carried(pile, unseen, self.rest, self.seat, self.house)
        return leftovers(pile, self.house) * self.shares[pile[TAKER]]
