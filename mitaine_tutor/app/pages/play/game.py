"""A game at the table, with its review and its record a tap away.

`play` is this device's own game, which storage keeps. `play/deal/LINK` is a side game: a shared
deal, a replay or a moment tried again, which lives in the memo.
"""

from dataclasses import dataclass, field, replace
from functools import partial

from ....bots import LEVELS
from ....explanation import Words
from ....game import STANDARD, Problem, Rules
from ....game.records import read_link
from ....learner.bot_game import PLAY, BotGame
from ...blocks import Block, Blocks, Heading, Link, Para, Share
from ...controls import button, details, live, panel, row
from ...house_rules import table_name
from ...timeline import Index
from ...viewer import Opened, RecordMemo, RecordPage
from ..settings import setting
from .arena import GameArena
from .coaching import Coached, Coaching
from .cover import Cover, Passing
from .new_game import take_up
from .people import name_form, named
from .review import DealReview, route_of
from .scores import describe, levels


@dataclass(frozen=True)
class GameMemo(RecordMemo):
    game: BotGame | None = None  # unless storage holds it
    reviewed: Index | None = None  # the deal under review
    person: Index = 0  # whose review it is
    coached: Coached = field(default_factory=Coached)
    passing: Passing = field(default_factory=Passing)


class GamePage(RecordPage[GameMemo]):
    remembers = GameMemo

    def open(self) -> None:
        self.saved = self.visit.storage.open(PLAY)
        self.own = self.saved.value.record
        match self.path:
            case []:
                self.game = self.own or self._unstored()
            case ["deal", link]:
                self.game = self.memo.game or BotGame.resume(read_link(link))
            case _:
                raise Problem("site.no-page", text="/".join(("play", *self.path)))
        safe = self.own and not self.path and not self.saved.problem
        self.remember(game=None if safe else self.game)
        if self.memo.viewing or self.memo.reviewed is not None:
            self.remember(passing=Passing())  # the device may change hands away from the table
        self.cover = Cover(self.words, self.game, self.memo.passing, self.sets("passing"))
        if self.cover.down:
            self.remember(coached=Coached())  # it may name a card that was held back

    def title(self) -> str:
        return self.words("site.nav-play")

    def rules_shown(self) -> Rules:
        return self.game.rules

    def blocks(self) -> Blocks:
        words, game, deal = self.words, self.game, self.memo.reviewed
        if self.memo.viewing:
            return [self._top("record"), self.viewer(self.memo.viewing)]
        if deal is None or deal >= game.deal + game.ended:
            return [self._top(f"deal-{game.deal}"), self._notice(), self._arena()]
        back = self.to(reviewed=None)
        leave = button(words("play.back-to-table"), back, "table", icon="back", focus=True)
        onward = row(self._way_on(), style="onward") if game.ended else None
        person = self.memo.person if self.memo.person in game.people else game.people[0]
        review = DealReview(self.visit, game.through(deal), person)
        return [
            self._top("review"),
            self._notice(),
            review.block(leave, onward, self.sets("person")),
        ]

    def offer(self, opened: Opened) -> Block | None:
        record = opened.record
        if record.seed is None or opened.last.fault or record == self.game.record:
            return None
        return None if record.bots and not record.people else self._adopt(BotGame.resume(record))

    def _unstored(self) -> BotGame:
        """The cards are already dealt, and are stored from the first move."""
        game, rules = self.memo.game, self.visit.settings.rules
        if not game:
            return BotGame.start(2, LEVELS[0], rules)
        return game if game.earlier or game.moves or game.rules == rules else game.again(rules)

    def _store(self, game: BotGame) -> None:
        self.remember(game=game)
        if not self.path:
            self.saved.swap(replace(self.saved.value, record=game))

    def _move_to(self, game: BotGame) -> None:
        self.memo = GameMemo()
        self._store(game)

    def _played(self, game: BotGame) -> None:
        """By a person."""
        self._move_to(game)
        self.remember(passing=Passing(game.moment, undoable=True))

    def _adopt(self, game: BotGame, style: str = "") -> Block:
        label = self.words("play.replace" if self.own and self.own.unfinished else "play.take-up")
        return button(label, partial(take_up, self.visit, game), "take-up", style)

    def _top(self, showing: str) -> Block:
        """Its key changes with what is shown, which scrolls the page back up to it."""
        words, game = self.words, self.game
        about = describe(words, game)
        way: Block = Link(words("play.new-game"), "play/new", "quiet")
        if self.path:
            about = words("play.aside", level=levels(words, game))
            back = Link(words("play.back-to-game"), "play", "quiet")
            way = back if self.own else self._adopt(game, "quiet")
        if game.rules != STANDARD:
            about += f" · {table_name(self.visit, game.rules)}"
        title = row(Heading(self.title(), 1), Para(about, "quiet"), way, style="game-title")
        return live(title, key=showing, reveal=True)

    def _notice(self) -> Block | None:
        if self.path or not (problem := self.saved.problem):
            return None
        words = self.words
        erase = row(button(words("play.overwrite"), self._overwrite, "overwrite"))
        return panel(Para(words("play.spared", cause=words.problem(problem))), erase, tone="bad")

    def _way_on(self) -> Block:
        won = self.game.game.winner is not None
        label = self.words("play.again" if won else "play.next-deal")
        return button(label, self._again if won else self._next_deal, "next-deal", "primary")

    def _next_deal(self) -> None:
        self._move_to(self.game.next_deal())

    def _again(self) -> None:
        self.visit.confirm("play.confirm-again")
        self._move_to(self.game.again(self.visit.settings.rules))

    def _overwrite(self) -> None:
        self.visit.confirm("play.confirm-erase")
        self.saved.overwrite(replace(self.saved.value, record=self.game))

    def _arena(self) -> Block:
        visit, game, keep = self.visit, self.game, self.sets("coached")
        coaching = Coaching(visit, game, self.memo.coached, keep, self._played, self._store)
        arena = GameArena(visit, game, self.cover, coaching, self._move_to)
        return arena.block(self.sets("reviewed"), self._way_on(), [self._options(), self._people()])

    def _people(self) -> Block:
        words, game = self.words, self.game
        if not game.passed:
            return row(Link(words("play.with-people"), "play/new/people", "plain"))
        names = {at: game.company[at].name for at in game.people}
        form = name_form(words, names, words("referee.rename"), self._rename, "rename")
        return details(words("referee.names"), form, key="names")

    def _rename(self, *typed: str) -> None:
        self._store(named(self.game, typed))

    def _options(self) -> Block:
        """Among people, a link to a deal in play would show its hands. A cover offers no seed."""
        words, game = self.words, self.game
        again = route_of(game.at(game.dealt)) if game.ended or not game.passed else ""
        whole = route_of(game) if game.ended and game.passed else ""
        links = Link(words("play.replay"), again, "plain"), Share(words("play.share"), again)
        return details(
            words("play.options"),
            setting(self.visit, "pace"),
            row(*links) if again else None,
            row(Share(words("play.share-game"), whole)) if whole else None,
            self.files(game.record) if game.ended or not self.cover.down else None,
            row(self._adopt(game)) if self.path and self.own else None,
            key="options",
        )

    def __repr__(self) -> str:
        """The cards are random, so a notebook keeps the kind of game."""
        return f"{self.title()}: {describe(Words(), self.game)}"
