"""The worked cases of the rules, and random deals."""

import json
import random
from itertools import islice
from pathlib import Path

from mitaine_tutor import Position, Rules
from mitaine_tutor.game import Setup, read_move
from mitaine_tutor.puzzles.bank import decision_listings, listings
from mitaine_tutor.puzzles.generator import generate
from mitaine_tutor.puzzles.puzzle import Puzzle

CASES = json.loads((Path(__file__).parent / "rule-cases.json").read_text(encoding="utf-8"))


def start_of(case):
    rules = Rules(**case.get("rules", {}))
    opening = case.get("opening", False)
    return Position.setup(case["hands"], case["pile"], opening=opening, rules=rules)


def after(position, *moves):
    for move in moves:
        position = position.play(move)
    return position


def random_deal(players, seed, rules=None):
    """Each position of a deal with the move played there. Calls are favoured."""
    chance = random.Random(seed)
    position = Position.deal(players, seed, rules=rules or Rules())
    while not position.over:
        moves = position.legal_moves()
        move = chance.choices(moves, [4 if move.call else 1 for move in moves])[0]
        yield position, move
        position = position.play(move)


def puzzle(ask, hands, pile="", moves=(), gone="", opening=False):
    """A puzzle from text, as for `Position.setup`."""
    laid = Setup.read(hands, pile, gone, opening)
    return Puzzle(ask, laid.hands, laid.pile, tuple(map(read_move, moves)), laid.gone, opening)


def of_ask(ask):
    """The shipped puzzles that ask this, or some fresh ones if none is shipped."""
    shipped = [entry for entry in (*listings(), *decision_listings()) if entry.ask == ask]
    return shipped or list(islice(generate(1, ask), 12))


def listed(ask, level=None):
    return next(entry for entry in of_ask(ask) if level in (None, entry.level))
