"""A lesson on the site, a step at a time: `learn/LESSON/STEP`."""

from dataclasses import replace
from typing import Any

from ...course import Lesson
from ...course.checkpoint import next_to_do
from ...course.course import find
from ...course.follow_up import follow_up
from ...game import Problem
from ...learner.answers import Answer
from ...notebooks.text import in_language
from ...puzzles.posed import Posed
from ...store import codec
from ..asking.asking import Asking
from ..asking.exam import SitExam
from ..blocks import Block, Blocks, Heading, Link, StepDot, StepDots
from ..controls import row
from ..noting import answer_to, keep_answer
from ..page import Page
from ..visit import Visit, route_to
from .reading import ReadingPage, footnotes, reading
from .step import StepPage


class CourseStepPage(StepPage):
    """A step whose stars are kept, under its `shelf`, and whose miss feeds Practice."""

    name = "learn"  # in the route
    lead = 0  # how many parts of the path come before the step's own

    def open(self) -> None:
        super().open()
        self.visit.studying = route_to(self.name, *self.path), codec.write(self.memo)

    def won(self) -> None:
        earned = self.shelf, self.step.id, self.stars
        self.visit.progress.change(lambda progress: progress.earn(*earned))
        self.note(quick=self.name == "start")

    def missed(self) -> None:
        if puzzle := follow_up(self.shelf, self.written):
            self.visit.progress.change(
                lambda progress: progress.practised(progress.history.with_failure(puzzle, True))
            )

    def attempted(self, before: Asking[Any]) -> None:
        asking = self.asking
        if isinstance(asking, SitExam) and isinstance(before, SitExam):
            if asking.number == before.number and len(asking.results) > len(before.results):
                question = asking.current.question
                drawn = question.full_id if isinstance(question, Posed) else asking.attempt.seed
                answer = answer_to(asking.current)
                self._keep_answer(answer._replace(drawn=str(drawn)) if answer.lost else answer)
        elif asking.verdict and not (before.verdict or asking.excused):
            self._keep_answer(answer_to(asking))

    def hinted(self) -> None:
        self._keep_answer(Answer(hints=1))

    def _keep_answer(self, answer: Answer) -> None:
        key, asking = f"{self.shelf}/{self.step.id}", self.asking
        if not isinstance(asking, SitExam):
            keep_answer(self.visit, "steps", key, answer)
        elif not asking.verdict:
            keep_answer(
                self.visit, "questions", f"{key}/{asking.rules[asking.number].name}", answer
            )

    def back(self) -> Block | None:
        """The way out to what sent the learner here."""
        return None

    def note(self, **changes: Any) -> None:
        if replace(self.visit.studies.value, **changes) != self.visit.studies.value:
            self.visit.studies.change(lambda studies: replace(studies, **changes))

    def dots(self, stars: dict[str, int]) -> Block:
        """One for each of these routes."""
        here = route_to(self.name, *self.path)
        dots = [
            StepDot(route, label, earned > 0, route == here)
            for number, (route, earned) in enumerate(stars.items(), 1)
            for label in [self.words("lesson.step", number=number, stars=earned)]
        ]
        return StepDots(self.words("lesson.steps"), dots)

    def intro(self, lesson: Lesson) -> Block | None:
        return self.say(self.variation.say(lesson.contents.prose[self.step.id]))


class LessonPage(CourseStepPage):
    """With no lesson named, it opens where the learner left off: at first, the first step."""

    @classmethod
    def suited(cls, visit: Visit, path: list[str]) -> type[Page[Any]]:
        return ReadingPage if reading(visit, path) else cls

    def open(self) -> None:
        lessons = self.visit.course.lessons()
        if not lessons:
            raise Problem("lesson.no-lessons")
        if own := self.path[self.lead :]:
            self.lesson, wanted = find(lessons, own[0]), "".join(own[1:2])
        else:
            self.lesson, wanted = next_to_do(lessons, self.visit.progress.value) or (lessons[0], "")
        steps = self.lesson.contents.steps
        # A link to a step that has since been removed opens its lesson.
        self.shelf, self.step = self.lesson.id, steps.get(wanted) or next(iter(steps.values()))
        self.path = [*self.path[: self.lead], self.lesson.id, self.step.id]
        self.number = [lesson.id for lesson in lessons].index(self.lesson.id) + 1
        super().open()

    def title(self) -> str:
        return in_language(self.lesson.title, self.words.lang)

    def blocks(self) -> Blocks:
        return [
            row(
                Heading(f"{self.number}. {self.title()}", 1),
                self._dots(),
                self.back(),
                style="spread",
            ),
            self.arena(self.intro(self.lesson), self._onward()),
            footnotes(self.lesson, self.words),
        ]

    def ending(self) -> str:
        return route_to("course", "end", self.lesson.id)

    def _route(self, step: str) -> str:
        return route_to(self.name, *self.path[:-1], step)

    def _dots(self) -> Block:
        progress, lesson = self.visit.progress.value, self.lesson.id
        steps = self.lesson.step_ids
        return self.dots({self._route(id): progress.stars(lesson, id) for id in steps})

    def _onward(self) -> Block:
        ids = self.lesson.step_ids
        if steps := ids[ids.index(self.step.id) + 1 :]:
            label, route = "lesson.next-step", self._route(steps[0])
        else:
            label, route = "lesson.finish", self.ending()
        return Link(self.words(label), route, "primary", focus=True)
