"""Where a learner stands in the tests and the quick start. Stars are in `Progress`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from ..store import codec
from ..store.storage import Format
from .history import Number


@dataclass(frozen=True)
class Answers:
    """The latest try at a test, finished or not."""

    seed: Number
    results: tuple[bool, ...] = ()
    hints: Number = 0
    peeked: Number | None = None  # the question that the latest hint was for


@dataclass(frozen=True)
class Studies:
    tests: Mapping[str, Answers] = field(default_factory=dict)  # by "lesson/step"
    quick: bool = False  # the step done last was done in the quick start
    hand: bool = False  # its short hand has been played
    coached: Number | None = None  # the seed of the game that ended it

    def answered(self, test: str, answers: Answers) -> Self:
        """An answer stands, even if another tab gives a different one to the same question."""
        if (kept := self.tests.get(test)) and kept.seed == answers.seed:
            answers = replace(answers, results=kept.results + answers.results[len(kept.results) :])
        return replace(self, tests={**self.tests, test: answers})

    def forget(self, lesson: str) -> Self:
        others = {key: kept for key, kept in self.tests.items() if key.split("/")[0] != lesson}
        return replace(self, tests=others)


STUDIES = Format(
    "studies",
    Studies(),
    lambda text: codec.read(text, Studies, "mitaine-studies", 1),
    lambda studies: codec.write(studies, format="mitaine-studies", version=1),
)
