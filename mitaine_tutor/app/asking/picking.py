"""Answers that are picked, ticked or typed."""

from functools import partial
from typing import Any

from ...game import Problem
from ...puzzles.answers import read_points
from ...puzzles.question import Question
from ..blocks import Blocks, Field, Para
from ..controls import answers, button, form, stack
from .asking import Asking


class PickOne(Asking[Question[Any]]):
    def controls(self) -> Blocks:
        return [self.answers(self.choices.values())]


class TickSeveral(Asking[Question[Any]]):
    def given(self) -> frozenset[Any]:
        choices = list(self.choices)
        return frozenset(choices[at] for at in self.attempt.entered)

    def controls(self) -> Blocks:
        ticked = {*self.attempt.entered}
        options = (
            button(label, tick if self.open else None, f"move-{at}", "option", pressed=at in ticked)
            for at, label in enumerate(self.choices.values())
            for tick in [partial(self.change, entered=tuple(sorted(ticked ^ {at})))]
        )
        return [answers(self.words("site.answers"), *options)]

    def ways(self) -> Blocks:
        return [button(self.words("practice.check"), self._check, "check", "primary")] * self.open

    def _check(self) -> None:
        if not self.attempt.entered:
            raise Problem("practice.pick-one")
        self.enter(*self.attempt.entered)


class TypePoints(Asking[Question[Any]]):
    """Answering with points, which are typed, or picked among choices on request."""

    def given(self) -> Any:
        if self.attempt.other_way:
            return super().given()
        boxes = zip(self.question.boxes(self.words), self.attempt.entered, strict=True)
        numbers = tuple(number for _, number in boxes)
        return numbers if numbers[1:] else numbers[0]

    def controls(self) -> Blocks:
        words = self.words
        if self.attempt.other_way:
            return [self.answers(self.choices.values())]
        given = [str(number) for number in self.attempt.entered]
        boxes = [
            Field(f"side-{at}", label, "".join(given[at : at + 1]), numeric=True)
            for at, label in enumerate(self.question.boxes(words))
        ]
        typed = form(boxes, words("practice.check"), self._submit if self.open else None, "points")
        how = words("practice.how-to-type" if self.open else "practice.watch-first")
        return [stack(typed, None if self.verdict else Para(how, "quiet"), style="typed")]

    def tools(self) -> Blocks:
        offer = button(
            self.words("practice.choices"), partial(self.change, other_way=True), "choices"
        )
        typing = self.open and not self.attempt.other_way
        return [offer] if typing and not self.question.narrated and len(self.choices) > 1 else []

    def _submit(self, *typed: str) -> None:
        # An empty box beside a filled one is 0; all of them empty is no answer.
        filled = "".join(typed).strip()
        self.enter(*(read_points(text) if text.strip() or not filled else 0 for text in typed))
