"""Choosing the players, the opponents and the rules of a new game."""

from functools import partial

from mitaine_tutor.bots import LEVELS

from ...blocks import Block, button, choice, heading, link, panel, row, stack, text
from ...page import Page
from ...visit import Visit
from ..settings import house_rules, pace
from .saved import saved_game, take_up
from .sitting import Sitting


class NewGamePage(Page):
    def __init__(self, visit: Visit, path: list[str]) -> None:
        super().__init__(visit, path)
        last = saved_game(visit).value.sitting
        self.players = last.position.players if last else 2
        self.level = last.level if last else LEVELS[0]

    def title(self) -> str:
        return self.words("play.new-game")

    def blocks(self) -> list[Block | None]:
        words, current = self.words, saved_game(self.visit).value.sitting
        counts = {count: words("play.player-count", count=count) for count in (2, 3, 4)}
        levels = {level: words("play.level", level=level) for level in LEVELS}
        players, level = partial(setattr, self, "players"), partial(setattr, self, "level")
        company = panel(
            choice(words("play.players"), counts, self.players, players, key="players"),
            text(words("play.about-players", count=self.players), "quiet"),
            choice(words("play.opponents"), levels, self.level, level, key="level"),
            text(words("play.about-level", level=self.level), "quiet"),
        )
        rules = panel(heading(words("settings.house-rules")), house_rules(self.visit))
        replacing = current is not None and current.unfinished
        onward = row(
            link(words("play.back-to-game"), "play", style="plain") if current else None,
            button(words("play.start"), self._start, key="start", style="primary"),
            style="onward",
        )
        return [
            stack(
                heading(self.title(), 1),
                panel(text(words("play.replaces")), tone="hint") if replacing else None,
                company,
                onward,
                rules,
                panel(pace(self.visit)),
                style="narrow",
            )
        ]

    def _start(self) -> None:
        take_up(self.visit, Sitting.start(self.players, self.level, self.visit.settings.rules))
