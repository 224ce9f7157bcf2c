"""Chance that depends only on a seed and a view, so that a moment always replays the same."""

import random

from ..game import View, in_order, spell


def chance_for(name: str, seed: int | str, view: View) -> random.Random:
    """The random numbers for one bot at one moment.

    Use only its `random()`: the other methods may change between Pythons.
    """
    table = view.table
    cards = (spell(in_order(view.hand)), spell(table.pile), spell(in_order(table.gone)))
    return random.Random("/".join((name, str(seed), str(view.seat), *cards)))
