"""A lesson on the site, a step at a time."""

from dataclasses import replace
from typing import Any, TypeVar

from ...course.checkpoint import next_to_do
from ...course.course import find
from ...course.step import Said
from ...game import Problem
from ...learner.answered import Answered
from ...learner.stars import PLACE
from ...notebooks.text import in_language
from ...store import codec
from .. import routes
from ..blocks import Block, Blocks, Heading, Link, StepDot, StepDots
from ..controls import row
from ..page import Page, R
from ..route import Route
from ..visit import Visit
from .reading import ReadingPage, footnotes, reading
from .step import StepPage

L = TypeVar("L", bound=routes.Learn | routes.SetLesson)


class CourseStepPage(StepPage[R]):
    """A step on the site, which the rulebook can lead back to."""

    def open(self) -> None:
        super().open()
        self.visit.studying = self.route, codec.write(self.memo)

    @classmethod
    def for_next_learner(cls, visit: Visit, route: R) -> Route:
        return routes.Front()

    def record(self, event: Answered, decided: bool | None) -> None:
        super().record(event, decided)
        if decided:
            self.visit.saved.note(PLACE, quick=isinstance(self.route, routes.QuickStart))

    def back(self) -> Block | None:
        """The way out to what sent the learner here."""
        return None

    def dots(self, stars: dict[Route, int]) -> Block:
        """One for each of these steps."""
        dots = [
            StepDot(route, label, earned > 0, route == self.route)
            for number, (route, earned) in enumerate(stars.items(), 1)
            for label in [self.words("lesson.step", number=number, stars=earned)]
        ]
        return StepDots(self.words("lesson.steps"), dots)

    def heading(self, text: str, number: int, count: int) -> Block:
        place = self.words("hearing.step", number=number, count=count)
        return Heading(text, 1, place=place if count > 1 else self.asking.part())

    def intro(self) -> Block | None:
        return self.say(self.variation.say(self.prose()))


class LessonPage(CourseStepPage[L]):
    """A lesson's step. With no lesson named, the one where the learner left off."""

    @classmethod
    def variant(cls, visit: Visit, route: L) -> type[Page[Any, Any]]:
        has_no_step = isinstance(route, routes.Learn) and reading(visit, route.lesson)
        return ReadingPage if has_no_step else cls

    def open(self) -> None:
        lessons = self.visit.course.lessons()
        if not lessons:
            raise Problem("lesson.no-lessons")
        if self.route.lesson:
            self.lesson, wanted = find(lessons, self.route.lesson), self.route.step
        else:
            self.lesson, wanted = next_to_do(lessons, self.visit.progress) or (lessons[0], "")
        self.lesson.speak(self.words.lang)
        steps = self.lesson.contents.steps
        # A link to a step that has since been removed opens its lesson.
        self.lesson_id, self.step = self.lesson.id, steps.get(wanted) or next(iter(steps.values()))
        self.route = self._at(self.step.id)
        self.number = [lesson.id for lesson in lessons].index(self.lesson.id) + 1
        super().open()

    def prose(self) -> Said:
        return self.lesson.contents.prose[self.step.id]

    def title(self) -> str:
        return in_language(self.lesson.title, self.words.lang)

    def blocks(self) -> Blocks:
        progress, lesson = self.visit.progress, self.lesson
        dots = self.dots({self._at(id): progress.stars(lesson.id, id) for id in lesson.step_ids})
        ids = list(lesson.contents.steps)
        heading = self.heading(
            f"{self.number}. {self.title()}", ids.index(self.step.id) + 1, len(ids)
        )
        return [
            row(heading, dots, self.back(), style="spread"),
            self.step_arena(self.intro()),
            footnotes(lesson, self.words),
        ]

    def ending(self) -> Route:
        return routes.LessonEnd(self.lesson.id)

    def onward(self) -> Block:
        ids = self.lesson.step_ids
        if steps := ids[ids.index(self.step.id) + 1 :]:
            return Link(self.words("lesson.next-step"), self._at(steps[0]), "primary", focus=True)
        return Link(self.words("lesson.finish"), self.ending(), "primary", focus=True)

    def _at(self, step: str) -> L:
        return replace(self.route, lesson=self.lesson.id, step=step)
