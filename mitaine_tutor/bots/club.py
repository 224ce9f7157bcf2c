"""The club player: it counts the cards and prices each move's risks, with no search."""

import random
from collections import Counter
from functools import lru_cache

from ..game import (
    JACK,
    RANKS,
    STANDARD,
    TEN_OF_DIAMONDS,
    Group,
    Kind,
    Move,
    Outcome,
    Points,
    View,
    in_order,
)
from ..game.odds import at_least
from .scale import scale_of

# In points of the standard table.
JACK_IN_HAND = 4  # it may sweep up the 10 of diamonds later
PAIR_IN_HAND = 9  # for each card of its rank that could still be discarded to it, early on
DIAMOND_IN_HAND = 35
LEAD_FORCED = 3  # after a take, the next player must lead a card that can be cleared
# As shares of a whole.
GROUP_IN_HAND = 0.8  # of its points, lost by breaking it up
GROUP_LATER = 0.7  # of its points, still there if it is not called now
RISK_LATER = 0.6  # of a card's risk, still to be run if it is kept
MOST_FEAR = 0.45  # of losing a call


def choose(view: View, chance: random.Random) -> Move:
    moves = view.table.legal_moves(in_order(view.hand))
    if len(moves) == 1:
        return moves[0]
    count = _CardCount(view)
    return max(moves, key=lambda move: (count.worth(view.table.resolve(move)), chance.random()))


class _CardCount:
    """The cards, counted once a turn, and what they make each move worth."""

    def __init__(self, view: View) -> None:
        self.view, self.points = view, view.table.rules.points
        self.held = Counter(card.rank for card in view.hand)
        self.unseen = Counter(card.rank for card in view.unseen)
        next_hand = view.hand_sizes[(view.seat + 1) % view.table.players]
        self._sizes = self.unseen.total(), next_hand
        self._diamond_scale = scale_of(self.points).diamond

    def worth(self, outcome: Outcome) -> float:
        if outcome.taken:
            lead = LEAD_FORCED * self.points.mitten / STANDARD.points.mitten
            return outcome.points + lead - self._worth_in_hand(outcome.move)
        if outcome.move.call:
            return self._call(outcome)
        if outcome.kind is Kind.CONTINUE:
            return -self._worth_in_hand(outcome.move)
        return self._discard(outcome) - self._worth_in_hand(outcome.move)

    def _worth_in_hand(self, move: Move) -> float:
        """What the card is worth in hand: much in a group, a Jack or the 10♦, less if risky."""
        rank = move.card.rank
        standard = JACK_IN_HAND * (rank == JACK) + DIAMOND_IN_HAND * (move.card == TEN_OF_DIAMONDS)
        worth = standard * self._diamond_scale
        if self.held[rank] == 1:
            return worth - RISK_LATER * self._risk_of_add(rank)
        group = self.points.of(Group(self.held[rank]), rank)
        return worth + GROUP_IN_HAND * group + self._worth_of_waiting(rank)

    def _worth_of_waiting(self, rank: str) -> float:
        """What a pair gains by waiting, while somebody may yet discard its rank."""
        turns = min(len(self.view.hand) - 2, 3) / 3
        gain = _gain_from_adding(self.points) / _gain_from_adding(STANDARD.points)
        return PAIR_IN_HAND * gain * self.unseen[rank] * turns

    def _call(self, outcome: Outcome) -> float:
        """What a call is worth, less its risk of a double or a steal, and of robbing a partner."""
        table, call = outcome.after, outcome.after.calls[-1]
        stake, plays_diamond = table.at_stake, outcome.move.card == TEN_OF_DIAMONDS
        with_diamond = call.rank == TEN_OF_DIAMONDS.rank and TEN_OF_DIAMONDS in self.view.hand
        if with_diamond and not plays_diamond:
            stake += self.points.ten_of_diamonds  # it will follow, and is safer last
        lost, crowd = 0.0, 1 if table.players == 2 else 1.5
        if call.group is not Group.SOCK and (call.added or call.at == 0):
            lost += self._chance_held(call.rank, 1)
        for rank in RANKS:
            if rank != call.rank and self.unseen[rank] >= call.group:
                needed = call.group + (not table.outranks(call.group, rank))
                lost += self._chance_held(rank, needed) * crowd
        worth = stake * (1 - 2 * min(lost, MOST_FEAR))
        if before := outcome.before.standing:
            earlier = outcome.before.at_stake
            worth += -earlier if table.side(before.seat) == outcome.side else earlier
        if with_diamond:
            worth -= (DIAMOND_IN_HAND + plays_diamond) * self._diamond_scale
        if call.group is Group.MITTEN:
            worth -= self._worth_of_waiting(call.rank)
        return worth - GROUP_LATER * self.points.of(Group(call.owed + 1), call.rank)

    def _discard(self, outcome: Outcome) -> float:
        """What a discard is worth: less, the more that the next player is free to make of it."""
        table, rank, diamond = outcome.after, outcome.move.card.rank, self.points.ten_of_diamonds
        if call := table.standing:
            lost = diamond * (outcome.move.card == TEN_OF_DIAMONDS)
            lost = -lost if table.side(call.seat) == outcome.side else lost
            bound = call.seat == table.turn or table.partner_calling
            return -lost - (0 if bound else self._risk_of_add(rank))
        risk = self._risk_of_add(rank)
        if len(table.pile) == 1:
            risk += self._chance_held(rank, 1) * self.points.of(Group.MITTEN, rank)
        if TEN_OF_DIAMONDS in table.pile:
            risk += diamond * (
                1 - (1 - self._chance_held(rank, 1)) * (1 - self._chance_held(JACK, 1))
            )
        return -risk

    def _risk_of_add(self, rank: str) -> float:
        """What the next player can expect from adding to a card of this rank."""
        glove, sock = self.points.of(Group.GLOVE, rank), self.points.of(Group.SOCK, rank)
        two, three = self._chance_held(rank, 2), self._chance_held(rank, 3)
        return (two + three) * glove + three * (sock - 2 * glove)  # a standard Sock is two Gloves

    def _chance_held(self, rank: str, least: int) -> float:
        """The chance that the next player holds at least so many of a rank."""
        return _at_least(least, self.unseen[rank], *self._sizes)


def _gain_from_adding(points: Points) -> int:
    """What a pair gains by being added to a card."""
    return max(points.glove - points.mitten, 0)


@lru_cache(maxsize=4096)
def _at_least(count: int, outs: int, unseen: int, held: int) -> float:
    return float(at_least(count, outs, unseen, held))
