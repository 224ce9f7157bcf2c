"""Reading a line of moves."""

import re
from dataclasses import replace

from ..game import Problem
from ..game.notation import Reader
from ..game.spelling import CALL_WORDS, words_of
from .headings import read_decision
from .movers import Movers
from .record import WrittenPlay

MOVE_NUMBER = re.compile(r"(?:^|(?<=\s))(?:[#(]?[0-9]{1,4} ?[.):]|#[0-9]{1,4}\b)(?=\s*+\S)")
_BARE_NUMBER = re.compile(r"\W*([0-9]{1,4})\b")
_DECISION = re.compile(r"\[([^\[\]]*)\]")


def read_plays(
    text: str, reader: Reader, movers: Movers, deal: int, plays: list[WrittenPlay]
) -> None:
    """Add a line's moves to a deal's plays, with the table's decisions on them."""
    text = re.sub(r"^[0-9]{1,4}\t", "", text)  # a column of numbers
    for at, part in enumerate(_DECISION.split(text)):
        if at % 2 == 0:
            for mover, moves in movers.split(part):
                if mover:
                    movers.check(mover, deal, len(plays))
                _read_moves(moves, reader, plays)
        elif not plays:
            raise Problem("records.unreadable-decision", text=part)
        elif overrule := read_decision(part):
            plays[-1] = replace(plays[-1], overrule=overrule)
        else:
            plays[-1] = replace(plays[-1], void=True)


def _read_moves(text: str, reader: Reader, plays: list[WrittenPlay]) -> None:
    for item in _items(text):
        for typed in MOVE_NUMBER.split(item):
            moves = reader.moves(_unnumbered(typed, len(plays) + 1))
            plays += (WrittenPlay(move, line=reader.line) for move in moves)


def _items(line: str) -> list[str]:
    """A line's moves. Alone on its line, `6H, mitten` can only be one."""
    items = [item for item in re.split(r"[,;\t|•→]|=?>", line) if item.strip()]
    if len(items) == 2 and any(" ".join(words_of(item)) in CALL_WORDS for item in items):
        return [" ".join(items)]
    return items


def _unnumbered(text: str, number: int) -> str:
    """Drop the move's own number, as in `2 JD`. In `2 of hearts`, or alone, the 2 is a rank."""
    text = text.strip()
    if (found := _BARE_NUMBER.match(text)) and int(found[1]) == number:
        try:
            Reader().moves(text)
        except Problem:
            return text[found.end() :] or text
    return text
