"""Explaining any attempted move."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from ..game import Card, Kind, Move, Outcome, Position, Refusal, Refused, markers
from . import refusals
from .explanation import Explanation, Item, Sentence
from .leftovers import left_on_pile
from .near_misses import near_misses
from .plays import collects, happened, jack_cleared
from .points import has_own_points, items, markers_kept
from .sections import SECTION_OF
from .stakes import stake, threat_sentences
from .voice import Voice


def explain(
    position: Position,
    move: str | Move,
    lang: str = "en",
    viewer: int | None = None,
    names: Sequence[str] | None = None,
) -> Explanation:
    """Explain a move, legal or not, to the seat `viewer`: by default, the mover."""
    view = position.view(viewer)
    return narrate(position.judge(move), lang, view.seat, view.hand, view.hand_sizes, names)


def narrate(
    facts: Outcome | Refusal,
    lang: str = "en",
    viewer: int | None = None,
    hand: tuple[Card, ...] | None = None,
    hand_sizes: Sequence[int] | None = None,
    names: Sequence[str] | None = None,
) -> Explanation:
    """Word a move's facts. With no viewer, as at a real table, everyone is named.

    `hand` is the viewer's (with no viewer, the mover's) and `hand_sizes` everyone's, before the
    move; `names` go by seat.
    """
    voice = Voice(lang, facts.seat, facts.before.players, viewer, names)
    holder = facts.seat if viewer is None else viewer
    again = partial(narrate, facts, viewer=viewer, hand=hand, hand_sizes=hand_sizes, names=names)
    if isinstance(facts, Refusal):
        refused = _refusal(voice, facts, hand if holder == facts.seat else None)
        return replace(refused, _reworded=again)

    told = list(happened(voice, facts))
    misses = list(near_misses(voice, facts))
    sentences = [sentence for sentence in told if sentence.role != "stake"]
    sentences += [miss.sentence for miss in misses]
    sentences += [sentence for sentence in told if sentence.role == "stake"]
    if facts.move.call:
        sentences.append(stake(voice, facts.after))
    if facts.move.call or facts.kind is Kind.CONTINUE:
        sentences += threat_sentences(voice, facts, holder, hand, hand_sizes)
        voice.named += facts.after.calls[-1].cards
    sentences += left_on_pile(voice, facts.after, facts.leftovers)
    if has_own_points(facts):
        voice.changes.append("points")
    lines = tuple(items(voice, facts)) if facts.points else ()
    if lines:
        sentences.append(markers_kept(voice, facts))
        voice.named += [card for line in lines for card in line.cards]

    rule = "house-rules" if jack_cleared(facts) else SECTION_OF[facts.kind]
    if facts.kind is Kind.DISCARD:
        rule = misses[0].section if misses else "completing" if facts.before.calls else rule
    title = voice.phrase("moves.title", kind="collect" if collects(facts) else facts.kind)
    return Explanation(
        legal=True,
        kind=facts.kind,
        points=facts.points,
        title=title,
        sentences=tuple(sentences),
        items=lines,
        markers=markers(facts) if lines else (),
        cards=tuple(dict.fromkeys(voice.named)),
        rule=rule,
        lang=voice.words.lang,
        text=_text(voice, title, sentences, lines),
        _reworded=again,
        changes=tuple(dict.fromkeys(voice.changes)),
    )


def _refusal(voice: Voice, refusal: Refusal, hand: tuple[Card, ...] | None) -> Explanation:
    """Explain a refusal. Without the mover's hand, even its title uses only public facts."""
    table, move = refusal.before, refusal.move
    told = refusal if hand is not None else table.refusal(move)
    kind = told.kind if told else None
    sentences = [refusals.refused(voice, table, move, kind)]
    if hand is not None:
        sentences += refusals.from_hand(voice, refusal, hand)
    elif told:
        sentences += refusals.from_table(voice, told)
    else:
        sentences.append(voice.say("why", "refusals.hidden"))

    rule = SECTION_OF[kind] if kind else "calling" if move.call else "turn"
    miscounted = kind is Refused.WRONG_GROUP and table.addable(move.card.rank)
    if miscounted or any(sentence.role == "near-miss" for sentence in sentences):
        rule = "adding"
    seen = hand is None and kind is Refused.NOT_IN_HAND
    title = voice.phrase("moves.title", kind="seen" if seen else kind or "refused")
    return Explanation(
        legal=False,
        kind=refusal.kind,
        points=0,
        title=title,
        sentences=tuple(sentences),
        items=(),
        markers=(),
        cards=tuple(dict.fromkeys(voice.named)),
        rule=rule,
        lang=voice.words.lang,
        text=_text(voice, title, sentences, ()),
        changes=tuple(voice.changes),
    )


def _text(voice: Voice, title: str, sentences: Iterable[Sentence], lines: Sequence[Item]) -> str:
    parts = [f"{title}."]
    for text, role, ruling in sentences:
        if role == "markers":
            scored = "; ".join(
                voice.phrase("moves.line", label=line.label, points=line.points) for line in lines
            )
            parts.append(voice.phrase("moves.lines", lines=scored))
        parts.append(voice.phrase("moves.ruling", text=text.removesuffix(".")) if ruling else text)
    return " ".join(parts)
