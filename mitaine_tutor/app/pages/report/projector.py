"""A question for the whole room. Its answers are recorded nowhere."""

from functools import lru_cache
from typing import Any

from ....classroom.exercise_links import read_exercise, write_exercise
from ....classroom.misses import UNDER
from ....course import Exam, Step, Varied
from ....course.checkpoint import IN_ANY_TEST
from ....course.course import find
from ....course.exam import question_on
from ....explanation import Words
from ....explanation.house_rules import differences
from ....game import STANDARD, Problem, Rules
from ....game.rule_codes import read_rules
from ....notebooks.text import in_language
from ....puzzles.contrast import Contrast
from ....puzzles.kinds import open_id
from ....puzzles.question import Question, Verdict
from ... import routes
from ...asking.asking import Aids
from ...asking.screen import QuestionMemo, QuestionPage
from ...blocks import Block, Blocks, Heading, Link, Para
from ...controls import button, details, panel, row
from ...page import R
from ...prose import prose
from ...visit import Visit
from ..work.tasks import exercises
from .base import TeacherPage

SPELT_OUT = "exercise:"  # stands for a lesson, before the link of a teacher's own exercise
_open = lru_cache(maxsize=16)(open_id)  # the class page asks at every gesture


def split_example(example: str) -> tuple[list[str], Rules]:
    """Where a question is, and the rules of the table that it was missed at."""
    place, _, code = example.partition(f"/{UNDER}")
    return place.split("/"), read_rules(code) if code else STANDARD


def question_at(visit: Visit, example: str) -> Question[Any]:
    """A puzzle's id, "lesson/step" with any seed, or a test's "lesson/step/rule/seed"."""
    place, rules = split_example(example)
    match place:
        case [puzzle]:
            return visit.host.think(lambda: _open(puzzle))
        case [lesson, id]:
            if (step := _step_at(visit, lesson, id)) and not isinstance(step, Exam):
                return step
        case [lesson, id, seed] if _is_seed(seed):
            if (step := _step_at(visit, lesson, id)) and not isinstance(step, Exam):
                return step.drawn(int(seed)) if isinstance(step, Varied) else step
        case [_, _, name, seed] if _is_seed(seed):
            for rule in (rule for rule in IN_ANY_TEST if rule.name == name):
                return question_on(rule, int(seed), frozenset(), rules)
    raise Problem("report.no-question", text=example)


def _step_at(visit: Visit, lesson: str, id: str) -> Step | None:
    if made := read_exercise(id) if lesson == SPELT_OUT else exercises(visit).get(lesson):
        return visit.host.think(made.step)
    found = find(visit.course.lessons(), lesson)
    found.speak(visit.words.lang)
    return found.contents.steps.get(id)


def _is_seed(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 12


def task_of(words: Words, question: Question[Any]) -> Block | None:
    written = isinstance(question, Step) and in_language(question.task, words.lang)
    return prose(written) if written and written != "-" else Para(question.prompt(words))


class ShownPage(QuestionPage[R], TeacherPage[R, QuestionMemo]):
    """A question that is the same for everyone, whatever their own rules."""

    def show(self, example: str) -> None:
        self.example = example
        self.posed = posed = question_at(self.visit, example)
        self.place, self.rules = split_example(example)
        self.made = exercises(self.visit).get(self.place[0])
        if self.made:  # another device may lack it
            link = write_exercise(self.made)
            self.example = "/".join([SPELT_OUT, link, *example.split("/")[2:]])
        elif self.place[0] == SPELT_OUT:
            self.made = read_exercise(self.place[1])
        if len(self.place) == 3:  # a seed is no part of a step's name
            del self.place[2]
        if isinstance(posed, Step):
            self.pose(posed.put_to(self.rules))
        else:
            self.rules = posed.in_force
            self.pose(Contrast(posed, self.rules))

    def title(self) -> str:
        if self.made:
            return self.made.title(self.words)
        return self.question_name("/".join(self.place[:3]))

    def blocks(self) -> Blocks:
        style = "spread projector" if isinstance(self.route, routes.Projector) else "spread"
        return [row(Heading(self.title(), 1), self.back(), style=style), self.arena(self.task())]

    def task(self) -> Blocks:
        own = self.words(
            "report.missed-under", rules=" · ".join(differences(self.words, self.rules))
        )
        rules = Para(own, "quiet") if self.rules != STANDARD else None
        return [panel(task_of(self.words, self.posed), rules, self.asking.notice(), tone="task")]

    def verdict_panel(self, verdict: Verdict) -> Block:
        as_written = verdict.right and not self.memo.attempt.own
        done = self.say(self.posed.done) if isinstance(self.posed, Step) and as_written else None
        return self.asking.judged(verdict, "exam.right", "exam.wrong", done)

    def back(self) -> Block:
        return Link(self.words("report.back"), routes.Class(), "plain")


class ProjectorPage(ShownPage[routes.Projector]):
    def open(self) -> None:
        self.show("/".join(self.route.question))

    def ways(self, verdict: Verdict) -> Blocks:
        again = self.to(attempt=self.asking.again(), hints=0)
        label = self.words("lesson.again")
        return [button(label, again, "again", icon="retry", focus=True), self.back()]

    def aids(self) -> Aids:
        more = [self._intro(), Para(self.words("report.unrecorded"), "quiet")]
        return super().aids()._replace(more=more)

    def _intro(self) -> Block | None:
        """Folded away, since what a lesson says before a step may answer it."""
        if len(self.place) != 2 or self.made:
            return None
        lesson, step = self.place
        intro = self.say(find(self.visit.course.lessons(), lesson).contents.prose[step])
        return details(self.words("report.intro"), intro, key="intro") if intro else None
