"""The cards that a taker keeps to show the score at a real table."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from .cards import TEN_OF_DIAMONDS, Card, Group, of_rank
from .facts import Scoring, Source
from .rules import TEN_OF_DIAMONDS_POINTS, group_points
from .table import Outcome


class _Marker(NamedTuple):
    group: Group | None  # None for the 10 of diamonds
    rank: str
    face: Card | None  # None when the pile holds no spare card of that rank


class Marker(_Marker, Scoring):
    """One card face up, on none, one or two face down."""

    @property
    def down(self) -> int:
        return self.group - Group.MITTEN if self.group else 0

    @cached_property
    def points(self) -> int:  # type: ignore[override]
        return group_points(self.group, self.rank) if self.group else TEN_OF_DIAMONDS_POINTS


def markers(outcome: Outcome) -> tuple[Marker, ...]:
    """The markers for a move's points. A double keeps two, and a line worth 0 none."""
    spare = [card for card in outcome.taken if card != TEN_OF_DIAMONDS]
    kept = []
    for line in (line for line in outcome.lines if line.points):
        if line.group is None:
            kept.append(Marker(None, line.rank, TEN_OF_DIAMONDS).worth(line.points))
            continue
        times = 2 if line.source is Source.DOUBLE else 1
        for _ in range(times):
            face = next(iter(of_rank(spare, line.rank)), None)
            if face:
                spare.remove(face)
            kept.append(Marker(line.group, line.rank, face).worth(line.points // times))
    return tuple(kept)


def pile_supplies(outcome: Outcome) -> bool:
    """Whether the taken pile holds every card that its markers need."""
    kept = markers(outcome)
    needed = sum(1 + marker.down for marker in kept)
    return needed <= len(outcome.taken) and all(marker.face for marker in kept)


def markers_of(side: int, history: Iterable[Outcome]) -> tuple[Marker, ...]:
    """All that a side has kept over these moves."""
    kept: list[Marker] = []
    for outcome in history:
        if outcome.lines and outcome.side == side:
            kept += markers(outcome)
        if (left := outcome.leftovers) and left.side == side and left.points:
            kept.append(Marker(None, TEN_OF_DIAMONDS.rank, TEN_OF_DIAMONDS).worth(left.points))
    return tuple(kept)
