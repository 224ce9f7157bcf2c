"""How large a score table is beside the standard one, for which the bots and coach were tuned."""

from functools import lru_cache
from typing import NamedTuple

from ..game import JACK, STANDARD, TEN_OF_DIAMONDS, Group, Points, Table

# About how often each is scored in a hundred deals between two club players, and 1 at least.
_OFTEN = {
    (Group.MITTEN, "2"): 620, (Group.GLOVE, "2"): 80, (Group.SOCK, "2"): 3,
    (Group.MITTEN, JACK): 60, (Group.GLOVE, JACK): 2, (Group.SOCK, JACK): 1,
}  # fmt: skip
_DIAMOND_SHARE = 0.25  # of a deal's points


class Scale(NamedTuple):
    """How many times the standard points a table pays, for its groups and for its 10♦."""

    groups: float
    diamond: float

    @property
    def unit(self) -> float:
        """What a standard point comes to at this table."""
        # The groups decide: a huge 10 of diamonds does not make a Glove a trifle.
        return self.groups or self.diamond or 1

    def swing(self, table: Table) -> float:
        """How widely results can still differ, where the standard table gives 1."""
        extra = 0 if TEN_OF_DIAMONDS in table.gone else max(self.diamond - self.unit, 0)
        return self.unit + _DIAMOND_SHARE * extra


@lru_cache(maxsize=16)
def scale_of(points: Points) -> Scale:
    standard = STANDARD.points
    return Scale(
        _in_groups(points) / _in_groups(standard), points.ten_of_diamonds / standard.ten_of_diamonds
    )


def _in_groups(points: Points) -> int:
    return sum(often * points.of(*group) for group, often in _OFTEN.items())
