"""A game at the table, with its review and its record a tap away.

A shared deal, a replay or a moment tried again is a side game, which leaves the learner's own on
the table. Any game lives in the memo until a person plays or takes a hint, and then in storage.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from ....bots import LEVELS
from ....explanation import Words
from ....game import STANDARD, Problem, Rules
from ....game.records import read_link, write_record
from ....learner.games import (
    GAMES,
    KeptGame,
    Playing,
    current_game,
    keep_played,
    kept_games,
    met_elsewhere,
    open_game,
)
from ....learner.played import played_deals
from ....learner.seated_game import SeatedGame
from ... import routes
from ...blocks import Block, Blocks, Heading, Link, Para, Share
from ...controls import button, details, live, panel, row
from ...house_rules import table_name
from ...judging import going_over
from ...timeline import Index
from ...viewer import Opened, RecordMemo, RecordPage
from ..setting import setting
from .arena import GameArena
from .coaching import Coached, GameCoaching
from .cover import Cover, Passing
from .new_game import own_game, take_up
from .people import name_form, named
from .review import DealReview, route_of
from .scores import describe, levels


@dataclass(frozen=True)
class GameMemo(RecordMemo):
    game: SeatedGame | None = None  # unless storage holds it
    kept_as: str = ""  # a side game's id, once storage holds it
    judged: bool = False  # the coach has gone over the deal that has ended
    reviewed: Index | None = None  # the deal under review
    person: Index = 0  # whose review it is
    coached: Coached = field(default_factory=Coached)
    passing: Passing = field(default_factory=Passing)


class GamePage(RecordPage[routes.Play | routes.SharedDeal, GameMemo]):
    remembers = GameMemo

    def open(self) -> None:
        self.current, self.own = current_game(self.visit.saved, GAMES), own_game(self.visit)
        self.kept: KeptGame | None
        if isinstance(self.route, routes.SharedDeal):
            every = kept_games(self.visit.saved, GAMES)
            self.kept = next((each for each in every if each.id == self.memo.kept_as), None)
            stored = open_game(self.kept.copy) if self.kept else self.memo.game
            self.game = stored or SeatedGame.resume(read_link(self.route.link))
            self.aside = not self.kept or self.kept != self.current
        else:
            self.kept, self.aside = self.current if self.own else None, False
            self.game = self.own or self._unstored()
        self.remember(game=None if self.kept else self.game)
        if self.memo.viewing or self.memo.reviewed is not None:
            self.remember(passing=Passing())  # the device may change hands away from the table
        self.lasts = not self.game.passed
        self.cover = Cover(self.words, self.game, self.memo.passing, self.sets("passing"))
        if self.cover.down:
            self.remember(coached=Coached())  # it may name a card that was held back

    def title(self) -> str:
        return self.words("games.aside" if self.aside else "site.nav-play")

    def rules_shown(self) -> Rules:
        return self.game.rules

    def blocks(self) -> Blocks:
        words, game, deal = self.words, self.game, self.memo.reviewed
        if self.memo.viewing:
            return [self._top("record"), self.viewer(self.memo.viewing)]
        if deal is None or deal >= game.deal + game.ended:
            return [
                self._top(f"deal-{game.deal}"),
                self._notice() or self._side_game(),
                self._arena(),
                self._going_over(),
            ]
        back = self.to(reviewed=None)
        leave = button(words("play.back-to-table"), back, "table", icon="back", focus=True)
        onward = row(self._way_on(), style="onward") if game.ended else None
        person = self.memo.person if self.memo.person in game.people else game.people[0]
        played = played_deals(write_record(game.record))[deal]
        review = DealReview(self.visit, played, person, self.kept, game.through(deal))
        return [
            self._top("review"),
            review.block(leave, onward, self.sets("person")),
            None if review.at_work else self._going_over(),
        ]

    def offer(self, opened: Opened) -> Block | None:
        record = opened.record
        if record.seed is None or opened.last.fault or record == self.game.record:
            return None
        return None if record.bots and not record.people else self._adopt(SeatedGame.resume(record))

    def _unstored(self) -> SeatedGame:
        """A game whose cards are already dealt. It is stored from the first move."""
        game, rules = self.memo.game, self.visit.settings.rules
        if not game:
            return SeatedGame.start(2, LEVELS[0], rules)
        return game if game.earlier or game.moves or game.rules == rules else game.again(rules)

    def _store(self, game: SeatedGame, helped: Iterable[int] = ()) -> None:
        """Saves the game. For someone who has no game of their own, a side game becomes it."""
        playing = self.kept.copy.playing if self.kept else Playing.taking_up(self.game)
        playing, aside = playing.with_help(game.deal, helped), self.aside and self.own is not None
        id = keep_played(self.visit.saved, self.kept, game, aside, playing)
        self.remember(kept_as=id if isinstance(self.route, routes.SharedDeal) else "")

    def _move_to(self, game: SeatedGame) -> None:
        """Keeps the game after a bot's move, or Undo."""
        self.memo = GameMemo(game=game)
        if self.kept or not self.aside:
            self._store(game, helped=range(len(game.moves), len(self.game.moves)))

    def _played(self, game: SeatedGame, helped: bool) -> None:
        """Keeps the game after a person's move."""
        self.memo = GameMemo(passing=Passing(game.moment, undoable=True))
        helped = helped or met_elsewhere(self.visit.saved, self.kept, self.game)
        self._store(game, [len(self.game.moves)] if helped else [])

    def _going_over(self) -> Block | None:
        if not (self.kept and self.game.ended) or self.memo.judged:
            return None
        return going_over(self.visit, self.kept.id, self.to(judged=True))

    def _adopt(self, game: SeatedGame, kept: KeptGame | None = None, style: str = "") -> Block:
        adopt = partial(take_up, self.visit, game, kept)
        return button(self.words("play.take-up"), adopt, "take-up", style)

    def _top(self, showing: str) -> Block:
        """The title. Its key changes with what is shown, which scrolls the page back up to it."""
        words, game = self.words, self.game
        about = describe(words, game)
        way: Block = Link(words("play.new-game"), routes.NewGame(), "quiet pinned", icon="plus")
        if self.aside:
            about = levels(words, game)
            back = Link(words("play.back-to-game"), routes.Play(), "quiet")
            way = back if self.own else self._adopt(game, self.kept, "quiet")
        if game.rules != STANDARD:
            about += f" · {table_name(self.visit, game.rules)}"
        title = row(Heading(self.title(), 1), Para(about, "quiet"), way, style="game-title")
        return live(title, key=showing, reveal=True)

    def _notice(self) -> Block | None:
        """Says why the learner's last game is not the one on the table."""
        if self.current and not (self.own or self.aside):
            try:
                open_game(self.current.copy)
            except Problem as problem:
                said = self.words("play.unopened", cause=self.words.problem(problem))
                return panel(Para(said), tone="bad")
        return None

    def _side_game(self) -> Block | None:
        """Tells whoever has just left a side game where it is."""
        latest = kept_games(self.visit.saved, GAMES)[:1]
        if self.aside or not any(each.copy.aside and not each.copy.online for each in latest):
            return None
        games = Link(self.words("games.title"), routes.Games())
        return panel(row(Para(self.words("play.aside-kept")), games), tone="hint")

    def _way_on(self) -> Block:
        won = self.game.game.winner is not None
        label = self.words("play.again" if won else "play.next-deal")
        return button(label, self._again if won else self._next_deal, "next-deal", "primary")

    def _next_deal(self) -> None:
        self.memo = GameMemo()
        self._store(self.game.next_deal())

    def _again(self) -> None:
        take_up(self.visit, self.game.again(self.visit.settings.rules))

    def _arena(self) -> Block:
        visit, game, keep = self.visit, self.game, self.sets("coached")
        coaching = GameCoaching(visit, game, self.memo.coached, keep, self._played, self._store)
        arena = GameArena(visit, game, self.cover, coaching, self._move_to)
        return arena.block(self._review, self._way_on(), [self._options(), self._people()])

    def _review(self, deal: int) -> None:
        self.lead_to(reviewed=deal)

    def _people(self) -> Block:
        words, game = self.words, self.game
        if not game.passed:
            return row(Link(words("play.with-people"), routes.NewGame("people"), "plain"))
        names = {at: game.company[at].name for at in game.people}
        form = name_form(words, names, words("referee.rename"), self._rename, "rename", edits=True)
        return details(words("referee.names"), form, key="names")

    def _rename(self, *typed: str) -> None:
        self._store(named(self.game, typed))

    def _options(self) -> Block:
        """Pace, links and files. Among people, none that would show the hands of a deal in play."""
        words, game = self.words, self.game
        again = route_of(game.at(game.dealt)) if game.ended or not game.passed else None
        whole = route_of(game) if game.ended and game.passed else None
        return details(
            words("play.options"),
            setting(self.visit, "pace"),
            row(Link(words("play.replay"), again, "plain"), Share(words("play.share"), again))
            if again
            else None,
            row(Share(words("play.share-game"), whole)) if whole else None,
            self.files(game.record) if game.ended or not self.cover.down else None,
            row(self._adopt(game, self.kept)) if self.aside and self.own else None,
            row(Link(words("games.title"), routes.Games(), "plain")),
            key="options",
        )

    def __repr__(self) -> str:
        """The kind of game, for a notebook to keep, since the cards are random."""
        return f"{self.title()}: {describe(Words(), self.game)}"
