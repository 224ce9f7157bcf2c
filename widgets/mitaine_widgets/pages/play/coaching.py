"""The coach at the table: the hint, the warning and the unseen cards."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mitaine_tutor.bots import coach
from mitaine_tutor.bots.coach import Advice, Coach
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import TEN_OF_DIAMONDS, Card, Move, View, of_rank

from ...blocks import Block, button, panel, row, stack, text, timer, toggle
from ...visit import Visit
from .saved import saved_game


class Coaching:
    """All that it holds is about one view, and is dropped when the view changes."""

    view: View
    refused: Move | None = None
    doubted: Advice | None = None  # a warning, whose rival is the move held back
    shown: Advice | None = None  # a hint, or the answer to Show me
    _ready = False  # the search is done

    def __init__(self, visit: Visit, play: Callable[[Move], None]) -> None:
        self.visit, self._play = visit, play
        self._saved = saved_game(visit)

    def follow(self, view: View) -> None:
        if view != getattr(self, "view", None):
            self.view, self._ready = view, False
            self._rethink()

    def attempt(self, move: Move) -> None:
        self._rethink()
        if move not in self.view.legal_moves():
            self.refused = move
        elif self._saved.value.warn and (advice := coach.warning(self.view, move)):
            self.doubted = advice
        else:
            self._play(move)

    @property
    def lit(self) -> tuple[Card, ...]:
        if self.shown:
            return (self.shown.move.card,)
        return (self.doubted.rival.card,) if self.doubted and self.doubted.rival else ()

    def said(self) -> Block | None:
        words = self.visit.words
        speaker = Coach(words, self.view)
        if self.shown:
            title, said = speaker.order(self.shown.move), speaker.advise(self.shown)
        elif self.doubted:
            advice, said = self.doubted, speaker.warn(self.doubted)
            title = words("play.costly", move=advice.rival, cost=loss(words, advice))
        else:
            return None
        tone = "hint" if self.shown else "bad"
        return panel(text(title, "strong"), *map(text, said), tone=tone)

    def choices(self) -> list[Block | None]:
        """The ways out of a warning."""
        if not (advice := self.doubted) or not advice.rival:
            return []
        words, anyway = self.visit.words, partial(self._play, advice.rival)
        if self.shown:
            label, then = words("play.play-best"), partial(self._play, advice.move)
        else:
            label, then = words("play.show-me"), partial(setattr, self, "shown", advice)
        return [
            button(words("play.anyway"), anyway, key="anyway"),
            button(words("play.rethink"), self._rethink, key="rethink", focus=True),
            button(label, then, key="play-best" if self.shown else "show-me"),
        ]

    def hint_button(self) -> Block:
        then = self._hint if self.view.legal_moves() and not self.shown else None
        return button(self.visit.words("play.hint"), then, key="hint", icon="hint")

    def head_start(self) -> Block | None:
        """With warnings on, the search runs while the learner thinks, and a tap need not wait."""
        return timer(0, self._search) if self._saved.value.warn and not self._ready else None

    def aids(self) -> list[Block | None]:
        words, saved = self.visit.words, self._saved.value
        warn, unseen = partial(self._choose, "warn"), partial(self._choose, "unseen")
        return [
            unseen_cards(words, self.view) if saved.unseen else None,
            row(
                toggle(words("play.warn"), saved.warn, warn, key="warn"),
                toggle(words("play.show-unseen"), saved.unseen, unseen, key="unseen"),
                style="aids",
            ),
        ]

    def _hint(self) -> None:
        self.refused, self.shown = None, coach.hint(self.view)

    def _search(self) -> None:
        self._ready = True
        coach.hint(self.view)

    def _rethink(self) -> None:
        self.refused = self.doubted = self.shown = None

    def _choose(self, aid: str, on: bool) -> None:
        self._saved.change(lambda saved: replace(saved, **{aid: on}))  # type: ignore[arg-type]


def loss(words: Words, advice: Advice) -> str:
    return words("play.loss" if advice.exact else "play.estimated-loss", points=advice.cost)


def unseen_cards(words: Words, view: View) -> Block:
    """How many of each rank are in the other hands or still to be dealt, high to low."""
    unseen = view.unseen
    ranks = [
        {
            "index": words.index(rank),
            "count": count,
            "label": words("play.unseen-rank", ranks=words.rank(rank, 2), count=count),
        }
        for rank in reversed(view.table.rules.ranks)
        for count in [len(of_rank(unseen, rank))]
    ]
    held = len(unseen) - view.stock_size
    label = words("play.unseen", count=len(unseen))
    diamond = words("play.diamond-unseen" if TEN_OF_DIAMONDS in unseen else "play.diamond-seen")
    return stack(
        {"type": "tally", "label": label, "ranks": ranks},
        text(f"{words('play.unseen-where', held=held, stock=view.stock_size)} {diamond}", "quiet"),
        style="panel counted",
    )
