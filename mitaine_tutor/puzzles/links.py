"""A puzzle's id spells the puzzle out, so a link never depends on the bank.

`1-count-0-0-S2T-SU_Tb-5f` is the version, what is asked, the cards gone, the pile, the moves, the
hands and a checksum. A card is a letter, and a call the size of its group. An empty list is 0,
and an opening pile starts with 1. Version 2 has the code of its house rules before the checksum.
A decision is cut from a whole deal, so its hands are those held after its moves.
"""

import re
import string
from collections.abc import Iterable

from ..game import DECK, STANDARD, Card, Group, Move, Problem
from ..game.records.packing import checked
from ..game.rule_codes import read_rules, write_rules
from .puzzle import DECIDE, Moment, Puzzle, of_play

VERSION = 2
LONGEST_ID = 140
_LONGEST_RULES = 50

_LETTERS = dict(zip(DECK, string.ascii_letters, strict=True))
_CARDS = {letter: card for card, letter in _LETTERS.items()}
_ID = re.compile(
    r"(?:1|(2))-([a-z]+)-(0|[a-zA-Z]+)-(0|1?[a-zA-Z]+)-(0|(?:[a-zA-Z][234]?)+)"
    r"-([a-zA-Z]+(?:_[a-zA-Z]+){1,3})(?(1)-[a-z0-9]+)-[0-9a-f]{2}"
)


def _letters(cards: Iterable[Card]) -> str:
    return "".join(_LETTERS[card] for card in cards) or "0"


def _cards(letters: str) -> tuple[Card, ...]:
    return tuple(_CARDS[letter] for letter in letters if letter in _CARDS)


def write_id(puzzle: Puzzle) -> str:
    moves = "".join(
        _LETTERS[card] + (str(int(call)) if call else "") for card, call in puzzle.moves
    )
    pile = ("1" if puzzle.opening else "") + _letters(puzzle.pile)
    hands = "_".join(map(_letters, puzzle.hands))
    cards = f"{puzzle.ask}-{_letters(puzzle.gone)}-{pile}-{moves or 0}-{hands}"
    rules = of_play(puzzle.rules)
    return checked(f"1-{cards}" if rules == STANDARD else f"2-{cards}-{write_rules(rules)}")


def is_id(text: object) -> bool:
    """Whether this is a whole, undamaged id. It may still spell an impossible puzzle."""
    if not isinstance(text, str) or len(text) > LONGEST_ID + _LONGEST_RULES * (text[:1] == "2"):
        return False
    return bool(_ID.fullmatch(text)) and text == checked(text[:-3])


def read_id(text: str) -> Puzzle:
    if not is_id(text):
        version = re.match(r"([0-9]{1,3})-[a-z]+-", text)
        newer = version and int(version[1]) > VERSION
        raise Problem("puzzles.link-newer" if newer else "puzzles.link-damaged", text=text)
    _, ask, gone, pile, moves, hands, *code, _ = text.split("-")
    played = tuple(
        Move(_CARDS[letter], Group(int(size)) if size else None)
        for letter, size in re.findall(r"([a-zA-Z])([234]?)", moves)
    )
    held = tuple(map(_cards, hands.split("_")))
    rules = read_rules(*code) if code else STANDARD
    made = Moment if ask == DECIDE else Puzzle
    return made(ask, held, _cards(pile), played, _cards(gone), pile[0] == "1", rules=rules)
