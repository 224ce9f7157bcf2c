"""A task of an assignment, under its rules, which leave the learner's own table as it is."""

from functools import lru_cache
from typing import TypeVar

from ....classroom.assignment import OPENED
from ....classroom.checklist import Tried, keep_redone, keep_try, stars_toward, tried_in
from ....course.made_exercise import MadeExercise
from ....course.teaching import topics_up_to
from ....game import Problem, Rules
from ....learner import supply
from ....learner.answered import Answered
from ....puzzles.kinds import AnyQuestion
from ....store.merging import stamp
from ... import routes
from ...asking.screen import QuestionPage
from ...blocks import Block, Blocks, Heading, Link, Meter
from ...controls import row, stack
from ...route import Route
from ...visit import Visit
from ..checkpoint import CheckpointPage
from ..exercise.playing import MadeStepPage
from ..lesson import LessonPage
from ..practice.met import rules_after
from ..practice.puzzle import PuzzlePage, open_puzzle
from .tasks import find_assignment, title_of, topic_of

T = TypeVar(
    "T", bound=routes.SetLesson | routes.SetCheckpoint | routes.SetExercise | routes.SetPuzzle
)
_next = lru_cache(maxsize=2)(supply.assigned)  # a page asks at every gesture


class _Task(QuestionPage[T]):
    def open(self) -> None:
        if not (work := find_assignment(self.visit.saved, self.route.assignment)):
            raise Problem("work.not-opened")
        self.work, self.checklist = work, routes.Checklist(work.encoded)
        super().open()

    @classmethod
    def for_next_learner(cls, visit: Visit, route: T) -> Route:
        """The same assignment's checklist, which they may take on too."""
        found = (find_assignment(visit.storage.of(id), route.assignment) for id in visit.profiles)
        work = next(filter(None, found), None)
        return routes.Checklist(work.encoded) if work else routes.Front()

    @property
    def table_rules(self) -> Rules:
        return self.work.rules

    def back(self) -> Block:
        return Link(self.words("work.back"), self.checklist)


class SetLessonPage(_Task[routes.SetLesson], LessonPage[routes.SetLesson]):
    def ending(self) -> Route:
        return routes.LessonEnd(self.lesson.id, self.work.id)

    def record(self, event: Answered, decided: bool | None) -> None:
        super().record(event, decided)
        if decided:
            keep_redone(self.visit.saved, self.work, f"{self.lesson.id}/{self.step.id}", self.stars)

    def dots(self, stars: dict[Route, int]) -> Block:
        return super().dots(dict(zip(stars, self._counted(), strict=True)))

    def onward(self) -> Block:
        """The next task. A follow-up asks for its own steps again, not the rest of their lesson."""
        if self.work.again and all(self._counted()):
            return Link(self.words("work.back"), self.checklist, "primary", focus=True)
        return super().onward()

    def _counted(self) -> list[int]:
        stars = stars_toward(self.visit.saved, self.work)
        return [stars.get(f"{self.lesson.id}/{step}", 0) for step in self.lesson.step_ids]


class SetCheckpointPage(_Task[routes.SetCheckpoint], CheckpointPage[routes.SetCheckpoint]):
    def onward(self) -> Block:
        return Link(self.words("work.back"), self.checklist, "primary", focus=True)


class SetExercisePage(_Task[routes.SetExercise], MadeStepPage[routes.SetExercise]):
    def find(self) -> MadeExercise:
        for made in self.work.exercises:
            if made.id == self.route.exercise:
                return made
        raise self.not_found()

    @property
    def table_rules(self) -> Rules:
        return self.made.moment.rules

    def onward(self) -> Block:
        return Link(self.words("work.back"), self.checklist, "primary", focus=True)


class SetPuzzlePage(_Task[routes.SetPuzzle], PuzzlePage[routes.SetPuzzle]):
    skips = False

    def find(self) -> AnyQuestion:
        work, saved, self.drill = self.work, self.visit.saved, self.route.drill - 1
        if self.drill not in [at for at, each in enumerate(work.drills) if each.known]:
            raise self.not_found()
        self.topic, level, self.size = work.drills[self.drill]
        self.tried = tuple(each.puzzle for each in tried_in(saved, work.id, self.drill))
        reached, wanted = range(min(len(self.tried) + 1, self.size)), (self.route.number or 0) - 1
        self.at = wanted if wanted in reached else reached[-1]
        self.route = routes.SetPuzzle(work.id, self.drill + 1, self.at + 1)
        if self.at < len(self.tried):
            return open_puzzle(self.tried[self.at])
        own = None if work.same else saved[OPENED].get(work.id)
        seed = f"work/{own.seed if own else work.seed}/{self.drill}"
        return _next(self.topic or None, level, seed, work.rules, self.tried, self._met())

    def _met(self) -> frozenset[str] | None:
        """What the course teaches up to the assignment's last lesson, and the drill's topic."""
        work, lessons = self.work, self.visit.course.lessons()
        named = [e.id for e in lessons if e.id in work.lessons or e.chapter in work.checkpoints]
        if not named or not topics_up_to(named[-1]):
            return None
        ids = [each.id for each in lessons]
        return frozenset(rules_after(set(ids[: ids.index(named[-1]) + 1]), [self.topic]))

    def place(self, question: AnyQuestion) -> str:
        return f"{self.at + 1}/{self.size}"

    def passed(self, question: AnyQuestion, right: bool | None) -> None:
        tried = Tried(stamp(), bool(right), question.full_id)
        keep_try(self.visit.saved, self.work.id, self.drill, self.at, tried)

    def next_label(self) -> str:
        return "practice.next" if self.at + 1 < self.size else "work.back"

    def onward(self, question: AnyQuestion) -> Route:
        following = routes.SetPuzzle(self.work.id, self.drill + 1, self.at + 2)
        return following if self.at + 1 < self.size else self.checklist

    def title(self) -> str:
        return f"{title_of(self.words, self.work)} · {topic_of(self.words, self.topic)}"

    def blocks(self) -> Blocks:
        place = self.words("practice.place", number=self.at + 1, count=self.size)
        top = row(Heading(self.title(), 1, place=place), self.back(), style="spread")
        meter = Meter(place, min(len(self.tried), self.at + 1), self.size)
        return [stack(top, meter, style="practice-top"), *self.body()]
