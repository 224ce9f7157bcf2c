"""Reading a number of points as people type it."""

import re
import unicodedata

from ..game import Problem

LONGEST = 100
_UNIT = re.compile(r"(?<=[\d\s])(points?|pts?|p)\b\.?")
_TERM = re.compile(r"\s*([0-9]{1,6})(?:[.,]0{1,2})?\s*(?:[x×*]\s*([0-9]{1,6})\s*)?")
_NOTHING = {"zero", "zéro", "none", "nothing", "rien", "aucun"}


def read_points(text: str) -> int:
    """Read ` 120 `, `120 pts`, `50+10`, `2 x 10` or `50 + 10 = 60`."""
    if len(text) > LONGEST:
        raise Problem("lesson.answer-too-long", limit=LONGEST)
    plain = _UNIT.sub("", unicodedata.normalize("NFKC", text).lower()).strip(" \t\r\n.!=")
    if not plain:
        raise Problem("lesson.answer-empty")
    if plain in _NOTHING:
        return 0
    totals = {_sum(side, text) for side in plain.split("=")}
    if len(totals) > 1:
        raise Problem("lesson.answer-disagrees", text=text.strip())
    return totals.pop()


def _sum(side: str, typed: str) -> int:
    # "1 000" is a thousand, but "10 100" may as well be two numbers.
    side = side.strip().removeprefix("+")
    if re.fullmatch(r"\d[ ,]\d{3}", side):
        side = side[0] + side[2:]
    total = 0
    for part in re.split(r"\+|\b(?:plus|and|et)\b", side):
        if not (term := _TERM.fullmatch(part)):
            raise Problem("lesson.answer-unreadable", text=typed.strip())
        total += int(term[1]) * int(term[2] or 1)
    return total
