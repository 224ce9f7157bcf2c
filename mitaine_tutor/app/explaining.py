"""Explanations, as blocks."""

from collections.abc import Sequence
from dataclasses import replace

from ..explanation import Explanation, Words
from .blocks import Explained, Link, Para, Saying, Status
from .controls import stack
from .table import marker_row


def explanation(words: Words, told: Explanation) -> Explained:
    return Explained(
        title=told.title,
        tone="refused" if not told.legal else "scored" if told.points else "",
        points=f"+{told.points}" if told.points else "",
        sentences=[Saying(*said) for said in told.sentences],
        items=[(item.label, item.points) for item in told.items],
        total=(words("table.sum"), told.points) if len(told.items) > 1 else None,
        markers=marker_row(words, told.markers),
        ruling=words("table.ruling"),
        rule=Link(words("table.rule"), f"rules/{told.rule}"),
    )


def status(words: Words, told: Sequence[Explanation], idle: str = "") -> Status:
    """The page's one `role="status"`: the latest move, with those just before it kept below."""
    latest = explanation(words, told[-1]) if told else Para(idle, "quiet") if idle else None
    earlier = [explanation(words, without(each, "stake", "threat")) for each in told[-2::-1]]
    before = Para(words("table.before"), "quiet")
    return Status(latest, stack(before, *earlier) if earlier else None)


def without(told: Explanation, *roles: str) -> Explanation:
    sentences = tuple(said for said in told.sentences if said.role not in roles)
    return replace(told, sentences=sentences, markers=() if "markers" in roles else told.markers)
