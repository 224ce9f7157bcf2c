"""The points of a move line by line, and the markers that show them."""

from collections.abc import Iterator

from ..game import STANDARD, Line, Marker, Outcome, Source, markers, pile_supplies
from .explanation import Item, Sentence
from .voice import Voice, capital


def items(voice: Voice, outcome: Outcome) -> Iterator[Item]:
    for line in outcome.lines:
        yield Item(capital(_label(voice, outcome, line)), line.points, line.cards)


def scored(voice: Voice, line: Line) -> str:
    """What a line scores for, in words: the Mitten of Kings, or the 10♦."""
    return voice.words.the_group(line.group, line.rank) if line.group else voice.cards(line.cards)


def has_own_points(outcome: Outcome) -> bool:
    """Whether what is scored, or put at stake by a call, is not by the standard score table."""
    ours, usual = outcome.before.rules.points, STANDARD.points
    return any(
        ours.of(line.group, line.rank) != usual.of(line.group, line.rank)
        if line.group
        else ours.ten_of_diamonds != usual.ten_of_diamonds
        for line in (outcome.after.stake if outcome.move.call else outcome.lines)
    )


def _label(voice: Voice, outcome: Outcome, line: Line) -> str:
    if line.group is None:
        return voice.words.cards(line.cards)
    own = line.caller is not None and outcome.before.side(line.caller) == outcome.side
    source = "collected" if own and line.source is Source.STOLEN else line.source
    name = voice.words.group(line.group, line.rank)
    return voice.phrase("moves.item", source=source, group=line.group, call=name)


def markers_kept(voice: Voice, outcome: Outcome) -> Sentence:
    kept = [_marker(voice, marker) for marker in markers(outcome)]
    short = not pile_supplies(outcome)
    return voice.say(
        "markers",
        "moves.markers-short" if short else "moves.markers",
        ruling=short,
        count=len(kept),
        markers=voice.words.join(kept),
    )


def _marker(voice: Voice, marker: Marker) -> str:
    face = voice.card(marker.face) if marker.face else voice.words.a_rank(marker.rank)
    return voice.phrase("moves.marker", card=face, down=marker.down)
