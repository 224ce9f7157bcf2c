"""Keeping markers from a pile just taken."""

from functools import cached_property, partial

from ...explanation import Explanation, narrate
from ...game import Problem, markers
from ...puzzles.kinds import LayMarkers
from ...puzzles.kinds.markers import Layout
from ..blocks import Block, Blocks, Keepable, Para, TakenCards
from ..controls import button, live, stack, tap
from ..explaining import without
from ..table import marker_row
from .asking import Asking


class KeepMarkers(Asking[LayMarkers]):
    """Laying out markers. Once the moves are watched, the cards taken replace the table."""

    @property
    def sizes(self) -> tuple[int, ...]:
        return self.attempt.entered or (0,) * len(self.question.facts[0].taken)

    def given(self) -> Layout:
        return self.question.layout_of(self.sizes)

    @cached_property
    def told(self) -> list[Explanation]:
        if not self.question.narrated:
            return super().told
        told = narrate(self.question.facts[0], self.words.lang, self.question.viewer)
        return [told if self.verdict else without(told, "markers")]

    def stage(self, showing: bool) -> Block:
        return self._taken(showing) if self.timeline.at_end else super().stage(showing)

    def ways(self) -> Blocks:
        return [button(self.words("practice.check"), self._check, "check", "primary")] * self.open

    def _taken(self, showing: bool) -> Block:
        words, take, sizes = self.words, self.question.facts[0], self.sizes
        faces = [marker.face for marker in markers(take) if showing]
        cards = [
            Keepable(key, str(card), words.spoken(card), sizes[at] > 0, card in faces, act)
            for at, card in enumerate(take.taken)
            for key in [f"keep-{at}"]
            for act in [tap(key, partial(self._tap, at) if self.open else None)]
        ]
        label = words("markers.taken", points=take.points)
        if self.silent:
            label = words(
                "practice.taken", name=words("cards.seat", who="you", number=0), who="you"
            )
        laid = marker_row(words, self.question.laid(sizes), large=True)
        waste = Para(words("markers.waste", count=len(sizes) - sum(sizes)), "label")
        laying = live(stack(laid or Para(words("practice.none-kept")), style="laid"), waste)
        how = Para(words("markers.how"), "label")
        return stack(
            Para(label, "label"), TakenCards(label, cards), laying, how, style="felt laying"
        )

    def _tap(self, at: int) -> None:
        self.change(entered=self.question.tapped(self.sizes, at))

    def _check(self) -> None:
        # A take that is worth 0 keeps no marker.
        may_be_none = any(each and each.accepts(()) for each in (self.question, self.other))
        if not (any(self.sizes) or may_be_none):
            raise Problem("practice.keep-one")
        self.enter(*self.sizes)
