"""The points for taking a pile, line by line."""

from collections.abc import Iterator, Sequence

from .cards import TEN_OF_DIAMONDS, Card, Group, of_rank
from .facts import Call, Kind, Line, Source
from .rules import Rules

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
        mitten = rules.points.of(Group.MITTEN, pile[0].rank)
        lines.append(Line(Source.CLEAR, mitten, Group.MITTEN, pile[0].rank, pile))
    elif calls:
        lines.append(_called(calls[-1], _STANDING_CALL_AS[kind], rules, pile[-1]))
    doubled = rules.ten_of_diamonds_doubles and _STANDING_CALL_AS.get(kind) is Source.DOUBLE
    return (*lines, *_groups(calls, dealt, rules), *diamond(pile, rules, doubled))


def stake(
    pile: Sequence[Card], calls: Sequence[Call], dealt: Sequence[Card], rules: Rules
) -> tuple[Line, ...]:
    if not calls:
        return ()
    own = _called(calls[-1], Source.OWN, rules)
    return (own, *_groups(calls, dealt, rules), *diamond(pile, rules))


def diamond(pile: Sequence[Card], rules: Rules, doubled: bool = False) -> Iterator[Line]:
    if (ten := TEN_OF_DIAMONDS) in pile:
        points = rules.points.ten_of_diamonds * (2 if doubled else 1)
        yield Line(Source.TEN_OF_DIAMONDS, points, None, ten.rank, (ten,))


def _called(call: Call, source: Source, rules: Rules, *last: Card) -> Line:
    points = rules.points.of(call.group, call.rank) * (2 if source is Source.DOUBLE else 1)
    return Line(source, points, call.group, call.rank, call.cards + last, call.seat)


def _groups(calls: Sequence[Call], dealt: Sequence[Card], rules: Rules) -> Iterator[Line]:
    """The groups that score for whoever takes the pile, by any means."""
    for call in calls[:-1]:
        yield _called(call, Source.STOLEN, rules)
    if rules.opening_groups_score:
        added = {card for call in calls for card in call.added}
        for rank in dict.fromkeys(card.rank for card in dealt):
            cards = of_rank(dealt, rank)
            if len(cards) >= 2 and added.isdisjoint(cards):
                group = Group(len(cards))
                yield Line(Source.OPENING, rules.points.of(group, rank), group, rank, cards)
