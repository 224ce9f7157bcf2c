"""The Referee page: who plays, the game, its score and its record."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated

from ....explanation import seat_names
from ....explanation.records import Commentary
from ....game import Rules
from ....game.records import JudgedDeal, Record, read_names
from ....game.records.record import LONGEST_NAME
from ....learner.scorebook import Scorebook, fit_to_referee
from ....store.codec import between
from ... import routes
from ...blocks import (
    Awake,
    Block,
    Blocks,
    Field,
    Heading,
    Link,
    Para,
    Sheet,
)
from ...controls import (
    button,
    choice,
    details,
    form,
    panel,
    row,
    stack,
)
from ...house_rules import in_force, table_name
from ...viewer import Opened, RecordMemo, RecordPage
from .tapping import Mending, Tapping


@dataclass(frozen=True)
class RefereeMemo(RecordMemo):
    players: Annotated[int, between(2, 4)] = 2
    names: tuple[str, ...] = ()  # the last game's, offered again
    mending: Mending = field(default_factory=Mending)


class RefereePage(RecordPage[routes.Referee, RefereeMemo]):
    remembers = RefereeMemo

    def open(self) -> None:
        self.book = Scorebook(self.visit.saved)

    def title(self) -> str:
        return self.words("site.nav-referee")

    def rules_shown(self) -> Rules:
        game = self.viewed or self.book.game
        return game.rules if game else self.visit.settings.rules

    def blocks(self) -> Blocks:
        title = Heading(self.title(), 1)
        if self.memo.viewing:
            return [title, self.viewer(self.memo.viewing)]
        if self.book.game is None:
            return [stack(title, *self._seating(), style="narrow")]
        commentary = Commentary(self.book.record, self.words)
        tapping = Tapping(self.visit, self.book, self.memo.mending, self.sets("mending"))
        more = self._score(commentary), self._review(), self._game(tapping.shows_rules)
        return [title, tapping.blocks(commentary, *more), Awake()]

    def _seating(self) -> Blocks:
        words, problem = self.words, self.book.problem
        counts = {count: words("referee.players", count=count) for count in (2, 3, 4)}
        players, seat, rules = self.memo.players, self.sets("players"), self.visit.settings.rules
        summary = words("referee.rules", name=table_name(self.visit, rules))
        return [
            Para(words("referee.intro"), "lead"),
            panel(Para(words("referee.unopened", cause=words.problem(problem))), tone="bad")
            if problem
            else None,
            panel(
                choice(words("referee.how-many"), counts, players, seat, key="players"),
                details(summary, in_force(self.visit, rules), key="rules"),
                Para(words("referee.order", count=players), "quiet"),
                self._names_form(players, self.memo.names, "referee.start"),
            ),
            self.files(None),
            row(self._all_games()),
        ]

    def _names_form(self, players: int, names: tuple[str, ...], submit: str) -> Block:
        labels = seat_names(self.words, players)
        boxes = [
            Field(f"name-{at}", label, names[at] if at < len(names) else "", limit=LONGEST_NAME)
            for at, label in enumerate(labels)
        ]
        return form(boxes, self.words(submit), self._name, "names", edits=bool(self.book.game))

    def _name(self, *typed: str) -> None:
        names = read_names(list(typed))
        if self.book.game:
            self.book.change(replace(self.book.record, names=names))
        else:
            self.book.start(Record(len(typed), rules=self.visit.settings.rules, names=names))

    def _score(self, commentary: Commentary) -> Block:
        words, deals = self.words, self.book.deals
        rows: list[list[str | int | Block]] = [[self._deal(deal), *deal.scores] for deal in deals]
        rows.append([words("table.sum"), *deals[-1].end.totals])
        caption = words("referee.score", target=self.book.record.rules.target)
        return Sheet([words("referee.deal"), *commentary.sides], rows, caption)

    def _review(self) -> Block:
        """Once a round is all entered, its hands are known."""
        link = Link(self.words("games.review-refereed"), routes.KeptGame(self.book.id), "plain")
        begun = any(deal.end.whole and deal.end.round > 1 for deal in self.book.deals)
        return row(link if begun else None)

    def _deal(self, deal: JudgedDeal) -> str:
        """One that was left behind with cards missing says so."""
        number, short = deal.number + 1, len(deal.end.table.unseen)
        if short and deal.end.whole and not deal.end.over and number < len(self.book.record.deals):
            return self.words("referee.short-deal", number=number, short=short)
        return self.words("records.deal", number=number)

    def _game(self, rules_shown: bool) -> Block:
        """What is seldom needed: names, rules, the record, a new game."""
        words, record, chosen = self.words, self.book.record, self.visit.settings.rules
        rescore = partial(self.book.change, replace(record, rules=chosen))
        differs = panel(
            Para(words("referee.other-rules")),
            row(button(words("referee.rescore"), rescore, key="rescore")),
            tone="hint",
        )
        return stack(
            None if rules_shown else panel(in_force(self.visit, record.rules)),
            differs if chosen != record.rules else None,
            details(
                words("referee.names"),
                self._names_form(record.players, record.names, "referee.rename"),
                key="renaming",
            ),
            self.files(self.book.finished),
            row(
                button(words("referee.new-game"), self._new_game, key="new-game"), self._all_games()
            ),
        )

    def _all_games(self) -> Block:
        return Link(self.words("games.title"), routes.Games(), "plain")

    def _new_game(self) -> None:
        self.memo = RefereeMemo(players=self.book.record.players, names=self.book.record.names)
        self.book.put_away()

    def offer(self, opened: Opened) -> Block | None:
        record, game = opened.record, self.book.game
        if not fit_to_referee(record) or (game and record == self.book.finished):
            return None
        return button(self.words("referee.go-on"), partial(self._go_on, record), "go-on")

    def _go_on(self, record: Record) -> None:
        self.remember(viewing=None, mending=Mending())
        self.book.start(record)
