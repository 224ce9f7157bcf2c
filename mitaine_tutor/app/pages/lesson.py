"""A lesson on the site, a step at a time: `learn/LESSON/STEP`."""

from dataclasses import replace
from typing import Any

from ...course import Lesson
from ...course.checkpoint import next_to_do
from ...course.course import find
from ...course.follow_up import follow_up
from ...course.text import in_language
from ...game import Problem
from ...progress import codec
from ..blocks import Block, Blocks, Heading, Link, StepDot, StepDots
from ..controls import row
from ..page import Page
from ..visit import Visit, route_to
from .reading import ReadingPage, footnotes, reading
from .step import StepPage


class CourseStepPage(StepPage):
    """A step whose stars are kept, under its `shelf`, and whose miss feeds Practice."""

    name = "learn"  # in the route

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
        if self.path:
            self.lesson, wanted = find(lessons, self.path[0]), "".join(self.path[1:2])
        else:
            self.lesson, wanted = next_to_do(lessons, self.visit.progress.value) or (lessons[0], "")
        steps = self.lesson.contents.steps
        # A link to a step that has since been removed opens its lesson.
        self.shelf, self.step = self.lesson.id, steps.get(wanted) or next(iter(steps.values()))
        self.path = [self.lesson.id, self.step.id]
        self.number = [lesson.id for lesson in lessons].index(self.lesson.id) + 1
        super().open()

    def title(self) -> str:
        return in_language(self.lesson.title, self.words.lang)

    def blocks(self) -> Blocks:
        return [
            row(Heading(f"{self.number}. {self.title()}", 1), self._dots(), style="spread"),
            self.arena(self.intro(self.lesson), self._onward()),
            footnotes(self.lesson, self.words),
        ]

    def _dots(self) -> Block:
        progress, lesson = self.visit.progress.value, self.lesson.id
        steps = self.lesson.step_ids
        return self.dots(
            {route_to("learn", lesson, id): progress.stars(lesson, id) for id in steps}
        )

    def _onward(self) -> Block:
        ids = self.lesson.step_ids
        if steps := ids[ids.index(self.step.id) + 1 :]:
            label, route = "lesson.next-step", route_to("learn", self.lesson.id, steps[0])
        else:
            label, route = "lesson.finish", route_to("course", "end", self.lesson.id)
        return Link(self.words(label), route, "primary", focus=True)
