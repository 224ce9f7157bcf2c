"""Seeded positions for the tests of the bots."""

import itertools
import random

from mitaine_tutor.game import DECK, RANKS, Position, Rules

EVERY_RULES = [Rules(*switches) for switches in itertools.product((False, True), repeat=3)]


def crowded_deal(players, seed):
    """A deal whose ranks lie close together in the deck, so that rare moves are common."""
    chance = random.Random(seed)
    place = {rank: chance.random() for rank in RANKS}
    spread = chance.choice((0.3, 0.6, 5))
    deck = sorted(DECK, key=lambda card: place[card.rank] + spread * chance.random())
    return Position.deal(players, deck=deck, rules=EVERY_RULES[seed % len(EVERY_RULES)])


def random_play(position, seed):
    """Each position of a deal played at random, with a taste for taking the pile."""
    chance = random.Random(seed)
    while not position.over:
        yield position
        moves = position.legal_moves()
        weights = [4 if position.judge(move).taken else 1 for move in moves]
        position = position.play(*chance.choices(moves, weights))
