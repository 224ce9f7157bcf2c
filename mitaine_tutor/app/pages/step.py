"""A step with its task, its stars and Retry: alone in a notebook cell, or as part of a lesson."""

from dataclasses import replace
from functools import partial
from zlib import crc32

from ...course import Exam, Step, Varied
from ...course.exam import next_seed
from ...course.follow_up import follow_up
from ...course.other_cards import next_draw, sight, with_other_cards
from ...course.step import Said
from ...course.varied import SEEDS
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
            self.memo = QuestionMemo(
                self.step.id, lost=self._earlier_aid(), draw=self._first_draw()
            )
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
                button(words("lesson.again"), self._again, "retry", icon="retry"),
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

    def _first_draw(self) -> int:
        """The author's cards, unless their answer was shown and stars are still to be won."""
        saved, at = self.visit.saved, self.asked()
        if isinstance(self.step, Varied):
            return self._first_seed(self.step)
        if not at or saved[STARS].get(at.key) != 1 or at.key not in saved[ANSWERS]:
            return 0
        return int(summed(saved[ANSWERS][at.key]).hints > len(self.step.hints))

    def _first_seed(self, step: Varied) -> int:
        """The learner's own, which only a try changes. Any will do once won, or with no device."""
        saved, at = self.visit.saved, self.asked()
        tries = saved[ANSWERS].get(at.key, ()) if at else ()
        if any(each.won for each in tries) or not saved.storage.device:
            return self.memo.attempt.seed % SEEDS
        if missed := [each.drawn for each in tries if each.drawn.isdecimal()]:
            return step.next_seed(int(missed[-1]) % SEEDS)
        return crc32(f"{saved.counter(ANSWERS)} {self.lesson_id} {step.id}".encode()) % SEEDS

    @property
    def _aid(self) -> int:
        return self.memo.lost + (MOST_STARS if self.showing else self.memo.hints)

    def _retry(self) -> None:
        """Poses the step with other cards. Earlier hints still cost stars, but in a test."""
        if isinstance(self.step, Exam):
            self._sit_again()
        else:
            self._try(next_draw(self.written, self.memo.draw), self._aid)

    def _again(self) -> None:
        """After a win. More stars take other cards: on the same, an answer shown still counts."""
        if isinstance(self.step, Exam):
            self._sit_again()
        elif isinstance(self.written, Varied):
            self._try(self.written.next_seed(self.memo.draw), 0)
        elif self.stars == MOST_STARS:
            self._try(self.memo.draw, 0)
        else:
            draw = next_draw(self.written, self.memo.draw)
            cards = sight(with_other_cards(self.written, draw).step)
            known = cards in (sight(self.step), sight(self.written))
            self._try(draw, self._aid if known and self._aid >= MOST_STARS else 0)

    def _try(self, draw: int, lost: int) -> None:
        self.memo = QuestionMemo(self.step.id, self.asking.again(), lost=lost, draw=draw)

    def _sit_again(self) -> None:
        seed = next_seed(self.memo.attempt.seed)
        self.memo = QuestionMemo(self.step.id, Attempt(seed=seed))
        if test := self.asked():
            saved = self.visit.saved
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
        return self.written.summary() if isinstance(self.written, Varied) else self.step.summary()
