"""A chapter's checkpoint: `course/checkpoint/CHAPTER`."""

from ...course.checkpoint import Checkpoint, after, examined_in, shelf
from ...game import Problem
from ..blocks import Blocks, Heading, Link
from ..controls import row
from ..visit import route_to
from .lesson import CourseStepPage


class CheckpointPage(CourseStepPage):
    name = "course"

    def open(self) -> None:
        self.lessons, self.chapter = self.visit.course.lessons(), "".join(self.path[1:2])
        if not examined_in(self.lessons, self.chapter):
            raise Problem("site.no-page", text="/".join((self.name, *self.path)))
        self.shelf, self.step = shelf(self.chapter), Checkpoint.of(self.lessons, self.chapter)
        super().open()

    def title(self) -> str:
        return self.words("exam.checkpoint", chapter=self.words(f"lesson.chapter-{self.chapter}"))

    def blocks(self) -> Blocks:
        label, route = "site.to-course", "course"
        if later := after(self.lessons, self.chapter):
            label, route = "lesson.next-chapter", route_to("learn", later[0].id)
        onward = Link(self.words(label), route, "primary", focus=True)
        return [row(Heading(self.title(), 1), style="spread"), self.arena(None, onward)]
