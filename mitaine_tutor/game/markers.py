"""The cards that a taker keeps to show the score at a real table."""

from collections.abc import Iterable
from typing import NamedTuple

from .cards import TEN_OF_DIAMONDS, Card, Group, of_rank
from .facts import Source
from .rules import TEN_OF_DIAMONDS_POINTS, group_points
from .table import Outcome


class Marker(NamedTuple):
    """One card face up, on none, one or two face down."""

    group: Group | None  # None for the 10 of diamonds
    rank: str
    face: Card | None  # None when the pile holds no spare card of that rank

    @property
    def down(self) -> int:
        return self.group - Group.MITTEN if self.group else 0

    @property
    def points(self) -> int:
        return group_points(self.group, self.rank) if self.group else TEN_OF_DIAMONDS_POINTS


def markers(outcome: Outcome) -> tuple[Marker, ...]:
    """The markers for a move's points. A double keeps its group's marker twice."""
    spare = [card for card in outcome.taken if card != TEN_OF_DIAMONDS]
    kept = []
    for line in outcome.lines:
        if line.group is None:
            kept.append(Marker(None, line.rank, TEN_OF_DIAMONDS))
            continue
        for _ in range(2 if line.source is Source.DOUBLE else 1):
            face = next(iter(of_rank(spare, line.rank)), None)
            if face:
                spare.remove(face)
            kept.append(Marker(line.group, line.rank, face))
    return tuple(kept)


def pile_supplies(outcome: Outcome) -> bool:
    """Whether the taken pile holds every card that its markers need."""
    kept = markers(outcome)
    needed = sum(1 + marker.down for marker in kept)
    return needed <= len(outcome.taken) and all(marker.face for marker in kept)


def markers_of(side: int, history: Iterable[Outcome]) -> tuple[Marker, ...]:
    """All that a side has kept over these moves."""
    scoring = (outcome for outcome in history if outcome.lines and outcome.side == side)
    return tuple(marker for outcome in scoring for marker in markers(outcome))
