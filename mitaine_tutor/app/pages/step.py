"""A step with its task, its stars and Retry: alone in a notebook cell, or as part of a lesson."""

from dataclasses import replace
from functools import partial

from ...course import Exam, Step
from ...course.follow_up import follow_up
from ...course.other_cards import with_other_cards
from ...course.step import Said
from ...learner.answered import Answered, AtStep, InTest
from ...learner.answers import ANSWERS, summed
from ...learner.sittings import Marked, keep_sitting, latest_sitting, sitting_at
from ...learner.stars import MOST_STARS, STARS, stars_for
from ...puzzles.question import Verdict
from ..asking.asking import Attempt, said
from ..asking.exam import SitExam
from ..asking.screen import QuestionMemo, QuestionPage
from ..blocks import Arena, Block, Blocks, Para, Stars
from ..controls import button, panel, row
from ..page import R


class StepPage(QuestionPage[R]):
    step: Step
    lesson_id = ""  # that its stars and answers are kept under. With none, nothing is kept

    def open(self) -> None:
        if self.memo.id != self.step.id:
            self.memo = QuestionMemo(self.step.id, lost=self._earlier_aid())
        self.begin(self.step.id)
        self.written = self.step
        self.variation = with_other_cards(self.written, self.memo.draw)
        self.step = self.variation.step
        self.hints = self.step.hints
        self.pose(self.visit.host.think(partial(self.step.put_to, self.table_rules, self.prose())))
        if isinstance(self.asking, SitExam):
            self._resume_test(self.asking)

    def prose(self) -> Said:
        """What the page says before the step."""
        return ""

    @property
    def stars(self) -> int:
        return stars_for(self.memo.hints, self.memo.lost + self.asking.slips, self.showing)

    def asked(self) -> AtStep | None:
        return AtStep(self.lesson_id, self.step.id) if self.lesson_id else None

    def record(self, event: Answered, decided: bool | None) -> None:
        if isinstance(event.question, InTest):
            self._keep_unsaved_test(event.question.test, self.memo.hints - event.answer.hints)
        puzzle = follow_up(self.lesson_id, self.written) if decided is False else None
        super().record(
            replace(event, stars=self.stars if decided else 0, follow_up=puzzle), decided
        )

    def title(self) -> str:
        return self.step.id

    def blocks(self) -> Blocks:
        return [self.step_arena(None)]

    def step_arena(self, intro: Block | None) -> Arena:
        return self.arena(
            [intro, panel(self.say(self.step.task), self.asking.notice(), tone="task")]
        )

    def onward(self) -> Block | None:
        """The way on from the step, once it is won."""
        return None

    def verdict_panel(self, verdict: Verdict) -> Block:
        if not verdict.right:
            return self.asking.judged(verdict, "", "lesson.lost")
        earned = Stars(self.stars, self.words("lesson.stars", count=self.stars))
        own = self.memo.attempt.own  # the author's words are then about another answer
        won = Para(self.words("yours.right" if own else "lesson.won"), "strong")
        done = None if own else self.say(self.step.done)
        praise = row(won, earned, style="spread")
        return panel(praise, *said(verdict), done, self.asking.elsewhere(), tone="good")

    def ways(self, verdict: Verdict) -> Blocks:
        words = self.words
        if verdict.right:
            return [
                button(words("lesson.again"), self._afresh, "retry", icon="retry"),
                self.onward(),
            ]
        # A second Enter on "See my result" must not erase the result.
        label, focus = words("lesson.retry"), not isinstance(self.step, Exam)
        return [button(label, self._retry, "retry", "primary", icon="retry", focus=focus)]

    def _earlier_aid(self) -> int:
        """The misses and hints so far at a step that is not yet won. To leave it forgets none."""
        saved, at = self.visit.saved, self.asked()
        if not at or at.key in saved[STARS] or at.key not in saved[ANSWERS]:
            return 0
        so_far = summed(saved[ANSWERS][at.key])
        if so_far.won or isinstance(self.step, Exam):
            return 0
        return so_far.lost + (MOST_STARS if so_far.hints > len(self.step.hints) else so_far.hints)

    def _retry(self) -> None:
        """With other cards. Hints start again, and earlier ones still cost stars, but in a test."""
        if isinstance(self.step, Exam):
            self._afresh()
            return
        lost = self.memo.lost + (MOST_STARS if self.showing else self.memo.hints)
        again, draw = self.asking.again(), self.memo.draw + 1
        self.memo = QuestionMemo(self.step.id, again, lost=lost, draw=draw)

    def _afresh(self) -> None:
        self.memo = QuestionMemo(self.step.id, self.asking.again())
        if isinstance(self.step, Exam) and (test := self.asked()):
            saved, seed = self.visit.saved, self.memo.attempt.seed
            keep_sitting(saved, test.key, seed, sitting_at(saved, test.key, seed))

    def _keep_unsaved_test(self, test: AtStep, hints: int) -> None:
        """Saves a try that only the memo holds, as after a reload where storage was full."""
        saved, attempt = self.visit.saved, self.memo.attempt
        if latest_sitting(saved, test.key) is None:
            begun = sitting_at(saved, test.key, attempt.seed)
            answers = tuple(Marked(begun.began, right) for right in attempt.results)
            sitting = begun._replace(answers=answers, hinted=(attempt.peeked or 0,) * hints)
            keep_sitting(saved, test.key, attempt.seed, sitting)

    def _resume_test(self, asking: SitExam) -> None:
        """Storage outranks the memo, which Back may have brought from an earlier question."""
        if not (test := self.asked()) or not (latest := latest_sitting(self.visit.saved, test.key)):
            return
        seed, sitting = latest
        results, hints = sitting.results, len(sitting.hinted)
        shown = asking.attempt.seed, asking.results, self.memo.hints
        if shown != (seed, results, hints) and len(results) <= len(asking.rules):
            peeked = sitting.hinted[-1] if hints else None
            attempt = Attempt(seed=seed, results=results, peeked=peeked)
            self.memo = QuestionMemo(self.step.id, attempt, self.memo.table, hints)
            self.pose(asking.contrast)

    def __repr__(self) -> str:
        return self.step.summary()
