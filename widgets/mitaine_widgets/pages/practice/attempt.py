"""One try at a question. Whatever the controls, an answer is entered as numbers."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from mitaine_tutor.explanation import Explanation, Words, explain
from mitaine_tutor.explanation.seats import relation
from mitaine_tutor.explanation.voice import capital
from mitaine_tutor.puzzles.kinds import (
    AnyQuestion,
    Verdict,
)
from mitaine_tutor.puzzles.phrases import watched

from ...blocks import Block, button, row
from ...table import position_table
from ...visit import Visit
from .replay import Replay

Q = TypeVar("Q", bound=AnyQuestion)


class Attempt(Generic[Q]):
    """One try. Until it is over, nothing on the page gives the answer away."""

    hides_score = False

    def __init__(self, visit: Visit, question: Q) -> None:
        self.visit, self.question = visit, question
        self.replay = Replay(visit, question.puzzle.positions)
        self.entered: list[int] = []
        self.right: bool | None = None  # None until the try is over
        self.gave_up = False
        self.on_over: Callable[[bool], None] = lambda right: None
        self.start()

    @property
    def words(self) -> Words:
        return self.visit.words

    def start(self) -> None:
        """Set up what this kind of question needs."""

    def given(self) -> Any:
        """The answer that the entered numbers stand for."""
        (picked,) = self.entered
        return self.question.options[picked]

    def enter(self, numbers: list[int]) -> None:
        self.entered = numbers
        self.finish(self.question.accepts(self.given()))

    def restore(self, entered: list[int], over: bool) -> None:
        """Come back after a reload. Numbers that stand for no answer raise an error."""
        if over:
            self.enter(entered)

    def finish(self, right: bool) -> None:
        self.right = right
        self.replay.go(self.replay.last)
        self.on_over(right)

    def give_up(self) -> None:
        self.gave_up = True
        self.finish(False)

    def verdict(self) -> Verdict:
        if self.gave_up:
            answer = self.question.label(self.words, self.question.answer)
            return Verdict(False, self.words("puzzles.answer-is", answer=answer))
        return self.question.judge(self.words, self.given())

    def told(self) -> Explanation | None:
        """The tutor's word on the move shown."""
        replay = self.replay
        if self.right is None or not replay.shown:
            return None
        before, move = replay.positions[replay.shown - 1], replay.position.history[-1].move
        return explain(before, move, self.words.lang, self.question.viewer)

    def seen(self) -> str:
        """The move shown, with no word of what it does."""
        history = self.replay.position.history
        return watched(self.words, history[-1], self.question.seats(self.words)) if history else ""

    def stage(self) -> Block:
        position, told = self.replay.position, self.told()
        lit = told.cards if told else [outcome.move.card for outcome in position.history[-1:]]
        table = position_table(
            self.words, position, self.question.viewer, calls=False, lit=lit, prompt=self.seen()
        )
        return self._scoreless(table) if self.hides_score and self.right is None else table

    def _scoreless(self, table: Block) -> Block:
        position = self.replay.position
        table["seats"] = [seat | {"points": "", "markers": None} for seat in table["seats"]]
        if table["call"]:
            table["call"]["stake"] = ""
        if table["taken"]:
            taker = position.history[-1].seat
            name = self.question.seats(self.words)[taker]
            who = relation(taker, position.players, self.question.viewer)
            table["taken"]["label"] = self.words("practice.taken", name=name, who=who)
        return table

    def tools(self) -> list[Block | None]:
        """More buttons, during the try or after it."""
        return []

    def controls(self) -> list[Block | None]:
        """What the learner answers with: by default, one button an option."""
        options = (
            button(
                capital(self.question.label(self.words, option)),
                partial(self.enter, [at]),
                key=f"answer-{at}",
                style="option",
            )
            for at, option in enumerate(self.question.options)
        )
        return [row(*options, style="answers")]
