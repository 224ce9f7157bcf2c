"""A learner's rating for decisions."""

from typing import Annotated, NamedTuple

from ..puzzles.rating import Rating, after_answer
from ..store.codec import Stamp, between
from ..store.merging import stamp
from ..store.values import Contents, Value

SETTLED = 10  # answers, before which a rating is only a first guess
_PUZZLE_DOUBT = 100.0  # about what is left of it once a difficulty is fitted

Points = Annotated[float, between(-10_000, 10_000)]


class Rated(NamedTuple):
    """Where a first answer left the rating."""

    when: Stamp
    points: Points
    doubt: Annotated[float, between(0, 10_000)]
    change: Points


RATINGS: Value[Rated] = Value("ratings", Rated, min, "puzzles")  # by the puzzle's mark


def rating_of(saved: Contents) -> Rating:
    """As the latest answer left it, on whichever device."""
    latest = max(saved[RATINGS].values(), default=None)
    return Rating(latest.points, latest.doubt) if latest else Rating()


def rate(saved: Contents, mark: str, difficulty: int, right: bool) -> None:
    """Moves the rating by a first answer."""
    before, last = rating_of(saved), max((e.when for e in saved[RATINGS].values()), default=0)
    (points, doubt), _ = after_answer(before, Rating(difficulty, _PUZZLE_DOUBT), right)
    change = round(points) - round(before.points)
    saved.add(RATINGS, {mark: Rated(stamp(last), round(points), round(doubt, 1), change)})
