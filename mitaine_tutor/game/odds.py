"""Exact chances about a hidden hand: by counting cards, and then by heeding the calls too."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import comb

from .cards import Card, of_rank
from .deduction import proven_counts
from .view import View


def exactly(count: int, outs: int, unseen: int, held: int) -> Fraction:
    """The chance that `held` cards out of `unseen` include just so many of the outs."""
    ways = comb(outs, count) * comb(unseen - outs, held - count) if count <= held else 0
    return Fraction(ways, comb(unseen, held))


@lru_cache(maxsize=1024)
def at_least(count: int, outs: int, unseen: int, held: int) -> Fraction:
    """The chance that `held` cards out of `unseen` include so many of the outs, or more."""
    return 1 - sum((exactly(fewer, outs, unseen, held) for fewer in range(count)), Fraction())


def at_least_one(outs: int, unseen: int, held: int) -> Fraction:
    return at_least(1, outs, unseen, held)


def percent(chance: Fraction) -> int:
    """A chance as a whole percentage, halves rounded up, and 100 at most."""
    return int(min(chance, Fraction(1)) * 100 + Fraction(1, 2))


def chance_of_any(view: View, seat: int, needs: Mapping[str, int]) -> Fraction:
    """The chance that the seat holds, of at least one of these ranks, as many as are needed.

    Every deal of the unseen cards that fits the calls counts alike.
    """
    return 1 - Fraction(_deals_without(view, seat, needs), _deals_without(view, seat, {}))


def chance_of_card(view: View, seat: int, card: Card) -> Fraction:
    """The chance that the seat holds an unseen card: its share of that rank's average count."""
    copies = len(of_rank(view.unseen, card.rank))
    chances = (chance_of_any(view, seat, {card.rank: held + 1}) for held in range(copies))
    return sum(chances, Fraction()) / copies


def _deals_without(view: View, seat: int, needs: Mapping[str, int]) -> int:
    """The deals in which the seat is short of every need. Called ranks are placed first."""
    proven, copies = proven_counts(view), Counter(card.rank for card in view.unseen)
    seats = [seat, *(s for s in range(view.table.players) if s not in (seat, view.seat))]
    rooms = Counter({tuple(view.hand_sizes[each] for each in seats): 1})
    for rank in {rank for _, rank in proven}:
        count, placed = copies.pop(rank, 0), Counter[tuple[int, ...]]()
        for share in _shares(count, [proven.get((each, rank)) for each in seats]):
            if share[0] < needs.get(rank, count + 1):
                for room, ways in rooms.items():
                    left = tuple(size - held for size, held in zip(room, share, strict=True))
                    placed[left] += ways * _ways(count, share)
        rooms = placed

    hands = Counter({0: 1})  # the seat's picks from the other ranks, by how many cards
    for rank, count in copies.items():
        grown = Counter[int]()
        for size, held in product(hands, range(min(needs.get(rank, count + 1), count + 1))):
            grown[size + held] += hands[size] * comb(count, held)
        hands = grown
    return sum(
        ways * hands[own] * _ways(copies.total() - own, others)
        for (own, *others), ways in rooms.items()
    )


def _shares(count: int, known: Sequence[int | None]) -> Iterator[tuple[int, ...]]:
    options = (range(count + 1) if held is None else (held,) for held in known)
    return (share for share in product(*options) if sum(share) <= count)


def _ways(cards: int, sizes: Sequence[int]) -> int:
    """The ways to deal hands of these sizes from so many cards."""
    ways = 1
    for size in sizes:
        if not 0 <= size <= cards:
            return 0
        ways, cards = ways * comb(cards, size), cards - size
    return ways
