"""The card table and its cards, as blocks. The browser draws them and knows no rules."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any

from mitaine_tutor.explanation import Words, seat_names
from mitaine_tutor.explanation.seats import relation
from mitaine_tutor.game import (
    DECK,
    Card,
    Group,
    Marker,
    Move,
    Outcome,
    Position,
    Table,
    in_order,
    markers_of,
)

from .blocks import Block, one_of, panel, row, stack, text

# A hand face up, the number of its cards face down, or None when nobody knows.
Hand = tuple[Card, ...] | int | None
Play = Callable[[Move], object]


def arena(before: Sequence[Block | None], table: Block, after: Sequence[Block | None]) -> Block:
    """The table with its words beside it; on a phone, `before` is above and `after` below."""
    parts = (
        stack(*before, style="before"),
        stack(table, style="stage"),
        stack(*after, style="after"),
    )
    return {"type": "box", "style": "arena", "key": "arena", "children": list(parts)}


def position_table(
    words: Words, position: Position, seat: int = 0, *, face_up: bool = False, **more: Any
) -> Block:
    """A position as `seat` sees it, or with every hand face up. Takes `card_table`'s options."""
    hands: list[Hand] = [
        hand if face_up or holder == seat else len(hand)
        for holder, hand in enumerate(position.hands)
    ]
    return card_table(words, position.table, hands, seat, history=position.history, **more)


def card_table(
    words: Words,
    table: Table,
    hands: Sequence[Hand],
    seat: int = 0,
    *,
    names: Sequence[str] | None = None,
    history: Sequence[Outcome] = (),
    play: Play | None = None,
    calls: bool = True,
    lit: Iterable[Card] = (),
    totals: Sequence[int] | None = None,
    caption: str = "",
    prompt: str | None = None,
) -> Block:
    """The table, with `seat` at the bottom.

    `play` gets any move tried with that seat's cards, legal or not; if its hand is None, any
    unseen card can be tapped. `names` go by seat, and `totals` (the game's points) by side.
    """
    viewer = None if names else seat
    names = names or seat_names(words, table.players, seat)

    def who(at: int) -> dict[str, str]:
        return {"name": names[at], "who": relation(at, table.players, viewer)}

    own = hands[seat]
    offered = table.unseen if own is None else own if isinstance(own, tuple) else ()
    groups = tuple(Group) if calls else ()
    moves = {str(move): move for card in offered for move in _moves(card, groups)} if play else {}
    last = history[-1] if history else None
    playing = any(hand not in (0, ()) for hand in hands)
    if prompt is None:
        waiting = words("table.to-play", **who(table.turn)) if table.turn != seat else ""
        bound = table.standing is not None and table.standing.seat == seat
        invite = words("table.your-turn-or-call" if calls and not bound else "table.your-turn")
        prompt = invite if play else waiting if playing else ""

    def seated(at: int) -> Block:
        hand, side = hands[at], table.side(at)
        points = words("table.points", points=table.scores[side])
        return {
            "seat": at,
            "name": names[at],
            "turn": words("table.turn") if playing and at == table.turn else "",
            "points": points,
            "total": words("table.total", points=totals[side]) if totals else "",
            "cards": _codes(in_order(hand)) if isinstance(hand, tuple) else None,
            "backs": hand if isinstance(hand, int) else 0,
            "holds": words("table.holds", count=hand) if isinstance(hand, int) else "",
            # Partners keep one row of markers between them.
            "markers": marker_row(words, markers_of(side, history))
            if (at - seat) % table.players < len(table.scores)
            else None,
        }

    return {
        "type": "table",
        "key": "table",
        "label": words("table.label"),
        "caption": caption,
        "seats": [seated((seat + step) % table.players) for step in range(table.players)],
        "pile": _pile(words, table),
        "taken": _taken(words, last, who(last.seat)) if last and last.taken else None,
        "call": _standing_call(words, table, names),
        "lit": _codes(lit),
        "prompt": prompt,
        "hand": words("table.hand", name=names[seat]),
        "unseen": _codes(offered) if own is None else None,
        "callLabel": words("table.call"),
        "calls": [_call_button(words, group) for group in groups],
        "act": one_of("play", moves, play) if play else None,
    }


def card_row(cards: Iterable[Card], label: str, lit: Iterable[Card] = ()) -> Block:
    """Small cards to look at."""
    return {"type": "cards", "label": label, "cards": _codes(cards), "lit": _codes(lit)}


def cards_gone(words: Words, table: Table) -> Block | None:
    """The cards seen earlier in the deal, by rank, for counting."""
    label = words("table.gone", count=len(table.gone))
    ranks = groupby(in_order(table.gone), lambda card: card.rank)
    fans = [card_row(cards, words.rank(rank, 2)) | {"style": "packed"} for rank, cards in ranks]
    return panel(text(label, "quiet"), row(*fans)) if fans else None


def card_picker(
    label: str,
    then: Callable[[Card], object],
    *,
    key: str,
    offered: Iterable[Card] = DECK,
    chosen: Iterable[Card] | None = None,
) -> Block:
    """The whole deck as a grid, with the cards that are not `offered` crossed out."""
    cards = {str(card): card for card in offered}
    state = {"offered": list(cards), "chosen": None if chosen is None else _codes(chosen)}
    return {"type": "picker", "key": key, "label": label, "act": one_of(key, cards, then)} | state


def marker_row(words: Words, kept: Iterable[Marker], large: bool = False) -> Block | None:
    drawn = [
        {
            "card": str(marker.face) if marker.face else None,
            "index": words.index(marker.rank),
            "down": marker.down,
            "label": words(
                "table.marker",
                face=words.spoken(marker.face) if marker.face else words.rank(marker.rank),
                down=marker.down,
            ),
        }
        for marker in kept
    ]
    label = words("table.markers")
    return {"type": "markers", "label": label, "markers": drawn, "large": large} if drawn else None


def _codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def _moves(card: Card, groups: tuple[Group, ...]) -> list[Move]:
    return [Move(card, call) for call in (None, *groups)]


def _call_button(words: Words, group: Group) -> Block:
    name = words.group(group)
    return {
        "call": str(group),
        "label": name.capitalize(),
        "prompt": words("table.armed", group=group, name=name),
    }


def _pile(words: Words, table: Table) -> Block:
    marks = {card: "outranked" for call in table.calls for card in call.cards}
    marks.update(dict.fromkeys(table.standing.cards if table.standing else (), "called"))
    cards = [
        {"card": str(card), "mark": mark, "note": words(f"table.{mark}") if mark else ""}
        for card in table.pile
        for mark in [marks.get(card)]
    ]
    label = words("table.opening-pile" if table.opening else "table.pile", count=len(cards))
    return {"label": label, "cards": cards, "top": words("table.top")}


def _taken(words: Words, outcome: Outcome, taker: dict[str, str]) -> Block:
    label = words("table.taken", points=outcome.points, **taker)
    return {"label": label, "cards": _codes(outcome.taken)}


def _standing_call(words: Words, table: Table, names: Sequence[str]) -> Block | None:
    if not (call := table.standing):
        return None
    group = words.group(call.group, call.rank)
    stake = sum(line.points for line in table.stake)
    return {
        "icon": str(call.group),
        "title": words("table.standing", name=names[call.seat], group=group),
        "stake": words("table.stake", points=stake, owed=call.owed),
    }
