"""The sets of puzzles that a learner has begun. What they taught is in `History`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple, Self

from ..puzzles.kinds import AnyQuestion, Count
from ..store import codec
from ..store.merging import greatest
from ..store.values import Value
from .history import PuzzleId, Skill, Theme

SIZE, SHORT = 8, 3  # puzzles in a set, and in one that follows a lesson


class Turn(NamedTuple):
    """A puzzle of a set, with what the following ones must not go on repeating."""

    id: PuzzleId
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
    waiting: PuzzleId | None = None  # None before the first turn, and after the last
    before: Mapping[Theme, Skill] = field(default_factory=dict)  # as the set began
    began: codec.Stamp = 0
    last: codec.Stamp = 0  # when its latest turn was taken

    @property
    def ids(self) -> list[str]:
        return [turn.id for turn in self.turns] + ([self.waiting] if self.waiting else [])

    @property
    def over(self) -> bool:
        return bool(self.turns) and not self.waiting


# The latest set, by the route that serves it.
SETS: Value[PuzzleSet] = Value(
    "sets", PuzzleSet, greatest(lambda each: (each.began, len(each.turns))), "puzzles"
)
