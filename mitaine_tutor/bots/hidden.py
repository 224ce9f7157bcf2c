"""Guessing the hidden hands: what the calls prove, and what the chances not taken suggest."""

import random
from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from ..game import RANKS, TEN_OF_DIAMONDS, View, of_rank
from ..game.deduction import proven_counts, this_round
from .compact import UNIT, PackedCards, PackedMove, Pile, face_of, hand_of, house_of, pile_of
from .instinct import instinct_for, stage_of, worths
from .scale import scale_of

# A play this many standard points below the best is half as likely; none is ever ruled out.
DOUBT, BLUNDER = 2.5, 0.01
PILOT = 24
_MOST_TRIES = 20_000


class RandomHands:
    """Deals the unseen cards to the other seats, evenly among the ways that fit these counts."""

    def __init__(
        self, view: View, counts: Mapping[tuple[int, str], int], chance: random.Random
    ) -> None:
        self._random = chance.random  # the one method that is stable across Pythons
        self._seat, self._hand = view.seat, hand_of(view.hand)
        self._fixed = [0] * view.table.players
        self._barred = [0] * view.table.players
        self._sizes = [0 if seat == view.seat else n for seat, n in enumerate(view.hand_sizes)]
        self._tens: list[int] = []  # a seat for each ten that is known to be held
        cards = list(view.unseen)
        for (seat, rank), count in counts.items():
            self._sizes[seat] -= count
            self._barred[seat] |= 7 * UNIT[RANKS.index(rank)]
            if rank == TEN_OF_DIAMONDS.rank:  # which of the tens matters
                self._tens += [seat] * count
                continue
            for card in of_rank(cards, rank)[:count]:
                self._fixed[seat] += UNIT[face_of(card)]
                cards.remove(card)
        self._cards = [UNIT[face_of(card)] for card in cards]
        self._ten_cards = [UNIT[face_of(card)] for card in of_rank(cards, TEN_OF_DIAMONDS.rank)]

    def deal(self) -> tuple[PackedCards, ...]:
        """Every seat's hand, the viewer's own included."""
        for _ in range(_MOST_TRIES):
            hands, cards = self._fixed.copy(), self._cards
            if self._tens:
                cards, tens = cards.copy(), self._ten_cards.copy()
                for seat in self._tens:
                    ten = tens.pop(int(self._random() * len(tens)))
                    hands[seat] += ten
                    cards.remove(ten)
            if self._fill(hands, cards):
                break
        hands[self._seat] = self._hand
        return tuple(hands)

    def _fill(self, hands: list[PackedCards], cards: list[int]) -> bool:
        draw, left, fits = self._random, len(cards), True
        for seat, size in enumerate(self._sizes):
            drawn = 0
            for _ in range(size):
                at = int(draw() * left)
                left -= 1
                cards[at], cards[left] = cards[left], cards[at]
                drawn += cards[left]
            hands[seat] += drawn
            fits = fits and not drawn & self._barred[seat]
        return fits


class _Choice(NamedTuple):
    """A move that another seat made, with all that it knew but the cards that it still holds."""

    pile: Pile
    since: PackedCards  # the cards that it has played since, this one included
    unseen: PackedCards
    row: Sequence[float]
    play: PackedMove


class Guesses:
    """Deals of the hidden hands, each weighted by how well it explains this round's moves."""

    def __init__(self, view: View, chance: random.Random) -> None:
        self._random = chance.random
        self._hands = RandomHands(view, proven_counts(view), chance)
        self._house = house_of(view.table.players, view.table.rules)
        self._choices = _choices(view)
        self._doubt = DOUBT * scale_of(view.table.rules.points).swing(view.table)
        self._known: dict[tuple[int, PackedCards], float] = {}
        self.effort = 0  # choices weighed so far
        pilot = sorted(self._likelihood(self._hands.deal()) for _ in range(PILOT))
        self._typical = min(pilot[-3], 5 * fsum(pilot) / PILOT)

    def draw(self) -> tuple[tuple[PackedCards, ...], float]:
        """A guess and its weight. Unlikely ones are drawn less often, rather than played out."""
        while True:
            hands = self._hands.deal()
            weight = self._likelihood(hands) / self._typical
            if weight > self._random():
                return hands, max(weight, 1)

    def _likelihood(self, hands: tuple[PackedCards, ...]) -> float:
        likelihood = 1.0
        for seat, choices in self._choices.items():
            key = seat, hands[seat]
            if key not in self._known:
                self._known[key] = self._chance_of_choices(*key, choices)
            likelihood *= self._known[key]
        return likelihood

    def _chance_of_choices(self, seat: int, hand: PackedCards, choices: Iterable[_Choice]) -> float:
        likelihood = 1.0
        for pile, since, unseen, row, (played, called) in choices:
            options = worths(pile, seat, hand + since, unseen, row, self._house)
            best, _, _ = max(options)
            total = chosen = 0.0
            for worth, face, held in options:
                behind = (best - worth) / self._doubt
                appeal = 1 / (1 + behind * behind) + BLUNDER
                total += appeal
                if face == played and held == called:
                    chosen = appeal
            likelihood *= (chosen or BLUNDER) / total
            self.effort += 1
        return likelihood


def _choices(view: View) -> dict[int, list[_Choice]]:
    """The free choices of this round, by seat, for the others who still hold cards."""
    instinct = instinct_for(view.table.players, view.table.rules.points)
    left, rest, more = stage_of(view)
    unseen, since = hand_of(view.table.unseen), [0] * view.table.players
    choices: dict[int, list[_Choice]] = {}
    for outcome in reversed(this_round(view)):
        seat, face, call = outcome.seat, face_of(outcome.move.card), outcome.before.standing
        left, unseen, since[seat] = left + 1, unseen + UNIT[face], since[seat] + UNIT[face]
        if seat == view.seat or not view.hand_sizes[seat] or (call and call.seat == seat):
            continue
        play = face, outcome.after.calls[-1].owed + 1 if outcome.move.call else 0
        row = instinct.row(left, rest, more)
        choice = _Choice(pile_of(outcome.before), since[seat], unseen, row, play)
        choices.setdefault(seat, []).append(choice)
    return choices
