"""Themes: predicates on the engine's facts about the moves that a puzzle turns on."""

from collections.abc import Callable, Sequence

from ..game import JACK, TEN_OF_DIAMONDS, Call, Kind, Outcome, Source

Facts = Sequence[Outcome]


def _any(holds: Callable[[Outcome], object]) -> Callable[[Facts], bool]:
    return lambda facts: any(map(holds, facts))


def _kind(kind: Kind) -> Callable[[Facts], bool]:
    return _any(lambda outcome: outcome.kind is kind)


def _calls(outcome: Outcome) -> tuple[Call, ...]:
    """The call that the move makes, or those that it scores."""
    if outcome.move.call:
        return outcome.after.calls[-1:]
    return outcome.before.calls if outcome.taken else ()


def _steals_several(outcome: Outcome) -> bool:
    return sum(line.source is Source.STOLEN for line in outcome.lines) > 1


def _jack_group(outcome: Outcome) -> bool:
    return JACK in [line.rank for line in outcome.lines] + [call.rank for call in _calls(outcome)]


def _opening_pair(outcome: Outcome) -> bool:
    dealt = set(outcome.before.dealt)
    return any(len(dealt.intersection(call.added)) == 2 for call in _calls(outcome))


def is_trap(outcome: Outcome) -> bool:
    """A move that looks like points, and scores none."""
    rank, before = outcome.move.card.rank, outcome.before
    if outcome.kind is Kind.DISCARD and before.standing:
        return rank in (JACK, before.standing.rank, before.pile[-1].rank)
    lone_card = outcome.kind is Kind.SWEEP and len(before.pile) == 1
    return (lone_card or outcome.kind is Kind.MATCH) and not outcome.lines


def _trap(facts: Facts) -> bool:
    return any(map(is_trap, facts)) and not any(outcome.lines for outcome in facts)


def _calling(facts: Facts) -> bool:
    """Whether the puzzle is about calls themselves, not what they score."""
    return bool(facts) and all(move.move.call or move.kind is Kind.CONTINUE for move in facts)


# In the order that the course teaches them, which is the order that the mix brings them in.
THEMES: dict[str, Callable[[Facts], bool]] = {
    "clear-for-10": _kind(Kind.CLEAR_FOR_10),
    "match": _kind(Kind.MATCH),
    "complete": _kind(Kind.COMPLETE),
    "calling": _calling,
    "sweep": _kind(Kind.SWEEP),
    "outrank": _kind(Kind.OUTRANK),
    "steal": _kind(Kind.STEAL),
    "double-mitten": _kind(Kind.DOUBLE_MITTEN),
    "double-glove": _kind(Kind.DOUBLE_GLOVE),
    "jack-groups": _any(_jack_group),
    "ten-of-diamonds": _any(lambda move: TEN_OF_DIAMONDS in move.taken),
    "traps": _trap,
    "add": _any(lambda move: any(call.added for call in _calls(move))),
    "given-glove": _kind(Kind.GIVEN_GLOVE),
    "opening-pair": _any(_opening_pair),
    "multiple-steals": _any(_steals_several),
    "three-players": _any(lambda move: move.before.players == 3),
    "partners": _any(lambda move: move.before.players == 4),
}


def themes_of(facts: Facts) -> tuple[str, ...]:
    return tuple(name for name, holds in THEMES.items() if holds(facts))
