"""A test: its questions one after another, then the rules that were missed."""

from functools import cached_property
from typing import Any, Self

from ...course import Exam
from ...course.exam import PARTS, Examined, question_on, rule_message, rules_of
from ...game import STANDARD, Rules
from ...learner.answered import Answered, Asked, AtPuzzle, AtStep, InTest
from ...learner.answers import Answer
from ...learner.history import History, marks
from ...puzzles.contrast import Contrast, contrast
from ...puzzles.posed import Posed
from ...puzzles.question import Verdict
from .. import routes
from ..blocks import Arena, Block, Blocks, Heading, Link, Para, TestQuestion
from ..controls import button, items, live, panel, row
from ..house_rules import listed, table_name
from .asking import Aids, Asking, Attempt
from .forms import ask

DRAWS = 20


class SitExam(Asking[Exam]):
    """Sitting a test. A question gets one try, and each try at the whole test is a new draw."""

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        attempt, self.rules = self.attempt, rules_of(self.attempt.seed, self.question.examined)
        self.number = len(attempt.results)
        self.missed = [self.rules[at] for at, right in enumerate(attempt.results) if not right]
        marked = self.current.verdict if self.number < len(self.rules) else None
        # The answer on screen counts from when it is given.
        self.results = (*attempt.results, marked.right) if marked else attempt.results
        self.slips = self.results.count(False)

    @cached_property
    def current(self) -> Asking[Any]:
        drawn = self._drawn(self.rules[self.number])
        return ask(self.visit, drawn.question, self.attempt, self._answer, True, drawn)

    def _drawn(self, rule: Examined) -> Contrast:
        """A test with rules of its own draws again if the learner's table has no answer."""
        test, put = self.question, self.contrast
        for seed in range(self.attempt.seed, self.attempt.seed + DRAWS * PARTS, PARTS):
            question = question_on(rule, seed, test.untaught, test.in_force)
            there = contrast(question, put.table, put.kept)
            if there.twin:
                break
        return there

    def part(self) -> str:
        place = self.words("exam.number", number=self.number + 1, count=len(self.rules))
        return "" if self.verdict else place

    def notice(self) -> None:
        """Each question has its own."""

    @cached_property
    def verdict(self) -> Verdict | None:
        if self.number < len(self.rules):
            return None
        passed = len(self.missed) <= self.question.misses
        return Verdict(passed, self._score() if passed else self.words("exam.failed"))

    @property
    def settled(self) -> bool:
        return bool(self.verdict or self.current.verdict)

    def answer_since(self, before: Self) -> Answer | None:
        marked = self.number == before.number and len(self.results) > len(before.results)
        return self.current.answer() if marked else None

    def event(self, asked: Asked, rules: Rules, answer: Answer) -> Answered:
        """The answer to the question on screen. A puzzle counts in Practice as if met there."""
        assert isinstance(asked, AtStep)
        question, rule = self.current.question, self.rules[self.number].name
        puzzle = AtPuzzle.of(question) if isinstance(question, Posed) else None
        place = InTest(asked, self.attempt.seed, self.number, rule, puzzle)
        return Answered(place, rules, answer, aided=self.attempt.peeked == self.number)

    def show_me(self) -> str:
        if self.attempt.peeked != self.number:
            return self.words("exam.shown-once")
        return self.words("exam.go-on") if self.current.verdict else self.current.show_me()

    def stage(self, showing: bool) -> Block:
        def review(rule: Examined) -> Block:
            link = self.visit.lesson_link(rule.lesson)
            return row(Para(self._name(rule), "strong"), link, style="missed")

        missed = Para(self.words("exam.missed", count=len(self.missed)))
        rules = items(*map(review, self.missed)) if self.missed else None
        history, asked = (
            History.of(self.visit.saved),
            (self._drawn(e).question for e in self.missed),
        )
        waiting = [each.id for each in asked if isinstance(each, Posed) and history.waits(each.id)]
        practise = (
            Link(self.words("exam.practise"), routes.Misses(marks(waiting))) if waiting else None
        )
        return panel(Heading(self._score()), row(missed, practise, style="missed"), rules)

    def arena(
        self, task: Blocks, verdict: Block | None, onward: Blocks, aids: Aids, showing: bool
    ) -> Arena:
        if self.verdict:
            return super().arena(task, verdict, onward, aids, showing)
        words, current, count = self.words, self.current, len(self.rules)
        about = self.part()
        if (rules := self.question.in_force) != STANDARD:
            about += f" · {table_name(self.visit, rules)}"
        number = Para(about, "quiet")
        prompt = TestQuestion(self.number, current.question.prompt(words))
        asked = panel(
            live(number, key="number", reveal=True), prompt, current.notice(), tone="task"
        )
        if marked := current.verdict:
            label = words("exam.see-result" if self.number + 1 == count else "exam.next")
            onward = [button(label, self._go_on, "next-question", "primary", focus=True)]
            rule = Para(words("exam.about", rule=self._name(self.rules[self.number])), "quiet")
            verdict = current.judged(marked, "exam.right", "exam.wrong", rule)
            if marked.right:  # a test does not dwell on what is known
                verdict = current.judged(Verdict(True, ""), "exam.right", "exam.wrong")
        aids = aids._replace(more=[*aids.more, listed(words, rules)])
        peeking = showing and self.attempt.peeked == self.number
        # Its introduction is read once, with the first question.
        return current.arena(
            [*(task if not self.number else ()), asked], verdict, onward, aids, peeking
        )

    def _answer(self, attempt: Attempt, right: bool | None) -> None:
        """The last answer decides the test."""
        decided = right is not None and self.number + 1 == len(self.rules)
        self._keep(attempt, self.slips + (not right) <= self.question.misses if decided else None)

    def _go_on(self) -> None:
        seed, peeked = self.attempt.seed, self.attempt.peeked
        self._keep(Attempt(seed=seed, results=self.results, peeked=peeked), None)

    def _name(self, rule: Examined) -> str:
        return self.words(rule_message(rule.name))

    def _score(self) -> str:
        count = len(self.rules)
        needed = max(count - self.question.misses, 0)
        return self.words("exam.score", right=count - self.slips, count=count, needed=needed)
