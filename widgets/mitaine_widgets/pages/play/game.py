"""A game at the table: the learner's own, or one opened from a link and played beside it."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import partial

from mitaine_tutor.bots import LEVELS
from mitaine_tutor.explanation import seat_names
from mitaine_tutor.game import HOUSE_RULES, Move
from mitaine_tutor.game.dealing import count_rounds
from mitaine_tutor.game.records import read_link, read_record, write_record

from ...blocks import Block, button, details, heading, link, live, panel, row, share, text
from ...page import Page
from ...table import arena, position_table
from ...telling import history, recent, status
from ...visit import Visit
from ..settings import pace
from .coaching import Coaching
from .saved import saved_game, take_up
from .scores import describe, result, score_sheet
from .sitting import Sitting


class GamePage(Page):
    sitting: Sitting
    remembered: Sitting | None = None  # what `memo` held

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

    def notice(self) -> Block | None:
        raise NotImplementedError

    def play(self, move: Move) -> None:
        self.move_to(self.sitting.play(move))

    def title(self) -> str:
        return self.words("site.nav-play")

    def memo(self) -> str:
        stored = self.sitting is self.saved.value.sitting
        return json.dumps(["" if stored else write_record(self.sitting.record), self.reviewed])

    def blocks(self) -> list[Block | None]:
        words, sitting = self.words, self.sitting
        top = row(
            heading(self.title(), 1),
            text(describe(words, sitting), "quiet"),
            link(words("play.new-game"), "play/new", style="quiet"),
            style="game-title",
        )
        return [top, self.notice(), self._arena()]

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
                live(result(words, sitting) if position.over else coaching.said(), key="coach"),
                row(*self._onward(waiting), style="onward"),
                status(words, told, idle),
                *coaching.aids(),
                self._score(),
                history(words, position.history, names),
                self._options(),
            ],
        ) | {"style": "arena game"}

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
        won = sitting.game.winner is not None
        label, then = ("play.again", self._again) if won else ("play.next-deal", self._next_deal)
        return [undo, button(words(label), then, key="next-deal", style="primary", focus=True)]

    def _reply(self) -> None:
        self.move_to(self.sitting.reply())

    def _next_deal(self) -> None:
        self.move_to(self.sitting.next_deal())

    def _again(self) -> None:
        players, level = self.sitting.position.players, self.sitting.level
        self.move_to(Sitting.start(players, level, self.visit.settings.rules))

    def _score(self) -> Block:
        words, sitting = self.words, self.sitting
        sheet = score_sheet(words, sitting)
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
            key="options",
        )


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

    def memo(self) -> str:
        if self.saved.problem or not self.visit.storage.saving:
            return json.dumps([write_record(self.sitting.record), self.reviewed])
        return super().memo()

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

    def notice(self) -> Block | None:
        words = self.words
        keep = partial(take_up, self.visit, self.sitting)
        if self.saved.value.sitting is None:
            way = button(words("play.take-up"), keep, key="take-up", style="quiet")
        else:
            way = link(words("play.back-to-game"), "play")
        return row(text(words("play.aside"), "quiet"), way)
