"""The score table, the ranks, the seats and the house rules."""

from dataclasses import dataclass, fields

from .cards import JACK, RANKS, Group
from .problem import Problem

MOST_POINTS = 10_000
_ACE_HIGH = (*RANKS[:9], "J", "Q", "K", "A")


@dataclass(frozen=True, slots=True)
class Points:
    """The score table. It never changes which call outranks which."""

    mitten: int = 10
    glove: int = 100
    sock: int = 200
    jack_mitten: int = 50
    jack_glove: int = 150
    jack_sock: int = 300
    ten_of_diamonds: int = 50

    def __post_init__(self) -> None:
        for name in SCORES:
            if type(value := getattr(self, name)) is not int or not 0 <= value <= MOST_POINTS:
                raise Problem("bad-points", name=name, text=repr(value), most=MOST_POINTS)

    def of(self, group: Group, rank: str) -> int:
        """What a group of this rank scores."""
        if group == Group.MITTEN:
            return self.jack_mitten if rank == JACK else self.mitten
        if group == Group.GLOVE:
            return self.jack_glove if rank == JACK else self.glove
        return self.jack_sock if rank == JACK else self.sock


SCORES = tuple(score.name for score in fields(Points))
_STANDARD_POINTS = Points()


@dataclass(frozen=True, slots=True)
class Rules:
    ace_high: bool = False
    jack_clears_for_10: bool = False
    opening_groups_score: bool = False
    target: int = 500
    last_taker_gets_leftovers: bool = False
    partner_cannot_outrank: bool = False
    ten_of_diamonds_doubles: bool = False
    win_at_once: bool = False
    points: Points = _STANDARD_POINTS

    def __post_init__(self) -> None:
        if type(self.target) is not int or self.target < 1:
            raise Problem("bad-target", text=str(self.target))
        for name in HOUSE_RULES[3:]:  # the first three take anything that is true or false
            if not isinstance(value := getattr(self, name), bool):
                raise Problem("bad-switch", name=name, text=repr(value))
        if not isinstance(self.points, Points):
            raise Problem("bad-score-table", text=repr(self.points))

    @property
    def ranks(self) -> tuple[str, ...]:
        """The ranks in the order that calls go by, low to high."""
        return _ACE_HIGH if self.ace_high else RANKS

    def height(self, group: Group, rank: str) -> tuple[int, int]:
        """What orders calls: the larger group, then the higher rank."""
        return group, self.ranks.index(rank)


HOUSE_RULES = tuple(rule.name for rule in fields(Rules) if rule.type is bool)
STANDARD = Rules()
TEN_OF_DIAMONDS_POINTS = STANDARD.points.ten_of_diamonds


def group_points(group: Group, rank: str) -> int:
    """A group's points by the standard table. A game's own table is `rules.points`."""
    return STANDARD.points.of(group, rank)


def count_sides(players: int) -> int:
    """How many sides score: two or three play for themselves, and four as two partnerships."""
    if type(players) is not int or players not in (2, 3, 4):
        raise Problem("bad-players", text=str(players))
    return 2 if players == 4 else players


def side_of(seat: int, players: int) -> int:
    return seat % 2 if players == 4 else seat
