"""A lesson on the site, a step at a time: `learn/LESSON/STEP`."""

from mitaine_tutor.course import Lesson
from mitaine_tutor.course.course import find, resume
from mitaine_tutor.course.text import in_language
from mitaine_tutor.game import Problem

from ..blocks import Block, heading, link, panel, row, stack
from ..visit import Visit, route_to
from .step import StepPage


class LessonPage(StepPage):
    """With no lesson named, it opens where the learner left off: at first, the first step."""

    def __init__(self, visit: Visit, path: list[str], memo: str = "") -> None:
        self.lessons = lessons = visit.course.lessons()
        if not lessons:
            raise Problem("lesson.no-lessons")
        if path:
            self.lesson, wanted = find(lessons, path[0]), "".join(path[1:2])
        else:
            self.lesson, wanted = resume(lessons, visit.progress.value) or (lessons[0], "")
        steps = self.lesson.contents.steps
        # A link to a step that has since been removed opens its lesson.
        step = steps.get(wanted) or next(iter(steps.values()))
        super().__init__(visit, [self.lesson.id, step.id], memo, step)

    def finished(self) -> None:
        earned = self.lesson.id, self.step.id, self.stars
        self.visit.progress.change(lambda progress: progress.earn(*earned))

    def title(self) -> str:
        return in_language(self.lesson.title, self.words.lang)

    def blocks(self) -> list[Block | None]:
        contents, say = self.lesson.contents, self.exercise.say
        number = self.lessons.index(self.lesson) + 1
        last = self.step.id == self.lesson.step_ids[-1]
        recap = say(contents.recap) if last and self.exercise.won else None
        return [
            row(heading(f"{number}. {self.title()}", 1), self._steps(), style="spread"),
            self.arena(say(contents.prose[self.step.id]), self._onward()),
            recap and stack(panel(heading(self.words("lesson.recap")), recap), style="narrow"),
        ]

    def _steps(self) -> Block:
        progress, lesson = self.visit.progress.value, self.lesson
        steps = [
            {
                "route": route_to("learn", lesson.id, step),
                "label": self.words("lesson.step", number=number, stars=earned),
                "done": earned > 0,
                "current": step == self.step.id,
            }
            for number, step in enumerate(lesson.step_ids, 1)
            for earned in [progress.stars(lesson.id, step)]
        ]
        return {"type": "steps", "label": self.words("lesson.steps"), "steps": steps}

    def _onward(self) -> Block:
        ids = self.lesson.step_ids
        later: list[Lesson] = self.lessons[self.lessons.index(self.lesson) + 1 :]
        if steps := ids[ids.index(self.step.id) + 1 :]:
            label, route = "lesson.next-step", route_to("learn", self.lesson.id, steps[0])
        elif later:
            label, route = "lesson.next-lesson", route_to("learn", later[0].id)
        else:
            label, route = "site.to-course", "course"
        return link(self.words(label), route, style="primary", focus=True)
