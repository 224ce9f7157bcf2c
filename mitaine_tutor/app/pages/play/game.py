"""A game at the table, with its review and its record a tap away.

`play` is the learner's own game, which storage keeps. `play/deal/LINK` is a side game: a shared
deal, a replay or a moment tried again, which lives in the memo.
"""

from dataclasses import dataclass, field, replace
from functools import partial

from ....bots import LEVELS
from ....explanation import Words
from ....game import HOUSE_RULES, Problem
from ....game.dealing import count_rounds, hand_size
from ....progress.bot_game import PLAY, BotGame
from ....records import read_link
from ...blocks import Arena, Block, Blocks, Heading, Link, Para, Share
from ...controls import button, details, live, panel, row, stack
from ...explaining import status
from ...timeline import Index, Timeline, Trail
from ...viewer import Opened, RecordMemo, RecordPage
from ..settings import setting
from .coaching import Coached, Coaching
from .naming import rules_named
from .new_game import take_up
from .review import DealReview, route_of
from .scores import describe, result, score_sheet


@dataclass(frozen=True)
class GameMemo(RecordMemo):
    game: BotGame | None = None  # unless storage holds it
    reviewed: Index | None = None  # the deal under review
    coached: Coached = field(default_factory=Coached)


class GamePage(RecordPage[GameMemo]):
    remembers = GameMemo

    def open(self) -> None:
        self.saved = self.visit.storage.open(PLAY)
        self.own = self.saved.value.record
        match self.path:
            case []:
                # With none stored, the cards are already dealt, and stored from the first move.
                self.game = self.own or self.memo.game or self._new_game(2, LEVELS[0])
            case ["deal", link]:
                self.game = self.memo.game or BotGame.resume(read_link(link))
            case _:
                raise Problem("site.no-page", text="/".join(("play", *self.path)))
        safe = self.own and not self.path and not self.saved.problem
        self.remember(game=None if safe else self.game)

    def title(self) -> str:
        return self.words("site.nav-play")

    def blocks(self) -> Blocks:
        words, game, deal = self.words, self.game, self.memo.reviewed
        if self.memo.viewing:
            return [self._top("record"), self.viewer(self.memo.viewing)]
        if deal is None or deal >= game.deal + game.position.over:
            return [self._top(f"deal-{game.deal}"), self._notice(), self._arena()]
        back = self.to(reviewed=None)
        leave = button(words("play.back-to-table"), back, "table", icon="back", focus=True)
        onward = row(self._way_on(), style="onward") if game.position.over else None
        review = DealReview(self.visit, game.through(deal)).block(leave, onward)
        return [self._top("review"), self._notice(), review]

    def offer(self, opened: Opened) -> Block | None:
        record = opened.record
        if record.seed is None or opened.last.fault or record == self.game.record:
            return None
        return self._adopt(BotGame.resume(record))

    def _move_to(self, game: BotGame) -> None:
        self.memo = GameMemo(game=game)
        if not self.path:
            self.saved.swap(replace(self.saved.value, record=game))

    def _keep(self, trail: Trail) -> None:
        line = Timeline(self.visit, [self.game.dealt], trail, self._keep, self.game.seat)
        self._move_to(self.game.at(line.positions[-1]))

    def _new_game(self, players: int, level: str) -> BotGame:
        return BotGame.start(players, level, self.visit.settings.rules)

    def _adopt(self, game: BotGame, style: str = "") -> Block:
        label = self.words("play.replace" if self.own and self.own.unfinished else "play.take-up")
        return button(label, partial(take_up, self.visit, game), "take-up", style)

    def _top(self, showing: str) -> Block:
        """Its key changes with what is shown, which scrolls the page back up to it."""
        words, game = self.words, self.game
        about = describe(words, game)
        way: Block = Link(words("play.new-game"), "play/new", "quiet")
        if self.path:
            about = words("play.aside", level=words("play.level", level=game.level))
            back = Link(words("play.back-to-game"), "play", "quiet")
            way = back if self.own else self._adopt(game, "quiet")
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
        self._move_to(self._new_game(self.game.position.players, self.game.level))

    def _overwrite(self) -> None:
        self.visit.confirm("play.confirm-erase")
        self.saved.overwrite(replace(self.saved.value, record=self.game))

    def _arena(self) -> Block:
        words, game, position = self.words, self.game, self.game.position
        coaching = Coaching(
            self.visit, game, self.memo.coached, self.sets("coached"), self._move_to
        )
        trail = Trail(game.moves + coaching.refused)
        timeline = Timeline(self.visit, [game.dealt], trail, self._keep, game.seat)
        rounds = count_rounds(position.players)
        table = timeline.table(
            coaching.lit,
            play=coaching.attempt if timeline.own_turn else None,
            totals=game.totals if game.earlier else None,
            caption=words("play.stage", deal=game.deal + 1, round=position.round, of=rounds),
        )
        tools: Blocks = [coaching.hint_button(), timeline.undo_button()]
        ways = coaching.choices()
        if position.over:
            review = button(words("play.review"), self.to(reviewed=game.deal), "review", focus=True)
            tools, ways = tools[1:], [review, self._way_on()]
        elif ways:
            tools = []
        else:
            tools = [*tools, timeline.waiting(game.reply) or coaching.head_start()]
        idle = words("play.you-lead" if timeline.own_turn else "play.new-deal")
        sheet = score_sheet(words, game, self.sets("reviewed"))
        unseen, toggles = coaching.aids()
        more = [
            toggles,
            details(words("play.score-sheet"), sheet, key="sheet", opened=position.over),
            timeline.history(),
            self._options(),
        ]
        news = coaching.said() or self._news()
        said = [
            live(news and stack(news, style="note"), key="coach"),
            status(words, timeline.told, idle),
        ]
        return Arena([], table, said, [unseen], tools, ways, more, "game")

    def _news(self) -> Block | None:
        words, position = self.words, self.game.position
        named = rules_named(self.visit, self.game)
        if position.over:
            again = route_of(self.game.at(self.game.dealt))
            share = row(Share(words("play.share"), again)) if again else None
            return stack(result(words, self.game), named, share)
        if named:
            return named
        dealt = position.history and min(map(len, position.hands)) == hand_size(position.players)
        return Para(words("play.new-round", round=position.round), "quiet") if dealt else None

    def _options(self) -> Block:
        words, game = self.words, self.game
        rules, again = game.dealt.table.rules, route_of(game.at(game.dealt))
        house = [words(f"settings.{rule}") for rule in HOUSE_RULES if getattr(rules, rule)]
        notes = [words("play.house-rule", rule=rule) for rule in house]
        notes += [words("play.rules-changed")] if rules != self.visit.settings.rules else []
        links = Link(words("play.replay"), again, "plain"), Share(words("play.share"), again)
        return details(
            words("play.options"),
            setting(self.visit, "pace"),
            *(Para(note, "quiet") for note in notes),
            row(*links) if again else None,
            self.files(game.record),
            row(self._adopt(game)) if self.path and self.own else None,
            key="options",
        )

    def __repr__(self) -> str:
        """The cards are random, so a notebook keeps the kind of game."""
        return f"{self.title()}: {describe(Words(), self.game)}"
