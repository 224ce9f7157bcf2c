"""The one screen for a question, in a lesson, a test, Practice, set work or on the projector."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ...course import Exam
from ...course.step import Said
from ...course.wording import at_table
from ...game import Rules
from ...game.rule_codes import write_rules
from ...learner.answered import Answered, Asked, record
from ...learner.answers import Answer
from ...notebooks.text import in_language
from ...puzzles.contrast import Contrast
from ...puzzles.question import Verdict
from ..blocks import Arena, Block, Blocks, Para
from ..controls import button, live, panel
from ..page import Page, R
from ..prose import prose
from ..timeline import Index
from .asking import Aids, Asking, Attempt
from .exam import SitExam
from .forms import ask


@dataclass(frozen=True)
class QuestionMemo:
    id: str = ""  # of the step or the puzzle
    attempt: Attempt = field(default_factory=Attempt)
    table: str = ""  # the code of the learner's rules, under which the attempt was made
    hints: Index = 0  # shown so far; one past the author's is the answer
    hinted_at: Index = 0
    lost: Index = 0  # tries, which cost stars
    draw: Index = 0  # which cards a step is posed with: the author's own, until a try is lost
    first: bool | None = None  # how the first try here went
    streak: Index = 0  # as it stood before that try


class QuestionPage(Page[R, QuestionMemo]):
    """A page says where its question comes from, what it is recorded as, and what comes next."""

    remembers = QuestionMemo
    drawn_ahead = True
    one_try = False  # a slip is final
    hints: Sequence[Said] = ()

    @property
    def table_rules(self) -> Rules:
        """How the learner's table plays."""
        return self.visit.settings.rules

    def begin(self, id: str) -> None:
        """Forgets what the memo holds of another question, or of a try under other rules."""
        if self.memo.id != id:
            self.memo = QuestionMemo(id)
        if self.memo.table != (table := write_rules(self.table_rules)):
            self.remember(table=table, attempt=Attempt() if self.memo.table else self.memo.attempt)

    def pose(self, contrast: Contrast) -> None:
        self._contrast = contrast
        if contrast.question.form == "widget":  # which a copy of the app would really change
            self.drawn_ahead = self.lasts = False
        asking = SitExam if isinstance(contrast.question, Exam) else ask
        attempt = self.memo.attempt
        self.asking: Asking[Any] = asking(
            self.visit, contrast.question, attempt, self._keep, self.one_try, contrast
        )

    def asked(self) -> Asked | None:
        """What an answer is recorded under. With None, it is not."""
        return None

    def record(self, event: Answered, decided: bool | None) -> None:
        """Saves an answer. `decided` says how the whole question went, if this settled it."""
        record(self.visit.saved, event)

    def verdict_panel(self, verdict: Verdict) -> Block:
        return self.asking.judged(verdict, "exam.right", "exam.wrong")

    def ways(self, verdict: Verdict) -> Blocks:
        """What the learner can do after the verdict."""
        raise NotImplementedError

    def aids(self) -> Aids:
        """The hints, the last of which is the answer."""
        words, asking, memo = self.words, self.asking, self.memo
        hints = []
        if not asking.shown_verdict:
            hints = [self.say(hint) for hint in self.hints[: memo.hints]]
            hints += [Para(asking.show_me(), "strong")] if self.showing else []
        # A phone shows the latest hint until the learner does something else.
        fresh = len(hints) - 1 if memo.hinted_at == self._gestures else None
        panels = [
            panel(e, tone="hint note" if at == fresh else "hint") for at, e in enumerate(hints)
        ]
        for at, each in enumerate(panels):
            each.key = f"hint-{at}"  # so that an earlier one is not read out again
        label = "lesson.hint" if memo.hints < len(self.hints) else "lesson.show-answer"
        hint = None if self.showing or asking.settled else self._hint
        tools = [button(words(label), hint, "hint", icon="hint"), *asking.tools()]
        return Aids(tools, [live(*panels, key="hints")])

    def arena(self, task: Blocks) -> Arena:
        verdict = self.asking.shown_verdict
        shown, ways = (self.verdict_panel(verdict), self.ways(verdict)) if verdict else (None, [])
        return self.asking.arena(task, shown, ways, self.aids(), self.showing)

    @property
    def showing(self) -> bool:
        """Whether the learner has asked for the answer."""
        return self.memo.hints > len(self.hints)

    @property
    def seed(self) -> int:
        return self.memo.attempt.seed

    def rules_shown(self) -> Rules:
        rules: Rules = self.asking.question.in_force
        return rules

    def say(self, words: Said) -> Block | None:
        return prose(at_table(in_language(words, self.words.lang), self.words, self.rules_shown()))

    @property
    def _gestures(self) -> int:
        attempt = self.memo.attempt
        return len(attempt.trail.moves) + len(attempt.entered) + len(attempt.results)

    def _keep(self, attempt: Attempt, right: bool | None) -> None:
        before = self.asking
        self.remember(attempt=attempt, lost=self.memo.lost + (right is False))
        self.pose(self._contrast)
        if answer := self.asking.answer_since(before):
            self._record(answer, right)

    def _hint(self) -> None:
        attempt = replace(self.memo.attempt, peeked=len(self.memo.attempt.results))
        self.remember(hints=self.memo.hints + 1, hinted_at=self._gestures, attempt=attempt)
        self._record(Answer(hints=1), None)

    def _record(self, answer: Answer, decided: bool | None) -> None:
        if asked := self.asked():
            self.record(self.asking.event(asked, self.table_rules, answer), decided)
