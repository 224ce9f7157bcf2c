"""A record, part read."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ... import Card, Problem
from ...notation import Reader
from ..record import Hand, at_line, printable
from .movers import Movers, movers_of
from .plays import PlayReader
from .turns import TypedPlays

CARD_LISTS = ("dealt", "pile", "gone")  # the headings that lay out a deal


@dataclass
class DealDraft:
    line: int
    cards: dict[str, list[Card]] = field(default_factory=dict)  # by heading
    hands: list[Hand] = field(default_factory=list)
    typed: TypedPlays = field(default_factory=TypedPlays)
    called_opening: bool = False  # its heading said "opening pile", which may be any pile
    unheaded_cards: Problem | None = None  # under a list of cards; a fault if no moves follow


@dataclass
class Chat:
    """Where the reading is in a pasted conversation."""

    begun: bool = False
    senders: set[str] = field(default_factory=set)
    sender: str = ""  # of the latest message, until its moves come
    unread: bool = False  # whether nothing of that message has been read yet


class Remark(NamedTuple):
    """Words that are kept as a comment, though no # says so."""

    line: int
    text: str
    deal: int
    played: int  # how many of that deal's moves are above it

    @property
    def before_play(self) -> bool:
        return self.deal == self.played == 0


class Draft:
    """All that the lines so far have said."""

    def __init__(self) -> None:
        self.cards = Reader(one_is_ace=True)
        self.moves = PlayReader(self.cards)
        self.chat = Chat()
        self.version: int | None = None  # if a line gives it
        self.languages: set[str] = set()
        self.section = ""  # the heading that a line without one continues
        self.value_is_below = False  # whether that heading's value is on the lines under it
        self.header: dict[str, Any] = {}
        self.header_lines: dict[str, int] = {}
        self.rules: dict[str, int] = {}  # by the fields of `Rules` and `Points`
        self.deals = [DealDraft(0, typed=self.moves.typed)]
        self.notes: list[str] = []
        self.remarks: list[Remark] = []
        self.headings: set[str] = set()  # those met so far that hold for a whole game
        self.late_headings: list[tuple[Remark, bool]] = []  # after moves; and whether met before
        self.first_deal_number = 1
        self.next_hand = 0  # the player whose hand comes next
        self.typed_names = ""  # so far, in a list that may go on over several lines
        self.names_are_in_rows = False  # as under a Player column, with no `Names` line
        self.teams: list[str] = []  # given one a line
        self.stray_name: Problem | None = None  # a fault, unless a count of players bears it out

    @property
    def line(self) -> int:
        """The number of the line being read."""
        return self.cards.line

    @property
    def deal(self) -> DealDraft:
        return self.deals[-1]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.header.get("names", ()))

    @property
    def movers(self) -> Movers:
        return movers_of(self.header.get("players", len(self.names)), self.names)

    @property
    def play_has_begun(self) -> bool:
        return len(self.deals) > 1 or bool(self.deal.typed.plays)

    def start_deal(self) -> None:
        self.deals.append(DealDraft(self.line))
        self.moves.typed = self.deal.typed

    def set(self, key: str, value: Any) -> None:
        """Give a heading its value, which holds for the whole record."""
        self.header_lines.setdefault(key, self.line)
        if self.header.setdefault(key, value) != value:
            raise Problem("records.changed-header")

    def comment(self, text: str) -> None:
        """Keep words with the move before them, or else among the record's notes."""
        if not (comment := printable(text)):
            return
        if self.deal.typed.plays:
            self.moves.comment(comment)
        else:
            self.notes.append(comment)

    def remark(self, text: str) -> None:
        """Note words to be checked once the whole record is known."""
        self.remarks.append(self.here(text))

    def here(self, text: str) -> Remark:
        """A text, with the place that the reading has reached."""
        return Remark(self.line, text.strip(), len(self.deals) - 1, len(self.deal.typed.plays))

    def deal_follows(self, remark: Remark) -> bool:
        """Whether a deal starts below a remark, or has no move above it."""
        return remark.deal + (1 if remark.played else 0) < len(self.deals)

    def moves_follow(self, remark: Remark) -> bool:
        """Whether the remark's own deal has moves below it."""
        return remark.deal < len(self.deals) and remark.played < len(
            self.deals[remark.deal].typed.plays
        )

    def deal_starting_at(self, remark: Remark) -> int | None:
        """The deal that a remark stands at the head of, if it does."""
        if remark.played == 0:
            return min(remark.deal, len(self.deals) - 1)
        return (
            remark.deal + 1 if self.deal_follows(remark) and not self.moves_follow(remark) else None
        )

    def fault_here(self, problem: Problem) -> Problem:
        """A problem with this line's number, to be raised later."""
        return at_line(self.line, problem)
