"""What a standing call is worth, and what could still beat it."""

from collections.abc import Iterator, Sequence

from ..game import Card, Group, Kind, Outcome, Table
from .explanation import Sentence
from .points import scored
from .threats import threats
from .voice import Voice

MOST_RANKS_NAMED = 2


def stake(voice: Voice, table: Table) -> Sentence:
    if not table.at_stake:
        return voice.say("stake", "moves.no-stake")
    lines = table.stake
    parts = [scored(voice, line) for line in lines]
    key = "moves.stake-of" if len(lines) > 1 else "moves.stake"
    return voice.say("stake", key, points=table.at_stake, parts=voice.words.join(parts))


def threat_sentences(
    voice: Voice,
    outcome: Outcome,
    seat: int,
    hand: Sequence[Card] | None,
    hand_sizes: Sequence[int] | None,
) -> Iterator[Sentence]:
    """Say what could beat the call. `hand` is `seat`'s and, like the sizes, before the move."""
    table, call = outcome.after, outcome.after.calls[-1]
    if hand is not None:
        hand = [card for card in hand if card != outcome.move.card]
    if hand_sizes:
        hand_sizes = list(hand_sizes)
        hand_sizes[outcome.seat] -= 1
    calls, snatch = threats(table, seat, hand, hand_sizes)
    # The caller's only rival knows their own hand: say that it holds an answer, but not which.
    sole_rival = table.players == 2 and seat != outcome.seat and hand is not None
    if snatch:
        key = "could-give" if snatch.kind is Kind.GIVEN_GLOVE else "could-double"
        yield voice.say(
            "threat",
            f"moves.{key}",
            card=voice.words.a_rank(call.rank),
            rank=f"r{call.rank}",
            fourth=voice.words.rank(call.rank),
            next="you" if seat == table.turn else "other",
            group=call.group,
        )
    if calls and sole_rival:
        yield voice.say("threat", "moves.you-could-outrank")
    elif calls:
        least, *larger = dict.fromkeys(group for group, _ in calls)
        ranks = [rank for group, rank in calls if group == least]
        higher = [_least(voice, least, ranks, call.group), *map(voice.words.a_group, larger)]
        yield voice.say("threat", "moves.could-outrank", calls=voice.words.join(higher, "or"))
    elif snatch:
        yield voice.say("threat", "moves.nothing-else")
    else:
        yield voice.say("threat", "moves.you-cannot-beat" if sole_rival else "moves.unbeatable")


def _least(voice: Voice, group: Group, ranks: list[str], standing: Group) -> str:
    """The least that outranks, in words: a Mitten of Aces or Jacks, a higher Mitten, a Glove."""
    if len(ranks) > MOST_RANKS_NAMED:
        if group is standing:
            return voice.phrase("moves.a-higher", group=group, name=voice.words.group(group))
        return voice.words.a_group(group)
    first = voice.words.a_group(group, ranks[0])
    if len(ranks) == 1:
        return first
    return voice.phrase(
        "moves.or-of", first=first, rank=f"r{ranks[1]}", ranks=voice.words.rank(ranks[1], 2)
    )
