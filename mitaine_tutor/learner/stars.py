"""The stars that a learner has won, and their place in the course."""

from dataclasses import dataclass
from typing import Annotated

from ..store.codec import Number, between
from ..store.values import Choices, Value

MOST_STARS = 3
Stars = Annotated[int, between(1, MOST_STARS)]

# By "lesson/step". Ids that the course no longer has are kept.
STARS: Value[int] = Value("stars", Stars, max, "stars", by_lesson=True)


def stars_for(hints: int, retries: int, saw_answer: bool) -> int:
    """Three unaided, two with a little help, one with more or with the answer shown."""
    aid = hints + retries
    return 1 if saw_answer or aid > 2 else 2 if aid else MOST_STARS


@dataclass(frozen=True)
class Place:
    last: str | None = None  # the step done most recently
    quick: bool = False  # that was in the quick start
    hand: bool = False  # the quick start's short hand has been played
    coached: Number | None = None  # the seed of the game that ended it


PLACE = Choices("place", Place, "place")
