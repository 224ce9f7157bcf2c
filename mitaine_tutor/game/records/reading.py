"""Reading a record as people type it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from .. import Card, Problem, Rules
from ..dealing import hand_size
from ..notation import Reader
from ..rule_codes import OLDEST, rules_with
from ..rules import count_sides
from ..spelling import plain, words_of
from ..table import OPENING_CARDS
from . import headings
from .chat import read_message, unedited
from .decoding import lines_of
from .headings import SPELLINGS, Heading
from .house_rules import (
    NAMES,
    is_result,
    is_score_table,
    read_rules,
    rules_named,
)
from .movers import Movers, movers_of
from .names import VERSUS, read_bots, read_players, split_names
from .plays import MOVE_NUMBER, PlayReader, read_header
from .prose import CALL, CARD, DOUBT, OTHER, is_small_talk, lists_cards, shape
from .record import LONGEST_NAME, Deal, Hand, Record, at_line, printable, read_names
from .turns import Stretch, TypedPlays

MOST_PLAYERS = 4
_CARD_LISTS = ("dealt", "pile", "gone")
_CARD_PLACES = {*SPELLINGS, "cards", "cartes", "table", "start", "starting", "started", "depart"}
_QUOTED_OR_COMMENT = re.compile(
    r'"[^"]*+"|“[^“”]*+”|«[^«»]*+»|^\|\s*+#\s*+\||(#(?![0-9]{1,4}\b)|//)'
)
_ONLY_MOVES = re.compile(
    r"(?:[0-9]{1,4}[.)]? )?"
    r"(?:(?:10|[2-9JQKAVDR])[CDHS♣♦♥♠](?: mitten| glove| mitaine| gant)?[,; \t]*+)++"
)
_WRITING = re.compile(r"[^\W_]|[?♣♦♥♠🧤🧦]")
_RESULT = re.compile(r"\W*+(?:[^\W\d]++\W++){0,4}(?:[0-9]{0,4}0\W++(?:[^\W\d]++\W++){0,4}){1,3}")
_NOBODY = "?"  # the sender of a message that names none
_WINS = re.compile(r"\b(?:wins?|won|gagnent|gagne)\b")


def read_record(source: str | bytes, lang: str = "en") -> Record:
    """Read a record, without judging its moves.

    Its headings say which language it is in; `lang` decides only if they do not.
    """
    draft = _Draft()
    lines = lines_of(source)
    try:
        for number, line in enumerate(lines, 1):
            draft.reader.line = number
            draft.read(line)
        spoken = draft.languages or {lang}
        draft.reader.french |= "fr" in spoken
        draft.reader.settle()
        return draft.finish()
    except Problem as problem:
        placed = problem.code == "records.at-line"
        raise problem if placed else at_line(draft.reader.line, problem) from None


@dataclass
class _DealDraft:
    line: int
    cards: dict[str, list[Card]] = field(default_factory=dict)
    hands: list[Hand] = field(default_factory=list)
    typed: TypedPlays = field(default_factory=TypedPlays)
    opening: bool = False  # the dealt cards were called an opening pile, which may be any pile
    run_on: Problem | None = None  # for cards on the line under a list, if no moves follow

    def finish(self, players: int, number: int, seeded: bool) -> Deal:
        if self.run_on and not (self.typed.plays or self.hands):
            raise self.run_on
        dealt, pile, gone = (tuple(self.cards.get(key, ())) for key in _CARD_LISTS)
        if self.opening and len(dealt) < OPENING_CARDS and not pile:
            dealt, pile = (), dealt
        whole = seeded or (dealt and not pile and not gone)
        order = self.typed.in_order(
            players, number, players * hand_size(players) if whole else None
        )
        plays = self.typed.written(order)
        return Deal(dealt, pile, gone, tuple(self.hands), plays, self.line)


class _Draft:
    """A record, part read."""

    def __init__(self) -> None:
        self.reader = Reader(ones=True)
        self.moves = PlayReader(self.reader)
        self.languages: set[str] = set()
        self.section = ""  # the heading that a line without one continues
        self.awaited = False  # whether that heading's value is on the lines under it
        self.header: dict[str, Any] = {}
        self.header_lines: dict[str, int] = {}
        self.rules: dict[str, int] = {}  # by the fields of `Rules` and `Points`
        self.notes: list[str] = []
        self.deals = [_DealDraft(0, typed=self.moves.typed)]
        self.next_hand = 0
        self.listed = ""  # the names so far, as typed
        self.teams: list[str] = []  # given one a line
        self.chat = False
        self.senders: set[str] = set()
        self.sender = ""  # of the latest message, until its moves come
        self.fresh = False  # whether nothing of that message has been read yet
        self.prose: list[tuple[int, str, bool]] = []  # a line, its text, and whether a title
        self.dealers: list[tuple[int, str, int]] = []  # a line, a name and a deal
        self.stray_name: Problem | None = None  # to raise, unless a count of players bears it out

    def read(self, line: str) -> None:
        """One line: a chat's message, or what it would hold."""
        if not line.strip() or (line.startswith("# ") and not self.chat):
            self._comment(line[1:])
            return
        if self.section == "moves" and not self.chat and _ONLY_MOVES.fullmatch(line):
            self.moves.line(line, self._movers)  # most lines, and quicker told
            return
        whole = line = unicodedata.normalize("NFC", line)
        if message := read_message(line.strip(), self._names) or self._untimed(line.strip()):
            sender, line = message
            self.chat, self.fresh, self.sender = True, True, sender or self.sender or _NOBODY
            if sender not in self.senders:
                self.senders.add(sender)
                self.prose.append((self.reader.line, sender, False))
            if not (self.section or line):
                self._comment(whole)
        if self.chat:
            line = unedited(line)
        mark = next((found for found in _QUOTED_OR_COMMENT.finditer(line) if found[1]), None)
        text = line[: mark.start()] if mark else line
        heading = self._heading(text.strip())
        if heading and heading.key == "note":
            self._comment(line)
            return
        if heading:
            parts = headings.split_headings(text.strip())
            for part in parts:
                self._headed(self._heading(part) if len(parts) > 1 else heading, part)
        elif _WRITING.search(plain(text)):
            if self.section:
                self._continue(text)
            else:
                label, colon, _ = text.partition(":")
                if colon and len(label) < 40:
                    self._check_label(text, label)
                self._prose(text, whole if not mark else text)
        self.fresh &= not text.strip()
        if mark:
            self._comment(line[mark.end() :])

    def finish(self) -> Record:
        self._seat_senders()
        if self.stray_name and "players" not in self.header:
            raise self.stray_name
        movers = self._movers
        self.reader.line = self.header_lines.get("names", 0)
        names = self.header.pop("names", ())
        players = self.header.pop("players", len(names))
        if not players:
            raise Problem("records.no-players" if self.section else "records.empty")
        count_sides(players)
        while len(names) > players and not names[-1]:  # a spreadsheet's empty cells
            names = names[:-1]
        if names and len(names) != players:
            raise Problem("records.names-count", count=len(names), players=players)
        self.reader.line = self.header_lines.get("you", 0)
        if self.header.get("you", 0) not in range(players):
            raise Problem("records.bad-player", text=str(self.header["you"] + 1), players=players)
        levels = self._levels(players)
        match self.deals:
            case [first, second] if not (first.cards or second.typed.plays or second.hands):
                first.cards, first.line = second.cards, second.line  # the pile, written last
                first.opening = second.opening
                self.deals.pop()
        rules = rules_with(self.rules)
        for line, problem in self._doubts(players, movers, rules):
            raise at_line(line, problem)
        for deal in () if self.moves.calls_come_first else self.deals:
            deal.typed.check_calls(players)
        seeded = "seed" in self.header
        deals = tuple(deal.finish(players, at, seeded) for at, deal in enumerate(self.deals))
        record = Record(players, deals, rules, names, notes=tuple(self.notes), **self.header)
        return record.with_levels(levels) if levels else record

    def _levels(self, players: int) -> list[str]:
        """What a `Bots` line says of each player."""
        if (bots := self.header.pop("bots", None)) is None:
            return []
        self.reader.line = self.header_lines["bots"]
        if self.header.keys() & {"you", "opponents"}:
            raise Problem("records.bots-and-you")
        for player in bots.keys() - range(players):
            raise Problem("records.bad-player", text=str(player + 1), players=players)
        return [bots.get(player, "") for player in range(players)]

    def _doubts(self, players: int, movers: Movers, rules: Rules) -> Iterator[tuple[int, Problem]]:
        """What was passed over, and should not have been now that the whole record is known."""
        # What version 1 kept as a comment stays one, in a record that sets nothing newer.
        heeded = NAMES.keys() | OLDEST if self.rules.keys() - OLDEST else OLDEST
        for line, text, title in self.prose:
            named = {name: to for name, to in rules_named(text, title).items() if name in heeded}
            if named and rules_with(self.rules | named) != rules:
                yield line, Problem("records.rule-in-title", text=text)
        for line, name, deal in self.dealers:
            if movers.player(name) not in (None, last := (deal - 1) % players):
                yield line, Problem("records.wrong-dealer", text=name, player=last + 1)
        if self.moves.spade_or_player and self.reader.suits_first:
            line, name = self.moves.spade_or_player
            yield line, Problem("records.player-or-card", text=name)

    def _seat_senders(self) -> None:
        """One sender of moves keeps the score. Several are the players, each playing their own."""
        sent: list[Stretch] = [
            each for deal in self.deals for each in deal.typed.stretches if each.sent and len(each)
        ]
        senders = list(dict.fromkeys(each.name for each in sent))
        if len(senders) < 2:
            return
        players = self.header.get("players", len(senders) if len(sent) > len(senders) else 0)
        if "names" not in self.header and players == len(senders):
            self.header["names"] = read_names([name[:LONGEST_NAME] for name in senders])
        seats = {name: self._movers.player(name[:LONGEST_NAME]) for name in senders}
        strangers = [name for name, player in seats.items() if player is None]
        free = set(range(len(self._names))) - set(seats.values())
        if len(strangers) == len(free):  # such as "Me", or nicknames
            seats.update(zip(strangers, sorted(free), strict=True))
        for each in sent:
            each.player = seats[each.name]

    @property
    def _names(self) -> tuple[str, ...]:
        return tuple(self.header.get("names", ()))

    @property
    def _begun(self) -> bool:
        return len(self.deals) > 1 or bool(self.deals[0].typed.plays)

    @property
    def _movers(self) -> Movers:
        return movers_of(self.header.get("players", len(self._names)), self._names)

    def _untimed(self, line: str) -> tuple[str, str] | None:
        """A message with no time: from a sender seen before, or one that starts with a heading."""
        name, colon, text = line.partition(":")
        if len(name := name.strip()) > LONGEST_NAME or not (self.chat or ":" in text):
            return None
        if not colon:
            player = name.istitle() and self._movers.player(name) is not None
            known = name in self.senders or (player and set(shape(name)) == {OTHER})
            return (name, "") if known and not (self.awaited and self.section == "names") else None
        if name in self.senders and self.section != "hands":
            return name, text.strip()
        if (
            set(shape(name)) != {OTHER}
            or "#" in name
            or "//" in name
            or headings.read_heading(line)
        ):
            return None
        inner = headings.read_heading(text) if re.match(r"[^:,;]*+:", text) else None
        return (name, text.strip()) if inner and inner.key != "note" else None

    def _heading(self, text: str) -> Heading | None:
        """`Points` and `Score` may each give the score table or a result: what follows tells."""
        heading = self._labelled(text)
        if not heading or heading.key not in ("points", "score"):
            return heading
        rest, labelled = heading.rest, ":" in text
        if heading.key == "score":
            table = not self._begun and (not rest or is_score_table(rest))
        elif self._begun or not labelled:
            table = is_score_table(rest) or not (rest or self._begun)
        else:
            table = not is_result(rest)
        if table or labelled or heading.key == "score":
            return heading._replace(key="points" if table else "score", lang=None)
        return None

    def _labelled(self, text: str) -> Heading | None:
        """A colon makes a heading. So does a dash or a space, unless the line is a title."""
        if heading := headings.read_heading(text):
            if heading.key in headings.REMARKS[1:] and not heading.rest and ":" not in text:
                return None
            named = heading.key not in ("note", "moves") and self.section == "moves"
            label = re.split("[:,;|\t]", text, maxsplit=1)[0].strip()
            return None if named and plain(label) in map(plain, self._names) else heading
        dashed = heading = headings.read_heading(text, dashed=True)
        words = text[:40].split(" ", 3)
        for label in (" ".join(words[:count]) for count in (3, 2, 1)):
            if not heading and plain(label) in SPELLINGS:
                heading = headings.read_heading(f"{label}:{text[len(label) :]}")
        if heading and heading.key in ("score", "team", "teams") and not dashed:
            return None
        if not heading or self.section:
            return heading
        if dashed and heading.key in ("rules", "target", "points"):
            return heading
        if heading.key in ("note", "opponents") or (
            heading.key in ("names", "players")
            and not (dashed or heading.rest[:1].istitle() or heading.rest[:1].isdecimal())
        ):
            return None
        try:
            _Draft()._headed(heading, text)
        except Problem:
            return heading if lists_cards(heading.rest) else None
        return heading

    def _comment(self, text: str) -> None:
        if not (comment := printable(text)):
            return
        if self.moves.typed.plays:
            self.moves.comment(comment)
        else:
            self.notes.append(comment)

    def _prose(self, text: str, kept: str = "") -> None:
        """A title, a result or small talk is kept as a comment, unless it gives cards."""
        headed = not _CARD_PLACES.isdisjoint(words_of(text)) and CARD in shape(text)
        if headed or lists_cards(text):
            raise Problem("records.not-a-title", text=text.strip())
        self.prose.append((self.reader.line, text.strip(), not self._begun))
        self._comment(kept or text)

    def _new_deal(self) -> _DealDraft:
        self.deals.append(deal := _DealDraft(self.reader.line))
        self.moves.typed = deal.typed
        return deal

    def _headed(self, heading: Heading | None, text: str) -> None:
        if heading is None or (heading.key == "score" and self._starts_with_card(heading.rest)):
            self._continue(text)
        elif heading.key == "teams" and text.endswith(":"):
            self._open(heading._replace(key="names"))
        elif heading.key in headings.REMARKS:
            self._prose(text)
            if heading.key == "dealer":
                self.dealers.append((self.reader.line, heading.rest, len(self.deals) - 1))
            elif heading.key == "teams":
                self._partners(heading.rest)
            elif heading.key == "team":
                self.teams = [*self.teams[-1:], heading.rest]
                self._partners(" vs ".join(self.teams))
        else:
            self._open(heading)

    def _starts_with_card(self, text: str) -> bool:
        """Among the moves, even a card that could be a word or an hour is a card."""
        return self.section == "moves" and shape(text).startswith(DOUBT)

    def _partners(self, text: str) -> None:
        """Two pairs of names seat the players. Anything else only names the teams."""
        try:
            names = read_names(split_names(text))
        except Problem:
            return
        across = {*self._names[::2]}
        if len(names) == MOST_PLAYERS and across not in ({*names[::2]}, {*names[1::2]}):
            self._set("names", names)
            self.section = self.section or "names"

    def _open(self, heading: Heading) -> None:
        key, number, lang, rest = heading
        self.languages |= {lang} if lang else set()
        opening, key = key == "opening", "dealt" if key == "opening" else key
        self.section, self.awaited = key, not rest or rest.endswith(",")
        self.moves.start()
        self.listed = ""
        deal = self.deals[-1]
        if key == "dealt" and (rest.isdecimal() or (number is not None and not rest)):
            if deal.typed.plays or deal.cards or deal.hands:  # "Deal 2" only marks a new deal
                self._new_deal()
            return
        if key in _CARD_LISTS:
            if deal.typed.plays:
                deal = self._new_deal()
            elif key in deal.cards:
                raise Problem("records.heading-twice")
            deal.line = self.reader.line
            deal.cards[key] = []
            deal.opening |= opening
        elif key in ("hand", "hands"):
            self.next_hand = (1 if number is None else number) - 1
            self.section = "hands"
            if key == "hand" or number is not None:
                self._hand(rest)
                return
        if key not in ("moves", "hands") and number is not None and not rest:
            rest, self.awaited = str(number), False  # as in "Players 2"
        if key == "moves" and not self.chat and _ONLY_MOVES.fullmatch(rest):
            self.moves.line(rest, self._movers)
            self.moves.end_rows()
        elif rest and key == "moves":
            if message := read_message(rest, self._names):
                self.chat, (self.sender, rest) = True, message
            if not self._is_header(rest):
                self._plays(rest)
            self.moves.end_rows()
        elif rest:
            self._value(rest)

    def _continue(self, line: str) -> None:
        """A line with no heading."""
        text, section = line.strip(), self.section
        if section in ("rules", "points") and self._is_setting(text):
            self._value(text)
            return
        listing = self.awaited and section not in (*_CARD_LISTS, "moves", "hands")
        if not listing and self._is_header(line):
            return
        named, first = self._starts_with_name(text)
        if not listing and self._is_remark(text, first if named is not None else None):
            self._prose(text)
            return
        if named is not None and section == "hands" and self.awaited and not self.fresh:
            self.next_hand = named
            self._hand(first)
            return
        filling = self.awaited and section != "moves" and not self.deals[-1].cards.get(section)
        sent = self.fresh and not filling
        if not listing and (named is not None or sent or headings.round_label(text)):
            section = self.section = "moves"
        label, colon, _ = text.partition(":")
        if colon and len(label) < 40 and any(char.isalpha() for char in label):
            self._check_label(text, label)
        if section == "moves":
            self._plays(line)
            return
        line_number, deal = self.reader.line, self.deals[-1]
        carded = (
            section == "names"
            and lists_cards(text)
            and not (text.isalpha() and self.listed.upper() == self.listed)
        )
        if section == "names" and (not self.awaited or (carded and text != "vs")):
            stray = at_line(line_number, Problem("records.not-a-name", text=text))
            if len(shape(text)) > 1 and lists_cards(text):
                raise stray
            self.stray_name = self.stray_name or stray
        elif section in _CARD_LISTS and (not self.awaited or CALL in shape(text)):
            run_on = at_line(line_number, Problem("records.pile-or-moves", text=text))
            if CALL in shape(text):
                raise run_on
            deal.run_on = deal.run_on or run_on
        if section == "names" and self.listed:
            self.header.pop(section, None)
            text = re.sub(rf"(?i), ({VERSUS})(?:,|(?= ))", r" \1", f"{self.listed}, {text}")
            if re.fullmatch(f"(?i).*, {VERSUS}", text):
                self.listed = text
                return
        self._value(text)

    def _is_setting(self, text: str) -> bool:
        """Under `Rules` or `Points`, a colon may follow a rule or a group, as in `Glove: 150`."""
        plain_line = self._starts_with_name(text)[0] is None and not self.fresh
        return plain_line and (is_score_table(text) or bool(rules_named(text, False)))

    def _starts_with_name(self, text: str) -> tuple[int | None, str]:
        """The player who is named first on the line, and what follows the name."""
        match list(self._movers.split(text)):
            case [(_, before), (mover, after), *others] if mover and not words_of(before):
                if mover.name[1:].isdecimal() and not after.startswith(":"):
                    return None, text  # P2 may be a card
                return mover.player, text if others else after
        return None, text

    def _is_remark(self, text: str, named: str | None) -> bool:
        """Whether a line is a result, or small talk in a chat. `named` is what follows a name."""
        simple = plain(text)
        points = re.findall("[0-9]+", simple)  # a 10 on its own may be a card with no suit
        scored = (len(points) > 1 or (named and points != ["10"])) and len(simple) < 200
        if (scored and _RESULT.fullmatch(f"{simple} ")) or _WINS.search(simple):
            return set(shape(text)) == {OTHER}
        if not self.chat or headings.round_label(text):
            return False
        return (
            is_small_talk(text) if named is None else bool(words_of(named)) and is_small_talk(named)
        )

    def _check_label(self, text: str, label: str) -> None:
        """Before a colon there can be a player, a round or a move's number."""
        if self.section == "moves":
            if headings.round_label(text) or len(list(self._movers.split(f"{label}:"))) > 1:
                return
            if set(shape(label)) - {OTHER}:
                return
        near = get_close_matches(plain(label).strip(), SPELLINGS, 1, 0.8)
        if near and SPELLINGS[near[0]] not in headings.REMARKS:
            raise Problem("records.misspelt-heading", text=label, near=near[0].capitalize())
        if self.section and not MOVE_NUMBER.search(text):
            raise Problem("records.unknown-heading", text=label, section=self.section)

    def _is_header(self, line: str) -> bool:
        """Take a row of titles, which starts a table of moves and may give the players' names."""
        new = "names" not in self.header and not any(deal.typed.plays for deal in self.deals[:2])
        bare = self.section == "moves"
        if not (found := read_header(line, self._movers, new and not self.chat, bare)):
            return False
        table, names = found
        if names:
            self._set("names", read_names(names))
        self.section = "moves"
        self.moves.start(table)
        return True

    def _plays(self, line: str) -> None:
        if label := headings.round_label(line):
            self._comment(label.strip(" \t*_=:|-"))
            line = line[len(label) :]
        if self.sender:
            self.moves.name(self.sender, None, sent=self.sender != _NOBODY)
            self.sender = ""
        self.moves.line(line, self._movers)

    def _value(self, text: str) -> None:
        match key := self.section:
            case "dealt" | "pile" | "gone":
                deal = self.deals[-1]
                deal.cards.setdefault(key, []).extend(self._cards(text))
            case "hands":
                self._hands(text)
            case "version":
                headings.check_version(text)
            case "players":
                players, names = read_players(text)
                self._set("players", players)
                if names:
                    self._set("names", names)
            case "names":
                typed, self.listed = split_names(text), text.rstrip(" \t,;")
                listed = self.header.pop(key, ()) if len(typed) == 1 else ()  # one a heading
                if len(listed) >= MOST_PLAYERS:
                    raise Problem("bad-players", text=str(len(listed) + 1))
                self._set(key, read_names([*listed, *typed]))
            case "rules" | "target" | "points":
                chosen = read_rules(f"target {text}" if key == "target" else text)
                for name, _ in chosen.items() - self.rules.items():
                    if len(self.deals) > 1 or (name in self.rules and name != "target"):
                        raise Problem("records.changed-header")
                self.rules |= chosen
                rules_with(self.rules)
            case "seed":
                self._set(key, headings.read_number(text, "records.bad-number"))
            case "you":
                self._set(key, headings.read_number(text, "records.bad-number") - 1)
            case "bots":
                self._set(key, read_bots(text))
            case "opponents":
                if CARD in shape(text) or lists_cards(text):
                    raise Problem("records.cards-in-name", text=text)
                self._set(key, printable(text))

    def _set(self, key: str, value: Any) -> None:
        self.header_lines.setdefault(key, self.reader.line)
        if self.header.setdefault(key, value) != value:
            raise Problem("records.changed-header")

    def _cards(self, text: str) -> tuple[Card, ...]:
        empty = plain(text).strip(" ().,;") in ("empty", "none", "vide", "aucune", "rien")
        return () if empty else self.reader.cards(text)

    def _hands(self, text: str) -> None:
        """Hands between slashes, or one a line. Commas do too, unless they part the cards."""
        text = text.rstrip(" \t,;")
        hands = re.split(r"[/|;\t]", text)
        if len(hands) == 1 and text.count(",") + 1 == self.header.get("players"):
            hands = text.split(",")
        for hand in hands:
            self._hand(hand)

    def _hand(self, text: str) -> None:
        deal = self.deals[-1]
        if text.strip() != "?":
            hand = Hand(self.next_hand, self._cards(text), len(deal.typed.plays), self.reader.line)
            deal.hands.append(hand)
        self.next_hand += 1
