"""Rounds to find puzzles in: from shuffled deals, or composed around a rare event."""

from collections.abc import Iterator
from typing import NamedTuple

from ..game import DECK, JACK, RANKS, TEN_OF_DIAMONDS, Card, Kind, Outcome, Position, of_rank
from ..game.dealing import count_rounds, hand_size
from ..game.table import OPENING_CARDS
from .chance import Chance
from .themes import is_trap

Stretch = list[Position]  # before each move, and after the last


class Motif(NamedTuple):
    """Cards that invite an event. A letter is one rank, and a < b < c; a dot is any other card."""

    hands: tuple[str, ...]
    pile: str = ""
    opening: bool = False
    ranks: tuple[str, ...] = ()  # some of the three, where chance must not choose them


_STEALS = (
    Motif(("aa", "bb", "cc")),
    Motif(("aa", "bb", "cc"), ".."),
    Motif(("aaccc", "bb"), "."),
    Motif(("aacc", "bb"), ".."),
    Motif(("bb", "cc", "aaa")),
)
MOTIFS = {
    "double-glove": (
        Motif(("aaa", "a")),
        Motif(("ab", "aaa"), "b"),
        Motif(("ab", "aaa"), ".b"),
        Motif(("b", "aaa", "a"), ".b"),
    ),
    "double-mitten": (Motif(("aa", "a")), Motif(("ab", "aa"), ".b")),
    "given-glove": (
        Motif(("aa", "a"), "a"),
        Motif(("aa", "a"), "..a"),
        Motif(("a", "aa", "a"), "."),
    ),
    "opening-pair": (
        Motif(("aa", ""), "a.a.", True),
        Motif(("", "aa"), ".aa.", True),
        Motif(("bb", "aa"), "aa..", True),
    ),
    "multiple-steals": _STEALS,
    "add": (Motif(("aa", ""), ".a"), Motif(("", "aaa"), "a"), Motif(("aa", "b"), ".aa")),
}
# Misconceptions that ordinary play would seldom put to the test.
PITFALLS = {
    "doubled-ten": (
        Motif(("aa", "a"), ranks=("10", "K", "A")),
        Motif(("aaa", "a"), ranks=("10", "K", "A")),
    ),
    "late-double": (Motif(("aa", "", "a")), Motif(("aaa", "", "a"))),
    "late-gift": (Motif(("aa", "", "a"), ".a"),),
    "aces-over-jacks": (
        Motif(("bb", "cc"), ".", ranks=("A", "J")),
        Motif(("cc", "bb"), ranks=("A", "J")),
    ),
    "rank-before-size": (Motif(("bb", "aaa")), Motif(("aaa", "bb"), ".")),
    "still-owes": (Motif(("aa", "bb")), Motif(("aacc", "bb"), ".")),
    "adds-a-called-card": (Motif(("aa", "aa"), "."),),
    "spares-partner": (Motif(("aa", "", "bb", "")),),
}


def _appeal(outcome: Outcome) -> float:
    """Simulated players like calls and points, and now and then walk into a trap."""
    if outcome.points:
        return 30
    if outcome.move.call:
        return 12 if outcome.kind is Kind.CALL else 25
    return 4 if outcome.taken or is_trap(outcome) else 1


def play_round(position: Position, chance: Chance) -> Stretch:
    positions, stock = [position], position.stock
    while not position.over and position.stock == stock:
        appeal = {move: _appeal(position.table.resolve(move)) for move in position.legal_moves()}
        position = position.play(chance.weighted(appeal))
        positions.append(position)
    return positions


def dealt_rounds(players: int, chance: Chance) -> Iterator[Stretch]:
    position = Position.deal(players, deck=chance.shuffled(DECK))
    while not position.over:
        yield (positions := play_round(position, chance))
        position = positions[-1]


def composed_round(motif: Motif, players: int, chance: Chance) -> Stretch:
    """The motif's cards, in a position that a deal could have reached, and the play from there."""
    players = max(players, len(motif.hands))
    weights = {rank: 3.0 if rank in (JACK, TEN_OF_DIAMONDS.rank) else 1.0 for rank in RANKS}
    ranks = list(motif.ranks)
    while len(ranks) < 3:
        ranks.append(
            chance.weighted({r: weight for r, weight in weights.items() if r not in ranks})
        )
    deck = chance.shuffled(DECK)
    ranks.sort(key=RANKS.index)
    cards = {letter: list(of_rank(deck, rank)) for letter, rank in zip("abc", ranks, strict=True)}
    cards["."] = [card for card in deck if card.rank not in ranks]

    def draw(letters: str) -> list[Card]:
        return [cards[letter].pop() for letter in letters]

    size = max(*map(len, motif.hands), chance.pick((3, 4, 5)))
    hands = [draw(hand.ljust(size, ".")) for hand in (*motif.hands, "", "")[:players]]
    pile = draw(motif.pile)
    if motif.opening:
        return play_round(Position.setup(hands, pile, opening=True), chance)
    full = hand_size(players)
    rounds_over = chance.pick(range(count_rounds(players)))
    seen = OPENING_CARDS + players * (rounds_over * full + full - size)
    gone = chance.shuffled(card for left in cards.values() for card in left)[: seen - len(pile)]
    return play_round(Position.setup(hands, pile, gone), chance)
