"""Still pictures of positions and explanations, for a notebook's cells. They need no widget.

`make bundle` writes artwork.json from the browser's own cards.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from ..game import Card, Position, in_order
from .seats import seat_names
from .words import Words

_PAPER = "#fffefa"
_WIDTH, _HEIGHT, _GAP, _MARGIN, _LABEL = 55, 77, 6, 14, 22
_NARROWEST, _CARDS_A_ROW = 400, 13


@cache
def _artwork() -> Any:
    return json.loads(Path(__file__).with_name("artwork.json").read_bytes())


def _colour(name: str) -> str:
    return str(_artwork()["colours"][name])


def position_svg(position: Position, lang: str = "en") -> str:
    """The pile and every hand, face up. The standing call's cards have a gold edge."""
    words, table = Words(lang), position.table
    names = seat_names(words, table.players)
    call = table.standing
    rows = [(words("drawing.pile", count=len(table.pile)), table.pile, False)]
    for seat, hand in enumerate(position.hands):
        to_play = seat == table.turn and not position.over
        facts = {"name": names[seat], "points": table.scores[table.side(seat)]}
        label = words("drawing.to-play" if to_play else "drawing.seat", **facts)
        rows.append((label, in_order(hand), to_play))
    if call:
        group = words.group(call.group, call.rank)
        label = words("drawing.call", name=names[call.seat], group=group, points=table.at_stake)
        rows.insert(1, (label, (), True))
    if position.history and (left := position.history[-1].leftovers):
        label = words("drawing.leftovers", name=names[left.seat], points=left.points)
        rows[0] = (label, left.cards, False)

    parts, y = [], _MARGIN
    for label, cards, marked in rows:
        colour = _colour("gold") if marked else _PAPER
        parts.append(f'<text x="{_MARGIN}" y="{y + 13}" fill="{colour}">{escape(label)}</text>')
        y += _LABEL
        for first in range(0, len(cards), _CARDS_A_ROW):
            parts += _row(words, cards[first : first + _CARDS_A_ROW], y, call.cards if call else ())
            y += _HEIGHT + 2 * _GAP
    longest = min(max(len(cards) for _, cards, _ in rows), _CARDS_A_ROW)
    width = max(_NARROWEST, 2 * _MARGIN + longest * (_WIDTH + _GAP))
    size = f'width="{width}" height="{y + _GAP}"'
    spoken = " ".join(f"{label} {words.cards(cards)}".strip() + "." for label, cards, _ in rows)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img" font-family="sans-serif" '
        f'font-size="14" class="mitaine-picture"><title>{escape(spoken)}</title>'
        f'<style>{_artwork()["style"]}</style><rect {size} rx="12" fill="{_colour("felt")}"/>'
        f"{''.join(parts)}</svg>"
    )


def explanation_html(
    words: Words,
    title: str,
    text: str,
    *,
    legal: bool,
    points: int,
    items: Iterable[tuple[str, int]],
    cards: Iterable[Card],
) -> str:
    """A move's name and the cards that it names, above its text and its points line by line."""
    edge = _colour("wool" if not legal else "gold" if points else "felt")
    title = f"{title} +{points}" if points else title
    lines = "".join(f"<li>{escape(label)} = {worth}</li>" for label, worth in items)
    faces = "".join(
        f'<span style="display:inline-block;margin:2px;padding:6px;border:1px solid #999;'
        f'border-radius:4px;background:{_PAPER};color:{_ink(card)}">{words.card(card)}</span>'
        for card in cards
    )
    return (
        f'<div lang="{words.lang}" style="border-left:5px solid {edge};padding:4px 12px;'
        f'max-width:42em"><p><strong>{escape(title)}</strong></p><p>{faces}</p>'
        f"<p>{escape(text)}</p>{f'<ul>{lines}</ul>' if lines else ''}</div>"
    )


def _row(words: Words, cards: Sequence[Card], y: int, lit: Sequence[Card]) -> Iterable[str]:
    for at, card in enumerate(cards):
        edge = f' stroke="{_colour("gold")}" stroke-width="6"' if card in lit else ""
        size = f'width="{_WIDTH}" height="{_HEIGHT}"'
        face = _artwork()["faces"][str(card)].format(index=words.index(card.rank))
        yield (
            f'<svg x="{_MARGIN + at * (_WIDTH + _GAP)}" y="{y}" {size} overflow="visible">'
            f'<rect {size} rx="5" fill="{_PAPER}"{edge}/>{face}</svg>'
        )


def _ink(card: Card) -> str:
    return _colour("wool") if card.suit in "DH" else "black"
