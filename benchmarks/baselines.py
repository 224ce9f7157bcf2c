"""The players that the opponents are measured against, on the same fast rules as the expert."""

import random
from collections.abc import Callable
from math import inf

from mitaine_tutor.bots.compact import (
    CALLER,
    DIAMOND,
    HEIGHT,
    HOLDS_DIAMOND,
    JACKS,
    STAKE,
    TAKER,
    TENS,
    UNIT,
    WANTED,
    House,
    PackedCards,
    PackedMove,
    Pile,
    addable,
    hand_of,
    holdings,
    house_of,
    leftovers,
    move_of,
    pile_of,
    plays,
    step,
)
from mitaine_tutor.bots.hidden import RandomHands
from mitaine_tutor.bots.playout import shares
from mitaine_tutor.game import Move, View

MONTE_CARLO_DEALS = 60


def at_random(view: View, chance: random.Random) -> Move:
    moves = view.legal_moves()
    return moves[int(chance.random() * len(moves))]


def greedy_play(
    pile: Pile, seat: int, hand: PackedCards, house: House, draw: Callable[[], float]
) -> PackedMove:
    """The play of highest worth. Ties go at random among the cards, so by how many are alike."""
    top, _, _, _, marks, call, _ = pile
    may_call = not call or (call[CALLER] - seat) % house.players not in (0, house.barred)
    best, choice, tied = -inf, (0, 0), 0
    for face, rank, held in holdings(hand):
        if call and call[CALLER] == seat and rank != call[WANTED]:
            continue
        takes = rank == call[WANTED] if call else rank in (top, JACKS)
        points = step(pile, seat, face, 0, house)[1] if takes else 0
        worth: float = points - 5 * (held > 1) - 3 * (rank == JACKS)
        if face == DIAMOND and not points:
            worth -= 0.4 * house.diamond
        play = face, 0
        if held > 1 and may_call:
            size = held + addable(pile, rank)
            if not call or house.heights[rank][size] > call[HEIGHT]:
                calling = 0.8 * (house.points[rank][size] + (call[STAKE] if call else 0))
                calling += (0.8 * house.diamond if marks & HOLDS_DIAMOND else 0) - (face == DIAMOND)
                if calling > worth or (calling == worth and draw() < 0.5):
                    worth, play = calling, (face, held)
        if worth >= best:
            alike = 1 if face == DIAMOND else held - (rank == TENS and hand >> 4 * TENS + 3 & 1)
            tied = tied + alike if worth == best else alike
            if worth > best or draw() * tied < alike:
                best, choice = worth, play
    return choice


def greedy(view: View, chance: random.Random) -> Move:
    house = house_of(view.table.players, view.table.rules)
    play = greedy_play(pile_of(view.table), view.seat, hand_of(view.hand), house, chance.random)
    return move_of(play, view)


def standing_call_dealer(view: View, chance: random.Random) -> RandomHands:
    """Deals in which a standing caller holds just the cards that they owe."""
    call = view.table.standing
    counts = {(call.seat, call.rank): call.owed} if call and call.seat != view.seat else {}
    return RandomHands(view, counts, chance)


def monte_carlo(view: View, chance: random.Random) -> Move:
    """Each move is played out greedily to the end of the round, on the same random deals."""
    players, start, draw = view.table.players, pile_of(view.table), chance.random
    house, share = house_of(players, view.table.rules), shares(view.seat, players)
    totals = dict.fromkeys(plays(start, view.seat, hand_of(view.hand), house), 0.0)
    if len(totals) > 1:
        dealer = standing_call_dealer(view, chance)
        seats = [(view.seat + turn) % players for turn in range(1, sum(view.hand_sizes))]
        for _ in range(MONTE_CARLO_DEALS):
            dealt = dealer.deal()
            for play in totals:
                hands = list(dealt)
                face, held = play
                hands[view.seat] -= UNIT[face]
                pile, points = step(start, view.seat, face, held, house)
                margin: float = points
                for seat in seats:
                    face, held = greedy_play(pile, seat, hands[seat], house, draw)
                    pile, points = step(pile, seat, face, held, house)
                    hands[seat] -= UNIT[face]
                    margin += points * share[seat]
                left = 0 if view.stock_size else leftovers(pile, house)
                totals[play] += margin + left * share[pile[TAKER]]
    return move_of(max(totals, key=lambda play: (totals[play], draw())), view)
