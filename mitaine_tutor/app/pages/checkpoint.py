"""A chapter's checkpoint."""

from typing import TypeVar

from ...course.checkpoint import Checkpoint, after, checkpoint_id, examined_in
from .. import routes
from ..blocks import Block, Blocks, Heading, Link
from ..controls import row
from .lesson import CourseStepPage

C = TypeVar("C", bound=routes.Checkpoint | routes.SetCheckpoint)


class CheckpointPage(CourseStepPage[C]):
    def open(self) -> None:
        self.lessons, self.chapter = self.visit.course.lessons(), self.route.chapter
        if not examined_in(self.lessons, self.chapter):
            raise self.not_found()
        self.lesson_id = checkpoint_id(self.chapter)
        self.step = Checkpoint.of(self.lessons, self.chapter)
        super().open()

    def title(self) -> str:
        return self.words("exam.checkpoint", chapter=self.words(f"lesson.chapter-{self.chapter}"))

    def onward(self) -> Block:
        if later := after(self.lessons, self.chapter):
            return Link(
                self.words("lesson.next-chapter"), routes.Learn(later[0].id), "primary", True
            )
        return Link(self.words("site.to-course"), routes.Course(), "primary", focus=True)

    def blocks(self) -> Blocks:
        heading = Heading(self.title(), 1, place=self.asking.part())
        return [row(heading, self.back(), style="spread"), self.step_arena(None)]
