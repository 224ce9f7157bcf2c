"""A step that is made anew for each learner and each try."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import Any

from ..game import Problem, Rules
from ..notebooks.cells import last_line, time_limit
from ..puzzles.contrast import Contrast
from ..puzzles.question import Question
from .exercise import WidgetStep
from .step import Said, Step

SEEDS = 10**8
CHECKED = 30  # draws, by `mitaine check`
_SPARE = 8  # seeds that are tried in turn, in place of one that will not do


@dataclass(eq=False)
class Varied(Step):
    """`make(rng)` returns a step, from a `random.Random` seeded for each learner and each try.

    Wherever there is no learner, it stands for its draw with the seed 0.
    """

    make: Callable[[Random], Step]
    task: Said = field(init=False)
    hints: Sequence[Said] = field(init=False)
    done: Said = field(init=False)
    rules: Rules | None = field(init=False)
    mentions: Sequence[str] = field(init=False)

    def read(self) -> None:
        if not callable(self.make):
            raise Problem("author.not-a-make")
        self._starts: dict[str, Any] = {}  # by the id of each widget
        # A page asks at every gesture, and must get the same widget each time.
        self._made = lru_cache(maxsize=2 * CHECKED)(self._make)
        self.drawn = lru_cache(maxsize=2 * CHECKED)(self._draw)
        self.sample = self._made(0)
        for name in ("task", "hints", "done", "rules", "mentions"):
            setattr(self, name, getattr(self.sample, name))
        super().read()

    def _make(self, seed: int) -> Step:
        try:
            with time_limit():
                made = self.make(Random(seed))
        except Problem as problem:  # It goes under this step's id, whatever its own.
            raise problem.facts["cause"] if problem.code == "author.in-step" else problem from None
        except Exception as error:
            raise Problem("author.make-failed", cause=last_line(error)[:300]) from error
        if not isinstance(made, Step) or isinstance(made, Varied) or made.form == "test":
            raise Problem("author.not-a-make")
        step = copy(made)
        if isinstance(step, WidgetStep):  # One that `make` reuses holds a learner's last answer.
            step.live.start = self._starts.setdefault(step.live.id, step.live.start)
        step.id, step.drawn_with = self.id, seed
        return step

    def _draw(self, seed: int) -> Step:
        """The step of this seed, or the next if it has a fault. `mitaine check` tells of those."""
        for each in range(seed, seed + _SPARE):
            with suppress(Problem):
                step = self._made(each)
                if step.form != "widget":  # An author's check waits for the learner's.
                    step.check()
                return step
        return self.sample

    def next_seed(self, seed: int) -> int:
        """The next that gives another question, if one soon does."""
        soon, last = range(seed + 1, seed + 1 + _SPARE), _gist(self.drawn(seed))
        return next((each for each in soon if _gist(self.drawn(each)) != last), soon[0])

    def samples(self) -> Iterator[Step]:
        for seed in range(CHECKED):
            with self.named():
                try:
                    step = self._made(seed)
                except Problem as problem:
                    raise Problem("author.in-draw", seed=seed, cause=problem) from None
            yield step

    def check(self) -> None:
        self.sample.check()
        with self.named():
            if any(_gist(self._make(seed)) != _gist(self._made(seed)) for seed in range(3)):
                raise Problem("author.own-chance")

    @property
    def question(self) -> Question[Any]:
        return self.sample.question

    def put_to(self, table: Rules, prose: Said = "") -> Contrast:
        return self.sample.put_to(table, prose)

    def summary(self) -> str:
        return f"{super().summary()}\n{self.sample.summary()}"


def _gist(step: Step) -> tuple[Said, str]:
    return step.task, step.summary()
