"""The final test: its questions one after another, then the rules that were missed."""

import secrets
from typing import Any

from mitaine_tutor.course import AddUp, Exam, LayOut
from mitaine_tutor.course.exam import Posed, Topic
from mitaine_tutor.course.text import in_language

from ..blocks import Block, button, heading, items, link, live, panel, row, stack, text
from ..telling import status
from ..visit import route_to
from . import exercise_for
from .dealing import DealExercise
from .exercise import Exercise

SEEDS = 10**9
EARLIER_DRAW = -1


class ExamExercise(Exercise[Exam]):
    """A question gets one try. Each try at the whole test is a new draw."""

    shown_for: int | None = None  # the one question whose answer was asked for

    def restart(self) -> None:
        if self.shown_for is not None:
            self.shown_for = EARLIER_DRAW
        self.draw(secrets.randbelow(SEEDS))

    def draw(self, seed: int, results: tuple[bool, ...] = ()) -> None:
        self.seed, self.topics = seed, self.step.topics(seed)
        self.results = results  # of the questions left behind
        self._ask()

    def _ask(self) -> None:
        if len(self.results) < len(self.topics):
            self.question = exercise_for(self.visit, self.step.question(self.seed, self.topic))
            if isinstance(self.question, DealExercise):
                self.question.strict = True
            return
        passed = len(self.missed) <= self.step.misses
        self.slips = len(self.missed)  # the stars are for this draw alone
        self.decide(passed)

    @property
    def topic(self) -> Topic:
        return self.topics[len(self.results)]

    @property
    def right(self) -> bool | None:
        """How the question on screen went; None until it is answered."""
        return self.question.won

    @property
    def missed(self) -> list[Topic]:
        return [topic for topic, right in zip(self.topics, self.results, strict=True) if not right]

    def go_on(self) -> None:
        self.results += (self.right is True,)
        self._ask()

    def _prompt(self) -> str:
        step = self.question.step
        if isinstance(step, Posed | LayOut | AddUp):
            return step.question.prompt(self.words)
        return self.words(f"exam.ask-{self.topic.name}")

    def asked(self) -> list[Block | None]:
        if self.won is not None:
            return []
        count = self.words("exam.number", number=len(self.results) + 1, count=len(self.topics))
        prompt = {"type": "test-question", "key": len(self.results), "text": self._prompt()}
        return [live(text(count, "quiet"), key="number", reveal=True), prompt]

    def options(self) -> Block | None:
        return self.question.options() if self.won is None else None

    def stage(self, showing_answer: bool) -> Block:
        if self.won is not None:
            return self._report()
        return self.question.stage(showing_answer and self._may_show())

    def told(self) -> list[Block | None]:
        words, right = self.words, self.right
        if self.won is not None:
            return [stack(status(words, [], self._score()), style="unseen")]
        if right is None:
            return [live(key="marked", reveal=True), *self.question.told()]
        if right:
            marked = panel(text(words("exam.right"), "strong"), tone="good")
        else:
            rule = text(words("exam.about", rule=self._rule(self.topic)), "quiet")
            marked = panel(
                text(words("exam.wrong"), "strong"), self.question.reason(), rule, tone="bad"
            )
        last = len(self.results) + 1 == len(self.topics)
        label = words("exam.see-result" if last else "exam.next")
        onward = button(label, self.go_on, key="next-question", style="primary", focus=True)
        rest = self.question.told()
        return [live(marked, key="marked", reveal=True), row(onward, style="onward"), *rest]

    def _rule(self, topic: Topic) -> str:
        return self.words(f"exam.rule-{topic.name}")

    def _score(self) -> str:
        count = len(self.topics)
        needed = max(count - self.step.misses, 0)
        return self.words("exam.score", right=sum(self.results), count=count, needed=needed)

    def _report(self) -> Block:
        words = self.words
        lessons = {lesson.id: lesson for lesson in self.visit.course.lessons()}

        def review(topic: Topic) -> Block:
            rule = text(self._rule(topic), "strong")
            if not (lesson := lessons.get(topic.lesson)):
                return rule
            label = words("practice.review", title=in_language(lesson.title, words.lang))
            return stack(rule, row(link(label, route_to("learn", lesson.id))), style="log")

        missed = self.missed
        return panel(
            heading(self._score()),
            text(words("exam.missed", count=len(missed))),
            items(*map(review, missed)) if missed else None,
        )

    def _may_show(self) -> bool:
        if self.shown_for is None:
            self.shown_for = len(self.results)
        return self.shown_for == len(self.results)

    def answer(self) -> str:
        if not self._may_show():
            return self.words("exam.shown-once")
        return self.question.answer() if self.right is None else self.words("exam.go-on")

    def reason(self) -> Block | None:
        return text(self.words("exam.failed"))

    def memo(self) -> Any:
        asking = self.question.memo() if self.won is None else None
        return [self.seed, self.results, self.shown_for, asking]

    def restore(self, memo: Any) -> None:
        seed, results, shown_for, asking = memo
        self.draw(range(SEEDS).index(int(seed)), tuple(right is True for right in results))
        self.shown_for = None if shown_for is None else int(shown_for)
        if self.won is None:
            self.question.restore(asking)
