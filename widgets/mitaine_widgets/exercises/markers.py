"""Keeping markers from a pile just taken, and adding markers up."""

from dataclasses import replace
from functools import partial
from typing import Any

from mitaine_tutor.course import AddUp, LayOut
from mitaine_tutor.course.answers import read_points
from mitaine_tutor.explanation import narrate
from mitaine_tutor.game import Group, Marker, Problem, markers
from mitaine_tutor.puzzles.kinds.markers import Layout, Stack, layout

from ..blocks import Action, Block, button, field, form, items, live, row, stack, text
from ..table import marker_row
from ..telling import status
from .exercise import Exercise

LARGEST = 3  # cards in one marker


class LayOutExercise(Exercise[LayOut]):
    def restart(self) -> None:
        # For each card taken: how many cards the marker that it tops has, or 0.
        self.sizes = [0] * len(self.step.take.taken)

    def tap(self, at: int) -> None:
        """Keep the card, then slide cards under it while there are any, then put it back."""
        spare = len(self.sizes) - sum(self.sizes)
        if not spare and not self.sizes[at]:
            raise Problem("markers.none-spare")
        self.sizes[at] = self.sizes[at] + 1 if spare and self.sizes[at] < LARGEST else 0

    def check(self) -> None:
        if not any(self.sizes):
            raise Problem("practice.keep-one")
        self.decide(self.step.question.accepts(self._layout()))

    def _kept(self) -> list[Marker]:
        sized = zip(self.step.take.taken, self.sizes, strict=True)
        return [Marker(Group(size + 1), card.rank, card) for card, size in sized if size]

    def _layout(self) -> Layout:
        return layout(Stack.under(kept.face, kept.down) for kept in self._kept() if kept.face)

    def stage(self, showing_answer: bool) -> Block:
        words, take = self.words, self.step.take
        faces = [marker.face for marker in markers(take)] if showing_answer else []
        cards = [
            {
                "key": f"keep-{at}",
                "card": str(card),
                "label": words.spoken(card),
                "kept": bool(self.sizes[at]),
                "lit": card in faces,
                "act": Action(f"keep-{at}", partial(self._tapped, at))
                if self.won is None
                else None,
            }
            for at, card in enumerate(take.taken)
        ]
        label = words("markers.taken", points=take.points)
        laid = marker_row(words, self._kept(), large=True) or text(words("practice.none-kept"))
        waste = words("markers.waste", count=len(self.sizes) - sum(self.sizes))
        return stack(
            text(label, "label"),
            {"type": "taken-cards", "key": "taken-cards", "label": label, "cards": cards},
            live(stack(laid, style="laid"), text(waste, "label"), key="laid"),
            style="felt",
        )

    def _tapped(self, at: int, _sent: object) -> None:
        self.tap(at)

    def told(self) -> list[Block | None]:
        words = self.words
        told = narrate(self.step.take, words.lang, self.step.seat)
        if self.won is not None:
            return [status(words, [told])]
        untold = tuple(said for said in told.sentences if said.role != "markers")
        return [
            row(button(words("practice.check"), self.check, key="check", style="primary")),
            text(words("markers.how"), "quiet"),
            status(words, [replace(told, sentences=untold, markers=())]),
        ]

    def answer(self) -> str:
        question = self.step.question
        return self.words("markers.answer", layout=question.label(self.words, question.answer))

    def reason(self) -> Block | None:
        return text(self.step.question.judge(self.words, self._layout()).text)

    def memo(self) -> Any:
        return [self.sizes, self.won is not None]

    def restore(self, memo: Any) -> None:
        sizes, checked = memo
        for at, size in enumerate(sizes):
            for _ in range(range(LARGEST + 1).index(size)):
                self.tap(at)
        if checked:
            self.check()


class AddUpExercise(Exercise[AddUp]):
    def restart(self) -> None:
        self.total: int | None = None

    def enter(self, typed: dict[str, str]) -> None:
        self.total = read_points(typed["points"])
        self.decide(self.step.question.accepts(self.total))

    def stage(self, showing_answer: bool) -> Block:
        kept = marker_row(self.words, self.step.question.kept, large=True)
        return stack(kept, style="felt kept-only")

    def told(self) -> list[Block | None]:
        words, question = self.words, self.step.question
        if self.won is None:
            box = field("points", words("practice.points"))
            typed = form([box], words("practice.check"), self.enter, key="points")
            how = text(words("practice.how-to-type"), "quiet")
            return [stack(typed, how, style="typed"), status(words, [])]
        total = words("markers.total", points=question.answer)
        return [items(*map(text, question.working(words))), status(words, [], total)]

    def answer(self) -> str:
        return self.words("lesson.answer-is", answer=str(self.step.question.answer))

    def reason(self) -> Block | None:
        assert self.total is not None
        return text(self.step.question.judge(self.words, self.total).text)

    def memo(self) -> Any:
        return self.total

    def restore(self, memo: Any) -> None:
        if memo is not None:
            self.enter({"points": str(memo)})
