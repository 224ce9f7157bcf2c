"""Reading a record as people type it."""

import re
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any

from ..game import Card, Problem, Rules
from ..game.notation import Reader
from ..game.rules import count_sides
from ..game.spelling import plain
from . import headings
from .decoding import lines_of
from .headings import SPELLINGS, Heading
from .movers import Movers, movers_of
from .plays import MOVE_NUMBER, read_plays
from .record import Record, WrittenDeal, WrittenHand, WrittenPlay, at_line, printable, read_names

MOST_PLAYERS = 4
_CARD_LISTS = ("dealt", "pile", "gone")
_QUOTED_OR_COMMENT = re.compile(r'"[^"]*"|(#(?![0-9]{1,4}\b)|//)')


def read_record(source: str | bytes, lang: str = "en") -> Record:
    """Read a record, without judging its moves.

    Its headings say which language it is in; `lang` decides only if they do not.
    """
    draft = _Draft()
    lines = lines_of(source)
    try:
        for number, line in enumerate(lines, 1):
            draft.reader.line = number
            draft.read(line.strip())
        spoken = draft.languages or {lang}
        draft.reader.french |= "fr" in spoken
        draft.reader.settle()
        return draft.finish()
    except Problem as problem:
        raise at_line(draft.reader.line, problem) from None


@dataclass
class _DealDraft:
    line: int
    cards: dict[str, list[Card]] = field(default_factory=dict)
    hands: list[WrittenHand] = field(default_factory=list)
    plays: list[WrittenPlay] = field(default_factory=list)
    comments: dict[int, list[str]] = field(default_factory=dict)

    def finish(self) -> WrittenDeal:
        for at, comments in self.comments.items():
            self.plays[at] = replace(self.plays[at], comment=" ".join(comments))
        dealt, pile, gone = (tuple(self.cards.get(key, ())) for key in _CARD_LISTS)
        return WrittenDeal(dealt, pile, gone, tuple(self.hands), tuple(self.plays), self.line)


class _Draft:
    """A record, part read."""

    def __init__(self) -> None:
        self.reader = Reader()
        self.languages: set[str] = set()
        self.section = ""  # the heading that a line without one continues
        self.header: dict[str, Any] = {}
        self.header_lines: dict[str, int] = {}
        self.rules: dict[str, Any] = {}
        self.notes: list[str] = []
        self.deals = [_DealDraft(0)]
        self.next_hand = 0

    def read(self, line: str) -> None:
        mark = next((found for found in _QUOTED_OR_COMMENT.finditer(line) if found[1]), None)
        text = line[: mark.start()].rstrip() if mark else line
        heading = headings.read_heading(text) or self._heading_with_no_colon(text)
        if heading and heading.key == "note":
            self._comment(line)
            return
        if heading:
            self._open(heading)
        elif any(char.isalnum() or char in "?♣♦♥♠" for char in text):
            self._continue(text)
        if mark:
            self._comment(line[mark.end() :])

    def finish(self) -> Record:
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
        match self.deals:
            case [first, second] if not (first.cards or second.plays or second.hands):
                first.cards, first.line = second.cards, second.line  # the pile, written last
                self.deals.pop()
        deals = tuple(deal.finish() for deal in self.deals)
        rules = Rules(**self.rules)
        return Record(players, deals, rules, names, notes=tuple(self.notes), **self.header)

    @property
    def _movers(self) -> Movers:
        names = self.header.get("names", ())
        return movers_of(self.header.get("players", len(names)), names)

    def _heading_with_no_colon(self, text: str) -> Heading | None:
        """`Pile KC 10D` is a heading, but `Donne du dimanche` is a title."""
        word, _, rest = text[:20].partition(" ")
        if plain(word) not in SPELLINGS:
            return None
        rest = text[len(word) :]
        if not self.section:
            try:
                Reader().moves(rest.partition(",")[0])
            except Problem:
                return None
        return headings.read_heading(f"{word}:{rest}")

    def _comment(self, text: str) -> None:
        deal = self.deals[-1]
        if not (comment := printable(text)):
            return
        if deal.plays:
            deal.comments.setdefault(len(deal.plays) - 1, []).append(comment)
        else:
            self.notes.append(comment)

    def _open(self, heading: Heading) -> None:
        key, number, lang, rest = heading
        self.languages |= {lang} if lang else set()
        self.section = key
        deal = self.deals[-1]
        if key == "dealt" and (rest.isdecimal() or (number is not None and not rest)):
            if deal.plays or deal.cards or deal.hands:  # "Deal 2" only marks a new deal
                self.deals.append(_DealDraft(self.reader.line))
            return
        if key in _CARD_LISTS:
            if deal.plays:
                self.deals.append(deal := _DealDraft(self.reader.line))
            elif key in deal.cards:
                raise Problem("records.heading-twice")
            deal.line = self.reader.line
            deal.cards[key] = []
        elif key in ("hand", "hands"):
            self.next_hand = (1 if number is None else number) - 1
            self.section = "hands"
            if key == "hand" or number is not None:
                self._hand(rest)
                return
        elif key != "moves" and number is not None and not rest:
            rest = str(number)  # as in "Players 2"
        if rest:
            self._value(rest)

    def _continue(self, text: str) -> None:
        label, colon, _ = text.partition(":")
        named = colon and self.section == "moves" and self._movers.are_in(label + colon)
        if colon and not named and len(label) < 40 and any(char.isalpha() for char in label):
            near = get_close_matches(plain(label).strip(), SPELLINGS, 1, 0.8)
            if near and SPELLINGS[near[0]] != "note":
                raise Problem("records.misspelt-heading", text=label, near=near[0].capitalize())
            if self.section and not MOVE_NUMBER.search(text):
                raise Problem("records.unknown-heading", text=label, section=self.section)
        if self.section:
            self._value(text)
        else:
            self._comment(text)

    def _value(self, text: str) -> None:
        match key := self.section:
            case "moves":
                deal = self.deals[-1]
                read_plays(text, self.reader, self._movers, len(self.deals) - 1, deal.plays)
            case "dealt" | "pile" | "gone":
                deal = self.deals[-1]
                deal.cards.setdefault(key, []).extend(self._cards(text))
            case "hands":
                self._hands(text)
            case "version":
                headings.check_version(text)
            case "players":
                players, names = headings.read_players(text)
                self._set("players", players)
                if names:
                    self._set("names", names)
            case "names":
                typed = headings.split_names(text)
                listed = self.header.pop(key, ()) if len(typed) == 1 else ()  # one a line
                if len(listed) >= MOST_PLAYERS:
                    raise Problem("bad-players", text=str(len(listed) + 1))
                self._set(key, read_names([*listed, *typed]))
            case "rules" | "target":
                chosen = headings.read_rules(text if key == "rules" else f"target {text}")
                if len(self.deals) > 1 and chosen.items() - self.rules.items():
                    raise Problem("records.changed-header")
                self.rules |= chosen
                Rules(**self.rules)
            case "seed":
                self._set(key, headings.read_number(text, "records.bad-number"))
            case "you":
                self._set(key, headings.read_number(text, "records.bad-number") - 1)
            case "opponents":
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
            hand = WrittenHand(self.next_hand, self._cards(text), len(deal.plays), self.reader.line)
            deal.hands.append(hand)
        self.next_hand += 1
