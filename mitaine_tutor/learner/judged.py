"""What each decision of a deal lost, and why. The coach works it out once, and it is kept."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, NamedTuple

from ..bots.coach import Cause, Decision, Reason, Review, Turn, judge
from ..store.codec import Number, Stamp, between, matching
from ..store.merging import greatest
from ..store.values import Value
from .played import PlayedDeal

FORCED, HELPED = "-", "?"
_TURN = rf"(?:-|\d{{1,9}}\??(?::(?:{'|'.join(Cause)}))?)"
_UNAIDED = re.compile(r"\d+(?![\d?])")


class Choice(NamedTuple):
    """A turn with more than one real move."""

    turn: int  # among the player's own in the deal, from 0
    loss: float  # in standard points
    cause: Cause | None  # None unless it is a mistake
    helped: bool  # by a hint, warnings or Undo


class Judged(NamedTuple):
    """One player's deal.

    `turns` has a word a turn: `-` if there was no choice, or else the loss in tenths of a
    standard point, then `?` if the player had help, then any cause. So "0 - 12? 254:early-call".
    """

    when: Stamp  # it was played
    cards: Annotated[str, matching(r"\w{8}")]  # as `PlayedDeal.cards`
    turns: Annotated[str, matching(rf"{_TURN}(?: {_TURN}){{0,23}}")]
    promised: Annotated[int, between(-(10**9), 10**9)]  # the lead that the hands promised
    cost: Number  # of the mistakes. Both are in the table's points.
    unlucky: Number | None = None  # the ply of a sound move that was punished against long odds
    cut: Number | None = None  # the first turn whose earlier rounds cannot all be replayed

    @property
    def choices(self) -> Iterator[Choice]:
        words = enumerate(self.turns.split())
        return (read_choice(turn, word) for turn, word in words if word != FORCED)

    @property
    def unaided(self) -> list[float]:
        """The loss of each choice made with no help. It is quick, as there may be thousands."""
        return [int(tenths) / 10 for tenths in _UNAIDED.findall(self.turns)]


@lru_cache(maxsize=20_000)  # years of deals repeat the same few
def read_choice(turn: int, word: str) -> Choice:
    loss, _, cause = word.partition(":")
    tenths = int(loss.rstrip(HELPED))
    return Choice(turn, tenths / 10, Cause(cause) if cause else None, HELPED in loss)


# By `judged_key`. The first copy stands, since only help could differ.
JUDGED: Value[Judged] = Value(
    "judged", Judged, greatest(lambda judged: -judged.when), "judged", reset=False
)


def judged_key(game: str, deal: PlayedDeal, player: int) -> str:
    return f"{game}/{deal.number}/{player}/{deal.digest}"


class Judging:
    """One player's deal before the coach, a search at a time, so that a page answers meanwhile."""

    def __init__(self, deal: PlayedDeal, player: int) -> None:
        self._deal, self._player = deal, player
        self._turns = deal.turns(player)
        self._done: dict[int, tuple[Turn, Decision]] = {}

    @property
    def progress(self) -> tuple[int, int]:
        """How many turns are judged, and of how many."""
        return len(self._done), len(self._turns)

    @property
    def complete(self) -> bool:
        return len(self._done) == len(self._turns)

    def go_on(self) -> None:
        """Judges as far as the next real choice."""
        sheet = self._deal.judged.start.sheet
        for ply in list(self._turns)[len(self._done) :]:
            asked = self._turns[ply].view(), self._deal.move(ply), sheet
            self._done[ply] = Turn.judge(*asked), (decision := judge(*asked))
            if decision.choice:
                return

    def result(self, when: int = 0, helped: int = 0) -> Judged:
        """`helped` has a bit for each ply."""
        words = [_word(each, bool(helped >> ply & 1)) for ply, (_, each) in self._done.items()]
        turns = [turn for turn, _ in self._done.values()]
        unlucky = (ply for ply, (turn, _) in self._done.items() if bad_luck(self._deal, ply, turn))
        review = Review(turns, turns[-1].advice.view)
        cards, first_unlucky = self._deal.cards, next(unlucky, None)
        asked = enumerate(self._turns.items())
        cut = next((turn for turn, (ply, position) in asked if len(position.history) < ply), None)
        return Judged(when, cards, " ".join(words), review.dealt, review.cost, first_unlucky, cut)


judging = lru_cache(maxsize=8)(Judging)  # so that the work goes on from one gesture to the next


def bad_luck(deal: PlayedDeal, ply: int, turn: Turn) -> Reason | None:
    """The long odds at which a sound move was punished, if it was."""
    positions = deal.rounds[max(first for first in deal.rounds if first <= ply)]
    found = Review([turn], positions[-1].view(turn.advice.view.seat)).bad_luck
    return found[0][1] if found else None


def _word(decision: Decision, helped: bool) -> str:
    if not decision.choice:
        return FORCED
    cause = f":{decision.cause}" if decision.cause else ""
    return f"{round(10 * decision.standard_loss)}{HELPED * helped}{cause}"
