"""The beginner: knows the rules, and makes a new player's mistakes.

It counts no cards, so it discards into adds. It calls every pair at once, even into a double or
over its partner. It takes any pile that it can, wasting Jacks and pairs, and lets the 10 of
diamonds go. And it often overlooks the less obvious moves.
"""

import random

from ..game import Kind, Move, Outcome, View, in_order, of_rank

NOTICED = {
    Kind.ADD: 0.5,
    Kind.OUTRANK: 0.6,
    Kind.GIVEN_GLOVE: 0.4,
    Kind.DOUBLE_MITTEN: 0.6,
    Kind.DOUBLE_GLOVE: 0.6,
    Kind.CALL: 0.85,
}


def choose(view: View, chance: random.Random) -> Move:
    noticed = {kind: chance.random() < often for kind, often in NOTICED.items()}

    def appeal(outcome: Outcome) -> float:
        if not noticed.get(outcome.kind, True):
            return -2
        if outcome.move.call:
            return outcome.after.calls[-1].points
        if outcome.taken:
            return outcome.points + 2
        return -1 if len(of_rank(view.hand, outcome.move.card.rank)) > 1 else 0

    outcomes = map(view.table.resolve, view.table.legal_moves(in_order(view.hand)))
    return max(outcomes, key=lambda outcome: appeal(outcome) + chance.random()).move
