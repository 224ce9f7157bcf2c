"""The score table, the ranks, the seats and the house rules."""

from dataclasses import dataclass

from .cards import JACK, RANKS, Group
from .problem import Problem

TEN_OF_DIAMONDS_POINTS = 50
HOUSE_RULES = ("ace_high", "jack_clears_for_10", "opening_groups_score")

_POINTS = {Group.MITTEN: 10, Group.GLOVE: 100, Group.SOCK: 200}
_JACK_POINTS = {Group.MITTEN: 50, Group.GLOVE: 150, Group.SOCK: 300}
_ACE_HIGH = (*RANKS[:9], "J", "Q", "K", "A")


@dataclass(frozen=True, slots=True)
class Rules:
    ace_high: bool = False
    jack_clears_for_10: bool = False
    opening_groups_score: bool = False
    target: int = 500

    def __post_init__(self) -> None:
        if type(self.target) is not int or self.target < 1:
            raise Problem("bad-target", text=str(self.target))

    @property
    def ranks(self) -> tuple[str, ...]:
        """Low to high."""
        return _ACE_HIGH if self.ace_high else RANKS

    def height(self, group: Group, rank: str) -> tuple[int, int]:
        """What orders calls: the larger group, then the higher rank."""
        return group, self.ranks.index(rank)


STANDARD = Rules()


def group_points(group: Group, rank: str) -> int:
    return (_JACK_POINTS if rank == JACK else _POINTS)[group]


def count_sides(players: int) -> int:
    """Two or three play for themselves; four play as two partnerships."""
    if type(players) is not int or players not in (2, 3, 4):
        raise Problem("bad-players", text=str(players))
    return 2 if players == 4 else players


def side_of(seat: int, players: int) -> int:
    return seat % 2 if players == 4 else seat
