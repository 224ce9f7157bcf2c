"""What a step asks for. A goal tests what happened, so every move that meets it is right.

Join goals with `&` or `|`: `goal.make("steal") & goal.score(60)`.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import wraps
from itertools import pairwise
from typing import NamedTuple, NoReturn, ParamSpec

from ..game import Kind, Outcome, Position, Problem
from .weighing import is_mistake, points_lost, possible_answers

P = ParamSpec("P")
_GOALS: list[str] = []


class Run(NamedTuple):
    """A step so far, from the learner's first turn."""

    seat: int
    start: Position
    now: Position

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return self.now.history[len(self.start.history) :]

    @property
    def own(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.seat == self.seat]

    @property
    def turns(self) -> list[tuple[Position, Position]]:
        """The table before and after each of the learner's moves."""
        line = self.start.through(outcome.move for outcome in self.outcomes)
        return [(before, after) for before, after in pairwise(line) if before.turn == self.seat]

    @property
    def scored(self) -> int:
        side = self.now.table.side(self.seat)
        return self.now.scores[side] - self.start.scores[side]

    @property
    def conceded(self) -> int:
        return sum(self.now.scores) - sum(self.start.scores) - self.scored


@dataclass(frozen=True)
class Goal:
    name: str
    met: Callable[[Run], bool]
    at_end: bool = False  # judged when the step's turns are over, not as soon as it holds
    code: str = ""  # as its author wrote it, which reads the same in any language
    fears: tuple[str, ...] = ()  # the kinds of move that no unseen card must allow
    exact: bool = False  # no move may net less than another would
    coached: bool = False  # no move may be what the coach calls a mistake

    def __bool__(self) -> bool:
        """Python's `and` and `or` ask this, and would keep only one of the two goals."""
        raise Problem("author.and-or")

    def __and__(self, other: Goal) -> Goal:
        return self._join(other, "and", all)

    def __or__(self, other: Goal) -> Goal:
        return self._join(other, "or", any)

    def _join(self, other: Goal, word: str, join: Callable[[list[bool]], bool]) -> Goal:
        if not isinstance(other, Goal):
            raise Problem("author.not-a-goal")
        return Goal(
            f"({self.name} {word} {other.name})",
            lambda run: join([self.met(run), other.met(run)]),
            self.at_end or other.at_end,
            f"({self.code} {'&' if join is all else '|'} {other.code})",
            self.fears + other.fears,
            self.exact or other.exact,
            self.coached or other.coached,
        )


class _NoSuchGoal(Problem, AttributeError):
    pass


def __getattr__(name: str) -> NoReturn:
    raise _NoSuchGoal("author.no-such-goal", text=name, names=", ".join(_GOALS))


def _goal(maker: Callable[P, Goal]) -> Callable[P, Goal]:
    """Checks the arguments, and keeps how the goal was written."""
    _GOALS.append(maker.__name__)

    @wraps(maker)
    def checked(*given: P.args, **named: P.kwargs) -> Goal:
        written = ", ".join(map(repr, [*given, *named.values()])).replace("'", '"')
        try:
            made = maker(*given, **named)
        except TypeError:
            raise Problem("author.goal-arguments", name=maker.__name__) from None
        return replace(made, code=f"goal.{maker.__name__}({written})")

    return checked


@_goal
def make(*kinds: str) -> Goal:
    """The learner makes a move of one of these kinds."""
    name = f"make {_either(kinds)}"
    return Goal(name, lambda run: any(outcome.kind in kinds for outcome in run.own))


@_goal
def take() -> Goal:
    """The learner takes the pile, by any means."""
    return Goal("take the pile", lambda run: any(outcome.taken for outcome in run.own))


@_goal
def score(points: int) -> Goal:
    """The learner's side scores at least this much."""
    _check_points(points)
    return Goal(f"score {points}", lambda run: run.scored >= points)


@_goal
def concede(points: int = 0) -> Goal:
    """The other sides score at most this much."""
    _check_points(points)
    return Goal(f"concede at most {points}", lambda run: run.conceded <= points, at_end=True)


@_goal
def safe_from(*kinds: str) -> Goal:
    """The goal that no unseen cards would let the next player answer with one of these kinds.

    It is judged by counting, so a risk that happens to go unpunished still fails.
    """

    def met(run: Run) -> bool:
        answers = (answer for _, after in run.turns for answer in possible_answers(after))
        return not any(answer.kind in kinds for answer in answers)

    return Goal(f"leave no {_either(kinds)}", met, at_end=True, fears=kinds)


@_goal
def best() -> Goal:
    """Each of the learner's moves keeps the best result that perfect play can give."""

    def met(run: Run) -> bool:
        if run.start.players == 3:
            raise Problem("author.best-of-three")
        return not any(points_lost(before, after.history[-1].move) for before, after in run.turns)

    return Goal("net the most", met, at_end=True, exact=True)


@_goal
def sound() -> Goal:
    """The coach, seeing only the learner's view, finds no mistake in the learner's moves."""

    def met(run: Run) -> bool:
        return not any(is_mistake(before, after.history[-1].move) for before, after in run.turns)

    return Goal("make no mistake", met, at_end=True, coached=True)


def _check_points(points: object) -> None:
    if not isinstance(points, int | float):
        raise TypeError


def _either(kinds: tuple[str, ...]) -> str:
    if not kinds or not all(isinstance(kind, str) for kind in kinds):
        raise TypeError
    for kind in kinds:
        if kind not in list(Kind):
            raise Problem("author.no-such-kind", text=str(kind), kinds=", ".join(Kind))
    return " or ".join(kinds)
