"""Why a move is refused, and what would be allowed."""

from collections.abc import Iterator

from ..game import Card, Group, Move, Refusal, Refused, Table, in_order, of_rank
from .explanation import Sentence
from .plays import compare
from .voice import Voice


def refused(voice: Voice, table: Table, move: Move, kind: Refused | None) -> Sentence:
    card = voice.card(move.card)
    if move.call and kind not in (Refused.NOT_IN_HAND, None):
        call = voice.words.a_group(move.call, move.card.rank)
        return voice.say("what", "refusals.cannot-call", call=call)
    return voice.say("what", "refusals.cannot-play", card=card, call=move.call or "none")


def from_hand(voice: Voice, refusal: Refusal, hand: tuple[Card, ...]) -> Iterator[Sentence]:
    """The reason and the way on, for somebody who sees the mover's hand."""
    table, move = refusal.before, refusal.move
    held = in_order(of_rank(hand, move.card.rank))
    match refusal.kind:
        case Refused.NOT_IN_HAND:
            yield voice.say("why", "refusals.not-held")
        case Refused.NOTHING_TO_CALL:
            yield voice.say("why", "refusals.only-one", card=voice.cards(held))
            if added := table.addable(move.card.rank):
                yield voice.say("near-miss", "refusals.add-needs-two", cards=voice.cards(added))
        case Refused.WRONG_GROUP:
            yield from _miscounted(voice, table, move, held)
        case _:
            yield _against_call(voice, refusal)
    yield _allowed(voice, refusal, hand)


def from_table(voice: Voice, refusal: Refusal) -> Iterator[Sentence]:
    """The reason and the way on, from public facts alone: any possible call is believed."""
    table, move = refusal.before, refusal.move
    rank, call = move.card.rank, table.standing
    match refusal.kind:
        case Refused.NOT_IN_HAND:
            yield voice.say(
                "why", "refusals.on-pile" if move.card in table.pile else "refusals.seen"
            )
        case Refused.WRONG_GROUP:
            added = table.addable(rank)
            if move.call and move.call - len(added) < Group.MITTEN:
                cards = voice.cards(added)
                yield voice.say("why", "refusals.too-few", ruling=True, cards=cards)
            else:
                count = len(of_rank(table.unseen, rank))
                yield voice.say("why", "refusals.too-many", count=count)
        case _:
            yield _against_call(voice, refusal)
    if call and call.seat == table.turn:
        yield voice.say("allowed", "refusals.play-rank", card=voice.words.a_rank(call.rank))
    elif refusal.kind is Refused.NOT_IN_HAND:
        yield voice.say("allowed", "refusals.play-unseen")
    else:
        believed = [group for group in Group if not table.refusal(Move(move.card, group))]
        calls = [(group, rank) for group in believed]
        yield _plain_or_call(voice, "play-or-true-call", move.card, calls)


def _against_call(voice: Voice, refusal: Refusal) -> Sentence:
    table, move = refusal.before, refusal.move
    call = table.calls[-1]
    standing = voice.words.the_group(call.group, call.rank)
    if refusal.kind is Refused.MUST_CONTINUE or not move.call:
        card = voice.words.a_rank(call.rank)
        return voice.say("why", "refusals.must-continue", call=standing, card=card)
    if refusal.kind is Refused.PARTNER_CALLING:
        voice.changes.append("partner_cannot_outrank")
        return voice.say("why", "refusals.partner-calling", call=standing)
    if (move.call, move.card.rank) == (call.group, call.rank):
        return voice.say("why", "refusals.equal", call=standing)
    reason = compare(voice, table.rules, (call.group, call.rank), (move.call, move.card.rank))
    return voice.say("why", "refusals.too-low", call=standing, reason=reason.text)


def _miscounted(
    voice: Voice, table: Table, move: Move, held: tuple[Card, ...]
) -> Iterator[Sentence]:
    rank = move.card.rank
    added = table.addable(rank)
    group = Group(len(held) + len(added))
    yield voice.say(
        "why",
        "refusals.exact-with-added" if added else "refusals.exact",
        ruling=True,
        held=voice.cards(held),
        added=voice.cards(added),
        call=voice.words.a_group(group),
    )
    lying = [card for card in of_rank(table.pile, rank) if card not in added]
    if lying and move.call and move.call > group:
        called = any(call.rank == rank for call in table.calls)
        key = "refusals.add-called" if called else "refusals.add-buried"
        yield voice.say("near-miss", key, card=voice.card(lying[-1]))


def _allowed(voice: Voice, refusal: Refusal, hand: tuple[Card, ...]) -> Sentence:
    moves = refusal.before.legal_moves(in_order(hand))
    if not moves:
        return voice.say("allowed", "refusals.no-cards")
    if refusal.kind in (Refused.NOT_IN_HAND, Refused.MUST_CONTINUE):
        cards = voice.cards((move.card for move in moves if not move.call), "or")
        again = refusal.kind is Refused.MUST_CONTINUE and refusal.move.call
        return voice.say(
            "allowed", "refusals.play-plain" if again else "refusals.play", cards=cards
        )
    calls = dict.fromkeys((move.call, move.card.rank) for move in moves if move.call)
    return _plain_or_call(voice, "play-or-call", refusal.move.card, list(calls))


def _plain_or_call(voice: Voice, name: str, card: Card, calls: list[tuple[Group, str]]) -> Sentence:
    return voice.say(
        "allowed",
        f"refusals.{name}" if calls else "refusals.play-plain",
        cards=voice.card(card),
        calls=voice.words.join((voice.words.a_group(*call) for call in calls), "or"),
    )
