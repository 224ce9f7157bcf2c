"""A step with its task, hints and verdict: alone in a notebook cell, or as part of a lesson."""

from dataclasses import dataclass, field, replace
from typing import Any

from ...course import Exam, Step
from ...course.step import Said
from ...course.text import in_language
from ...progress.progress import stars_for
from ..asking.asking import Asking, Attempt, said
from ..asking.exam import SitExam
from ..asking.forms import ask
from ..blocks import Block, Blocks, Para, Stars
from ..controls import button, live, panel, row
from ..page import Page
from ..prose import prose
from ..timeline import Index


@dataclass(frozen=True)
class StepMemo:
    step: str = ""
    hints: Index = 0  # shown so far; one past the author's is the answer
    lost: Index = 0  # tries, which cost stars
    attempt: Attempt = field(default_factory=Attempt)


class StepPage(Page[StepMemo]):
    remembers = StepMemo
    step: Step

    def open(self) -> None:
        if self.memo.step != self.step.id:
            self.memo = StepMemo(self.step.id)
        self.asking = self._ask()

    @property
    def showing(self) -> bool:
        return self.memo.hints > len(self.step.hints)

    @property
    def stars(self) -> int:
        return stars_for(self.memo.hints, self.memo.lost + self.asking.slips, self.showing)

    def won(self) -> None:
        """Called with the gesture that wins the step."""

    def title(self) -> str:
        return self.step.id

    def blocks(self) -> Blocks:
        return [self.arena(None, None)]

    def say(self, words: Said) -> Block | None:
        return prose(in_language(words, self.words.lang))

    def arena(self, intro: Block | None, onward: Block | None) -> Block:
        words, asking, verdict = self.words, self.asking, self.asking.shown_verdict
        shown, ways, hints = None, [], []
        if not verdict:
            hints = [self.say(hint) for hint in self.step.hints[: self.memo.hints]]
            hints += [Para(asking.show_me(), "strong")] if self.showing else []
        elif verdict.right:
            earned = Stars(self.stars, words("lesson.stars", count=self.stars))
            praise = row(Para(words("lesson.won"), "strong"), earned, style="spread")
            shown = panel(praise, *said(verdict), self.say(self.step.done), tone="good")
            ways = [button(words("lesson.again"), self._afresh, "retry", icon="retry"), onward]
        else:
            shown = panel(Para(words("lesson.lost"), "strong"), *said(verdict), tone="bad")
            label = words("lesson.retry")
            ways = [button(label, self._retry, "retry", "primary", icon="retry", focus=True)]
        label = "lesson.hint" if self.memo.hints < len(self.step.hints) else "lesson.show-answer"
        hint = None if self.showing or asking.verdict else self._hint
        more = [
            live(*(panel(each, tone="hint") for each in hints), key="hints", reveal=True),
            row(
                button(words(label), hint, "hint", icon="hint"), *asking.tools(), style="step-tools"
            ),
        ]
        task = [intro, panel(self.say(self.step.task), tone="task")]
        return asking.arena(task, shown, ways, more, self.showing)

    def _ask(self) -> Asking[Any]:
        asking = SitExam if isinstance(self.step, Exam) else ask
        return asking(self.visit, self.step.question, self.memo.attempt, self._keep, False)

    def _keep(self, attempt: Attempt, right: bool | None) -> None:
        self.remember(attempt=attempt, lost=self.memo.lost + (right is False))
        self.asking = self._ask()
        if right:
            self.won()

    def _hint(self) -> None:
        attempt = replace(self.memo.attempt, peeked=len(self.memo.attempt.results))
        self.remember(hints=self.memo.hints + 1, attempt=attempt)

    def _retry(self) -> None:
        """A test is drawn again, so the help that was had counts no more."""
        if isinstance(self.step, Exam):
            self._afresh()
        else:
            self.remember(attempt=self.asking.again())

    def _afresh(self) -> None:
        self.memo = StepMemo(self.step.id, attempt=self.asking.again())

    def __repr__(self) -> str:
        return self.step.summary()
