"""A step that is answered with any widget, and judged by its author's own function."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from io import StringIO
from typing import Any, Self

from ..explanation import Words
from ..game import Problem, Rules
from ..game.rule_codes import changes
from ..notebooks.cells import last_line, time_limit
from ..notebooks.text import Text
from .live_widget import LiveWidget
from .step import Said, Step


@dataclass(eq=False, kw_only=True)
class WidgetStep(Step):
    """All of an `Exercise` but its field `check`, whose name is that of every step's method."""

    widget: Any = field(repr=False)
    answer: Any
    form = "widget"

    def read(self) -> None:
        super().read()
        self._grade: Callable[[Any], object] = vars(self).pop("check")
        if not callable(self._grade):
            raise Problem("author.not-a-check")
        self.live = LiveWidget(self.widget)

    def under(self, rules: Rules) -> Self:
        """Its answer cannot be worked out again, if it rests on a rule that changes."""
        if changes(rules, self.in_force).keys() & self.mentions:
            raise Problem("author.not-posable", text=self.id)
        return super().under(rules)

    def read_again(self) -> None:
        """Other rules change nothing in it."""

    @property
    def right(self) -> Any:
        return self.answer

    def mark(self) -> Said | None:
        """Runs the author's check on the widget as it is. None if it passes, or else why not."""
        with _authors_code("author.check-failed"):
            found = self._grade(self.live.value)
        if isinstance(found, str | Text):
            return found
        if type(found).__name__ not in ("bool", "bool_"):  # NumPy has its own
            raise Problem("author.check-gave", text=repr(found))
        return None if found else ""

    def check(self) -> None:
        """The answer is tried in the widget itself, which may refuse or change it."""
        with self.named(), self._holding(self.answer):
            held, why = self.live.value, self.mark()
            if why is not None:
                raise Problem("author.answer-fails", text=repr(self.answer), held=repr(held)[:60])
        with self.named(), self._holding(self.live.start):
            try:
                passes = self.mark() is None
            except Problem:  # see `doubts`
                passes = False
            if passes:
                raise Problem("author.start-passes", text=repr(self.live.start))

    def doubts(self) -> Iterator[Problem]:
        try:
            with self._holding(self.live.start):
                self.mark()
        except Problem as problem:
            yield Problem("author.fails-at-start", text=repr(self.live.start), cause=problem)

    @contextmanager
    def _holding(self, value: Any) -> Iterator[None]:
        before = self.live.value
        with redirect_stdout(StringIO()):  # What an observer prints would give the answer away.
            try:
                with _authors_code("author.answer-refused"):
                    self.live.put(value)
                yield
            finally:
                self.live.offer(before)

    def label(self, words: Words, answer: Any) -> str:
        return self.live.label(words, answer)

    def summary(self) -> str:
        answer = sorted(self.answer, key=repr) if isinstance(self.answer, set) else self.answer
        return f"{super().summary()}\nanswer: {answer}"


@dataclass(eq=False, kw_only=True)
class Exercise(WidgetStep):
    """The learner sets any ipywidget that has a `value`, and presses Check.

    `check(value)` gives True, or False or a sentence that says what is wrong.
    `answer` is a value that passes.
    """

    check: Callable[[Any], object] = field(repr=False)  # type: ignore[assignment]


@contextmanager
def _authors_code(failure: str) -> Iterator[None]:
    """Turns any error inside, or an endless loop, into this Problem."""
    try:
        with time_limit():
            yield
    except (Exception, SystemExit) as error:
        cause = error if isinstance(error, Problem) else last_line(error)[:300]
        raise Problem(failure, cause=cause) from error
