"""What every step has, and the table that most are set at."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any

from ..game import IllegalMove, Position, Problem, spell
from ..puzzles.question import Positions, Question
from .text import Text

Said = Text | str


@dataclass(eq=False)
class Step(Question[Any]):
    """One idea of a lesson. Progress is kept by `id`, so keep it when you edit or move a step."""

    id: str
    _: KW_ONLY
    task: Said
    hints: Sequence[Said] = ()
    done: Said = ""

    def __post_init__(self) -> None:
        with self.named():
            self.read()

    @property
    def question(self) -> Question[Any]:
        """What it asks. Most steps are their own question."""
        return self

    def read(self) -> None:
        """Make the checks that are quick, as the step is written."""
        if not isinstance(self.id, str) or not re.fullmatch(r"[\w-]{1,60}", self.id):
            raise Problem("author.bad-id")
        check_list("hints", self.hints)
        check_texts("task", [self.task])
        check_texts("hints", self.hints)
        check_texts("done", [self.done] if self.done else [])

    def check(self) -> None:
        """Make the checks that search. A notebook runs them when it shows the step."""

    @contextmanager
    def named(self) -> Iterator[None]:
        """Any mistake found inside names this step."""
        try:
            yield
        except IllegalMove as refused:  # an author needs the name that `mistakes` takes
            named = Problem("named-refusal", cause=refused, kind=refused.kind)
            raise Problem("author.in-step", text=str(self.id), cause=named) from None
        except Problem as cause:
            raise Problem("author.in-step", text=str(self.id), cause=cause) from None

    def summary(self) -> str:
        """The step as the engine sees it, kept in the notebook as the cell's output."""
        return f"{type(self).__name__} {self.id}"


@dataclass(eq=False, kw_only=True)
class Scene(Step):
    """A step at the table: a position as for `Position.setup`, or a `deal` made elsewhere."""

    hands: Sequence[str] = ()
    pile: str = ""
    gone: str = ""
    opening: bool = False
    deal: Position | None = None
    first: Sequence[str] = ()  # moves that the learner watches before acting
    seat: int = 0  # the learner's
    face_up: bool = False
    unsaid: Sequence[str] = ()

    @cached_property
    def lead_in(self) -> tuple[Position, ...]:
        """The position as set, then after each of the `first` moves."""
        position = self.deal or Position.setup(self.hands, self.pile, self.gone, self.opening)
        return position.through(self.first)

    @property
    def prelude(self) -> Positions:
        return self.lead_in

    @property
    def viewer(self) -> int:
        return self.seat

    @property
    def start(self) -> Position:
        return self.lead_in[-1]

    def read(self) -> None:
        super().read()
        check_list("first", self.first)
        check_list("unsaid", self.unsaid)
        self.start.view(self.seat)
        self.shows_gone = bool(self.gone)

    def summary(self) -> str:
        hands = " | ".join(map(spell, self.start.hands))
        return f"{super().summary()}\nhands: {hands}\npile: {spell(self.start.table.pile) or '-'}"


def check_list(name: str, value: object) -> None:
    if not isinstance(value, list | tuple):
        raise Problem("author.not-a-list", name=name)


def check_texts(name: str, texts: Iterable[object]) -> None:
    if not all(text and isinstance(text, Text | str) for text in texts):
        raise Problem("author.not-text", name=name)
