"""An answer that is given by working a notebook's own widget."""

from functools import cached_property

from ...course.exercise import WidgetStep
from ...explanation import LANGUAGES, Words
from ...game import Problem
from ...notebooks.text import Text, in_language
from ...puzzles.question import Verdict
from ..blocks import Block, Blocks, Embedded, Para
from ..controls import button, stack
from .asking import Asking, Attempt, Marking

LONGEST_VALUE = 200


class WorkWidget(Asking[WidgetStep]):
    """The author's check runs only when Check is pressed. The memo then keeps what it said."""

    @cached_property
    def verdict(self) -> Verdict | None:
        if not (marking := self.attempt.marking):
            return None
        # Plain text, since a check may quote what the learner typed.
        return Verdict(marking.right, in_language(marking.why, self.words.lang))

    def given_in(self, words: Words) -> str:
        return in_language(self.attempt.marking.value, words.lang) if self.attempt.marking else ""

    def again(self) -> Attempt:
        """With a new seed, which puts the widget back as it began."""
        return Attempt()

    def stage(self, showing: bool) -> Block:
        step, verdict = self.question, self.verdict
        moment = self.visit.storage.profile, self.attempt.seed, showing
        step.live.show(moment, step.answer if showing else step.live.start, self.words.lang)
        return stack(Embedded(step.live.id, still=bool(verdict and not verdict.right)))

    def notes(self) -> Blocks:
        """A reload forgets the widget's value, but not what was answered."""
        given = self.words("exercise.you-gave", answer=self.given_in(self.words))
        return [Para(given, "quiet")] if self.verdict else []

    def show_me(self) -> str:
        return f"{super().show_me()} {self.words('exercise.now-check')}"

    def ways(self) -> Blocks:
        return [button(self.words("practice.check"), self._check, "check", "primary")] * self.open

    def _check(self) -> None:
        step = self.question
        try:
            why = step.mark()
        except Problem as problem:
            self.visit.host.log.error("The check of the exercise %r failed", step.id, exc_info=True)
            raise Problem("exercise.not-marked", cause=problem) from None
        labels = (step.label(Words(lang), step.live.value)[:LONGEST_VALUE] for lang in LANGUAGES)
        reasons = (in_language(why or "", lang) for lang in LANGUAGES)
        marking = Marking(why is None, Text(*labels), Text(*reasons))
        self.change(marking=marking, answered=True)
