"""Each try at a test or a checkpoint, with its answers so far."""

from typing import NamedTuple

from ..store.codec import Number, Stamp
from ..store.merging import each_place, stamp
from ..store.values import Contents, Value


class Marked(NamedTuple):
    """An answer. Of two to one question, the earlier stands."""

    when: Stamp
    right: bool


class Sitting(NamedTuple):
    began: Stamp
    answers: tuple[Marked, ...] = ()
    hinted: tuple[Number, ...] = ()  # the question that each hint was for

    @property
    def results(self) -> tuple[bool, ...]:
        return tuple(each.right for each in self.answers)

    def merge(self, other: "Sitting") -> "Sitting":
        answers = each_place(min, self.answers, other.answers)
        hinted = each_place(min, self.hinted, other.hinted)
        return Sitting(min(self.began, other.began), answers, hinted)


# By "lesson/step/seed".
SITTINGS: Value[Sitting] = Value("tests", Sitting, Sitting.merge, "tests", by_lesson=True)


def latest_sitting(saved: Contents, test: str) -> tuple[int, Sitting] | None:
    """The try at the test "lesson/step" that was begun last, with the seed of its questions."""
    found = [
        (int(seed), sitting)
        for key, sitting in saved[SITTINGS].items()
        for name, _, seed in [key.rpartition("/")]
        if name == test and seed.isascii() and seed.isdigit() and len(seed) < 10
    ]
    return max(found, key=lambda each: (each[1].began, len(each[1].answers), each), default=None)


def sitting_at(saved: Contents, test: str, seed: int) -> Sitting:
    """The try with this seed. If there is none, a new one that comes after all the others."""
    if kept := saved[SITTINGS].get(f"{test}/{seed}"):
        return kept
    latest = latest_sitting(saved, test)
    return Sitting(stamp(latest[1].began if latest else 0))


def keep_sitting(saved: Contents, test: str, seed: int, sitting: Sitting) -> None:
    saved.add(SITTINGS, {f"{test}/{seed}": sitting})
