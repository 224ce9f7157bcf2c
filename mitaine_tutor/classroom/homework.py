"""The assignments that a learner has opened, and how far each is done."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple, Self

from ..learner.history import Number
from ..learner.progress import Progress
from ..learner.sets import Id
from ..store import codec
from ..store.codec import at_most, between, spelt
from ..store.storage import Format
from .assignment import (
    MOST_CHECKPOINTS,
    MOST_DRILLS,
    MOST_LESSONS,
    MOST_PUZZLES,
    Assignment,
    Due,
    Name,
    Title,
)

MOST_OPEN = 30
StepIds = Mapping[str, Sequence[str]]  # by lesson, and by a checkpoint's shelf


class Task(NamedTuple):
    """A line of a checklist."""

    kind: Literal["lesson", "checkpoint", "puzzles"]
    name: Name  # the lesson, the chapter, or the topic, which may be none
    done: Number
    of: Number  # steps or puzzles; 0 if the learner's site lacks it
    earned: Number  # stars, or puzzles right at the first try
    level: Annotated[int, between(0, 5)] = 0  # of puzzles

    @property
    def left(self) -> bool:
        return self.done < self.of


class Checklist(NamedTuple):
    id: Annotated[str, spelt("[0-9a-f]{8}")]  # the assignment's
    title: Title
    due: Due
    tasks: Annotated[tuple[Task, ...], at_most(MOST_LESSONS + MOST_CHECKPOINTS + MOST_DRILLS)]

    @property
    def done(self) -> int:
        return sum(not task.left for task in self.tasks if task.of)

    @property
    def of(self) -> int:
        return sum(task.of > 0 for task in self.tasks)


class Tried(NamedTuple):
    drill: Annotated[int, between(0, MOST_DRILLS - 1)]
    puzzle: Id
    right: bool


@dataclass(frozen=True)
class Homework:
    assignment: Assignment
    seed: Number  # of the learner's own puzzles
    tried: Annotated[tuple[Tried, ...], at_most(MOST_DRILLS * MOST_PUZZLES)] = ()

    def tried_in(self, drill: int) -> list[Tried]:
        return [each for each in self.tried if each.drill == drill]

    def checklist(self, progress: Progress, steps: StepIds) -> Checklist:
        """Steps count whenever they were done. Puzzles count only if done for this."""
        work = self.assignment

        def starred(kind: Literal["lesson", "checkpoint"], name: str, shelf: str) -> Task:
            stars = [progress.stars(shelf, step) for step in steps.get(shelf, ())]
            return Task(kind, name, sum(map(bool, stars)), len(stars), sum(stars))

        tasks = [starred("lesson", lesson, lesson) for lesson in work.lessons]
        tasks += [starred("checkpoint", each, f"chapter:{each}") for each in work.checkpoints]
        for at, drill in enumerate(work.drills):
            size = drill.size * drill.known
            right = [each.right for each in self.tried_in(at)[:size]]
            tasks.append(Task("puzzles", drill.topic, len(right), size, sum(right), drill.level))
        return Checklist(work.id, work.title, work.due, tuple(tasks))


@dataclass(frozen=True)
class Agenda:
    opened: Annotated[tuple[Homework, ...], at_most(MOST_OPEN)] = ()  # oldest first

    def find(self, id: str) -> Homework | None:
        return next((each for each in self.opened if each.assignment.id == id), None)

    def adding(self, new: Homework) -> Self:
        """Of two copies, the one that is further on stays."""
        if not (old := self.find(new.assignment.id)):
            return replace(self, opened=(*self.opened, new)[-MOST_OPEN:])
        further = max(old, new, key=lambda each: len(each.tried))
        return replace(self, opened=tuple(further if each is old else each for each in self.opened))

    def without(self, id: str) -> Self:
        return replace(self, opened=tuple(each for each in self.opened if each.assignment.id != id))

    def trying(self, id: str, place: int, tried: Tried) -> Self:
        """The first answer at a place in a drill stands, whichever tab gave it."""
        if not (old := self.find(id)) or len(old.tried_in(tried.drill)) != place:
            return self
        return self.adding(replace(old, tried=(*old.tried, tried)))


AGENDA = Format(
    "agenda",
    Agenda(),
    lambda text: codec.read(text, Agenda, "mitaine-agenda", 1),
    lambda agenda: codec.write(agenda, format="mitaine-agenda", version=1),
)
