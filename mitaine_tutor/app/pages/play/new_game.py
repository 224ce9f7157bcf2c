"""Choosing the players and the length of a new game."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any

from ....bots import LEVELS
from ....game import Problem, Rules
from ....learner.games import GAMES, KeptGame, current_game, keep_played, open_game
from ....learner.seated_game import Assistance, Player, SeatedGame
from ....store.codec import among, between
from ... import routes
from ...blocks import Block, Blocks, Box, Heading, Link, Para, Portrait
from ...controls import button, choice, panel, row, stack, toggle
from ...house_rules import TARGETS, in_force
from ...page import Page
from ...visit import Visit
from ..setting import setting
from .opponents import introduced
from .people import name_form, named

MOST_PLAYERS = 4


def take_up(visit: Visit, game: SeatedGame, before: KeptGame | None = None) -> None:
    """Puts this game on the learner's table, and goes to it. The one that was there is kept."""
    keep_played(visit.saved, before, game)
    visit.go(routes.Play())


def own_game(visit: Visit) -> SeatedGame | None:
    """The game on the learner's table, if there is one and it can be opened."""
    with suppress(Problem):
        if kept := current_game(visit.saved, GAMES):
            return open_game(kept.copy)
    return None


@dataclass(frozen=True)
class Company:
    """What has been changed since the last game."""

    players: Annotated[int, between(2, MOST_PLAYERS)] | None = None
    level: Annotated[str, among(LEVELS)] | None = None
    people: tuple[int, ...] | None = None
    aids: tuple[Assistance, Assistance, Assistance, Assistance] | None = None
    target: Annotated[int, among(TARGETS)] | None = None  # for this game alone


class NewGamePage(Page[routes.NewGame, Company]):
    remembers = Company

    def open(self) -> None:
        memo = self.memo
        self.last = last = own_game(self.visit)
        own = self.visit.settings.rules
        self.rules = replace(own, target=memo.target or own.target)
        self.players = memo.players or (last.position.players if last else 2)
        self.level = memo.level or (last.level if last else LEVELS[0])
        usual = (0, 1) if self.route.company else last.people if last else ()
        people = memo.people or usual
        self.people = [at for at in range(self.players) if at in people] or [0]
        self.passed = len(self.people) > 1
        before = [*(last.company if last else ()), *[Player()] * MOST_PLAYERS][:MOST_PLAYERS]
        self.aids = memo.aids or tuple(player.aids for player in before)
        self.names = [player.name for player in before]
        if not any(self.names):
            self.names[self.people[0]] = self.visit.learner

    def title(self) -> str:
        return self.words("play.new-game")

    def rules_shown(self) -> Rules:
        return self.rules

    def blocks(self) -> Blocks:
        visit, words, current = self.visit, self.words, self.last
        counts = {count: words("play.player-count", count=count) for count in (2, 3, 4)}
        levels = {level: words("play.level", level=level) for level in LEVELS}
        players, level = self.sets("players"), self.sets("level")
        bots = (
            choice(words("play.opponents"), levels, self.level, level, key="level"),
            self._opponent(),
            Para(words("opponents.fair"), "quiet"),
        )
        company = panel(
            choice(words("play.players"), counts, self.players, players, key="players"),
            Para(words("play.about-players", count=self.players), "quiet"),
            *map(self._chair, range(self.players)),
            Para(words("play.about-passing" if self.passed else "play.about-alone"), "quiet"),
            *(bots if len(self.people) < self.players else ()),
        )
        replacing = current is not None and (current.earlier or current.moves)
        back = Link(words("play.back-to-game"), routes.Play(), style="plain") if current else None
        start = button(words("play.start"), self._start, key="start", style="primary")
        return [
            stack(
                Heading(self.title(), 1),
                Para(words("play.stays-kept"), "quiet") if replacing else None,
                company,
                self._naming(back) if self.passed else row(back, start, style="onward"),
                panel(Heading(words("play.rules")), in_force(visit, self.rules), self._target()),
                panel(setting(visit, "pace")),
                row(Link(words("games.title"), routes.Games(), "plain")),
                style="narrow",
            )
        ]

    def _opponent(self) -> Block:
        title, line = introduced(self.words, self.level)
        about = stack(Para(title, "strong"), Para(line, "quiet"))
        return row(Portrait(self.level), about, style="opponent")

    def _target(self) -> Block:
        """The table's own is None, so that the game follows it."""
        own = self.visit.settings.rules.target
        targets = {None if to == own else to: str(to) for to in sorted({*TARGETS, own})}
        chosen = None if self.rules.target == own else self.rules.target
        return choice(
            self.words("play.target-here"), targets, chosen, self.sets("target"), "target"
        )

    def _chair(self, at: int) -> Block:
        words, person = self.words, at in self.people
        kinds = {True: words("play.person"), False: words("play.computer")}
        label = words("play.chair", number=at + 1)
        if self.players == MOST_PLAYERS:
            label = words("play.chair-across", number=at + 1, partner=(at + 2) % self.players + 1)
        aids = (
            toggle(words(f"play.with-{aid}"), getattr(self.aids[at], aid), aiding, f"{aid}-{at}")
            for aid in ("hints", "warn")
            for aiding in [partial(self._aid, at, aid)]
        )
        return Box(
            [
                choice(label, kinds, person, partial(self._seat, at), f"chair-{at}"),
                row(*aids, style="aids") if person and self.passed else None,
            ],
            "row chair",
            label=label,
        )

    def _naming(self, back: Block | None) -> Block:
        names = {at: self.names[at] for at in self.people}
        start = name_form(self.words, names, self.words("play.start"), self._start, "start")
        return panel(start, row(back) if back else None)

    def _seat(self, at: int, person: bool) -> None:
        people = {*self.people, at} if person else {*self.people} - {at}
        if not people:
            raise Problem("play.no-person")
        self.remember(people=tuple(people))

    def _aid(self, at: int, aid: str, on: Any) -> None:
        aids = list(self.aids)
        aids[at] = replace(aids[at], **{aid: on})
        self.remember(aids=tuple(aids))

    def _start(self, *typed: str) -> None:
        company = [Player(self.level)] * self.players
        for at in self.people:
            company[at] = Player(aids=self.aids[at]) if self.passed else Player()
        game = SeatedGame.start(self.players, self.level, self.rules).among(company)
        take_up(self.visit, named(game, typed) if self.passed else game)
