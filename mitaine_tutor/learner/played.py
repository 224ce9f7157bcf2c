"""A record's deals as the coach needs them: with every hand, wherever the record settles it."""

import zlib
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice

from ..game import Card, Move, Position, Problem, in_order, spell
from ..game.dealing import count_rounds, hand_size, packets
from ..game.records import JudgedDeal, Record, Step, judge_record, read_record, write_record
from ..game.rules import side_of


@dataclass(frozen=True, eq=False)
class PlayedDeal:
    """A seed settles every hand. With real cards, a round does once all of it is entered."""

    record: Record
    judged: JudgedDeal

    @property
    def number(self) -> int:
        """From 0."""
        return self.judged.number

    @property
    def finished(self) -> bool:
        """No card will be added to it."""
        return self.judged.end.over or self.number + 1 < len(self.record.deals)

    @cached_property
    def rounds(self) -> dict[int, tuple[Position, ...]]:
        """The positions through each round that can be reviewed, by the ply of its first card."""
        steps, found = self.judged.steps, dict[int, tuple[Position, ...]]()
        size = self.record.players * hand_size(self.record.players)
        for first in range(0, len(steps) if self.judged.start.whole else 0, size):
            played = steps[first : first + size]
            if (len(played) == size or self.record.seed is not None) and all(map(_plain, played)):
                before = found.get(first - size)
                start = replace(self._dealt(played), history=before[-1].history if before else ())
                with suppress(Problem):  # a move that the hand, now known, did not allow
                    found[first] = start.through(step.play.move for step in played)
        return found

    @property
    def rounds_left_out(self) -> list[int]:
        """Those begun that cannot be reviewed, from 1."""
        size = self.record.players * hand_size(self.record.players)
        firsts = range(0, len(self.judged.steps), size)[: count_rounds(self.record.players)]
        return [number for number, first in enumerate(firsts, 1) if first not in self.rounds]

    @property
    def deck(self) -> tuple[Card, ...] | None:
        """One that deals each seat the cards that it played, if all of them were entered."""
        players, start, deck = self.record.players, self.judged.start, list[Card]()
        size = players * hand_size(players)
        for first in range(0, size * count_rounds(players), size):
            held: dict[int | None, list[Card]] = {seat: [] for seat in range(players)}
            for step in self.judged.steps[first : first + size]:
                held[step.before.table.turn].append(step.play.move.card)
            if not start.whole or any(len(hand) != size // players for hand in held.values()):
                return None
            # In order, or a hand would show the order in which it was played.
            dealt = {seat: iter(in_order(hand)) for seat, hand in held.items()}
            dealt[None] = iter(start.table.pile)
            for seat, count in packets(players, first_round=not first):
                deck += islice(dealt[seat], count)
        return tuple(deck)

    def seat_of(self, player: int) -> int:
        return self.judged.start.sheet.seat_of(player)

    def turns(self, player: int) -> dict[int, Position]:
        """What a player had before them at each turn, by ply."""
        return {
            ply: position
            for first, positions in self.rounds.items()
            for ply, position in enumerate(positions[:-1], first)
            if position.turn == self.seat_of(player)
        }

    def move(self, ply: int) -> Move:
        return self.judged.steps[ply].play.move

    def lead(self, player: int) -> int:
        """Their side's points less the others' average, in the rounds that can be reviewed."""
        side, lead = side_of(self.seat_of(player), self.record.players), 0.0
        for start, *_, end in self.rounds.values():
            won = [after - before for before, after in zip(start.scores, end.scores, strict=True)]
            lead += won[side] - (sum(won) - won[side]) / (len(won) - 1)
        return round(lead)

    @cached_property
    def digest(self) -> str:
        """It changes with any move or rule."""
        deals = (self.record.deals[self.number],)
        return _digest(write_record(Record(self.record.players, deals, self.record.rules)))

    @property
    def cards(self) -> str:
        """A digest of the first cards dealt, which a replay shares."""
        start = next(iter(self.rounds.values()))[0]
        return _digest(
            " / ".join(spell(in_order(each)) for each in (start.table.pile, *start.hands))
        )

    def _dealt(self, played: tuple[Step, ...]) -> Position:
        """A round before its first card. With real cards, the stock is in no true order."""
        before, players = played[0].before, self.record.players
        if self.record.seed is not None:
            return Position(before.table, tuple(hand or () for hand in before.hands), before.stock)
        cards = [step.play.move.card for step in played]
        hands = tuple(tuple(in_order(cards[seat::players])) for seat in range(players))
        stock = tuple(card for card in in_order(before.table.unseen) if card not in cards)
        return Position(before.table, hands, stock)


@lru_cache(maxsize=4)
def played_deals(text: str) -> list[PlayedDeal]:
    """The deals of a record, as far as its first fault."""
    record = read_record(text)
    return [PlayedDeal(record, judged) for judged in judge_record(record)]


def _plain(step: Step) -> bool:
    """Whether a card was played by the rules, and not by the table's own decision."""
    return not (step.play.overrule or step.play.void or step.out_of_turn)


def _digest(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"
