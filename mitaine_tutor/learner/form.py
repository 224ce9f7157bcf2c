"""How well the learner plays: the points that they lose a decision, and where those go."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from ..bots.coach import Accuracy, Cause, accuracy
from ..bots.coach.marks import ENOUGH
from .archive import Mistake, OwnDeal, mistakes_in

RECENT = 30  # deals
MOST_PERIODS = 12


class Period(NamedTuple):
    deals: Sequence[OwnDeal]
    accuracy: Accuracy


class Habit(NamedTuple):
    cause: Cause
    mistakes: list[Mistake]  # the costliest first

    @property
    def loss(self) -> float:
        return sum(each.loss for each in self.mistakes)


class Form:
    """From the learner's own deals with one number of players, oldest first."""

    def __init__(self, deals: Sequence[OwnDeal]) -> None:
        self.deals = deals
        self.recent = deals[-RECENT:]

    @cached_property
    def now(self) -> Accuracy | None:
        return accuracy(_losses(self.recent))

    @property
    def helped(self) -> int:
        """How many recent choices are left out, since they were not the learner's alone."""
        return sum(choice.helped for deal in self.recent for choice in deal.judged.choices)

    @property
    def periods(self) -> list[Period]:
        """Runs of deals, oldest first, each with enough decisions to tell. None overlap."""
        losses = [deal.judged.unaided for deal in self.deals]
        left = sum(map(len, losses))
        size, found = max(ENOUGH, left // MOST_PERIODS), list[Period]()
        first, run = 0, list[float]()
        for at, each in enumerate(losses, 1):
            run += each
            left -= len(each)
            ends = (len(run) >= size and left >= ENOUGH) or at == len(losses)
            if ends and (measured := accuracy(run)) and measured.enough:
                found.append(Period(self.deals[first:at], measured))
                first, run = at, []
        return found

    @property
    def habits(self) -> list[Habit]:
        """The causes of recent mistakes, the costliest first."""
        by_cause: dict[Cause, list[Mistake]] = {}
        for mistake in sorted(mistakes_in(self.recent), key=lambda each: -each.loss):
            by_cause.setdefault(mistake.cause, []).append(mistake)
        return sorted((Habit(*each) for each in by_cause.items()), key=lambda each: -each.loss)

    @property
    def results(self) -> Counter[tuple[str, bool | None]]:
        """The games by opponent, and by whether they were won. A replay is not among them."""
        tallies = (deal.tally for deal in self.deals if deal.tally.against and not deal.number)
        return Counter((each.against, each.won) for each in tallies)


def _losses(deals: Iterable[OwnDeal]) -> list[float]:
    return [loss for deal in deals for loss in deal.judged.unaided]
