"""A game at the table, with its review and its record a tap away."""

import json
from contextlib import suppress
from functools import partial

from mitaine_tutor.explanation import seat_names
from mitaine_tutor.game import HOUSE_RULES, Move
from mitaine_tutor.game.dealing import count_rounds, hand_size
from mitaine_tutor.game.records import Record, read_record, write_record

from ...blocks import Block, button, details, heading, link, live, row, share, text
from ...page import Page
from ...records import record_files
from ...table import arena, position_table
from ...telling import history, recent, status
from ...viewer import RecordViewer
from ...visit import Visit
from ..settings import pace
from .coaching import Coaching
from .review import DealReview
from .saved import saved_game, take_up
from .scores import result, score_sheet
from .sitting import Sitting


class GamePage(Page):
    sitting: Sitting
    remembered: Sitting | None = None  # what `memo` held
    viewer: RecordViewer | None = None
    _opened: Sitting | None = None  # the viewer's record, if it can be played on
    _last_review: DealReview | None = None

    def __init__(self, visit: Visit, memo: str) -> None:
        super().__init__(visit, [])
        self.saved = saved_game(visit)
        self.coaching = Coaching(visit, self.play)
        self.reviewed: int | None = None  # the deal under review
        with suppress(ValueError, RecursionError):
            match json.loads(memo):
                case [str(record), int() | None as reviewed]:
                    self.reviewed = reviewed
                    self.remembered = Sitting.resume(read_record(record)) if record else None

    def move_to(self, sitting: Sitting) -> None:
        raise NotImplementedError

    def banner(self) -> list[Block]:
        """Beside the title: what game this is, and the way to another."""
        raise NotImplementedError

    def notice(self) -> Block | None:
        return None

    def extra(self) -> Block | None:
        """One more button among the options."""
        return None

    @property
    def stored(self) -> bool:
        """Whether the browser's storage holds this game. If not, the memo does."""
        return False

    def adopt(self, sitting: Sitting, style: str = "") -> Block:
        own = self.saved.value.sitting
        label = self.words("play.replace" if own and own.unfinished else "play.take-up")
        return button(label, partial(take_up, self.visit, sitting), key="take-up", style=style)

    def play(self, move: Move) -> None:
        self.move_to(self.sitting.play(move))

    def title(self) -> str:
        return self.words("site.nav-play")

    def memo(self) -> str:
        return json.dumps(["" if self.stored else write_record(self.sitting.record), self.reviewed])

    def blocks(self) -> list[Block | None]:
        words, sitting = self.words, self.sitting
        if self.viewer:
            other = self._opened if self.viewer.record != sitting.record else None
            return [self._top("record"), *self.viewer.blocks(self.adopt(other) if other else None)]
        if review := self._review():
            back = partial(self._open_review, None)
            leave = button(words("play.back-to-table"), back, key="table", icon="back", focus=True)
            onward = row(self._way_on(), style="onward") if sitting.position.over else None
            return [self._top("review"), self.notice(), review.block(leave, onward)]
        return [self._top(f"deal-{sitting.deal}"), self.notice(), self._arena()]

    def _top(self, showing: str) -> Block:
        """Its key changes with what is shown, which scrolls the page back up to it."""
        title = row(heading(self.title(), 1), *self.banner(), style="game-title")
        return live(title, key=showing, reveal=True)

    def _review(self) -> DealReview | None:
        sitting, deal = self.sitting, self.reviewed
        if deal not in range(sitting.deal + sitting.position.over):
            self.reviewed = None
            return None
        assert deal is not None
        ended = sitting.through(deal)
        if not self._last_review or self._last_review.sitting.record != ended.record:
            self._last_review = DealReview(self.visit, ended)
        return self._last_review

    def _open_review(self, deal: int | None) -> None:
        self.reviewed = deal

    def _view(self, record: Record) -> None:
        self.viewer = RecordViewer(self.visit, record, partial(setattr, self, "viewer", None))
        self._opened = None
        if record.seed is not None and not self.viewer.fault:
            self._opened = Sitting.resume(record)

    def _way_on(self) -> Block:
        won = self.sitting.game.winner is not None
        label, then = ("play.again", self._again) if won else ("play.next-deal", self._next_deal)
        return button(self.words(label), then, key="next-deal", style="primary")

    def _arena(self) -> Block:
        words, sitting, coaching = self.words, self.sitting, self.coaching
        position, seat = sitting.position, sitting.seat
        coaching.follow(sitting.view)
        told = recent(words, sitting.positions, seat, coaching.refused)
        rounds = count_rounds(position.players)
        table = position_table(
            words,
            position,
            seat,
            play=coaching.attempt if sitting.your_turn else None,
            lit=coaching.lit or (told[-1].cards if told else ()),
            totals=sitting.totals if sitting.earlier else None,
            caption=words("play.stage", deal=sitting.deal + 1, round=position.round, of=rounds),
        )
        waiting = not position.over and not sitting.your_turn
        names = seat_names(words, position.players, seat)
        idle = words("play.you-lead" if sitting.your_turn else "play.new-deal")
        return arena(
            [],
            table,
            [
                row(*self._onward(waiting), style="onward"),
                live(coaching.said() or self._news(), key="coach", reveal=True),
                status(words, told, idle),
                *coaching.aids(),
                self._score(),
                history(words, position.history, names),
                self._options(),
            ],
        ) | {"style": "arena game"}

    def _news(self) -> Block | None:
        words, position = self.words, self.sitting.position
        if position.over:
            return result(words, self.sitting)
        dealt = position.history and min(map(len, position.hands)) == hand_size(position.players)
        return text(words("play.new-round", round=position.round), "quiet") if dealt else None

    def _onward(self, waiting: bool) -> list[Block | None]:
        words, sitting = self.words, self.sitting
        if choices := self.coaching.choices():
            return choices
        before = sitting.undone()
        back = partial(self.move_to, before) if before else None
        undo = button(words("table.undo"), back, key="undo", icon="undo", repeats=True)
        if not sitting.position.over:
            pause = self.visit.pause(self._reply) if waiting else self.coaching.head_start()
            return [self.coaching.hint_button(), undo, pause]
        review = partial(self._open_review, sitting.deal)
        return [
            undo,
            button(words("play.review"), review, key="review", focus=True),
            self._way_on(),
        ]

    def _reply(self) -> None:
        self.move_to(self.sitting.reply())

    def _next_deal(self) -> None:
        self.reviewed = None
        self.move_to(self.sitting.next_deal())

    def _again(self) -> None:
        players, level = self.sitting.position.players, self.sitting.level
        self.reviewed = None
        self.move_to(Sitting.start(players, level, self.visit.settings.rules))

    def _score(self) -> Block:
        words, sitting = self.words, self.sitting
        sheet = score_sheet(words, sitting, self._open_review)
        return details(words("play.score-sheet"), sheet, key="sheet", opened=sitting.position.over)

    def _options(self) -> Block:
        words, sitting = self.words, self.sitting
        rules, again = sitting.game.sheet.rules, sitting.back_to(0).route
        house = [words(f"settings.{rule}") for rule in HOUSE_RULES if getattr(rules, rule)]
        changed = rules != self.visit.settings.rules
        return details(
            words("play.options"),
            pace(self.visit),
            *(text(words("play.house-rule", rule=rule), "quiet") for rule in house),
            text(words("play.rules-changed"), "quiet") if changed else None,
            row(link(words("play.replay"), again, "plain"), share(words("play.share"), again))
            if again
            else None,
            record_files(self.visit, sitting.record, self._view),
            self.extra() and row(self.extra()),
            key="options",
        )
