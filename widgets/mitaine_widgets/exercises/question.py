"""Answering a question about the table, then watching what happens."""

from typing import Any

from mitaine_tutor.course.question import Question
from mitaine_tutor.explanation import Explanation, seat_names
from mitaine_tutor.game import Position

from ..blocks import Block, stack, text
from ..table import cards_gone, position_table
from ..telling import history, recent, status, without_threats
from .exercise import Exercise, answers


class QuestionExercise(Exercise[Question]):
    shown: int  # how many moves have been seen, the lead-in's included
    picked: int | None = None

    def restart(self) -> None:
        self.shown = len(self.step.first) if hasattr(self, "shown") else 0
        self.picked = None

    @property
    def _positions(self) -> tuple[Position, ...]:
        return (self.step.lead_in + self.step.sequel[0])[: self.shown + 1]

    @property
    def _asking(self) -> bool:
        return self.picked is None and self.shown == len(self.step.first)

    def _answer(self, at: int) -> Any:
        return list(self.step.choices(self.words))[at]

    def pick(self, at: int) -> None:
        self.picked = at
        self._next_move()

    def _next_move(self) -> None:
        moves = len(self.step.first) + len(self.step.moves)
        self.shown = min(self.shown + 1, moves)
        if self.picked is not None and self.shown == moves:
            self.decide(self._answer(self.picked) == self.step.right)

    def _explanations(self) -> list[Explanation]:
        refused = None if self.won is None else self.step.sequel[1]
        told = recent(self.words, self._positions, self.step.seat, refused)
        return told if self.picked is not None else list(map(without_threats, told))

    def stage(self, showing_answer: bool) -> Block:
        step, told = self.step, self._explanations()
        lit = told[-1].cards if told else ()
        position = self._positions[-1]
        table = position_table(
            self.words, position, step.seat, face_up=step.face_up, calls=False, lit=lit, prompt=""
        )
        return stack(table, cards_gone(self.words, position.table) if step.gone else None)

    def options(self) -> Block | None:
        labels = self.step.choices(self.words).values()
        return answers(labels, self.picked, self.pick if self._asking else None)

    def told(self) -> list[Block | None]:
        waiting = self.won is None and not self._asking
        return [
            status(self.words, self._explanations()),
            self.visit.pause(self._next_move) if waiting else None,
        ]

    def footer(self) -> Block | None:
        position = self._positions[-1]
        names = seat_names(self.words, position.players, self.step.seat)
        return history(self.words, position.history, names)

    def answer(self) -> str:
        label = self.step.choices(self.words)[self.step.right]
        return self.words("lesson.answer-is", answer=label)

    def reason(self) -> Block | None:
        assert self.picked is not None
        said = self.say(self.step.mistakes.get(self._answer(self.picked)))
        return said or stack(text(self.answer()), self.say(self.step.done))

    def memo(self) -> Any:
        return self.picked

    def restore(self, memo: Any) -> None:
        if memo is not None:
            self.restart()
            self.pick(range(len(self.step.choices(self.words)))[int(memo)])
            while self.won is None:
                self._next_move()
