"""The points for taking a pile, line by line."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from .cards import TEN_OF_DIAMONDS, Card, Group, of_rank
from .facts import Call, Kind, Line, Source
from .rules import TEN_OF_DIAMONDS_POINTS, group_points

if TYPE_CHECKING:
    from .table import Table

_STANDING_CALL_AS = {
    Kind.COMPLETE: Source.OWN,
    Kind.STEAL: Source.OWN,
    Kind.GIVEN_GLOVE: Source.GIVEN,
    Kind.DOUBLE_MITTEN: Source.DOUBLE,
    Kind.DOUBLE_GLOVE: Source.DOUBLE,
}


def score(table: Table, kind: Kind, card: Card) -> tuple[Line, ...]:
    """The lines scored by `card` taking this table's pile in a move of this kind."""
    pile = (*table.pile, card)
    lines: list[Line] = []
    if kind is Kind.CLEAR_FOR_10:
        rank = pile[0].rank
        lines.append(Line(Source.CLEAR, group_points(Group.MITTEN, rank), Group.MITTEN, rank, pile))
    elif table.calls:
        lines.append(_called(table.calls[-1], _STANDING_CALL_AS[kind], card))
    return (*lines, *_lying_on(table, pile))


def stake(table: Table) -> tuple[Line, ...]:
    if not table.calls:
        return ()
    return (_called(table.calls[-1], Source.OWN), *_lying_on(table, table.pile))


def _called(call: Call, source: Source, *last: Card) -> Line:
    points = call.points * (2 if source is Source.DOUBLE else 1)
    return Line(source, points, call.group, call.rank, call.cards + last, call.seat)


def _lying_on(table: Table, pile: tuple[Card, ...]) -> Iterator[Line]:
    """What the pile is worth to whoever takes it, by any means."""
    for call in table.calls[:-1]:
        yield _called(call, Source.STOLEN)
    if table.rules.opening_groups_score:
        added = {card for call in table.calls for card in call.added}
        for rank in dict.fromkeys(card.rank for card in table.dealt):
            cards = of_rank(table.dealt, rank)
            if len(cards) >= 2 and added.isdisjoint(cards):
                group = Group(len(cards))
                yield Line(Source.OPENING, group_points(group, rank), group, rank, cards)
    if TEN_OF_DIAMONDS in pile:
        ten = TEN_OF_DIAMONDS
        yield Line(Source.TEN_OF_DIAMONDS, TEN_OF_DIAMONDS_POINTS, None, ten.rank, (ten,))
