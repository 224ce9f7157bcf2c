"""Reading a line of moves."""

import re
import unicodedata
from dataclasses import replace

from .. import Move, Problem
from ..notation import Reader
from ..spelling import CALL_WORDS, SUIT_WORDS, folded, plain, words_of
from .chat import TIME
from .headings import OUT_OF_TURN, read_decision
from .movers import VERB, Mover, Movers
from .prose import CARD, OTHER, shape
from .record import Play, printable
from .turns import Row, Stretch, Table, TypedPlays

MOVE_NUMBER = re.compile(r"(?:^|(?<=\s))(?:[#(]?[0-9]{1,4} ?[.):]|#[0-9]{1,4}\b)(?=\s*+\S)")
_BARE_NUMBER = re.compile(r"\W*([0-9]{1,4})\b")
_LINE_NUMBER = re.compile(r"\s*+([0-9]{1,4}) ?[.):]")
_DECISION = re.compile(r"\[([^\[\]]*)\]")
_BETWEEN = re.compile(
    r"[,;\t|•·→⇒➔➜➡⟶]|=?>"
    r"|\b(?:(?:and |et )?(?:then|next|puis|ensuite|apr[eè]s)|pis|followed by|suivie? d[eu]"
    r"|first|finally|enfin|d['’]abord)\b",
    re.IGNORECASE,
)
# These can also stand inside a move, so they only settle which card a call goes with.
_MAYBE_BETWEEN = (
    re.compile(r"\s[-–—/+&]++\s|[–—…]|\b(?:and|et)\b|(?<=[^\s0-9])[.!)]|\s\s", re.IGNORECASE),
    re.compile(r"[-/]"),
)
_POINTS = r"[0-9]{1,4} ?(?:points?|pts?)\b\.?"
_REMARK = re.compile(
    rf"[\[(]?{TIME}[\])]?|\( ?\+? ?(?:{_POINTS}|[0-9]{{1,4}}) ?\)"
    rf"|(?:(?:[+=]|\bfor|\bpour) ?)?\b{_POINTS}"
    rf"|(?:[+=]|\bfor|\bpour) ?[0-9]{{1,3}}0(?!\w| ?(?:of |de )?(?:{'|'.join(SUIT_WORDS)})(?!\w))"
    r"|\( ?\+ ?[0-9]{1,4} [^()]{1,40}\)|\b(?:round|manche) [1-4]\b(?![♣♦♥♠]) ?:?"
    r"|(?<=[\w♣♦♥♠\ufe0f]) ?!?\?[?!]{0,2}"
    r"|\(?(?<![\w.-])(?:[0-9]{1,4}0|0)(?: ?[-/a] ?(?:[0-9]{1,4}0|0)){1,2}\)?\.?\s*+$"
)
_SPEAKER = re.compile(rf"^\s*+(?:i |je |j')?{VERB}")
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


def read_header(line: str, movers: Movers, new: bool, bare: bool) -> tuple[Table, list[str]] | None:
    """A row of titles for columns. If `new`, those that name no player are the players' names.

    If `bare`, new names need only a space or a comma between them.
    """
    if CARD in shape(line[:30]):
        return None
    cells = [cell.strip(' *_"“”:\xa0') for cell in cells_of(line)]
    if len(cells) == 1:
        cells = [cell.strip("*_") for cell in re.split(r"[,;\s]+", line.strip())]
        new = new and bare and all(cell.istitle() and len(cell) > 2 for cell in cells)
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
    if new and len(named) > 1 and all(map(_could_be_name, named.values())):
        header = {at: (name, player) for player, (at, name) in enumerate(named.items())}
        return Table(header, remarks), list(named.values())
    return None


def _is_name(cell: str, movers: Movers) -> bool:
    return set(shape(cell)) <= {OTHER} and not any(
        rest.strip(":") for _, rest in movers.split(f"{cell}:")
    )


def _could_be_name(cell: str) -> bool:
    """Not a card, nor one mistyped."""
    words = words_of(cell)
    if set(shape(cell)) != {OTHER} or not re.fullmatch(r"[^\W\d_]+(?:[ '’-][^\W\d_]+){0,2}", cell):
        return False
    if len(words) > 1:
        return cell.istitle() and SUIT_WORDS.keys().isdisjoint(words)
    return len(cell) > 2 or cell.istitle()


class PlayReader:
    """Reads lines of moves into a deal."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.typed = TypedPlays()
        self.table: Table | None = None  # that the next line may add a row to
        self.stretch: Stretch | None = None  # that the next move belongs to
        self.calls_come_first = False
        self.spade_or_player: tuple[int, str] | None = None  # the first P2 with no colon
        self._runs_on = False  # the last line ended with a card that has no call
        self._read: dict[str, list[Move]] = {}  # a record says the same few things many times
        self._numbered_at: tuple[int, int] | None = None  # the last line's number, and its move

    def start(self, table: Table | None = None) -> None:
        """What comes next continues no name and no earlier table."""
        self.table, self.stretch, self._runs_on = table, None, False
        self._numbered_at = None
        if table:
            self.typed.tables.append(table)

    def end_rows(self) -> None:
        """A line that is not a row ends a table, unless the table has titles."""
        if self.table and not (self.table.header or self.table.remarks):
            self.table = None

    def name(self, name: str, player: int | None, sent: bool = False) -> None:
        at = len(self.typed.plays)
        self.stretch, self._runs_on = Stretch(name, player, at, at, sent), False
        self.typed.stretches.append(self.stretch)

    def comment(self, text: str) -> None:
        self.typed.comments.setdefault(len(self.typed.plays) - 1, []).append(printable(text))

    def line(self, line: str, movers: Movers) -> None:
        """Add a line's moves, with the table's decisions on them."""
        plays, cells = self.typed.plays, cells_of(line)
        start, names = len(plays), len(self.typed.stretches)
        remarks = (
            [cells[at] for at in sorted(self.table.remarks) if at < len(cells)]
            if self.table
            else []
        )
        if self.table and remarks:
            cells = ["" if at in self.table.remarks else cell for at, cell in enumerate(cells)]
            line = "\t".join(cells)
        text = re.sub(r"^(?:[0-9]{1,4}\t|\|?\s*+[0-9]{1,4}\s*+[|;,](?=.*[|;,]))", "", line.strip())
        for at, part in enumerate(_DECISION.split(text)):
            if at % 2:
                self._decision(part)
                continue
            for mover, moves in movers.split(part):
                if mover:
                    self._mover(mover, moves)
                before = len(plays)
                self._moves(moves, first=before == start and not mover)
                if mover and start < before == len(plays) and ":" not in moves:
                    self.comment(mover.name)
        for remark in filter(str.strip, remarks):
            if not plays or set(shape(remark)) - {OTHER}:
                raise Problem("unreadable-move", text=remark)
            self.comment(remark)
        named = self.typed.stretches[names:]
        for stretch in named:
            stretch.own_line = len(named) == 1 and stretch.start == start
            stretch.apart &= named[0].start == start
        if named and len(named[-1]) and not text.endswith(","):
            self.stretch = None
        if len(plays) > start:
            self._runs_on = not plays[-1].move.call and text[-1] not in ",;.|]"
            self._row(line, cells, start, bool(named))
            self._check_number(line, start)

    def _check_number(self, line: str, start: int) -> None:
        """Numbers may count moves or turns, and may start again, but may not leap."""
        if found := _LINE_NUMBER.match(line):
            number, (last, at) = int(found[1]), self._numbered_at or (int(found[1]), start)
            if number > max(last + start - at, start + 1):
                raise Problem("records.number-leaps", number=str(number), last=str(last))
            self._numbered_at = number, start

    def _row(self, line: str, cells: list[str], start: int, named: bool) -> None:
        count = len(self.typed.plays) - start
        columns = [0] * count
        if len(cells) > 1 and not named:
            columns = [at for at, cell in enumerate(cells) for kind in shape(cell) if kind in "cd"]
        if named or len(columns) != count:
            self.end_rows()
        elif self.table or len(cells) > 1:
            if not self.table:
                self.typed.tables.append(table := Table())
                self.table = table
            mark = next((mark for mark in "\t|;," if mark in line), " ") if cells[1:] else ""
            self.table.rows.append(Row(self.reader.line, start, columns, mark))

    def _mover(self, mover: Mover, moves: str) -> None:
        if re.fullmatch("[pP][1-4]", mover.name) and not moves.lstrip().startswith(":"):
            if not words_of(moves):
                raise Problem("records.player-or-card", text=mover.name)
            self.spade_or_player = self.spade_or_player or (self.reader.line, mover.name)
        self.name(*mover)
        assert self.stretch is not None
        second = rf"(?<![0-9]){self.stretch.start + 2} ?[.):]"
        self.stretch.numbered = len(moves) > 8 and re.search(second, moves) is not None
        inner = moves.lstrip().rstrip(" ")
        self.stretch.apart = not (inner[-1:] in [*",;|>\t"] and inner[-1] in inner[:-1].rstrip())

    def _decision(self, text: str) -> None:
        plays = self.typed.plays
        if not plays:
            raise Problem("records.unreadable-decision", text=text)
        if _REMARK.fullmatch(folded(text)):
            self.comment(text)
        elif OUT_OF_TURN.fullmatch(plain(text).strip()) and self.stretch and len(self.stretch) == 1:
            if self.stretch.player is None:
                raise Problem("records.unreadable-decision", text=text)
            plays[-1] = replace(plays[-1], by=self.stretch.player)
        else:
            decided = read_decision(text)
            if any(
                getattr(plays[-1], key) not in (None, False, value)
                for key, value in decided.items()
            ):
                raise Problem("records.two-decisions", text=text)
            plays[-1] = replace(plays[-1], **decided)

    def _moves(self, text: str, first: bool) -> None:
        """`first` is whether the text starts its line."""
        plays = self.typed.plays
        for item in _items(text):
            start = len(plays)
            try:
                self._numbered(item)
            except Problem:
                del plays[start:]
                self._remarked(item)
            if len(plays) > start and plays[start].move.call and words_of(item)[0] in CALL_WORDS:
                if first and self._runs_on and not item.lstrip().startswith(("-", "*")):
                    self.typed.loose_calls.add(start)
                else:
                    self.calls_come_first = True
            first = False
        if self.stretch is not None:
            self.stretch.end = len(plays)

    def _remarked(self, item: str) -> None:
        """Moves with points, a time, a mark such as ?! or an emoji after them."""
        plays, at = self.typed.plays, 0
        simple = "".join("\0" if _is_emoji(char) else char for char in folded(item))
        if speaker := _SPEAKER.match(simple):
            at = speaker.end()
        for found in re.finditer(f"{_REMARK.pattern}|\0[\0\ufe0f\u200d]*", simple):
            self._numbered(item[at : found.start()])
            if not plays or set(shape(found[0])) - {OTHER}:
                raise Problem("unreadable-move", text=item.strip())
            self.comment(item[found.start() : found.end()])
            at = found.end()
        self._numbered(item[at:])

    def _numbered(self, item: str) -> None:
        plays = self.typed.plays
        for typed in [item] if item in self._read else filter(None, MOVE_NUMBER.split(item)):
            if (moves := self._read.get(typed)) is None:
                moves = self._parted(text := _unnumbered(typed, len(plays) + 1))
                if text == typed.strip() and not MOVE_NUMBER.search(typed):
                    self._read[typed] = moves
            plays += [Play(move, line=self.reader.line) for move in moves]

    def _parted(self, text: str) -> list[Move]:
        try:
            return self.reader.moves(text)
        except Problem as problem:
            for between in _MAYBE_BETWEEN if problem.code == "call-between-cards" else ():
                parts = between.split(text)
                unclear = "m|m..+" if len(parts) > 2 else "m.*"  # as in 6H - mitten JD
                if parts[1:] and not any(re.fullmatch(unclear, shape(p)) for p in parts[1:]):
                    return [move for part in parts for move in self._parted(part)]
            raise


def _is_emoji(char: str) -> bool:
    """Not a suit, nor a glove or a sock, which may be meant as a call."""
    symbol = unicodedata.category(char) in ("So", "Sk") and char > "\u2000"
    return symbol and char not in "♣♦♥♠🧤🧦\ufffd" and plain(char) == char


def _items(line: str) -> list[str]:
    """A line's moves. Alone on its line, `6H, mitten` can only be one."""
    items = [item for item in _BETWEEN.split(line) if item.strip()]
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
