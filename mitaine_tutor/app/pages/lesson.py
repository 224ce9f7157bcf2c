"""A lesson on the site, a step at a time: `learn/LESSON/STEP`."""

from typing import Any

from ...course.course import find, resume
from ...course.text import in_language
from ...game import Problem
from ..blocks import Block, Blocks, Heading, Link, StepDot, StepDots
from ..controls import panel, row, stack
from ..page import Page
from ..visit import Visit, route_to
from .reading import ReadingPage, footnotes, reading
from .step import StepPage


class LessonPage(StepPage):
    """With no lesson named, it opens where the learner left off: at first, the first step."""

    @classmethod
    def suited(cls, visit: Visit, path: list[str]) -> type[Page[Any]]:
        return ReadingPage if reading(visit, path) else cls

    def open(self) -> None:
        self.lessons = lessons = self.visit.course.lessons()
        if not lessons:
            raise Problem("lesson.no-lessons")
        if self.path:
            self.lesson, wanted = find(lessons, self.path[0]), "".join(self.path[1:2])
        else:
            self.lesson, wanted = resume(lessons, self.visit.progress.value) or (lessons[0], "")
        steps = self.lesson.contents.steps
        # A link to a step that has since been removed opens its lesson.
        self.step = steps.get(wanted) or next(iter(steps.values()))
        self.path = [self.lesson.id, self.step.id]
        self.number = [lesson.id for lesson in lessons].index(self.lesson.id) + 1
        super().open()

    def won(self) -> None:
        earned = self.lesson.id, self.step.id, self.stars
        self.visit.progress.change(lambda progress: progress.earn(*earned))

    def title(self) -> str:
        return in_language(self.lesson.title, self.words.lang)

    def blocks(self) -> Blocks:
        contents, verdict = self.lesson.contents, self.asking.shown_verdict
        last = self.step.id == self.lesson.step_ids[-1]
        recap = self.say(contents.recap) if last and verdict and verdict.right else None
        return [
            row(Heading(f"{self.number}. {self.title()}", 1), self._dots(), style="spread"),
            self.arena(self.say(contents.prose[self.step.id]), self._onward()),
            recap and stack(panel(Heading(self.words("lesson.recap")), recap), style="narrow"),
            footnotes(self.lesson, self.words),
        ]

    def _dots(self) -> Block:
        progress, lesson = self.visit.progress.value, self.lesson.id
        dots = [
            StepDot(route_to("learn", lesson, step), label, earned > 0, step == self.step.id)
            for number, step in enumerate(self.lesson.step_ids, 1)
            for earned in [progress.stars(lesson, step)]
            for label in [self.words("lesson.step", number=number, stars=earned)]
        ]
        return StepDots(self.words("lesson.steps"), dots)

    def _onward(self) -> Block:
        ids = self.lesson.step_ids
        if steps := ids[ids.index(self.step.id) + 1 :]:
            label, route = "lesson.next-step", route_to("learn", self.lesson.id, steps[0])
        elif later := self.lessons[self.number :]:
            label, route = "lesson.next-lesson", route_to("learn", later[0].id)
        else:
            label, route = "site.to-course", "course"
        return Link(self.words(label), route, "primary", focus=True)
