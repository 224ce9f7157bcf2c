"""Questions that are answered in points."""

from functools import partial

from mitaine_tutor.course.answers import read_points
from mitaine_tutor.puzzles.kinds import (
    Count,
    ReadMarkers,
)

from ...blocks import Block, button, field, form, row, stack, text
from ...table import marker_row
from .attempt import Attempt, Q


class TypedAttempt(Attempt[Q]):
    """Points are typed, or picked among choices on request."""

    choosing = False

    def labels(self) -> list[str]:
        raise NotImplementedError

    def _submit(self, typed: dict[str, str]) -> None:
        blank = [not value.strip() for value in typed.values()]
        # An empty box beside a filled one is 0; all of them empty is no answer.
        self.enter(
            [
                0 if empty and not all(blank) else read_points(value)
                for empty, value in zip(blank, typed.values(), strict=True)
            ]
        )

    def _offer_choices(self) -> None:
        self.choosing = True

    def controls(self) -> list[Block | None]:
        words = self.words
        if self.choosing:
            options = (
                button(
                    self.question.label(words, option),
                    partial(self.enter, list(option) if isinstance(option, tuple) else [option]),
                    key=f"answer-{at}",
                    style="option",
                    focus=not at,
                )
                for at, option in enumerate(self.question.options)
            )
            return [row(*options, style="answers")]
        boxes = [field(f"side-{at}", label) for at, label in enumerate(self.labels())]
        typed = form(boxes, words("practice.check"), self._submit, key=f"points-{self.question.id}")
        return [stack(typed, text(words("practice.how-to-type"), "quiet"), style="typed")]

    def tools(self) -> list[Block | None]:
        offer = button(self.words("practice.choices"), self._offer_choices, key="choices")
        return [None if self.choosing or self.right is not None else offer]


class CountAttempt(TypedAttempt[Count]):
    hides_score = True

    def start(self) -> None:
        self.replay.go(0, playing=True)
        self.watched = False

    def labels(self) -> list[str]:
        return self.question.sides(self.words)

    def given(self) -> tuple[int, ...]:
        return tuple(self.entered[side] for side in range(len(self.question.answer)))

    def controls(self) -> list[Block | None]:
        self.watched = self.watched or self.replay.at_end
        return super().controls() if self.watched else [text(self.words("practice.watch-first"))]

    def tools(self) -> list[Block | None]:
        return super().tools() if self.watched else []


class ReadingAttempt(TypedAttempt[ReadMarkers]):
    def labels(self) -> list[str]:
        return [self.words("practice.points")]

    def given(self) -> int:
        return self.entered[0]

    def stage(self) -> Block:
        if self.right is not None:
            return super().stage()
        return stack(marker_row(self.words, self.question.kept, large=True), style="felt kept-only")
