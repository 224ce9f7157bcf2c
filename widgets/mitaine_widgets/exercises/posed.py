"""A puzzle as a question of the final test, answered as on the Practice page."""

from functools import partial
from typing import Any

from mitaine_tutor.course.exam import Posed
from mitaine_tutor.puzzles.phrases import watched

from ..blocks import Block, button, items, row, stack, text
from ..pages.practice.attempt import Attempt
from ..pages.practice.picked import LegalAttempt, NameAttempt
from ..pages.practice.typed import CountAttempt
from ..telling import status
from .exercise import Exercise


class _PressedLegalAttempt(LegalAttempt):
    """Every answer of the test is a button or a form."""

    def controls(self) -> list[Block | None]:
        options = (
            button(
                self.question.choice(self.words, move),
                partial(self._tick, at, at not in self.entered),
                key=f"move-{at}",
                style="option",
                pressed=at in self.entered,
            )
            for at, move in enumerate(self.question.candidates)
        )
        return [row(*options, style="answers"), *super().controls()[1:]]


_ATTEMPTS: dict[str, type[Attempt[Any]]] = {
    "count": CountAttempt,
    "name": NameAttempt,
    "legal": _PressedLegalAttempt,
}


class PosedExercise(Exercise[Posed]):
    def restart(self) -> None:
        question = self.step.question
        self.attempt = _ATTEMPTS[question.puzzle.ask](self.visit, question)
        self.attempt.on_over = self.decide

    def stage(self, showing_answer: bool) -> Block:
        return stack(self.attempt.stage(), self.attempt.replay.controls())

    def told(self) -> list[Block | None]:
        attempt, words = self.attempt, self.words
        told = attempt.told()
        said = status(words, [told] if told else [], attempt.seen())
        if self.won is not None:
            working = [text(line) for line in attempt.question.working(words)]
            return [items(*working) if working else None, said]
        seats, history = attempt.question.seats(words), attempt.replay.position.history
        moves = [text(watched(words, outcome, seats)) for outcome in history]
        log = stack(items(*moves, ordered=True), style="log") if moves else None
        return [*attempt.controls(), stack(said, style="unseen"), log]

    def answer(self) -> str:
        question = self.step.question
        return self.words("puzzles.answer-is", answer=question.label(self.words, question.answer))

    def reason(self) -> Block | None:
        return text(self.attempt.verdict().text)

    def memo(self) -> Any:
        return [self.attempt.entered, self.won is not None]

    def restore(self, memo: Any) -> None:
        entered, over = memo
        self.attempt.restore([range(10**15).index(int(number)) for number in entered], over is True)
