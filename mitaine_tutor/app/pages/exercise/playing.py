"""A teacher's exercise, played as a step: from its own link, or as part of an assignment."""

from ....classroom.exercise_links import read_exercise
from ....course.made_exercise import MadeExercise, exercise_id
from ....game import Rules
from ... import routes
from ...blocks import Block, Blocks, Heading, Link
from ...controls import row
from ...page import R
from ...route import Route
from ...visit import Visit
from ..lesson import CourseStepPage


class MadeStepPage(CourseStepPage[R]):
    """It is played under the rules of the deal that it came from."""

    made: MadeExercise

    def find(self) -> MadeExercise:
        raise NotImplementedError

    def open(self) -> None:
        self.made = self.find()
        self.lesson_id, self.step = exercise_id(self.made.id), self.visit.host.think(self.made.step)
        super().open()

    @property
    def table_rules(self) -> Rules:
        return self.made.moment.rules

    def title(self) -> str:
        return self.words("made.exercise")

    def blocks(self) -> Blocks:
        return [row(Heading(self.title(), 1), self.back(), style="spread"), self.step_arena(None)]


class ExercisePage(MadeStepPage[routes.Exercise]):
    @classmethod
    def for_next_learner(cls, visit: Visit, route: routes.Exercise) -> Route:
        return route

    def find(self) -> MadeExercise:
        return read_exercise(self.route.link)

    def onward(self) -> Block:
        return Link(self.words("site.to-course"), routes.Course(), "primary", focus=True)
