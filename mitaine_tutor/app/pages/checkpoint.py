"""A chapter's checkpoint: `course/checkpoint/CHAPTER`."""

from ...course.checkpoint import Checkpoint, after, examined_in, shelf
from ...game import Problem
from ..blocks import Blocks, Heading, Link
from ..controls import row
from ..visit import route_to
from .lesson import CourseStepPage


class CheckpointPage(CourseStepPage):
    name = "course"
    lead = 1

    def open(self) -> None:
        self.lessons = self.visit.course.lessons()
        self.chapter = "".join(self.path[self.lead :][:1])
        if not examined_in(self.lessons, self.chapter):
            raise Problem("site.no-page", text="/".join((self.name, *self.path)))
        self.shelf, self.step = shelf(self.chapter), Checkpoint.of(self.lessons, self.chapter)
        super().open()

    def title(self) -> str:
        return self.words("exam.checkpoint", chapter=self.words(f"lesson.chapter-{self.chapter}"))

    def onward(self) -> tuple[str, str]:
        """A message and a route."""
        if later := after(self.lessons, self.chapter):
            return "lesson.next-chapter", route_to("learn", later[0].id)
        return "site.to-course", "course"

    def blocks(self) -> Blocks:
        label, route = self.onward()
        onward = Link(self.words(label), route, "primary", focus=True)
        top = row(Heading(self.title(), 1), self.back(), style="spread")
        return [top, self.arena(None, onward)]
