"""The points for taking a pile, line by line."""

from collections.abc import Iterator, Sequence

from .cards import TEN_OF_DIAMONDS, Card, Group, of_rank
from .facts import Call, Kind, Line, Source
from .rules import TEN_OF_DIAMONDS_POINTS, Rules, group_points

_STANDING_CALL_AS = {
    Kind.COMPLETE: Source.OWN,
    Kind.STEAL: Source.OWN,
    Kind.GIVEN_GLOVE: Source.GIVEN,
    Kind.DOUBLE_MITTEN: Source.DOUBLE,
    Kind.DOUBLE_GLOVE: Source.DOUBLE,
}


def score(
    kind: Kind, pile: tuple[Card, ...], calls: Sequence[Call], dealt: Sequence[Card], rules: Rules
) -> tuple[Line, ...]:
    """The lines scored by a move of this kind, whose card is on top of the pile that it takes."""
    lines: list[Line] = []
    if kind is Kind.CLEAR_FOR_10:
        rank = pile[0].rank
        lines.append(Line(Source.CLEAR, group_points(Group.MITTEN, rank), Group.MITTEN, rank, pile))
    elif calls:
        lines.append(_called(calls[-1], _STANDING_CALL_AS[kind], pile[-1]))
    return (*lines, *_lying_on(pile, calls, dealt, rules))


def stake(
    pile: Sequence[Card], calls: Sequence[Call], dealt: Sequence[Card], rules: Rules
) -> tuple[Line, ...]:
    if not calls:
        return ()
    return (_called(calls[-1], Source.OWN), *_lying_on(pile, calls, dealt, rules))


def _called(call: Call, source: Source, *last: Card) -> Line:
    points = call.points * (2 if source is Source.DOUBLE else 1)
    return Line(source, points, call.group, call.rank, call.cards + last, call.seat)


def _lying_on(
    pile: Sequence[Card], calls: Sequence[Call], dealt: Sequence[Card], rules: Rules
) -> Iterator[Line]:
    """What the pile is worth to whoever takes it, by any means."""
    for call in calls[:-1]:
        yield _called(call, Source.STOLEN)
    if rules.opening_groups_score:
        added = {card for call in calls for card in call.added}
        for rank in dict.fromkeys(card.rank for card in dealt):
            cards = of_rank(dealt, rank)
            if len(cards) >= 2 and added.isdisjoint(cards):
                group = Group(len(cards))
                yield Line(Source.OPENING, group_points(group, rank), group, rank, cards)
    if TEN_OF_DIAMONDS in pile:
        ten = TEN_OF_DIAMONDS
        yield Line(Source.TEN_OF_DIAMONDS, TEN_OF_DIAMONDS_POINTS, None, ten.rank, (ten,))
