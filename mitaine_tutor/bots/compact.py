"""A fast copy of the rules for search, in integers and plain tuples.

Suits are dropped, but for the 10 of diamonds. Tests hold it to the engine, move for move.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

from ..game import JACK, RANKS, TEN_OF_DIAMONDS, Card, Group, Move, Rules, Table, View, of_rank
from ..game.rules import side_of

# A face is a rank's index in RANKS, or DIAMOND for the 10 of diamonds.
TENS, JACKS, DIAMOND = RANKS.index("10"), RANKS.index(JACK), len(RANKS)
RANK_OF = (*range(len(RANKS)), TENS)
NO_CARD = NO_PRIZE = NOBODY = -1
HOLDS_DIAMOND = 1 << DIAMOND

# Cards have four bits a rank: three count its cards, and the fourth marks the 10 of diamonds.
PackedCards = int
UNIT = (*(1 << 4 * rank for rank in range(len(RANKS))), 9 << 4 * TENS)

# The face played, and how many of its rank the hand holds if it is played with a call, else 0.
PackedMove = tuple[int, int]

# A standing call and a pile are plain tuples, since search makes millions and a NamedTuple is
# several times slower to make. Unpack one whole, or read a field by its name: `call[STAKE]`.
Standing = tuple[int, int, int, int, int, int, int]
CALLER: Final = 0
WANTED: Final = 1  # the rank called
HEIGHT: Final = 2  # what another call must beat
OWED: Final = 3  # cards that the caller has still to play
STAKE: Final = 4  # the points of all the calls on the pile
PRIZE: Final = 5  # for a double or a given Glove by the next player, which may be 0; or NO_PRIZE
CALLED: Final = 6  # a mask of the ranks called on the pile

Pile = tuple[int, int, bool, int, int, Standing | None, int]
TOP: Final = 0  # the top card's rank
RUN: Final = 1  # how many of that rank lie together on top
LONE: Final = 2  # whether the pile is one card
POT: Final = 3  # the points that any taker scores
MARKS: Final = 4  # a mask of the opening pile's pairs, and of the 10 of diamonds
STANDING: Final = 5
TAKER: Final = 6  # the side that would get the leftovers, or NOBODY
EMPTY: Pile = (NO_CARD, 0, False, 0, 0, None, NOBODY)


class House(NamedTuple):
    """The number of players and the house rules, ready for look-up."""

    players: int
    heights: tuple[tuple[int, ...], ...]  # by rank, then by size of group
    above: tuple[PackedCards, ...]  # by rank, one card of each higher rank
    points: tuple[tuple[int, ...], ...]  # by rank, then by size of group
    diamond: int  # its points
    emptied: tuple[Pile, ...]  # by the seat that has taken the pile
    barred: int  # how far round the table sits a caller whom one may not outrank; 0 for none
    jack_clears: bool
    opening_scores: bool
    diamond_doubles: bool


@lru_cache(maxsize=16)
def house_of(players: int, rules: Rules) -> House:
    places = [rules.ranks.index(rank) for rank in RANKS]
    heights = tuple(tuple(16 * size + place for size in range(5)) for place in places)
    above = tuple(
        sum(UNIT[rank] for rank, other in enumerate(places) if other > place) for place in places
    )
    takers = [side_of(seat, players) for seat in range(players)]
    return House(
        players,
        heights,
        above,
        points=tuple((0, 0, *(rules.points.of(group, rank) for group in Group)) for rank in RANKS),
        diamond=rules.points.ten_of_diamonds,
        emptied=tuple(
            _empty(side) if rules.last_taker_gets_leftovers else EMPTY for side in takers
        ),
        barred=2 if players == 4 and rules.partner_cannot_outrank else 0,
        jack_clears=rules.jack_clears_for_10,
        opening_scores=rules.opening_groups_score,
        diamond_doubles=rules.ten_of_diamonds_doubles,
    )


def _empty(taker: int) -> Pile:
    return (*EMPTY[:TAKER], taker)


def face_of(card: Card) -> int:
    return DIAMOND if card == TEN_OF_DIAMONDS else RANKS.index(card.rank)


def hand_of(cards: Iterable[Card]) -> PackedCards:
    return sum(UNIT[face_of(card)] for card in cards)


def play_of(move: Move, hand: PackedCards) -> PackedMove:
    face = face_of(move.card)
    return face, hand >> 4 * RANK_OF[face] & 7 if move.call else 0


def move_of(play: PackedMove, view: View) -> Move:
    """The engine's move for a play: of several suits, the first."""
    hand = hand_of(view.hand)
    return min(move for move in view.legal_moves() if play_of(move, hand) == play)


def pile_of(table: Table) -> Pile:
    house = house_of(table.players, table.rules)
    taker = NOBODY if table.last_taker is None else table.side(table.last_taker)
    if not table.pile:
        return _empty(taker)
    top = table.pile[-1].rank
    run = next((n for n, card in enumerate(table.pile[::-1]) if card.rank != top), len(table.pile))
    pot = marks = called = 0
    for call in table.calls:
        called |= 1 << RANKS.index(call.rank)
    for rank, name in enumerate(RANKS):
        dealt = len(of_rank(table.dealt, name))
        if dealt >= 2 and not called >> rank & 1:
            marks |= 1 << rank
            pot += house.points[rank][dealt] * house.opening_scores
    if TEN_OF_DIAMONDS in table.pile:
        pot, marks = pot + house.diamond, marks | HOLDS_DIAMOND
    standing = _standing_of(table, called, house)
    return RANKS.index(top), run, len(table.pile) == 1, pot, marks, standing, taker


def _standing_of(table: Table, called: int, house: House) -> Standing | None:
    if not (call := table.standing):
        return None
    rank, stake = RANKS.index(call.rank), sum(each.points for each in table.calls)
    prize = NO_PRIZE
    if table.just_called:
        prize = _prize(call.at == 0, len(call.added), call.group, stake)
    return call.seat, rank, house.heights[rank][call.group], call.owed, stake, prize, called


def _prize(on_empty: bool, added: int, size: int, stake: int) -> int:
    return NO_PRIZE if size == 4 else 2 * stake if on_empty else stake if added else NO_PRIZE


_HOLDINGS = [[(face, rank, held) for held in range(5)] for face, rank in enumerate(RANK_OF)]


@lru_cache(maxsize=1 << 15)
def holdings(hand: PackedCards) -> tuple[tuple[int, int, int], ...]:
    """Each different face in a hand, with its rank and how many of that rank are held."""
    found = []
    for rank in range(DIAMOND):
        if bits := hand >> 4 * rank & 15:
            if bits != 9:
                found.append(_HOLDINGS[rank][bits & 7])
            if bits & 8:
                found.append(_HOLDINGS[DIAMOND][bits & 7])
    return tuple(found)


def addable(pile: Pile, rank: int) -> int:
    """How many pile cards a call of this rank would count, for a player who holds two or more."""
    call = pile[STANDING]
    if call and call[CALLED] >> rank & 1:
        return 0
    return 2 if pile[MARKS] >> rank & 1 else pile[RUN] if rank == pile[TOP] else 0


def plays(pile: Pile, seat: int, hand: PackedCards, house: House) -> list[PackedMove]:
    """The legal plays, with cards that differ only by suit counted once."""
    call = pile[STANDING]
    if call and call[CALLER] == seat:
        return [(face, 0) for face, rank, _ in holdings(hand) if rank == call[WANTED]]
    if call and (call[CALLER] - seat) % house.players == house.barred:
        return [(face, 0) for face, _, _ in holdings(hand)]
    found = []
    for face, rank, held in holdings(hand):
        if held > 1 and (
            not call or house.heights[rank][held + addable(pile, rank)] > call[HEIGHT]
        ):
            found.append((face, held))
        found.append((face, 0))
    return found


def step(pile: Pile, seat: int, face: int, held: int, house: House) -> tuple[Pile, int]:
    """The pile after a legal play, and the points that the play scores."""
    top, run, lone, pot, marks, call, taker = pile
    rank = face
    if face == DIAMOND:
        rank, pot, marks = TENS, pot + house.diamond, marks | HOLDS_DIAMOND
    if held:
        added = addable(pile, rank)
        size = held + added
        stake, called = house.points[rank][size], 1 << rank
        if call:
            stake, called = stake + call[STAKE], called | call[CALLED]
        if marks >> rank & 1:
            pot, marks = pot - house.points[rank][2] * house.opening_scores, marks ^ 1 << rank
        prize = _prize(top == NO_CARD, added, size, stake)
        call = seat, rank, house.heights[rank][size], held - 1, stake, prize, called
    elif call:
        caller, wanted, height, owed, stake, prize, called = call
        if caller == seat:
            if owed == 1:
                return house.emptied[seat], stake + pot
            call = caller, wanted, height, owed - 1, stake, NO_PRIZE, called
        elif prize != NO_PRIZE:
            if rank == wanted:  # on a lone card it is a double, and the pot is the 10 of diamonds
                return house.emptied[seat], prize + pot * (1 + (lone and house.diamond_doubles))
            call = caller, wanted, height, owed, stake, NO_PRIZE, called
    elif rank == top:
        return house.emptied[seat], pot + house.points[top][2] if lone else pot
    elif rank == JACKS and top != NO_CARD:
        clears = lone and house.jack_clears
        return house.emptied[seat], pot + house.points[top][2] if clears else pot
    return (rank, run + 1 if rank == top else 1, top == NO_CARD, pot, marks, call, taker), 0


def leftovers(pile: Pile, house: House) -> int:
    """What the pile's TAKER scores if the deal ends with this pile."""
    return house.diamond if pile[TAKER] != NOBODY and pile[MARKS] & HOLDS_DIAMOND else 0
