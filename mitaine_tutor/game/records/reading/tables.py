"""Moves laid out in columns: a row's cells, and the titles above them."""

import re

from ...spelling import SUIT_WORDS, plain, words_of
from .movers import Movers
from .prose import CARD, has_card_or_call, is_only_words, shape
from .turns import Table

# A column's title: the first sort holds moves or their numbers, the second holds remarks.
_COLUMNS = {
    "", "#", "no", "n°", "num", "number", "numero", "turn", "tour", "trick", "move", "coup",
    "player", "joueur", "joueuse", "name", "nom", "who", "qui", "card", "carte", "call", "annonce",
}  # fmt: skip
_REMARK_COLUMNS = {"points", "pts", "score", "pointage", "note", "notes", "comment", "commentaire"}


def cells_of(line: str) -> list[str]:
    """A line as a spreadsheet, a Markdown table or aligned text would part it."""
    for mark in "\t|":
        if mark in line:
            return line.split(mark)
    if re.search(r"[,;]\s+\S", line):
        return [line]
    return re.split(r"[,;]" if "," in line or ";" in line else r" {2,}", line.rstrip(" "))


def read_header(
    line: str, movers: Movers, may_name: bool, under_moves: bool
) -> tuple[Table, list[str]] | None:
    """The table that a row of titles starts, and any names that it gives the players.

    Under a `Moves` heading, new names need only a space or a comma between them.
    """
    if CARD in shape(line[:30]):
        return None
    cells = [cell.strip(' *_"“”:\xa0') for cell in cells_of(line)]
    if len(cells) == 1:
        cells = [cell.strip("*_") for cell in re.split(r"[,;\s]+", line.strip())]
        may_name &= under_moves and all(cell.istitle() and len(cell) > 2 for cell in cells)
    if not 2 <= len(titles := [cell for cell in cells if cell]) <= len(cells) <= 20:
        return None
    simple = [plain(cell).rstrip(".") for cell in cells]
    remarks = frozenset(at for at, cell in enumerate(simple) if cell in _REMARK_COLUMNS)
    named = {at: cells[at] for at, cell in enumerate(simple) if cell not in _COLUMNS}
    named = {at: name for at, name in named.items() if at not in remarks}
    known = {at: movers.player(name) for at, name in named.items() if _is_name(name, movers)}
    header = {at: (named[at], player) for at, player in known.items() if player is not None}
    if len(header) == len(named) != 1 and len(titles) > 1:
        return Table(header, remarks), []
    if may_name and len(named) > 1 and all(map(_could_be_name, named.values())):
        header = {at: (name, player) for player, (at, name) in enumerate(named.items())}
        return Table(header, remarks), list(named.values())
    return None


def _is_name(cell: str, movers: Movers) -> bool:
    """Whether a cell holds a player's name and nothing else."""
    more = any(rest.strip(":") for _, rest in movers.split(f"{cell}:"))
    return not (more or has_card_or_call(cell))


def _could_be_name(cell: str) -> bool:
    """Whether a cell could name a new player: it is not a card, nor one mistyped."""
    words = words_of(cell)
    if not is_only_words(cell) or not re.fullmatch(r"[^\W\d_]+(?:[ '’-][^\W\d_]+){0,2}", cell):
        return False
    if len(words) > 1:
        return cell.istitle() and SUIT_WORDS.keys().isdisjoint(words)
    return len(cell) > 2 or cell.istitle()
