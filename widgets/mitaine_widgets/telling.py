"""Explanations and the history of moves, as blocks."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from mitaine_tutor.explanation import Explanation, Words, explain
from mitaine_tutor.game import Move, Outcome, Position

from .blocks import Block, details, items, link, stack, text
from .table import marker_row


def explanation(words: Words, told: Explanation, speaker: str = "") -> Block:
    return {
        "type": "explanation",
        "title": told.title,
        "speaker": speaker,
        "tone": "refused" if not told.legal else "scored" if told.points else "",
        "points": f"+{told.points}" if told.points else "",
        "sentences": [
            {"text": said.text, "role": said.role, "ruling": said.ruling} for said in told.sentences
        ],
        "items": [[item.label, item.points] for item in told.items],
        "total": [words("table.sum"), told.points] if len(told.items) > 1 else None,
        "markers": marker_row(words, told.markers),
        "ruling": words("table.ruling"),
        "rule": link(words("table.rule"), f"rules/{told.rule}"),
    }


def status(words: Words, told: Sequence[Explanation], idle: str = "") -> Block:
    """The page's one `role="status"`: the latest move, with those just before it kept below."""
    latest = explanation(words, told[-1]) if told else text(idle, "quiet") if idle else None
    earlier = [explanation(words, _without(each, "stake", "threat")) for each in told[-2::-1]]
    return {
        "type": "status",
        "key": "status",
        "latest": latest,
        "earlier": stack(text(words("table.before"), "quiet"), *earlier) if earlier else None,
    }


def recent(
    words: Words,
    positions: Sequence[Position],
    viewer: int,
    refused: Move | None = None,
    names: Sequence[str] | None = None,
) -> list[Explanation]:
    """The moves since the viewer's last, that one included; or the move just refused."""
    if refused:
        return [explain(positions[-1], refused, words.lang, viewer, names)]
    told = []
    for before, after in reversed(list(pairwise(positions[-positions[-1].players - 1 :]))):
        told.append(explain(before, after.history[-1].move, words.lang, viewer, names))
        if before.turn == viewer:
            break
    return told[::-1]


def history(words: Words, outcomes: Sequence[Outcome], names: Sequence[str]) -> Block | None:
    moves = [
        text(
            words(
                "table.played",
                name=names[outcome.seat],
                move=outcome.move,
                taken=len(outcome.taken),
                points=outcome.points,
            )
        )
        for outcome in outcomes
    ]
    summary = words("table.history", count=len(moves))
    return details(summary, items(*moves, ordered=True), key="history") if moves else None


def without_threats(told: Explanation) -> Explanation:
    """For moves that lead up to a question: what could beat a call may be its answer."""
    return _without(told, "threat")


def _without(told: Explanation, *roles: str) -> Explanation:
    return replace(told, sentences=tuple(said for said in told.sentences if said.role not in roles))
