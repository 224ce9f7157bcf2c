"""Stepping through a puzzle's moves."""

from collections.abc import Sequence
from functools import partial

from mitaine_tutor.game import Position

from ...blocks import Block, button, row, text
from ...visit import Visit


class Replay:
    def __init__(self, visit: Visit, positions: Sequence[Position]) -> None:
        self.visit = visit
        self.positions = tuple(positions)
        self.shown = self.last
        self.playing = False

    @property
    def last(self) -> int:
        return len(self.positions) - 1

    @property
    def position(self) -> Position:
        return self.positions[self.shown]

    @property
    def at_end(self) -> bool:
        return self.shown == self.last

    def go(self, shown: int, playing: bool = False) -> None:
        self.shown = shown
        self.playing = playing and shown < self.last

    def follow(self, positions: Sequence[Position], shown: int) -> None:
        """Play these positions, from this one on."""
        self.positions = tuple(positions)
        self.go(shown, playing=True)

    def controls(self) -> Block | None:
        if not self.last:
            return None
        words = self.visit.words

        def step(name: str, to: int) -> Block:
            then = partial(self.go, to) if to != self.shown and 0 <= to <= self.last else None
            return button(words(f"practice.{name}"), then, key=f"replay-{name}", repeats=True)

        again = partial(self.go, 0 if self.at_end else self.shown + 1, playing=True)
        if not self.playing:
            label = words("practice.watch-again" if self.at_end else "practice.watch")
            watch = button(label, again, key="replay")
        elif self.visit.settings.pace != "manual":
            watch = button(words("practice.pause"), partial(self.go, self.shown), key="replay")
        else:
            watch = None  # the pause below is then a button
        return row(
            text(f"{self.shown}/{self.last}", "quiet"),
            step("back", self.shown - 1),
            step("forward", self.shown + 1) if watch else None,
            step("end", self.last),
            watch,
            self.visit.pause(again) if self.playing else None,
            style="replay",
        )
