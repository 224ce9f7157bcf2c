"""The sets of puzzles that a learner has begun. What they taught is in `History`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple, Self

from ..puzzles.kinds import AnyQuestion, Count
from ..puzzles.links import is_id
from ..store import codec
from ..store.storage import Format
from .history import Skill, Theme

SIZE, SHORT = 8, 3  # puzzles in a set, and in one that follows a lesson
MOST_SETS = 12

Id = Annotated[str, is_id]


class Turn(NamedTuple):
    """A puzzle of a set, with what the following ones must not go on repeating."""

    id: Id
    kind: str
    answer: str
    right: bool | None  # None if it was skipped

    @classmethod
    def at(cls, question: AnyQuestion, right: bool | None = None) -> Self:
        # The same points are the same answer, whoever scores them and however they are asked for.
        answer = sum(question.answer) if isinstance(question, Count) else question.exported()
        return cls(question.id, question.kind, str(answer), right)


@dataclass(frozen=True)
class PuzzleSet:
    turns: Annotated[tuple[Turn, ...], codec.at_most(SIZE)] = ()
    waiting: Id | None = None  # None before the first turn, and after the last
    before: Mapping[Theme, Skill] = field(default_factory=dict)  # as the set began

    @property
    def ids(self) -> list[str]:
        return [turn.id for turn in self.turns] + ([self.waiting] if self.waiting else [])

    @property
    def over(self) -> bool:
        return bool(self.turns) and not self.waiting


@dataclass(frozen=True)
class Sets:
    # By the route that serves them, oldest first.
    latest: Annotated[Mapping[str, PuzzleSet], codec.at_most(MOST_SETS)] = field(
        default_factory=dict
    )
    every_rule: bool = False  # the learner has asked for rules not yet met

    def of(self, route: str) -> PuzzleSet:
        return self.latest.get(route, PuzzleSet())

    def moved_on(self, route: str, old: PuzzleSet, new: PuzzleSet) -> Self:
        """If another tab has moved the set on first, its turn stands."""
        if self.of(route) != old:
            return self
        others = [each for each in self.latest.items() if each[0] != route]
        return replace(self, latest=dict([*others, (route, new)][-MOST_SETS:]))


SETS = Format(
    "sets",
    Sets(),
    lambda text: codec.read(text, Sets, "mitaine-sets", 1),
    lambda sets: codec.write(sets, format="mitaine-sets", version=1),
)
