"""A step with its task, hints and verdict: alone in a notebook cell, or as part of a lesson."""

from dataclasses import dataclass, field, replace
from typing import Any

from ...course import Exam, Step
from ...course.other_cards import with_other_cards
from ...course.step import Said
from ...game import Rules
from ...game.rule_codes import write_rules
from ...learner.progress import MOST_STARS, stars_for
from ...learner.studies import Answers
from ...notebooks.text import in_language
from ...puzzles.question import Verdict
from ..asking.asking import Aids, Asking, Attempt, said
from ..asking.exam import SitExam
from ..asking.forms import ask
from ..blocks import Arena, Block, Blocks, Para, Stars
from ..controls import button, live, panel, row
from ..page import Page
from ..prose import prose
from ..timeline import Index


@dataclass(frozen=True)
class StepMemo:
    step: str = ""
    hints: Index = 0  # shown so far; one past the author's is the answer
    hinted_at: Index = 0
    lost: Index = 0  # tries, which cost stars
    attempt: Attempt = field(default_factory=Attempt)
    draw: Index = 0  # which cards it is posed with: the author's own, until a try is lost
    table: str = ""  # the code of the learner's rules, under which the attempt was made


class StepPage(Page[StepMemo]):
    remembers = StepMemo
    step: Step
    shelf = ""  # the lesson that a test's answers are kept under

    def open(self) -> None:
        if self.memo.step != self.step.id:
            self.memo = StepMemo(self.step.id)
        if self.memo.table != (table := write_rules(self.table_rules)):
            self.remember(table=table, attempt=Attempt() if self.memo.table else self.memo.attempt)
        self.written = self.step
        self.variation = with_other_cards(self.written, self.memo.draw)
        self.step = self.variation.step
        self.asking = self._ask()
        if isinstance(self.step, Exam):
            self._resume_test(len(self.step.examined))

    @property
    def showing(self) -> bool:
        return self.memo.hints > len(self.step.hints)

    @property
    def stars(self) -> int:
        return stars_for(self.memo.hints, self.memo.lost + self.asking.slips, self.showing)

    @property
    def table_rules(self) -> Rules:
        """How the learner's table plays."""
        return self.visit.settings.rules

    def rules_shown(self) -> Rules:
        rules: Rules = self.asking.question.in_force
        return rules

    def attempted(self, before: Asking[Any]) -> None:
        """Called with each gesture at the question, which stood as `before`."""

    def hinted(self) -> None:
        """Called with the gesture that takes a hint."""

    def won(self) -> None:
        """Called with the gesture that wins the step."""

    def missed(self) -> None:
        """Called with the gesture that loses a try."""

    def title(self) -> str:
        return self.step.id

    def blocks(self) -> Blocks:
        return [self.arena(None, None)]

    def say(self, words: Said) -> Block | None:
        return prose(in_language(words, self.words.lang))

    def success(self, verdict: Verdict) -> Block:
        earned = Stars(self.stars, self.words("lesson.stars", count=self.stars))
        own = self.memo.attempt.own  # the author's words are then about another answer
        won = Para(self.words("yours.right" if own else "lesson.won"), "strong")
        done = None if own else self.say(self.step.done)
        praise = row(won, earned, style="spread")
        return panel(praise, *said(verdict), done, self.asking.elsewhere(), tone="good")

    def arena(self, intro: Block | None, onward: Block | None) -> Arena:
        words, asking, verdict = self.words, self.asking, self.asking.shown_verdict
        shown, ways, hints = None, [], []
        if not verdict:
            hints = [self.say(hint) for hint in self.step.hints[: self.memo.hints]]
            hints += [Para(asking.show_me(), "strong")] if self.showing else []
        elif verdict.right:
            shown = self.success(verdict)
            ways = [button(words("lesson.again"), self._afresh, "retry", icon="retry"), onward]
        else:
            lost, tone = ("yours.excused", "") if asking.excused else ("lesson.lost", "bad")
            shown = panel(
                Para(words(lost), "strong"), *said(verdict), asking.elsewhere(), tone=tone
            )
            label = words("lesson.retry")
            ways = [button(label, self._retry, "retry", "primary", icon="retry", focus=True)]
        label = "lesson.hint" if self.memo.hints < len(self.step.hints) else "lesson.show-answer"
        hint = None if self.showing or asking.verdict else self._hint
        # A phone shows the latest hint until the learner does something else.
        fresh = len(hints) - 1 if self.memo.hinted_at == self._gestures else None
        panels = (
            panel(each, tone="hint" + " note" * (at == fresh)) for at, each in enumerate(hints)
        )
        tools = [button(words(label), hint, "hint", icon="hint"), *asking.tools()]
        task = [intro, panel(self.say(self.step.task), asking.notice(), tone="task")]
        return asking.arena(
            task, shown, ways, Aids(tools, [live(*panels, key="hints")]), self.showing
        )

    @property
    def _gestures(self) -> int:
        attempt = self.memo.attempt
        return len(attempt.trail.moves) + len(attempt.entered) + len(attempt.results)

    def _ask(self) -> Asking[Any]:
        asking = SitExam if isinstance(self.step, Exam) else ask
        put = self.step.put_to(self.table_rules)
        return asking(self.visit, put.question, self.memo.attempt, self._keep, False, put)

    def _keep(self, attempt: Attempt, right: bool | None) -> None:
        self.remember(attempt=attempt, lost=self.memo.lost + (right is False))
        before, self.asking = self.asking, self._ask()
        self._record_test()
        self.attempted(before)
        if right:
            self.won()
        elif right is False:
            self.missed()

    def _hint(self) -> None:
        attempt = replace(self.memo.attempt, peeked=len(self.memo.attempt.results))
        self.remember(hints=self.memo.hints + 1, hinted_at=self._gestures, attempt=attempt)
        self._record_test()
        self.hinted()

    def _retry(self) -> None:
        """With other cards. Hints start again, and earlier ones still cost stars, but in a test."""
        if isinstance(self.step, Exam):
            self._afresh()
            return
        lost = self.memo.lost + (MOST_STARS if self.showing else self.memo.hints)
        again, draw = self.asking.again(), self.memo.draw + 1
        self.memo = StepMemo(self.step.id, lost=lost, attempt=again, draw=draw)

    def _afresh(self) -> None:
        self.memo = StepMemo(self.step.id, attempt=self.asking.again())
        self.asking = self._ask()
        self._record_test()

    @property
    def _answers(self) -> Answers | None:
        if not isinstance(self.asking, SitExam):
            return None
        attempt = self.memo.attempt
        return Answers(attempt.seed, self.asking.results, self.memo.hints, attempt.peeked)

    def _record_test(self) -> None:
        if answers := self._answers:
            test = f"{self.shelf}/{self.step.id}"
            self.visit.studies.change(lambda studies: studies.answered(test, answers))

    def _resume_test(self, questions: int) -> None:
        """Storage outranks the memo, which Back may have brought from an earlier question."""
        kept = self.visit.studies.value.tests.get(f"{self.shelf}/{self.step.id}")
        if kept and kept != self._answers and len(kept.results) <= questions:
            attempt = Attempt(seed=kept.seed, results=kept.results, peeked=kept.peeked)
            self.memo = StepMemo(self.step.id, hints=kept.hints, attempt=attempt)
            self.asking = self._ask()

    def __repr__(self) -> str:
        return self.step.summary()
