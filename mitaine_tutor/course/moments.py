"""Any moment of a deal, as the cards and the first moves of a step."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from ..game import (
    JACK,
    TEN_OF_DIAMONDS,
    Card,
    Move,
    Position,
    Problem,
    Rules,
    Table,
    in_order,
    of_rank,
    spell,
)
from ..game.dealing import hand_size
from ..game.deduction import still_held
from ..game.records import JudgedDeal
from ..game.rule_codes import read_rules, write_rules
from ..store.codec import at_most, matching

MOST_HELD, MOST_FIRST = 13, 48
Hands = Sequence[tuple[Card, ...]]
Spelt = Annotated[str, matching("[0-9A-Za-z ]{0,170}")]


@dataclass(frozen=True)
class Moment:
    """The arguments of `Position.setup`, and the moves that lead from there to the learner's."""

    hands: Annotated[tuple[Spelt, ...], at_most(4)]
    pile: Spelt = ""
    gone: Spelt = ""
    opening: bool = False
    first: Annotated[tuple[Spelt, ...], at_most(MOST_FIRST)] = ()
    code: Annotated[str, read_rules] = "0"  # of its rules

    @property
    def rules(self) -> Rules:
        return read_rules(self.code)

    def line(self) -> tuple[Position, ...]:
        """As it is laid out, then after each first move. What cannot be is a Problem."""
        laid_out = Position.setup(self.hands, self.pile, self.gone, self.opening, self.rules)
        if len(laid_out.hands[0]) > MOST_HELD:
            raise Problem("made.damaged")
        return laid_out.through(self.first)


def moment_of(position: Position) -> Moment | None:
    """None if there is no choice to make, or no step could show it."""
    past = [(each.before, each.move) for each in position.history]
    return _moment(position.table, position.hands, past)


def moment_in(deal: JudgedDeal, at: int) -> tuple[Moment | None, bool]:
    """The moment after so many cards of a record, and whether any cards had to be filled in."""
    now = deal.steps[at - 1].after if at else deal.start
    if now.over:
        return None, False
    hands, filled = _hands(deal, at)
    past = [(step.before.table, step.play.move) for step in deal.steps[:at]]
    return _moment(now.table, hands, past), filled


def _moment(table: Table, hands: Hands, past: Sequence[tuple[Table, Move]]) -> Moment | None:
    """A step cannot state a call, so it starts before the pile's first, and plays up to now."""
    count = len(table.pile) - table.calls[0].at if table.calls else 0
    replayed = past[len(past) - count :]
    start, held = replayed[0][0] if replayed else table, [list(hand) for hand in hands]
    for before, move in replayed:
        held[before.turn].append(move.card)
    moment = Moment(
        tuple(spell(in_order(hand)) for hand in held[start.turn :] + held[: start.turn]),
        spell(start.pile),
        spell(in_order(start.gone)),
        start.opening,
        tuple(str(move) for _, move in replayed),
        write_rules(table.rules),
    )
    try:
        now = moment.line()[-1]
    except Problem:
        return None
    # A table may have overruled a card, or let one be played out of turn.
    same = _public(now.table) == _public(table) and {*now.hands[now.turn]} == {*hands[table.turn]}
    return moment if same and now.legal_moves()[1:] else None


def _public(table: Table) -> object:
    calls = [((e.seat - table.turn) % table.players, e.group, e.cards) for e in table.calls]
    return table.pile, calls


def _hands(deal: JudgedDeal, at: int) -> tuple[Hands, bool]:
    """What each seat held: as far as the record tells, and then cards that change the least."""
    now = deal.steps[at - 1].after if at else deal.start
    table, players = now.table, now.table.players
    most = now.hand_sizes or (hand_size(players),) * players
    held = [dict.fromkeys(hand or ()) for hand in now.hands]
    played: Counter[tuple[int, str]] = Counter()
    called = Counter(still_held(table))  # by seat and rank
    for step in deal.steps[at : at + sum(most)]:
        seat, card = step.before.table.turn, step.play.move.card
        for each, hand in enumerate(step.before.hands):
            if now.hands[each] is None and len(held[each]) < most[each]:
                held[each] |= dict.fromkeys(hand or ((card,) if each == seat else ()))
        played[seat, card.rank] += 1
        called |= Counter({e: n + played[e] for e, n in still_held(step.after.table).items()})

    # A card that is played in a later round was not held now, so it is the last to be chosen.
    later = {step.play.move.card for step in deal.steps[at:]}
    spare = sorted(
        (e for e in table.unseen if not any(e in h for h in held)), key=later.__contains__
    )
    count = len(spare)
    for (seat, rank), owed in called.items():
        for card in of_rank(spare, rank)[: max(owed - len(of_rank(held[seat], rank)), 0)]:
            held[seat][card] = None
            spare.remove(card)
    sizes = now.hand_sizes or [
        max(2, *map(len, held)) if hand is None else len(hand) for hand in now.hands
    ]
    for seat in sorted(range(players), key=lambda seat: seat != table.turn):
        while spare and len(held[seat]) < sizes[seat]:
            busy = {JACK, *(card.rank for card in (*held[seat], *table.pile[-1:], *table.dealt))}
            named = {call.rank for call in table.calls}
            card = min(spare, key=lambda e: (e.rank in named, e.rank in busy, e == TEN_OF_DIAMONDS))
            held[seat][card] = None
            spare.remove(card)
    return [tuple(hand) for hand in held], len(spare) < count
