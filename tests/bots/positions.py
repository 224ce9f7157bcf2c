"""Seeded positions for the tests of the bots."""

import itertools
import random

from mitaine_tutor.game import DECK, HOUSE_RULES, RANKS, Points, Position, Rules

EVERY_RULES = [Rules(*switches) for switches in itertools.product((False, True), repeat=3)]
ODD_TABLES = [
    Points(),
    Points(0, 0, 0, 0, 0, 0, 0),
    Points(mitten=300, glove=20, sock=1, jack_mitten=0, jack_glove=7, jack_sock=3),
    Points(ten_of_diamonds=10_000),
    Points(mitten=0, glove=0, ten_of_diamonds=0),
    Points(*[10_000] * 7),
    Points(1, 3, 5, 2, 4, 6, 1),
]


def random_rules(seed):
    """Each house rule on two times in three, with an odd score table or a random one."""
    chance = random.Random(f"rules/{seed}")
    tables = [*ODD_TABLES, Points(*(chance.randrange(10_001) for _ in range(7)))]
    switches = {rule: chance.random() < 2 / 3 for rule in HOUSE_RULES}
    return Rules(**switches, target=chance.randint(1, 2000), points=tables[seed % len(tables)])


def crowded_deal(players, seed, rules=None):
    """A deal whose ranks lie close together in the deck, so that rare moves are common."""
    chance = random.Random(seed)
    place = {rank: chance.random() for rank in RANKS}
    spread = chance.choice((0.3, 0.6, 5))
    deck = sorted(DECK, key=lambda card: place[card.rank] + spread * chance.random())
    return Position.deal(players, deck=deck, rules=rules or EVERY_RULES[seed % len(EVERY_RULES)])


def random_play(position, seed):
    """Each position of a deal played at random, with a taste for taking the pile."""
    chance = random.Random(seed)
    while not position.over:
        yield position
        moves = position.legal_moves()
        weights = [4 if position.judge(move).taken else 1 for move in moves]
        position = position.play(*chance.choices(moves, weights))
