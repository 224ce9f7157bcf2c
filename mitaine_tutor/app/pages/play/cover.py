"""Between people, a cover lies over the hand until its owner lifts it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ....explanation import Words
from ....learner.seated_game import SeatedGame
from ....store import codec
from ...blocks import Block, Blocks, Heading, Para
from ...controls import button, items, live, stack
from ...timeline import Timeline
from .scores import names_of

LONGEST_NAME, CUT_NAME = 12, 5


@dataclass(frozen=True)
class Passing:
    """Who has the device. A memo never writes this, so any reopening covers the hand."""

    moment: str = ""
    lifted: bool = False
    undoable: bool = False  # a person has just played, and nobody has seen a card since


codec.converter.register_unstructure_hook(Passing, lambda _: None)
codec.converter.register_structure_hook(Passing, lambda *_: Passing())


class Cover:
    """Over the hand of the person who plays next. The mover reads their own move beside it."""

    def __init__(
        self, words: Words, game: SeatedGame, passing: Passing, keep: Callable[[Passing], object]
    ) -> None:
        self.words, self.game, self._keep = words, game, keep
        self.passing = passing if passing.moment == game.moment else Passing()
        self.down = game.passed and (game.ended or not self.passing.lifted)

    @property
    def name(self) -> str:
        return names_of(self.words, self.game)[self.game.seat]

    def block(self, timeline: Timeline) -> Block:
        """Whose hand it is, and what has happened since their last turn."""
        words, position, since = self.words, timeline.position, len(timeline.told)
        title = "your-turn" if timeline.own_turn else "get-ready"
        if not (position.hands[self.game.seat] or position.stock):
            return stack(Heading(words("play.last-cards")), style="hand-cover")
        news = timeline.log()[-since:] if since else []
        first = since == len(position.history)
        if not first and timeline.positions[-since - 2].round != position.round:
            news.append(Para(words("play.new-round", round=position.round)))
        return stack(
            live(Heading(words(f"play.{title}", name=self.name)), key="whose"),
            Para(words("play.pass-it"), "quiet"),
            Para(words("play.so-far" if first else "play.since"), "strong") if news else None,
            items(*news) if news else None,
            style="hand-cover",
        )

    def ways(self, timeline: Timeline) -> Blocks:
        """The button that lifts it. It never takes the keyboard, lest a second Enter press it."""
        if not timeline.own_turn and timeline.visit.settings.pace == "manual":
            return []
        lift = partial(self._keep, Passing(self.game.moment, lifted=True))
        # The cover has the whole name. Here it must leave room for what the button does.
        name = self.name if len(self.name) <= LONGEST_NAME else f"{self.name[:CUT_NAME]}…"
        label = self.words("play.lift", name=name)
        return [button(label, lift if timeline.own_turn else None, "lift", "primary lift")]

    def undo_button(self, undo: Callable[[], object]) -> Block:
        offered = undo if self.passing.undoable else None
        return button(self.words("table.undo"), offered, "undo", icon="undo")

    def hide_button(self) -> Block:
        return button(self.words("play.hide"), partial(self._keep, Passing()), "hide")
