"""How far a learner has done an assignment."""

from collections.abc import Mapping, Sequence
from itertools import count, takewhile
from typing import Annotated, Literal, NamedTuple

from ..course.checkpoint import checkpoint_id
from ..course.made_exercise import STEP, exercise_id
from ..learner.answers import ANSWERS, Answer, Key, summed
from ..learner.history import PuzzleId
from ..learner.stars import MOST_STARS, STARS, Stars
from ..store.codec import Number, Second, Stamp, at_most, between
from ..store.merging import Merge, each_place, greatest
from ..store.values import Contents, Value
from .assignment import (
    MOST_CHECKPOINTS,
    MOST_DRILLS,
    MOST_EXERCISES,
    MOST_LESSONS,
    OPENED,
    Assignment,
    AssignmentId,
    Due,
    Name,
    Title,
)

_MOST_TASKS = MOST_LESSONS + MOST_CHECKPOINTS + MOST_DRILLS + MOST_EXERCISES
StepIds = Mapping[str, Sequence[str]]  # by lesson, and by checkpoint


class Tried(NamedTuple):
    """The first answer at one place in a drill."""

    when: Stamp
    right: bool
    puzzle: PuzzleId


# By "assignment/drill/place". It outlasts the assignment's place on the list.
DRILLED: Value[Tried] = Value("drilled", Tried, min, "answers")
# By "assignment/lesson/step": the stars won from a follow-up.
REDONE: Value[int] = Value("redone", Stars, max, "answers", key=Key)


def stars_toward(saved: Contents, assignment: Assignment) -> Mapping[str, int]:
    """The stars that count for an assignment, by "lesson/step"."""
    if not assignment.again:
        return saved[STARS]

    def is_owed(step: str, stars: int) -> bool:
        if step not in assignment.again:
            return step.partition("/")[0] in assignment.again
        first = summed(saved[ANSWERS].get(step, (Answer(),)))
        return bool(stars < MOST_STARS or first.lost or first.hints)

    return {
        step: saved[REDONE].get(f"{assignment.id}/{step}", 0) if is_owed(step, stars) else stars
        for step, stars in saved[STARS].items()
    }


def keep_redone(saved: Contents, assignment: Assignment, step: str, stars: int) -> None:
    if step in assignment.again or step.partition("/")[0] in assignment.again:
        saved.add(REDONE, {f"{assignment.id}/{step}": stars})


def tried_in(saved: Contents, assignment: str, drill: int) -> list[Tried]:
    keys = (f"{assignment}/{drill}/{place}" for place in count())
    return [saved[DRILLED][key] for key in takewhile(saved[DRILLED].__contains__, keys)]


def keep_try(saved: Contents, assignment: str, drill: int, place: int, tried: Tried) -> None:
    saved.add(DRILLED, {f"{assignment}/{drill}/{place}": tried})


class Task(NamedTuple):
    """A line of a checklist."""

    kind: Literal["lesson", "checkpoint", "puzzles", "exercise"]
    name: Name  # the lesson, the chapter, the topic (which may be none), or an id and a task
    done: Number = 0
    of: Number = 0  # steps or puzzles; 0 if the learner's site lacks it
    earned: Number = 0  # stars, or puzzles right at the first try
    level: Annotated[int, between(0, 5)] = 0  # of puzzles
    began: Second = 0  # its puzzles
    again: bool = False  # of a follow-up, where earlier stars may not count

    @property
    def left(self) -> bool:
        return self.done < self.of

    @property
    def lesson(self) -> str:
        """The id that its stars are kept under. Puzzles have none."""
        if self.kind == "puzzles":
            return ""
        if self.kind == "exercise":
            return exercise_id(self.name.partition(" ")[0])
        return checkpoint_id(self.name) if self.kind == "checkpoint" else self.name

    def counting(self, stars: Mapping[str, int], steps: StepIds) -> "Task":
        """A lesson or a checkpoint, as these stars have it, if this course has its steps."""
        if (lesson := self.lesson) not in steps:
            return self
        earned = [stars.get(f"{lesson}/{step}", 0) for step in steps[lesson]]
        return self._replace(done=sum(map(bool, earned)), of=len(earned), earned=sum(earned))


def _rank(task: Task) -> tuple[int, ...]:
    """Orders two goes at the same puzzles, so that the first counts."""
    if task.kind == "puzzles":
        return task.done, -task.began, -task.earned
    return task.done, task.earned, task.of


_further: Merge[Task] = greatest(_rank)


class Checklist(NamedTuple):
    id: AssignmentId
    title: Title
    due: Due
    tasks: Annotated[tuple[Task, ...], at_most(_MOST_TASKS)]
    opened: Second = 0

    @property
    def done(self) -> int:
        return sum(not task.left for task in self.tasks if task.of)

    @property
    def of(self) -> int:
        """An assignment's checklist: its tasks, with any that the learner's site lacks."""
        return len(self.tasks)

    def merge(self, other: "Checklist") -> "Checklist":
        title, due = max((self.title, self.due), (other.title, other.due))
        tasks = each_place(_further, self.tasks, other.tasks)
        return Checklist(self.id, title, due, tasks, min(self.opened, other.opened))


def checklist_of(saved: Contents, assignment: Assignment, steps: StepIds) -> Checklist:
    """Puzzles count only if done for this assignment, and so do the steps to do again."""
    stars = stars_toward(saved, assignment)
    again = {each.partition("/")[0] for each in assignment.again}
    tasks = [Task("lesson", lesson, again=lesson in again) for lesson in assignment.lessons]
    tasks += [Task("checkpoint", chapter) for chapter in assignment.checkpoints]
    tasks = [task.counting(stars, steps) for task in tasks]
    for at, drill in enumerate(assignment.drills):
        size = drill.size if drill.known else 0
        tried = tried_in(saved, assignment.id, at)[:size]
        right, began = sum(each.right for each in tried), tried[0].when // 1000 if tried else 0
        tasks.append(Task("puzzles", drill.topic, len(tried), size, right, drill.level, began))
    for made in assignment.exercises:  # A result names it, for a teacher who has lost the link.
        task = Task("exercise", f"{made.id} {made.short_task}".strip())
        tasks.append(task.counting(stars, {task.lesson: [STEP]}))
    listed = saved[OPENED].get(assignment.id)
    opened = listed.when // 1000 if listed else 0
    return Checklist(assignment.id, assignment.title, assignment.due, tuple(tasks), opened)
