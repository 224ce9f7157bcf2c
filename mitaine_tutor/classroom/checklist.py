"""How far a learner has done an assignment."""

from collections.abc import Mapping, Sequence
from itertools import count, takewhile
from typing import Annotated, Literal, NamedTuple

from ..course.checkpoint import checkpoint_id
from ..learner.history import PuzzleId
from ..learner.stars import STARS
from ..store.codec import Number, Second, Stamp, at_most, between
from ..store.merging import Merge, each_place, greatest
from ..store.values import Contents, Value
from .assignment import (
    MOST_CHECKPOINTS,
    MOST_DRILLS,
    MOST_LESSONS,
    OPENED,
    Assignment,
    AssignmentId,
    Due,
    Name,
    Title,
)

StepIds = Mapping[str, Sequence[str]]  # by lesson, and by checkpoint


class Tried(NamedTuple):
    """The first answer at one place in a drill."""

    when: Stamp
    right: bool
    puzzle: PuzzleId


# By "assignment/drill/place". It outlasts the assignment's place on the list.
DRILLED: Value[Tried] = Value("drilled", Tried, min, "answers")


def tried_in(saved: Contents, assignment: str, drill: int) -> list[Tried]:
    keys = (f"{assignment}/{drill}/{place}" for place in count())
    return [saved[DRILLED][key] for key in takewhile(saved[DRILLED].__contains__, keys)]


def keep_try(saved: Contents, assignment: str, drill: int, place: int, tried: Tried) -> None:
    saved.add(DRILLED, {f"{assignment}/{drill}/{place}": tried})


class Task(NamedTuple):
    """A line of a checklist."""

    kind: Literal["lesson", "checkpoint", "puzzles"]
    name: Name  # the lesson, the chapter, or the topic, which may be none
    done: Number = 0
    of: Number = 0  # steps or puzzles; 0 if the learner's site lacks it
    earned: Number = 0  # stars, or puzzles right at the first try
    level: Annotated[int, between(0, 5)] = 0  # of puzzles
    began: Second = 0  # its puzzles

    @property
    def left(self) -> bool:
        return self.done < self.of

    def counting(self, stars: Mapping[str, int], steps: StepIds) -> "Task":
        """A lesson or a checkpoint, as these stars have it, if this course has its steps."""
        lesson = checkpoint_id(self.name) if self.kind == "checkpoint" else self.name
        if self.kind == "puzzles" or lesson not in steps:
            return self
        earned = [stars.get(f"{lesson}/{step}", 0) for step in steps[lesson]]
        return self._replace(done=sum(map(bool, earned)), of=len(earned), earned=sum(earned))


def _rank(task: Task) -> tuple[int, ...]:
    """Of two goes at the same puzzles, the first counts."""
    if task.kind == "puzzles":
        return task.done, -task.began, -task.earned
    return task.done, task.earned, task.of


_further: Merge[Task] = greatest(_rank)


class Checklist(NamedTuple):
    id: AssignmentId
    title: Title
    due: Due
    tasks: Annotated[tuple[Task, ...], at_most(MOST_LESSONS + MOST_CHECKPOINTS + MOST_DRILLS)]
    opened: Second = 0

    @property
    def done(self) -> int:
        return sum(not task.left for task in self.tasks if task.of)

    @property
    def of(self) -> int:
        return sum(task.of > 0 for task in self.tasks)

    def merge(self, other: "Checklist") -> "Checklist":
        title, due = max((self.title, self.due), (other.title, other.due))
        tasks = each_place(_further, self.tasks, other.tasks)
        return Checklist(self.id, title, due, tasks, min(self.opened, other.opened))


def checklist_of(saved: Contents, assignment: Assignment, steps: StepIds) -> Checklist:
    """Steps count whenever they were done. Puzzles count only if done for this assignment."""
    tasks = [Task("lesson", lesson) for lesson in assignment.lessons]
    tasks += [Task("checkpoint", chapter) for chapter in assignment.checkpoints]
    tasks = [task.counting(saved[STARS], steps) for task in tasks]
    for at, drill in enumerate(assignment.drills):
        size = drill.size if drill.known else 0
        tried = tried_in(saved, assignment.id, at)[:size]
        right, began = sum(each.right for each in tried), tried[0].when // 1000 if tried else 0
        tasks.append(Task("puzzles", drill.topic, len(tried), size, right, drill.level, began))
    listed = saved[OPENED].get(assignment.id)
    opened = listed.when // 1000 if listed else 0
    return Checklist(assignment.id, assignment.title, assignment.due, tuple(tasks), opened)
