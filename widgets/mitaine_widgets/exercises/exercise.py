"""One try at a step."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from mitaine_tutor.course import Step
from mitaine_tutor.course.step import Said
from mitaine_tutor.course.text import in_language
from mitaine_tutor.explanation import Words

from ..blocks import Block, button, prose, row

if TYPE_CHECKING:
    from ..visit import Visit

S = TypeVar("S", bound=Step)


def answers(labels: Iterable[str], picked: int | None, pick: Callable[[int], None] | None) -> Block:
    """A question's answers, of which only the one picked stays."""
    options = (
        button(
            label,
            partial(pick, at) if pick else None,
            key=f"answer-{at}",
            style="option",
            pressed=at == picked or None,
        )
        for at, label in enumerate(labels)
        if picked in (None, at)
    )
    return row(*options, style="answers")


class Exercise(Generic[S]):
    """The page around it shows the task, the hints, the verdict, Retry and Next."""

    def __init__(self, visit: Visit, step: S) -> None:
        self.visit, self.step = visit, step
        self.won: bool | None = None  # None until the try is decided
        self.slips = 0  # failed tries, which cost stars
        self.on_won: Callable[[], None] = lambda: None
        self.restart()

    @property
    def words(self) -> Words:
        return self.visit.words

    def say(self, said: Said | None) -> Block | None:
        return prose(in_language(said, self.words.lang)) if said else None

    def decide(self, won: bool) -> None:
        self.won = won
        if won:
            self.on_won()
        else:
            self.slips += 1

    def retry(self) -> None:
        self.won = None
        self.restart()

    def restart(self) -> None:
        """Set the step up."""
        raise NotImplementedError

    def stage(self, showing_answer: bool) -> Block:
        """The table, or whatever stands in its place."""
        raise NotImplementedError

    def asked(self) -> list[Block | None]:
        """What goes with the task."""
        return []

    def options(self) -> Block | None:
        """Answers to pick. They follow the task, as under the table a phone would hide them."""
        return None

    def told(self) -> list[Block | None]:
        """What follows the table: the one `status`, and any pause."""
        raise NotImplementedError

    def tools(self) -> list[Block | None]:
        """Buttons beside Hint."""
        return []

    def footer(self) -> Block | None:
        return None

    def answer(self) -> str:
        """The last hint: what to do now, as the engine works it out."""
        raise NotImplementedError

    def reason(self) -> Block | None:
        """Why the try was lost."""
        raise NotImplementedError

    def memo(self) -> Any:
        """JSON from which `restore` brings this try back after a reload."""
        return None

    def restore(self, memo: Any) -> None:
        """The memo is untrusted: on a ValueError, TypeError or LookupError the step restarts."""
