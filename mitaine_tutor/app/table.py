"""The card table and its cards, as blocks. The browser draws them and knows no rules."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any

from ..explanation import Words, seat_names
from ..explanation.seats import in_sentence, relation
from ..game import (
    TEN_OF_DIAMONDS,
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
from .blocks import (
    Action,
    Block,
    CallButton,
    Chair,
    Felt,
    Gone,
    LaidMarker,
    LoneHand,
    LonePile,
    Markers,
    Pile,
    PileCard,
    Standing,
    Taken,
)  # fmt: skip
from .controls import one_of
from .hearing import Announcer

# A hand face up, the number of its cards face down, or None when nobody knows.
Holding = tuple[Card, ...] | int | None


def codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def position_table(
    words: Words, position: Position, seat: int = 0, *, face_up: bool = False, **more: Any
) -> Felt:
    """A position as `seat` sees it, or with every hand face up. Takes `card_table`'s options."""
    hands = [hand if face_up or at == seat else len(hand) for at, hand in enumerate(position.hands)]
    return card_table(words, position.table, hands, seat, history=position.history, **more)


def card_table(
    words: Words,
    table: Table,
    hands: Sequence[Holding],
    seat: int = 0,
    *,
    names: Sequence[str] | None = None,
    history: Sequence[Outcome] = (),
    play: Callable[[Move], object] | None = None,
    calls: bool = True,
    lit: Iterable[Card] = (),
    scores: bool = True,
    totals: Sequence[int] | None = None,
    caption: str = "",
    prompt: str | None = None,
    posed: Sequence[Outcome] = (),
) -> Felt:
    """The table, with `seat` at the bottom.

    `play` gets any move tried with that seat's cards, legal or not; if its hand is None, any
    card can be tapped. `names` go by seat, and `totals` (the game's points) by side.
    Moves that are `posed` are only heard, and the last has not yet done what it does.
    """
    usual = seat_names(words, table.players, seat)
    names = names or usual
    viewer = seat if names[seat] == usual[seat] else None
    own, playing = hands[seat], any(hand not in (0, ()) for hand in hands)
    groups = tuple(Group) if calls else ()
    tappable = table.unseen + table.pile + table.gone if own is None else own
    moves = [Move(card, call) for card in _cards(tappable) for call in (None, *groups) if play]
    likely = [move for move in moves if not (move.call and table.refusal(move, _cards(own)))]

    def who(at: int) -> dict[str, str]:
        return {"name": in_sentence(words, names[at]), "who": relation(at, table.players, viewer)}

    def chair(at: int) -> Chair:
        hand, side = hands[at], table.side(at)
        # Partners keep one row of markers between them.
        keeps = scores and (at - seat) % table.players < len(table.scores)
        return Chair(
            seat=at,
            name=names[at],
            turn=words("table.turn") if playing and at == table.turn else "",
            points=words("table.points", points=table.scores[side]) if scores else "",
            total=words("table.total", points=totals[side]) if totals else "",
            cards=codes(in_order(hand)) if isinstance(hand, tuple) else None,
            backs=hand if isinstance(hand, int) else 0,
            holds=words("table.holds", count=hand) if isinstance(hand, int) else "",
            markers=marker_row(words, markers_of(side, history)) if keeps else None,
        )

    if prompt is None:
        waiting = words("table.to-play", **who(table.turn)) if table.turn != seat else ""
        bound = table.standing is not None and table.standing.seat == seat
        invite = words("table.your-turn-or-call" if calls and not bound else "table.your-turn")
        prompt = invite if play else waiting if playing else ""
    taken = standing = None
    if history and (last := history[-1]).taken:
        key = "table.taken" if scores else "practice.taken"
        label = words(key, points=last.points, **who(last.seat))
        lines = [
            (str(line.group or words.card(line.cards[0])), line.points)
            for line in last.lines
            if scores and line.points
        ]
        taken = Taken(label, codes(last.taken), last.side == table.side(seat), lines)
    elif history and (left := history[-1].leftovers):
        lines = [(words.card(TEN_OF_DIAMONDS), left.points)] if scores and left.points else []
        points = left.points if scores else "hidden"
        label = words("table.leftovers", name=names[left.seat], points=points)
        taken = Taken(label, codes(left.cards), left.side == table.side(seat), lines)
    if call := table.standing:
        stake = words("table.stake", points=table.at_stake, owed=call.owed) if scores else ""
        standing = Standing(str(call.group), standing_call(words, table, names), stake)
    announcer = Announcer(words, seat, names, scores)
    return Felt(
        label=words("table.label"),
        caption=caption,
        seats=[chair((seat + step) % table.players) for step in range(table.players)],
        pile=_pile(words, table),
        taken=taken,
        call=standing,
        lit=codes(lit),
        prompt=prompt,
        hand=words("table.hand", name=names[seat], who=relation(seat, table.players, viewer)),
        unseen=codes(table.unseen) if own is None else None,
        callLabel=words("table.call"),
        calls=[_call_button(words, group) for group in groups],
        act=play and one_of("play", {str(move): move for move in moves}, play, [*map(str, likely)]),
        heard=announcer.heard(table, hands, totals, posed or history, bool(posed)),
    )


def lone_hand(
    words: Words,
    label: str,
    cards: Sequence[str],
    lit: Sequence[str],
    calls: bool,
    act: Action | None,
) -> LoneHand:
    buttons = [_call_button(words, group) for group in Group if calls]
    return LoneHand(label, cards, lit, words("table.call"), buttons, act)


def lone_pile(words: Words, cards: tuple[Card, ...], lit: Sequence[str]) -> LonePile:
    return LonePile(_pile(words, Table.start(2, cards)), lit)


def standing_call(words: Words, table: Table, names: Sequence[str]) -> str:
    call = table.calls[-1]
    return words("table.standing", name=names[call.seat], group=words.group(call.group, call.rank))


def cards_gone(words: Words, table: Table) -> Block | None:
    """The cards seen earlier in the deal, by rank, for counting."""
    ranks = [codes(cards) for _, cards in groupby(in_order(table.gone), lambda card: card.rank)]
    return Gone(words("table.gone", count=len(table.gone)), ranks) if ranks else None


def marker_row(words: Words, kept: Iterable[Marker], large: bool = False) -> Markers | None:
    laid = [
        LaidMarker(str(each.face) if each.face else None, words.index(each.rank), each.down, label)
        for each in kept
        for face in [words.spoken(each.face) if each.face else words.rank(each.rank)]
        for label in [words("table.marker", face=face, down=each.down)]
    ]
    return Markers(words("table.markers"), laid, large) if laid else None


def _cards(hand: Holding) -> tuple[Card, ...]:
    return hand if isinstance(hand, tuple) else ()


def _call_button(words: Words, group: Group) -> CallButton:
    name = words.group(group)
    return CallButton(str(group), name.capitalize(), words("table.armed", group=group, name=name))


def _pile(words: Words, table: Table) -> Pile:
    marks = {card: "outranked" for call in table.calls for card in call.cards}
    marks.update(dict.fromkeys(table.standing.cards if table.standing else (), "called"))
    cards = [
        PileCard(str(card), marks.get(card), words(f"table.{marks[card]}") if card in marks else "")
        for card in table.pile
    ]
    label = words(
        "table.opening-pile" if cards and table.dealt == table.pile else "table.pile",
        count=len(cards),
    )
    return Pile(label, cards, words("table.top"))
