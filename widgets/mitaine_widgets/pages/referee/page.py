"""The Referee page: who plays, the game, its score and its record."""

from dataclasses import replace
from functools import partial

from mitaine_tutor.explanation import seat_names
from mitaine_tutor.explanation.records import Commentary
from mitaine_tutor.explanation.records import house_rules as rules_in_words
from mitaine_tutor.game.records import Record, read_names
from mitaine_tutor.records.record import LONGEST_NAME

from ...blocks import (
    Block,
    button,
    choice,
    details,
    field,
    form,
    heading,
    live,
    panel,
    row,
    sheet,
    stack,
    text,
)
from ...page import Page
from ...records import record_files
from ...viewer import RecordViewer
from ...visit import Visit
from ..settings import house_rules
from .entry import Entry
from .scorebook import Scorebook, fit_to_referee


class RefereePage(Page):
    def __init__(self, visit: Visit, path: list[str], memo: str = "") -> None:
        super().__init__(visit, [])
        self.book = Scorebook(visit.storage)
        self.entry = Entry(visit, self.book)
        self.viewer: RecordViewer | None = None
        self.players = 2
        self.names: tuple[str, ...] = ()  # the last game's, offered again
        self.confirming = False

    def title(self) -> str:
        return self.words("site.nav-referee")

    def blocks(self) -> list[Block | None]:
        title = heading(self.title(), 1)
        if self.viewer:
            return [title, *self.viewer.blocks(self._offer_to_go_on(self.viewer.record))]
        if self.book.slot.value is None:
            return [stack(title, *self._seating(), style="narrow")]
        commentary = Commentary(self.book.record, self.words)
        return [title, self.entry.blocks(commentary, self._score(commentary), self._game())]

    def _seating(self) -> list[Block | None]:
        words, problem = self.words, self.book.slot.problem
        counts = {count: words("referee.players", count=count) for count in (2, 3, 4)}
        seat = partial(setattr, self, "players")
        return [
            text(words("referee.intro"), "lead"),
            panel(text(words("referee.spared", cause=words.problem(problem))), tone="bad")
            if problem
            else None,
            panel(
                choice(words("referee.how-many"), counts, self.players, seat, key="players"),
                details(self._rules_summary(), house_rules(self.visit), key="rules"),
                text(words("referee.order", count=self.players), "quiet"),
                self._names_form(self.players, self.names, "referee.start"),
            ),
            record_files(self.visit, None, self._view),
        ]

    def _names_form(self, players: int, names: tuple[str, ...], submit: str) -> Block:
        labels = seat_names(self.words, players)
        boxes = [
            field(f"name-{at}", label, names[at] if at < len(names) else "", limit=LONGEST_NAME)
            for at, label in enumerate(labels)
        ]
        return form(boxes, self.words(submit), self._name, key="names")

    def _name(self, typed: dict[str, str]) -> None:
        names = read_names(list(typed.values()))
        if self.book.slot.value:
            self.book.change(replace(self.book.record, names=names))
        else:
            self.book.start(Record(len(typed), rules=self.visit.settings.rules, names=names))

    def _rules_summary(self) -> str:
        game = self.book.slot.value
        rules = game.rules if game else self.visit.settings.rules
        return rules_in_words(self.words, rules)

    def _score(self, commentary: Commentary) -> Block:
        words, deals = self.words, self.book.deals
        rows: list[list[str | int | Block]] = [
            [words("records.deal", number=deal.number + 1), *deal.scores] for deal in deals
        ]
        rows.append([words("table.sum"), *deals[-1].end.totals])
        caption = words("referee.score", target=self.book.record.rules.target)
        return sheet([words("referee.deal"), *commentary.sides], rows, caption)

    def _game(self) -> Block:
        """What is seldom needed: names, rules, the record, a new game."""
        words, record, chosen = self.words, self.book.record, self.visit.settings.rules
        rescore = partial(self.book.change, replace(record, rules=chosen))
        confirm = panel(
            text(words("referee.confirm"), "strong"),
            row(
                button(words("referee.keep"), partial(self._ask, False), key="keep", focus=True),
                button(words("referee.erase"), self._new_game, key="erase", style="danger"),
            ),
            tone="bad",
        )
        differs = panel(
            text(words("referee.other-rules")),
            row(button(words("referee.rescore"), rescore, key="rescore")),
            tone="hint",
        )
        return stack(
            details(self._rules_summary(), house_rules(self.visit), key="rules"),
            differs if chosen != record.rules else None,
            details(
                words("referee.names"),
                self._names_form(record.players, record.names, "referee.rename"),
                key="renaming",
            ),
            record_files(self.visit, self.book.finished, self._view),
            row(button(words("referee.new-game"), partial(self._ask, True), key="new-game")),
            live(confirm if self.confirming else None, key="confirm", reveal=True),
        )

    def _ask(self, confirming: bool) -> None:
        self.confirming = confirming

    def _new_game(self) -> None:
        self.players, self.names = self.book.record.players, self.book.record.names
        self._start(None)

    def _start(self, record: Record | None) -> None:
        self.book.start(record)
        self.entry = Entry(self.visit, self.book)
        self.viewer, self.confirming = None, False

    def _view(self, record: Record) -> None:
        self.viewer = RecordViewer(self.visit, record, partial(setattr, self, "viewer", None))

    def _offer_to_go_on(self, record: Record) -> Block | None:
        game = self.book.slot.value
        if not fit_to_referee(record) or (game and record == self.book.finished):
            return None
        label = self.words("referee.replace" if game else "referee.go-on")
        return button(label, partial(self._go_on, record), key="go-on")

    def _go_on(self, record: Record) -> None:
        """Undo brings back the game that this replaces."""
        if self.book.slot.value:
            self.book.change(record)
            self.entry, self.viewer = Entry(self.visit, self.book), None
        else:
            self._start(record)
