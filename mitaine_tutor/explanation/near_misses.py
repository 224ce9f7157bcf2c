"""Why a move is not what it looks like."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..game import JACK, Call, Group, Kind, Outcome, of_rank
from .explanation import Sentence
from .voice import Voice


class NearMiss(NamedTuple):
    sentence: Sentence
    section: str  # of the rulebook


def near_misses(voice: Voice, outcome: Outcome) -> Iterator[NearMiss]:
    """Each thing that the move looks like and is not, the most telling first."""
    table = outcome.before
    if table.standing:
        if outcome.kind in (Kind.DISCARD, Kind.CONTINUE):
            yield from _under_call(voice, outcome, table.standing)
    elif outcome.move.call:
        yield from _with_call(voice, outcome)
    elif outcome.kind is Kind.DISCARD:
        yield from _no_take(voice, outcome)
    elif outcome.kind in (Kind.MATCH, Kind.SWEEP):
        yield from _no_group(voice, outcome)


def _miss(voice: Voice, section: str, name: str, /, **facts: Any) -> NearMiss:
    return NearMiss(voice.say("near-miss", f"misses.{name}", **facts), section)


def _under_call(voice: Voice, outcome: Outcome, call: Call) -> Iterator[NearMiss]:
    table, rank = outcome.before, outcome.move.card.rank
    if outcome.kind is Kind.DISCARD:
        own = [old for old in table.calls if old.seat == outcome.seat and old.rank == rank]
        if own:
            beaten = voice.words.the_group(own[0].group, rank)
            yield _miss(
                voice, "stealing", "outranked", ruling=True, call=beaten, group=own[0].group
            )
        elif rank == call.rank and call.group is not Group.SOCK:
            if call.added:
                yield _miss(voice, "given-glove", "given-late", ruling=True)
            else:
                name = "double-not-empty" if call.at else "double-late"
                yield _miss(voice, "doubles", name, ruling=True, group=call.group)
    if rank == JACK:
        yield _miss(voice, "completing", "jack-under-call")
    elif rank == table.pile[-1].rank:
        yield _miss(voice, "completing", "match-under-call", top=voice.card(table.pile[-1]))


def _with_call(voice: Voice, outcome: Outcome) -> Iterator[NearMiss]:
    """What the same card would have taken, played with no call."""
    plain = outcome.before.resolve(outcome.move._replace(call=None))
    if plain.taken:
        yield _miss(voice, "calling", f"call-no-{plain.kind}", ruling=True)


def _no_take(voice: Voice, outcome: Outcome) -> Iterator[NearMiss]:
    rank = outcome.move.card.rank
    if rank == JACK:
        yield _miss(voice, "sweep", "jack-on-empty", ruling=True)
    elif buried := of_rank(outcome.before.pile, rank):
        yield _miss(voice, "match", "buried", card=voice.card(buried[-1]))


def _no_group(voice: Voice, outcome: Outcome) -> Iterator[NearMiss]:
    pile = outcome.before.pile
    if pile[-1].rank == outcome.move.card.rank:
        yield _miss(voice, "clear-for-10", "not-alone", count=len(pile))
    elif len(pile) == 1:
        voice.changes.append("jack_clears_for_10")
        yield _miss(voice, "clear-for-10", "jack-on-lone", top=voice.card(pile[0]))
    scored = {line.rank for line in outcome.lines if line.group}
    lying = Counter(card.rank for card in pile if card.rank not in scored)
    for rank, count in lying.most_common(1):
        if count >= Group.MITTEN:
            cards = voice.cards(of_rank(pile, rank))
            if len(of_rank(outcome.before.dealt, rank)) >= Group.MITTEN:
                voice.changes.append("opening_groups_score")
            yield _miss(voice, "match", "lying-group", ruling=True, cards=cards)
