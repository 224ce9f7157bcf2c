"""The final test: its questions one after another, then the rules that were missed."""

from functools import cached_property
from typing import Any

from ...course import Exam
from ...course.exam import Examined, question_on, rules_of
from ...puzzles.question import Verdict
from ..blocks import Block, Blocks, Heading, Para, TestQuestion
from ..controls import button, items, live, panel, row, stack
from .asking import Asking, Attempt, said
from .forms import ask


class SitExam(Asking[Exam]):
    """A question gets one try. Each try at the whole test is a new draw."""

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        attempt, self.rules = self.attempt, rules_of(self.attempt.seed)
        self.number = len(attempt.results)
        self.missed = [self.rules[at] for at, right in enumerate(attempt.results) if not right]
        self.slips = len(self.missed)

    @cached_property
    def current(self) -> Asking[Any]:
        question = question_on(self.rules[self.number], self.attempt.seed)
        return ask(self.visit, question, self.attempt, lambda new, _: self._keep(new, None), True)

    @cached_property
    def verdict(self) -> Verdict | None:
        if self.number < len(self.rules):
            return None
        passed = len(self.missed) <= self.question.misses
        return Verdict(passed, self._score() if passed else self.words("exam.failed"))

    def again(self) -> Attempt:
        return Attempt()

    def show_me(self) -> str:
        if self.attempt.peeked != self.number:
            return self.words("exam.shown-once")
        return self.words("exam.go-on") if self.current.verdict else self.current.show_me()

    def stage(self, showing: bool) -> Block:
        def review(rule: Examined) -> Block:
            link = self.visit.lesson_link(rule.lesson)
            return stack(Para(self._name(rule), "strong"), link and row(link), style="log")

        missed = Para(self.words("exam.missed", count=len(self.missed)))
        rules = items(*map(review, self.missed)) if self.missed else None
        return panel(Heading(self._score()), missed, rules)

    def arena(
        self, task: Blocks, verdict: Block | None, onward: Blocks, more: Blocks, showing: bool
    ) -> Block:
        if self.verdict:
            return super().arena(task, verdict, onward, more, showing)
        words, current, count = self.words, self.current, len(self.rules)
        number = Para(words("exam.number", number=self.number + 1, count=count), "quiet")
        prompt = TestQuestion(self.number, current.question.prompt(words))
        asked = panel(live(number, key="number", reveal=True), prompt, tone="task")
        if marked := current.verdict:
            label = words("exam.see-result" if self.number + 1 == count else "exam.next")
            onward = [button(label, self._go_on, "next-question", "primary", focus=True)]
            verdict = panel(Para(words("exam.right"), "strong"), tone="good")
            if not marked.right:
                rule = Para(words("exam.about", rule=self._name(self.rules[self.number])), "quiet")
                verdict = panel(
                    Para(words("exam.wrong"), "strong"), *said(marked), rule, tone="bad"
                )
        peeking = showing and self.attempt.peeked == self.number
        # Its introduction is read once, with the first question.
        return current.arena(
            [*(task if not self.number else ()), asked], verdict, onward, more, peeking
        )

    def _go_on(self) -> None:
        right = bool(self.current.verdict and self.current.verdict.right)
        results = (*self.attempt.results, right)
        self.change(
            **vars(Attempt(seed=self.attempt.seed, results=results, peeked=self.attempt.peeked))
        )

    def _name(self, rule: Examined) -> str:
        return self.words(f"exam.rule-{rule.name}")

    def _score(self) -> str:
        count = len(self.rules)
        needed = max(count - self.question.misses, 0)
        return self.words("exam.score", right=count - self.slips, count=count, needed=needed)
