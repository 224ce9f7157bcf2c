"""The final test: one question on each rule, drawn from a seed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from ..game import Problem
from .step import Step

if TYPE_CHECKING:
    from ..puzzles.chance import Chance
    from ..puzzles.kinds import AnyQuestion


class Topic(NamedTuple):
    """A rule that the test asks about."""

    name: str  # its message is exam.rule-NAME
    lesson: str
    draw: Callable[[Chance], Step]


@dataclass(eq=False, kw_only=True)
class Posed(Step):
    """A puzzle, asked as one of the test's questions."""

    question: AnyQuestion


@dataclass(eq=False, kw_only=True)
class Exam(Step):
    misses: int = 3  # the most that still pass

    def read(self) -> None:
        super().read()
        if type(self.misses) is not int or self.misses < 0:
            raise Problem("exam.bad-misses")

    def topics(self, seed: int) -> list[Topic]:
        """In an order that does not tell which rule a question is about."""
        from ..puzzles.chance import Chance
        from .topics import TOPICS

        return Chance(seed).shuffled(TOPICS)

    def question(self, seed: int, topic: Topic) -> Step:
        from ..puzzles.chance import Chance

        return topic.draw(Chance(f"{seed}/{topic.name}"))

    def summary(self) -> str:
        from .topics import TOPICS

        rules = "\n".join(f"{topic.name}: see {topic.lesson}" for topic in TOPICS)
        return (
            f"{super().summary()}\nto pass: {len(TOPICS) - self.misses} of {len(TOPICS)}\n{rules}"
        )
