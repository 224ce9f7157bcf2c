"""A question for the whole room. Its answers are recorded nowhere."""

from functools import lru_cache
from typing import Any

from ....course import Exam, Step
from ....course.course import find
from ....course.exam import EXAMINED, question_on
from ....explanation import Words
from ....game import Problem
from ....notebooks.text import in_language
from ....puzzles.contrast import Contrast
from ....puzzles.kinds import open_id
from ....puzzles.question import Question, Verdict
from ... import routes
from ...asking.asking import Aids
from ...asking.screen import QuestionMemo, QuestionPage
from ...blocks import Block, Blocks, Heading, Link, Para
from ...controls import button, details, panel, row
from ...prose import prose
from ...visit import Visit
from .base import TeacherPage

_open = lru_cache(maxsize=16)(open_id)  # the class page asks at every gesture


def question_at(visit: Visit, example: str) -> Question[Any]:
    """A puzzle's id, "lesson/step", or a test's "lesson/step/rule/seed"."""
    match example.split("/"):
        case [puzzle]:
            return visit.host.think(lambda: _open(puzzle))
        case [lesson, id]:
            step = find(visit.course.lessons(), lesson).contents.steps.get(id)
            if step and not isinstance(step, Exam):
                return step
        case [_, _, name, seed] if seed.isascii() and seed.isdigit() and len(seed) < 12:
            for rule in (rule for rule in EXAMINED if rule.name == name):
                return question_on(rule, int(seed), frozenset())
    raise Problem("report.no-question", text=example)


def task_of(words: Words, question: Question[Any]) -> Block | None:
    written = isinstance(question, Step) and in_language(question.task, words.lang)
    return prose(written) if written and written != "-" else Para(question.prompt(words))


class ProjectorPage(QuestionPage[routes.Projector], TeacherPage[routes.Projector, QuestionMemo]):
    def open(self) -> None:
        example = "/".join(self.route.question)
        self.posed = posed = question_at(self.visit, example)
        question = posed.question if isinstance(posed, Step) else posed
        self.pose(Contrast(question, question.in_force))

    def title(self) -> str:
        return self.question_name("/".join(self.route.question[:3]))

    def blocks(self) -> Blocks:
        task = panel(task_of(self.words, self.posed), tone="task")
        return [row(Heading(self.title(), 1), self._back(), style="spread"), self.arena([task])]

    def verdict_panel(self, verdict: Verdict) -> Block:
        done = self.say(self.posed.done) if isinstance(self.posed, Step) and verdict.right else None
        return self.asking.judged(verdict, "exam.right", "exam.wrong", done)

    def ways(self, verdict: Verdict) -> Blocks:
        again = self.to(attempt=self.asking.again(), hints=0)
        label = self.words("lesson.again")
        return [button(label, again, "again", icon="retry", focus=True), self._back()]

    def aids(self) -> Aids:
        more = [self._intro(), Para(self.words("report.unrecorded"), "quiet")]
        return super().aids()._replace(more=more)

    def _back(self) -> Block:
        return Link(self.words("report.back"), routes.Class(), "plain")

    def _intro(self) -> Block | None:
        """Folded away, since what a lesson says before a step may answer it."""
        if len(self.route.question) != 2:
            return None
        lesson, step = self.route.question
        intro = self.say(find(self.visit.course.lessons(), lesson).contents.prose[step])
        return details(self.words("report.intro"), intro, key="intro") if intro else None
