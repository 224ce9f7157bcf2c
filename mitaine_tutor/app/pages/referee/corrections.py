"""The table's own decisions, and the list of cards to correct."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from ....explanation.records import Commentary
from ....game import Problem
from ....game.records import Overrule, Play
from ....game.records.record import MOST_POINTS
from ....learner.scorebook import Scorebook, Spot
from ....puzzles.answers import read_points
from ...blocks import (
    Block,
    Field,
    Heading,
    Para,
)
from ...controls import (
    button,
    choice,
    details,
    form,
    items,
    panel,
    row,
)
from ...records import step_label


@dataclass
class Overruling:
    """Asks who took the pile with a card, and for how much."""

    play: Play
    taker: int | None
    choose: Callable[[int | None], object]
    write: Callable[[Play], object]
    cancel: Callable[[], object]

    def blocks(self, commentary: Commentary) -> Block:
        words = commentary.words
        takers: dict[int | None, str] = dict(enumerate(commentary.names))
        takers[None] = words("referee.nobody")
        confirm = words("referee.decide")
        if self.taker is None:
            stays = partial(self.write, replace(self.play, overrule=Overrule(None)))
            last: Block = row(button(confirm, stays, key="decide", style="primary"))
        else:
            label, hint = words("referee.points"), words("referee.in-all")
            box = Field("points", label, limit=20, hint=hint, numeric=True)
            last = form([box], confirm, self._take, key="points", focus=True)
        drop = partial(self.write, replace(self.play, overrule=None, void=False))
        decided = self.play.overrule or self.play.void
        return panel(
            Heading(words("referee.overruling", move=self.play.move)),
            choice(words("referee.taker"), takers, self.taker, self.choose, key="taker"),
            last,
            row(
                button(words("referee.cancel"), self.cancel, key="cancel"),
                button(words("referee.drop"), drop, key="drop") if decided else None,
            ),
            tone="task",
        )

    def _take(self, typed: str) -> None:
        points = read_points(typed)
        if not 0 <= points <= MOST_POINTS:
            raise Problem("records.bad-points", text=typed, most=str(MOST_POINTS))
        self.write(replace(self.play, overrule=Overrule(self.taker, points)))


def card_list(
    commentary: Commentary,
    book: Scorebook,
    number: int,
    choose_deal: Callable[[int], object],
    correct: Callable[[Spot], object],
    next_deal: Callable[[], object],
) -> Block | None:
    """A deal's cards, the latest first, each a button to correct it."""
    words, deal = commentary.words, book.record.deals[number]
    cards = [
        (words("referee.opening-card", card=card), Spot(number, at, over=True, opening=True))
        for at, card in enumerate(deal.dealt)
    ]
    cards += [
        (step_label(commentary, at + 1, step), Spot(number, at, over=True))
        for at, step in enumerate(book.deals[number].steps)
    ]
    if not cards and len(book.deals) == 1:
        return None
    buttons = [
        button(
            label,
            partial(correct, spot),
            key=f"{'opening' if spot.opening else 'card'}-{spot.at + 1}",
        )
        for label, spot in reversed(cards)
    ]
    deals = {judged.number: str(judged.number + 1) for judged in book.deals}
    last = book.deals[-1]
    won = book.record.rules.win_at_once and last.end.winner is not None
    can_end = last.steps and not (last.fault or won)
    return details(
        words("referee.correct"),
        choice(words("referee.deal"), deals, number, choose_deal, key="deal")
        if len(deals) > 1
        else None,
        Para(words("referee.correct-how"), "quiet"),
        items(*buttons, style="record-moves"),
        row(button(words("referee.end-deal"), next_deal, key="end-deal")) if can_end else None,
        key="cards",
    )
