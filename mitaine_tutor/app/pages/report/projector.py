"""A question for the whole room: `class/show/EXAMPLE`. Its answers are recorded nowhere."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from ....course import Exam, Step
from ....course.course import find
from ....course.exam import EXAMINED, question_on
from ....explanation import Words
from ....game import Problem
from ....notebooks.text import in_language
from ....puzzles.kinds import open_id
from ....puzzles.question import Question
from ...asking.asking import Aids, Attempt, said
from ...asking.forms import ask
from ...blocks import Block, Blocks, Heading, Link, Para
from ...controls import button, details, live, panel, row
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


@dataclass(frozen=True)
class ShownMemo:
    attempt: Attempt = field(default_factory=Attempt)
    showing: bool = False  # the answer


class ProjectorPage(TeacherPage[ShownMemo]):
    remembers = ShownMemo

    def open(self) -> None:
        self.posed = posed = question_at(self.visit, "/".join(self.path[1:]))
        question = posed.question if isinstance(posed, Step) else posed
        self.asking = ask(self.visit, question, self.memo.attempt, self._keep, one_try=False)

    def title(self) -> str:
        return self.question_name("/".join(self.path[1:4]))

    def blocks(self) -> Blocks:
        words, memo, step, asking = self.words, self.memo, self.posed, self.asking
        back = Link(words("report.back"), "class", "plain")
        shown, ways, answer = None, [], None
        if verdict := asking.shown_verdict:
            done = isinstance(step, Step) and verdict.right and in_language(step.done, words.lang)
            word = Para(words("exam.right" if verdict.right else "exam.wrong"), "strong")
            tone = "good" if verdict.right else "bad"
            shown = panel(word, *said(verdict), prose(done or ""), tone=tone)
            again = self.to(attempt=asking.again(), showing=False)
            ways = [button(words("lesson.again"), again, "again", icon="retry", focus=True), back]
        elif memo.showing:
            answer = panel(Para(asking.show_me(), "strong"), tone="hint note")
        reveal = None if memo.showing or asking.verdict else self.to(showing=True)
        tools = [button(words("report.answer"), reveal, "answer", icon="hint"), *asking.tools()]
        more = [self._intro(), Para(words("report.unrecorded"), "quiet")]
        aids = Aids(tools, [live(answer, key="hints")], more)
        task = [panel(task_of(words, step), tone="task")]
        return [
            row(Heading(self.title(), 1), back, style="spread"),
            asking.arena(task, shown, ways, aids, memo.showing),
        ]

    def _intro(self) -> Block | None:
        """Folded away, since what a lesson says before a step may answer it."""
        if len(self.path) != 3:
            return None
        written = find(self.visit.course.lessons(), self.path[1]).contents.prose[self.path[2]]
        intro = prose(in_language(written, self.words.lang))
        return details(self.words("report.intro"), intro, key="intro") if intro else None

    def _keep(self, attempt: Attempt, _: bool | None) -> None:
        self.remember(attempt=attempt)
