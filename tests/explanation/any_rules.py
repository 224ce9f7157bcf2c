"""Random rules, whose points could be mistaken for no other number."""

import random

from mitaine_tutor.game import HOUSE_RULES, Points, Rules


def any_rules(seed):
    """Points are from 601 to 999, and one is sometimes 0. The target is from 3001 to 3999."""
    chance = random.Random(f"rules {seed}")
    points = chance.sample(range(601, 1000, 2), 7)
    if chance.random() < 0.3:
        points[chance.choice([0, 0, 1, 3, 6, 6])] = 0
    flags = {rule: chance.random() < 0.5 for rule in HOUSE_RULES}
    return Rules(**flags, target=chance.randrange(3001, 4000), points=Points(*points))
