"""Where a game is kept: the learner's own in storage, one from a link in the tab's history."""

from dataclasses import replace
from functools import partial

from mitaine_tutor.bots import LEVELS
from mitaine_tutor.game.records import read_link

from ...blocks import Block, button, link, panel, row, text
from ...visit import Visit
from .game import GamePage
from .scores import describe
from .sitting import Sitting


class OwnGame(GamePage):
    """The stored game. With none, the cards are already dealt, and stored from the first move."""

    def __init__(self, visit: Visit, memo: str) -> None:
        super().__init__(visit, memo)
        self._fresh = self.remembered or Sitting.start(2, LEVELS[0], visit.settings.rules)

    @property
    def sitting(self) -> Sitting:  # type: ignore[override]
        return self.saved.value.sitting or self._fresh

    def move_to(self, sitting: Sitting) -> None:
        # If another tab has moved on meanwhile, its game stands.
        known = (None, self.sitting)
        self.saved.change(
            lambda now: replace(now, sitting=sitting) if now.sitting in known else now
        )

    @property
    def stored(self) -> bool:
        saving = self.visit.storage.saving and not self.saved.problem
        return saving and self.saved.value.sitting is not None

    def banner(self) -> list[Block]:
        new = link(self.words("play.new-game"), "play/new", style="quiet")
        return [text(describe(self.words, self.sitting), "quiet"), new]

    def notice(self) -> Block | None:
        if not (problem := self.saved.problem):
            return None
        words, kept = self.words, replace(self.saved.value, sitting=self.sitting)
        overwrite = partial(self.saved.overwrite, kept)
        return panel(
            text(words("play.spared", cause=words.problem(problem))),
            row(button(words("play.overwrite"), overwrite, key="overwrite")),
            tone="bad",
        )


class LinkedGame(GamePage):
    """A shared deal, a replay or a moment tried again. It lives in the tab's history."""

    def __init__(self, visit: Visit, word: str, memo: str) -> None:
        super().__init__(visit, memo)
        self.sitting = self.remembered or Sitting.resume(read_link(word))

    def move_to(self, sitting: Sitting) -> None:
        self.sitting = sitting

    def banner(self) -> list[Block]:
        words, own = self.words, self.saved.value.sitting
        level = words("play.level", level=self.sitting.level)
        back = link(words("play.back-to-game"), "play", style="quiet")
        way = back if own else self.adopt(self.sitting, "quiet")
        return [text(words("play.aside", level=level), "quiet"), way]

    def extra(self) -> Block | None:
        return self.adopt(self.sitting) if self.saved.value.sitting else None
