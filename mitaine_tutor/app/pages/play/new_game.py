"""Choosing the players, the opponents and the rules of a new game."""

from dataclasses import dataclass, replace
from typing import Annotated

from ....bots import LEVELS
from ....progress.bot_game import PLAY, BotGame
from ....progress.codec import among, between
from ...blocks import Blocks, Heading, Link, Para
from ...controls import button, choice, panel, row, stack
from ...page import Page
from ...visit import Visit
from ..settings import house_rules, setting


def take_up(visit: Visit, game: BotGame) -> None:
    """Make this the learner's own game, and go to it."""
    saved = visit.storage.open(PLAY)
    if saved.value.record and saved.value.record.unfinished:
        visit.confirm("play.confirm-replace")
    saved.change(lambda now: replace(now, record=game))
    visit.go("play")


@dataclass(frozen=True)
class Company:
    players: Annotated[int, between(2, 4)] | None = None
    level: Annotated[str, among(LEVELS)] | None = None


class NewGamePage(Page[Company]):
    remembers = Company

    def open(self) -> None:
        self.last = last = self.visit.storage.open(PLAY).value.record
        self.players = self.memo.players or (last.position.players if last else 2)
        self.level = self.memo.level or (last.level if last else LEVELS[0])

    def title(self) -> str:
        return self.words("play.new-game")

    def blocks(self) -> Blocks:
        words, current = self.words, self.last
        counts = {count: words("play.player-count", count=count) for count in (2, 3, 4)}
        levels = {level: words("play.level", level=level) for level in LEVELS}
        players, level = self.sets("players"), self.sets("level")
        company = panel(
            choice(words("play.players"), counts, self.players, players, key="players"),
            Para(words("play.about-players", count=self.players), "quiet"),
            choice(words("play.opponents"), levels, self.level, level, key="level"),
            Para(words("play.about-level", level=self.level), "quiet"),
        )
        rules = panel(Heading(words("settings.house-rules")), house_rules(self.visit))
        replacing = current is not None and current.unfinished
        onward = row(
            Link(words("play.back-to-game"), "play", style="plain") if current else None,
            button(words("play.start"), self._start, key="start", style="primary"),
            style="onward",
        )
        return [
            stack(
                Heading(self.title(), 1),
                panel(Para(words("play.replaces")), tone="hint") if replacing else None,
                company,
                onward,
                rules,
                panel(setting(self.visit, "pace")),
                style="narrow",
            )
        ]

    def _start(self) -> None:
        take_up(self.visit, BotGame.start(self.players, self.level, self.visit.settings.rules))
