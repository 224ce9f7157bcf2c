"""Known misconceptions about which moves are allowed."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ..game import DECK, Card, Group, Move, Refused, Table, of_rank
from .misconceptions import Misconception, habits

Held = tuple[Card, ...]
Allowed = Callable[[Table, Held], list[Move]]


def _owes(table: Table) -> bool:
    return table.standing is not None and table.standing.seat == table.turn


def _may_call(table: Table, group: Group, card: Card) -> bool:
    return table.outranks(group, card.rank) and not table.partner_calling


def _plain(table: Table, hand: Held) -> list[Move]:
    return [move for move in table.legal_moves(hand) if not move.call]


def _aces_over_jacks(table: Table, hand: Held) -> list[Move]:
    return replace(table, rules=replace(table.rules, ace_high=True)).legal_moves(hand)


def _must_call(table: Table, hand: Held) -> list[Move]:
    moves = table.legal_moves(hand)
    called = {move.card for move in moves if move.call}
    return [move for move in moves if move.call or move.card not in called]


def _any_call(table: Table, hand: Held) -> list[Move]:
    refusals = (table.refusal(Move(card, group), hand) for card in hand for group in Group)
    low = [refusal.move for refusal in refusals if refusal and refusal.kind is Refused.TOO_LOW]
    return table.legal_moves(hand) + low


def _adds_a_called_card(table: Table, hand: Held) -> list[Move]:
    calls = [] if _owes(table) else replace(table, calls=()).legal_moves(hand)
    high = [move for move in calls if move.call and _may_call(table, move.call, move.card)]
    return _plain(table, hand) + high


def _caller_is_free(table: Table, hand: Held) -> list[Move]:
    calls = tuple(call._replace(seat=(table.turn + 1) % table.players) for call in table.calls)
    return (replace(table, calls=calls) if _owes(table) else table).legal_moves(hand)


def _rank_before_size(table: Table, hand: Held) -> list[Move]:
    call, order = table.standing, table.rules.ranks.index
    return [
        move
        for move in _any_call(table, hand)
        if not (move.call and call) or order(move.card.rank) > order(call.rank)
    ]


def _smaller_call(table: Table, hand: Held) -> list[Move]:
    moves = table.legal_moves(hand)
    return moves + [
        Move(card, group)
        for card, call in moves
        for group in Group
        if call and group < call and table.outranks(group, card.rank)
    ]


def _forgot_top_card(table: Table, hand: Held) -> list[Move]:
    cover = next(card for card in DECK if not of_rank(hand, card.rank))
    return replace(table, pile=(*table.pile, cover)).legal_moves(hand)


def _forgot_opening_pair(table: Table, hand: Held) -> list[Move]:
    return replace(table, opening=False).legal_moves(hand)


def _one_card_call(table: Table, hand: Held) -> list[Move]:
    alone = [card for card in hand if len(of_rank(hand, card.rank)) == 1 and not _owes(table)]
    calls = [
        Move(card, Group(len(added) + 1)) for card in alone if (added := table.addable(card.rank))
    ]
    high = [move for move in calls if move.call and _may_call(table, move.call, move.card)]
    return table.legal_moves(hand) + high


def _still_owes(table: Table, hand: Held) -> list[Move]:
    own = [call for call in table.calls if call.seat == table.turn]
    owed = of_rank(hand, own[-1].rank) if own else ()
    return [Move(card) for card in owed] or table.legal_moves(hand)


def _spares_partner(table: Table, hand: Held) -> list[Move]:
    call = table.standing
    ours = call is not None and table.side(call.seat) == table.side(table.turn)
    return _plain(table, hand) if ours else table.legal_moves(hand)


MISCALLS: dict[Misconception, Allowed] = {
    Misconception("aces-over-jacks", "jack-groups"): _aces_over_jacks,
    Misconception("must-call", "complete"): _must_call,
    Misconception("one-card-call", "add"): _one_card_call,
    Misconception("caller-is-free", "calling"): _caller_is_free,
    Misconception("smaller-call", "calling"): _smaller_call,
    Misconception("any-call", "steal"): _any_call,
    Misconception("rank-before-size", "steal"): _rank_before_size,
    Misconception("still-owes", "steal"): _still_owes,
    Misconception("forgot-top-card", "add"): _forgot_top_card,
    Misconception("forgot-opening-pair", "add"): _forgot_opening_pair,
    Misconception("adds-a-called-card", "add"): _adds_a_called_card,
    Misconception("spares-partner", "partners"): _spares_partner,
}


def miscalls(table: Table, hand: Held) -> Iterator[tuple[Misconception, list[Move]]]:
    """The moves that each misconception allows."""
    for misconception, allowed in MISCALLS.items():
        yield misconception, allowed(table, hand)
    for habit, believed in habits(table.rules):
        yield habit, replace(table, rules=believed).legal_moves(hand)
