"""Picking who deals after a cut, and who has won on a scoresheet."""

from typing import Any, TypeVar

from mitaine_tutor.course import Cut, Tally
from mitaine_tutor.explanation import seat_names
from mitaine_tutor.game import RANKS

from ..blocks import Block, panel, sheet, text
from ..round_table import round_table
from ..telling import status
from .exercise import Exercise, answers

S = TypeVar("S", Cut, Tally)


class PickExercise(Exercise[S]):
    """One tap answers."""

    def restart(self) -> None:
        self.picked: int | None = None  # among the choices

    def choices(self) -> dict[int | None, str]:
        """Each answer, with its label."""
        raise NotImplementedError

    def why(self) -> str:
        """What makes the right answer right."""
        raise NotImplementedError

    def pick(self, at: int | None) -> None:
        assert at is not None
        self.picked = at
        self.decide(list(self.choices())[at] == self.step.right)

    def told(self) -> list[Block | None]:
        return [status(self.words, [], self.why() if self.won else "")]

    def answer(self) -> str:
        return self.words("lesson.answer-is", answer=self.choices()[self.step.right])

    def reason(self) -> Block | None:
        return text(f"{self.why()} {self.answer()}")

    def memo(self) -> Any:
        return self.picked

    def restore(self, memo: Any) -> None:
        if memo is not None:
            self.pick(range(len(self.choices()))[int(memo)])


class CutExercise(PickExercise[Cut]):
    def choices(self) -> dict[int | None, str]:
        return dict(enumerate(seat_names(self.words, len(self.step.cut), 0)))

    def why(self) -> str:
        cards = sorted(self.step.cut, key=lambda card: -RANKS.index(card.rank))
        return self.words("dealer.cut-order", cards=", ".join(map(self.words.card, cards)))

    def stage(self, showing_answer: bool) -> Block:
        hands = [(card,) for card in self.step.cut]
        lit = [self.step.right] if showing_answer or self.won is not None else []
        return round_table(self.words, hands, 0, self.pick if self.won is None else None, lit=lit)


class TallyExercise(PickExercise[Tally]):
    def _sides(self) -> list[str]:
        if self.step.players == 4:
            return [self.words("puzzles.our-side"), self.words("puzzles.their-side")]
        return list(seat_names(self.words, self.step.players, 0))

    def choices(self) -> dict[int | None, str]:
        won = [self.words("dealer.won-by", name=name) for name in self._sides()]
        return {**dict(enumerate(won)), None: self.words("dealer.deal-again")}

    def why(self) -> str:
        best, target = max(self.step.sheet.totals), self.step.sheet.rules.target
        why = "short" if best < target else "level" if self.step.right is None else "highest"
        return self.words(f"dealer.why-{why}", best=best, target=target)

    def stage(self, showing_answer: bool) -> Block:
        words, scores = self.words, self.step.sheet
        rows: list[list[str | int]] = [
            [words("dealer.deal", number=number), *points]
            for number, points in enumerate(scores.deals, 1)
        ]
        rows.append([words("table.sum"), *scores.totals])
        return panel(sheet(["", *self._sides()], rows, words("dealer.scoresheet")), tone="summed")

    def options(self) -> Block | None:
        return answers(
            self.choices().values(), self.picked, self.pick if self.won is None else None
        )
