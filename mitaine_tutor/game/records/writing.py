"""Writing a record in its clean form."""

import re
from collections.abc import Iterable, Iterator

from .. import HOUSE_RULES, STANDARD, Card
from ..rule_codes import changes
from ..spelling import FRENCH_CALLS, SIGNS
from .headings import HEADINGS
from .house_rules import NAMES
from .record import VERSION, Deal, Play, Record, printable

MOVES_A_LINE = 12
_FRENCH_INDEX = {"J": "V", "Q": "D", "K": "R"}
_FRENCH_CALL = {group: word for word, group in FRENCH_CALLS.items()}


def write_record(record: Record, lang: str = "en") -> str:
    """A record as text. French has its own headings, and suit signs so that no C is misread."""
    return "".join(f"{line}\n" for line in _Writer(lang == "fr").lines(record))


class _Writer:
    def __init__(self, french: bool) -> None:
        self.french = french

    def in_language(self, spellings: tuple[str, ...]) -> str:
        """The English spelling, which comes first, or the French, which comes second."""
        return spellings[1] if self.french else spellings[0]

    def lines(self, record: Record) -> Iterator[str]:
        yield from (f"# {printable(note)}" for note in record.notes)
        changed = changes(record.rules)
        changed.pop("target", None)
        yield self.line("version", VERSION)
        yield self.line("players", record.players)
        if record.names:
            yield self.line("names", ", ".join(map(_quoted, record.names)))
        if chosen := [self.in_language(NAMES[name]) for name in changed if name in HOUSE_RULES]:
            yield self.line("rules", ", ".join(chosen))
        if scores := [name for name in changed if name not in HOUSE_RULES]:
            worths = (f"{self.in_language(NAMES[name])} {changed[name]}" for name in scores)
            yield self.line("points", ", ".join(worths))
        if record.rules.target != STANDARD.target:
            yield self.line("target", record.rules.target)
        if record.seed is not None:
            yield self.line("seed", record.seed)
        if record.you is not None:
            yield self.line("you", record.you + 1)
        if record.opponents:
            yield self.line("opponents", printable(record.opponents))
        if record.bots:
            bots = [f"{at} {printable(level)}" for at, level in enumerate(record.bots, 1) if level]
            yield self.line("bots", ", ".join(bots) or ("aucun" if self.french else "none"))
        for number, deal in enumerate(record.deals, 1):
            if len(record.deals) > 1:
                yield from ("", f"{'Donne' if self.french else 'Deal'} {number}")
            yield from self.deal(deal)

    def deal(self, deal: Deal) -> Iterator[str]:
        if deal.dealt:
            yield self.line("dealt", self.cards(deal.dealt))
        if deal.pile or not deal.dealt:
            yield self.line("pile", self.cards(deal.pile))
        if deal.gone:
            yield self.line("gone", self.cards(deal.gone))
        done = 0
        for hand in deal.hands:
            yield from self.moves(deal.plays[done : hand.at])
            yield self.line("hand", self.cards(hand.cards), f" {hand.player + 1}")
            done = hand.at
        yield from self.moves(deal.plays[done:])

    def moves(self, plays: tuple[Play, ...]) -> Iterator[str]:
        row: list[str] = []
        for number, play in enumerate(plays, 1):
            row.append(self.play(play))
            if play.comment or len(row) == MOVES_A_LINE or number == len(plays):
                comment = f"  # {printable(play.comment)}" if play.comment else ""
                yield self.line("moves", ", ".join(row) + comment)
                row = []

    def play(self, play: Play) -> str:
        parts = [self.cards([play.move.card])]
        if call := play.move.call:
            parts.append(_FRENCH_CALL[call] if self.french else str(call))
        if play.by is not None:
            parts.append(f"[{play.by + 1} {'hors tour' if self.french else 'out of turn'}]")
        if play.void:
            parts.append("[annonce nulle]" if self.french else "[void call]")
        if play.overrule:
            taker, points = play.overrule
            if taker is None:
                parts.append("[personne ne ramasse]" if self.french else "[nobody takes]")
            else:
                parts.append(f"[{taker + 1} {'ramasse' if self.french else 'takes'} {points}]")
        return " ".join(parts)

    def cards(self, cards: Iterable[Card]) -> str:
        if not self.french:
            return " ".join(map(str, cards))
        return " ".join(_FRENCH_INDEX.get(rank, rank) + SIGNS[suit] for rank, suit in cards)

    def line(self, key: str, value: object, number: str = "") -> str:
        colon = "\u00a0:" if self.french else ":"
        return f"{self.in_language(HEADINGS[key])}{number}{colon} {value}".rstrip()


def _quoted(name: str) -> str:
    name = printable(name)
    return name if re.fullmatch(r"\w[\w'’-]*", name) else '"' + name.replace('"', '""') + '"'
