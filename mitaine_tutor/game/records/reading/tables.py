"""Moves laid out in columns: a row's cells, and the titles above them."""

import re

from ...spelling import SUIT_WORDS, plain, words_of
from .movers import Movers
from .prose import CARD, has_card_or_call, is_only_words, shape
from .turns import Table

# The titles of columns: of players, of moves and their numbers, and of remarks.
_PLAYER_COLUMNS = {"player", "joueur", "joueuse", "name", "nom", "who", "qui"}
_COLUMNS = {
    "", "#", "no", "n°", "num", "number", "numero", "turn", "tour", "trick", "move", "coup",
    "card", "carte", "call", "annonce", *_PLAYER_COLUMNS,
}  # fmt: skip
_REMARK_COLUMNS = {"points", "pts", "score", "pointage", "note", "notes", "comment", "commentaire"}
_AROUND_CELL = ' *_"“”:\xa0'


def cells_of(line: str, table: Table | None = None) -> list[str]:
    """A line as a spreadsheet, a Markdown table or aligned text would part it."""
    for mark in "\t|":
        if mark in line:
            return line.split(mark)
    row_a_move = table is not None and table.player_column is not None
    if re.search(r"[,;]\s+\S", line) and not row_a_move:  # a list, as in a sentence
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
    cells = [cell.strip(_AROUND_CELL) for cell in cells_of(line)]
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
        players = [at for at, cell in enumerate(simple) if cell in _PLAYER_COLUMNS]
        return Table(header, remarks, players[0] if len(players) == 1 else None), []
    if may_name and len(named) > 1 and all(map(could_be_name, named.values())):
        header = {at: (name, player) for player, (at, name) in enumerate(named.items())}
        return Table(header, remarks), list(named.values())
    return None


def player_in_row(table: Table | None, line: str) -> str:
    """What a row has under the title Player, if its table has one."""
    if table is None or table.player_column is None:
        return ""
    cells = cells_of(line, table)
    cell = (
        cells[table.player_column].strip(_AROUND_CELL) if table.player_column < len(cells) else ""
    )
    return f"Player {cell}" if cell in ("1", "2", "3", "4") else cell


def _is_name(cell: str, movers: Movers) -> bool:
    """Whether a cell holds a player's name and nothing else."""
    more = any(rest.strip(":") for _, rest in movers.split(f"{cell}:"))
    return not (more or has_card_or_call(cell))


def could_be_name(cell: str) -> bool:
    """Whether a cell could name a new player: it is not a card, nor one mistyped."""
    words = words_of(cell)
    if not is_only_words(cell) or not re.fullmatch(r"[^\W\d_]+(?:[ '’-][^\W\d_]+){0,2}", cell):
        return False
    if len(words) > 1:
        return cell.istitle() and SUIT_WORDS.keys().isdisjoint(words)
    return len(cell) > 2 or cell.istitle()
