"""Explaining any attempted move."""

from collections.abc import Sequence

from ..game import Card, Move, Outcome, Position, Refusal, markers
from .explanation import Explanation, Item, Sentence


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

    `hand` is the viewer's and `hand_sizes` everyone's, before the move; `names` go by seat.
    """
    said = Sentence(f"{facts.move}: {facts.kind}")
    if isinstance(facts, Refusal):
        return Explanation(
            False, facts.kind, 0, facts.kind, (said,), (), (), (), "", lang, said.text
        )
    items = tuple(Item(line.source, line.points, line.cards) for line in facts.lines)
    return Explanation(
        True,
        facts.kind,
        facts.points,
        facts.kind,
        (said,),
        items,
        markers(facts),
        (facts.move.card,),
        "",
        lang,
        said.text,
    )
