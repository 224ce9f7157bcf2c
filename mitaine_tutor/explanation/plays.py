"""What a legal move did, and the rule that makes it so."""

from collections.abc import Iterator

from ..game import JACK, STANDARD, TEN_OF_DIAMONDS, Call, Group, Kind, Outcome, Rules, Source
from .explanation import Sentence
from .points import scored
from .voice import Voice

_ACE_HIGH = Rules(ace_high=True)


def happened(voice: Voice, outcome: Outcome) -> Iterator[Sentence]:
    if outcome.kind is Kind.DISCARD:
        yield _discard(voice, outcome)
    elif outcome.move.call:
        yield from _call(voice, outcome)
    elif outcome.kind is Kind.CONTINUE:
        call = outcome.after.calls[-1]
        yield voice.say(
            "what",
            "moves.continue",
            card=voice.card(outcome.move.card),
            call=voice.words.the_group(call.group, call.rank),
        )
        yield _owed(voice, call)
    else:
        standing = outcome.before.standing
        yield from _take_call(voice, outcome, standing) if standing else _take(voice, outcome)
        yield from _extras(voice, outcome)
    if outcome.move.card == TEN_OF_DIAMONDS and outcome.kind is Kind.DISCARD:
        points = outcome.before.rules.points.ten_of_diamonds
        if points and not outcome.leftovers and outcome.after.unseen:
            if points != STANDARD.points.ten_of_diamonds:
                voice.changes.append("points")
            yield voice.say("stake", "moves.ten-of-diamonds", points=points)


def collects(outcome: Outcome) -> bool:
    """Whether a steal's earlier calls were all the taker's own side's."""
    table = outcome.before
    own = all(table.side(call.seat) == outcome.side for call in table.calls)
    return outcome.kind is Kind.STEAL and own


def jack_cleared(outcome: Outcome) -> bool:
    """Whether only the house rule made this a clear for 10."""
    return outcome.kind is Kind.CLEAR_FOR_10 and outcome.taken[0].rank != outcome.move.card.rank


def compare(
    voice: Voice, rules: Rules, high: tuple[Group, str], low: tuple[Group, str]
) -> Sentence:
    """Why one call is above another."""
    words = voice.words
    if high[0] != low[0]:
        return voice.say(
            "why",
            "moves.larger-group",
            high=words.a_group(high[0]),
            low=words.a_group(low[0]),
        )
    disputed = any(each.height(*high) < each.height(*low) for each in (STANDARD, _ACE_HIGH))
    if disputed:
        voice.changes.append("ace_high")
    key = "moves.ace-high" if disputed and rules.ace_high else "moves.higher-rank"
    return voice.say(
        "why",
        key,
        group=high[0],
        high=words.rank(high[1], 2),
        low=words.rank(low[1], 2),
    )


def _discard(voice: Voice, outcome: Outcome) -> Sentence:
    table, card = outcome.before, voice.card(outcome.move.card)
    if not table.pile:
        return voice.say("what", "moves.lead", card=card)
    if table.standing:
        return voice.say("what", "moves.discard-under-call", card=card)
    return voice.say("what", "moves.discard", card=card, top=voice.card(table.pile[-1]))


def _call(voice: Voice, outcome: Outcome) -> Iterator[Sentence]:
    table, call = outcome.before, outcome.after.calls[-1]
    beaten = table.standing
    yield voice.say(
        "what",
        "moves.outrank" if beaten else "moves.call",
        card=voice.card(outcome.move.card),
        call=voice.words.a_group(call.group, call.rank),
    )
    if call.added:
        on_top = table.pile[-len(call.added) :] == call.added
        yield voice.say(
            "why",
            "moves.added" if on_top else "moves.added-opening",
            ruling=bool(beaten) or len(call.added) > 1,
            cards=voice.cards(call.added),
            count=len(call.added),
            under="call" if beaten else "nothing",
        )
    if beaten:
        yield compare(voice, table.rules, (call.group, call.rank), (beaten.group, beaten.rank))
        partners = table.side(beaten.seat) == outcome.side
        if partners:
            voice.changes.append("partner_cannot_outrank")
        yield voice.say(
            "why",
            "moves.released",
            ruling=True,
            call=voice.words.the_group(beaten.group, beaten.rank),
            by="partner" if partners else "rival",
        )
    yield _owed(voice, call, "stake" if beaten else "why")


def _owed(voice: Voice, call: Call, role: str = "why") -> Sentence:
    return voice.say(role, "moves.owed", count=call.owed, card=voice.words.a_rank(call.rank))


def _take(voice: Voice, outcome: Outcome) -> Iterator[Sentence]:
    """Tell of a pile taken with no call on it."""
    card, points = voice.card(outcome.move.card), outcome.points
    if outcome.kind is Kind.SWEEP:
        yield voice.say("what", "moves.sweep", card=card, points=points)
        yield voice.say("why", "moves.sweep-why")
        return
    top = voice.card(outcome.before.pile[-1])
    if jack_cleared(outcome):
        yield voice.say("what", "moves.take", card=card, points=points)
        yield voice.say("why", "moves.jack-clears-why", top=top)
        voice.changes.append("jack_clears_for_10")
    else:
        yield voice.say("what", "moves.match", card=card, top=top, points=points)
        yield voice.say(
            "why", "moves.match-why" if outcome.kind is Kind.MATCH else "moves.clear-why"
        )
    if outcome.kind is Kind.CLEAR_FOR_10 and (mitten := outcome.lines[0]).points:
        if mitten.rank == JACK:
            yield voice.say("why", "moves.clear-jacks", ruling=True, points=mitten.points)
        elif mitten.points != STANDARD.points.mitten:
            yield voice.say("why", "moves.clear-pays", points=mitten.points)


def _take_call(voice: Voice, outcome: Outcome, call: Call) -> Iterator[Sentence]:
    """Tell of a pile taken by completing the standing call, or from under its caller."""
    card, points = voice.card(outcome.move.card), outcome.points
    group = voice.words.the_group(call.group, call.rank)
    earlier = len(outcome.before.calls) - 1
    if call.seat == outcome.seat:
        stolen = outcome.kind is Kind.STEAL and not collects(outcome)
        key = "moves.steal" if stolen else "moves.complete"
        yield voice.say("what", key, card=card, call=group, points=points)
        why = "steal-why" if stolen else "collect-why" if earlier else "complete-why"
        yield voice.say("why", f"moves.{why}", count=earlier)
        return
    yield voice.say("what", "moves.take", card=card, points=points)
    if outcome.kind is Kind.GIVEN_GLOVE:
        yield voice.say("why", "moves.given-why", call=group, added=voice.cards(call.added))
        if earlier:
            yield voice.say("why", "moves.given-earlier", count=earlier)
    else:
        yield voice.say("why", "moves.double-why", call=group, group=call.group)


def _extras(voice: Voice, outcome: Outcome) -> Iterator[Sentence]:
    """Tell of the points that come with the pile, however it is taken."""
    sources = {line.source for line in outcome.lines}
    if Source.OPENING in sources:
        three = any(
            line.source is Source.OPENING and line.group is Group.GLOVE for line in outcome.lines
        )
        yield voice.say("why", "moves.opening-groups")
        voice.changes.append("opening_groups_score")
        if three:
            yield voice.say("why", "moves.opening-glove", ruling=True)
    if worthless := [scored(voice, line) for line in outcome.lines if not line.points]:
        what = voice.words.join(worthless)
        yield voice.say("why", "moves.worth-nothing", what=what, count=len(worthless))
    for line in (line for line in outcome.lines if line.points):
        if line.source is Source.TEN_OF_DIAMONDS and Source.DOUBLE in sources:
            twice = outcome.before.rules.ten_of_diamonds_doubles
            key = "moves.ten-doubled" if twice else "moves.ten-not-doubled"
            yield voice.say("why", key, ruling=not twice, points=line.points)
            voice.changes.append("ten_of_diamonds_doubles")
        elif line.source is Source.TEN_OF_DIAMONDS:
            yield voice.say("why", "moves.ten-of-diamonds", points=line.points)
