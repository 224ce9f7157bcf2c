"""Reading a line of moves."""

import re
import unicodedata
from dataclasses import replace

from ... import Move, Problem
from ...notation import Reader
from ...spelling import CALL_WORDS, SUIT_WORDS, plain, plain_in_place, words_of
from ..headings import OUT_OF_TURN, read_decision
from ..record import Play, printable
from .chat import TIME
from .movers import VERB, Mover, Movers
from .prose import CARD, DOUBT, cards_set_apart, has_card_or_call, shape
from .tables import cells_of, player_in_row
from .turns import NamedMoves, Row, Table, TypedPlays

MOVE_NUMBER = re.compile(r"(?:^|(?<=\s))(?:[#(]?[0-9]{1,4} ?[.):]|#[0-9]{1,4}\b)(?=\s*+\S)")
_BARE_NUMBER = re.compile(r"\W*([0-9]{1,4})\b")
_LINE_NUMBER = re.compile(r"\s*+([0-9]{1,4}) ?[.):]")
_ROW_NUMBER = re.compile(r"^(?:[0-9]{1,4}\t|\|?\s*+[0-9]{1,4}\s*+[|;,](?=.*[|;,]))")
_GAP = re.compile(r"[,;] ?([-–—_….]++) ?[,;] ?\w")  # for a card that was not seen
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


class PlayReader:
    """Reads lines of moves into a deal."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.typed = TypedPlays()
        self.table: Table | None = None  # that the next line may add a row to
        self.named: NamedMoves | None = None  # that the next move belongs to
        self.calls_come_first = False
        self.spade_or_player: tuple[int, str] | None = None  # the first P2 with no colon
        self._ended_without_call = False  # the last line ended with a card that has no call
        self._cache: dict[str, list[Move]] = {}  # a record says the same few things many times
        self._remarks: list[str] = []  # on the line being read
        self._numbered_at: tuple[int, int] | None = None  # the last line's number, and its move

    def start(self, table: Table | None = None) -> None:
        """Start afresh, perhaps under a table's titles: no earlier name or table goes on."""
        self.table, self.named, self._ended_without_call = table, None, False
        self._numbered_at = None
        if table:
            self.typed.tables.append(table)

    def end_rows(self) -> None:
        """End the table at a line that is not a row, unless the table has titles."""
        table = self.table
        if table and not (table.header or table.remarks) and table.player_column is None:
            self.table = None

    def name(self, name: str, player: int | None, sent: bool = False) -> None:
        at = len(self.typed.plays)
        self.named, self._ended_without_call = NamedMoves(name, player, at, at, sent), False
        self.typed.named.append(self.named)

    def comment(self, text: str) -> None:
        self.typed.comments.setdefault(len(self.typed.plays) - 1, []).append(printable(text))

    def line(self, line: str, movers: Movers) -> list[str]:
        """Add a line's moves, with the table's decisions on them. Gives the remarks among them."""
        self._remarks = []
        plays, cells = self.typed.plays, cells_of(line, self.table)
        start, names = len(plays), len(self.typed.named)
        table, player = self.table or Table(), player_in_row(self.table, line)
        remarks = [cell for at, cell in enumerate(cells) if at in table.remarks]
        is_player = bool(player) and movers.player(player) is not None
        if remarks or is_player:  # the row without those cells
            taken = {*table.remarks, table.player_column} if is_player else table.remarks
            cells = ["" if at in taken else cell.strip(' "') for at, cell in enumerate(cells)]
            line = "\t".join(cells)
        text = _ROW_NUMBER.sub("", line.strip())
        if is_player:
            text = f"{player}: {text.lstrip()}"
        if len(cells) == 1 and (gap := _GAP.search(text)):
            raise Problem("unreadable-move", text=gap[1])
        for at, part in enumerate(_DECISION.split(text)):
            if at % 2:  # between square brackets
                self._add_decision(part)
                continue
            for mover, moves in movers.split(part):
                if mover:
                    self._start_mover(mover, moves)
                before = len(plays)
                self._add_moves(moves, first=before == start and not mover)
                if mover and start < before == len(plays) and ":" not in moves:
                    self.comment(mover.name)
        for remark in filter(str.strip, remarks):
            if not plays or has_card_or_call(remark):
                raise Problem("unreadable-move", text=remark)
            self._keep_remark(remark)
        named = self.typed.named[names:]
        for each in named:
            each.own_line = len(named) == 1 and each.start == start
            each.apart &= named[0].start == start
        if named and len(named[-1]) and not text.endswith(","):
            self.named = None
        if len(plays) > start:
            self._ended_without_call = not plays[-1].move.call and text[-1] not in ",;.|]"
            self._add_row(line, cells, start, bool(named))
            self._check_number(line, start)
            self._note_set_apart(text)
        return self._remarks

    def _keep_remark(self, text: str) -> None:
        self.comment(text)
        self._remarks.append(text)

    def _note_set_apart(self, text: str) -> None:
        count = cards_set_apart(text)
        if count and not self.typed.set_apart:
            self.typed.first_set_apart = self.reader.line, text
        self.typed.set_apart += count

    def _check_number(self, line: str, start: int) -> None:
        """Refuse a line's number if it leaps. Numbers may count moves or turns, or start again."""
        if found := _LINE_NUMBER.match(line):
            number, (last, at) = int(found[1]), self._numbered_at or (int(found[1]), start)
            if number > max(last + start - at, start + 1):
                raise Problem("records.number-leaps", number=str(number), last=str(last))
            self._numbered_at = number, start

    def _add_row(self, line: str, cells: list[str], start: int, named: bool) -> None:
        count = len(self.typed.plays) - start
        columns = [0] * count
        if len(cells) > 1 and not named:
            columns = [
                at for at, cell in enumerate(cells) for kind in shape(cell) if kind in (CARD, DOUBT)
            ]
        if named or len(columns) != count:
            self.end_rows()
        elif self.table or len(cells) > 1:
            if not self.table:
                self.typed.tables.append(table := Table())
                self.table = table
            mark = next((mark for mark in "\t|;," if mark in line), " ") if len(cells) > 1 else ""
            self.table.rows.append(Row(self.reader.line, start, columns, mark))

    def _start_mover(self, mover: Mover, moves: str) -> None:
        if re.fullmatch("[pP][1-4]", mover.name) and not moves.lstrip().startswith(":"):
            if not words_of(moves):
                raise Problem("records.player-or-card", text=mover.name)
            self.spade_or_player = self.spade_or_player or (self.reader.line, mover.name)
        self.name(*mover)
        assert self.named is not None
        second = rf"(?<![0-9]){self.named.start + 2} ?[.):]"
        self.named.numbered = len(moves) > 8 and re.search(second, moves) is not None
        inner = moves.lstrip().rstrip(" ")
        self.named.apart = not (inner[-1:] in [*",;|>\t"] and inner[-1] in inner[:-1].rstrip())

    def _add_decision(self, text: str) -> None:
        plays = self.typed.plays
        if not plays:
            raise Problem("records.unreadable-decision", text=text)
        if _REMARK.fullmatch(plain_in_place(text)):
            self._keep_remark(text)
        elif OUT_OF_TURN.fullmatch(plain(text).strip()) and self.named and len(self.named) == 1:
            if self.named.player is None:
                raise Problem("records.unreadable-decision", text=text)
            plays[-1] = replace(plays[-1], by=self.named.player)
        else:
            decided = read_decision(text)
            if any(
                getattr(plays[-1], key) not in (None, False, value)
                for key, value in decided.items()
            ):
                raise Problem("records.two-decisions", text=text)
            plays[-1] = replace(plays[-1], **decided)

    def _add_moves(self, text: str, first: bool) -> None:
        """Add the moves that follow a name, or no name. `first`: the text starts its line."""
        plays = self.typed.plays
        for item in _items(text):
            start = len(plays)
            try:
                self._add_numbered(item)
            except Problem:
                del plays[start:]
                self._add_remarked(item)
            if len(plays) > start and plays[start].move.call and words_of(item)[0] in CALL_WORDS:
                if first and self._ended_without_call and not item.lstrip().startswith(("-", "*")):
                    self.typed.leading_calls.add(start)
                else:
                    self.calls_come_first = True
            first = False
        if self.named is not None:
            self.named.end = len(plays)

    def _add_remarked(self, item: str) -> None:
        """Add moves that have points, a time, a mark such as ?! or an emoji after them."""
        plays, at = self.typed.plays, 0
        simple = "".join("\0" if _is_emoji(char) else char for char in plain_in_place(item))
        if speaker := _SPEAKER.match(simple):
            at = speaker.end()
        for found in re.finditer(f"{_REMARK.pattern}|\0[\0\ufe0f\u200d]*", simple):
            self._add_numbered(item[at : found.start()])
            if not plays or has_card_or_call(found[0]):
                raise Problem("unreadable-move", text=item.strip())
            self._keep_remark(item[found.start() : found.end()])
            at = found.end()
        self._add_numbered(item[at:])

    def _add_numbered(self, item: str) -> None:
        plays = self.typed.plays
        for typed in [item] if item in self._cache else filter(None, MOVE_NUMBER.split(item)):
            if (moves := self._cache.get(typed)) is None:
                moves = self._split_moves(text := _unnumbered(typed, len(plays) + 1))
                if text == typed.strip() and not MOVE_NUMBER.search(typed):
                    self._cache[typed] = moves
            plays += [Play(move, line=self.reader.line) for move in moves]

    def _split_moves(self, text: str) -> list[Move]:
        try:
            return self.reader.moves(text)
        except Problem as problem:
            if problem.code != "call-between-cards":
                raise
            for between in _MAYBE_BETWEEN:
                parts = between.split(text)
                unclear = "m|m..+" if len(parts) > 2 else "m.*"  # as in 6H - mitten JD
                if len(parts) > 1 and not any(re.fullmatch(unclear, shape(p)) for p in parts[1:]):
                    return [move for part in parts for move in self._split_moves(part)]
            raise


def _is_emoji(char: str) -> bool:
    """Whether a sign is only a picture: not a suit, a glove, a sock, or a cross by a card."""
    symbol = unicodedata.category(char) in ("So", "Sk") and char > "\u2000"
    return symbol and char not in "♣♦♥♠🧤🧦❌✖✗✘🚫\ufffd" and plain(char) == char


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
