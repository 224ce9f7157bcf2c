"""A step with its task, hints and verdict: alone in a notebook cell, or as part of a lesson."""

import json

from mitaine_tutor.course import Step
from mitaine_tutor.course.progress import stars_for

from ..blocks import Block, button, live, panel, row, stars, text
from ..exercises import exercise_for
from ..page import Page
from ..table import arena
from ..visit import Visit


class StepPage(Page):
    def __init__(self, visit: Visit, path: list[str], memo: str, step: Step) -> None:
        super().__init__(visit, path)
        self.step = step
        self.hints = 0  # shown so far; one past the author's is the answer
        self.exercise = exercise_for(visit, step)
        self._restore(memo)
        self.exercise.on_won = self.finished

    @property
    def showing_answer(self) -> bool:
        return self.hints > len(self.step.hints)

    @property
    def stars(self) -> int:
        return stars_for(self.hints, self.exercise.slips, self.showing_answer)

    def finished(self) -> None:
        """Called when the step is won."""

    def title(self) -> str:
        return self.step.id

    def blocks(self) -> list[Block | None]:
        return [self.arena(None, None)]

    def arena(self, intro: Block | None, onward: Block | None) -> Block:
        exercise, words = self.exercise, self.words
        won = exercise.won
        retry = button(
            words("lesson.again" if won else "lesson.retry"),
            exercise.retry,
            key="retry",
            icon="retry",
            style="" if won else "primary",
            focus=not won,
        )
        return arena(
            [
                intro,
                panel(exercise.say(self.step.task), *exercise.asked(), tone="task"),
                exercise.options(),
            ],
            exercise.stage(self.showing_answer),
            [
                live(self._verdict(), key="verdict"),
                None if won is None else row(retry, onward if won else None, style="onward"),
                *exercise.told(),
                live(*(self._hints() if won is None else ()), key="hints", reveal=True),
                row(self._hint_button(), *exercise.tools(), style="step-tools"),
                exercise.footer(),
            ],
        )

    def _verdict(self) -> Block | None:
        exercise, words = self.exercise, self.words
        if exercise.won is None:
            return None
        if not exercise.won:
            return panel(text(words("lesson.lost"), "strong"), exercise.reason(), tone="bad")
        earned = stars(self.stars, words("lesson.stars", count=self.stars))
        praise = row(text(words("lesson.won"), "strong"), earned, style="spread")
        return panel(praise, exercise.say(self.step.done), tone="good")

    def _hints(self) -> list[Block]:
        shown = [self.exercise.say(hint) for hint in self.step.hints[: self.hints]]
        if self.showing_answer:
            shown.append(text(self.exercise.answer(), "strong"))
        return [panel(hint, tone="hint") for hint in shown]

    def _hint_button(self) -> Block:
        def hint() -> None:
            self.hints += 1

        label = "lesson.hint" if self.hints < len(self.step.hints) else "lesson.show-answer"
        spent = self.showing_answer or self.exercise.won is not None
        return button(self.words(label), None if spent else hint, key="hint", icon="hint")

    def memo(self) -> str:
        return json.dumps([self.step.id, self.hints, self.exercise.slips, self.exercise.memo()])

    def _restore(self, memo: str) -> None:
        if not memo:
            return
        try:
            step, hints, slips, state = json.loads(memo)
            if step == self.step.id:
                self.exercise.restore(state)
                self.hints, self.exercise.slips = (range(1000).index(n) for n in (hints, slips))
        except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError):
            self.exercise.retry()

    def __repr__(self) -> str:
        return self.step.summary()
