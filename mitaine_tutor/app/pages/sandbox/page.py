"""The Sandbox page. Its address holds the position, so any moment is a link.

A position that has been changed is kept too, and the short address opens the latest.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ....explanation.records import Commentary
from ....explanation.seats import in_sentence
from ....game import STANDARD, Move, Problem, Rules, Setup
from ....game.records import Record, read_link, record_setup, resume_position, setup_of, write_link
from ....learner.games import POSITIONS, current_game, keep_game, kept_games
from ... import routes
from ...blocks import Arena, Block, Blocks, Heading, Link, Para, Share
from ...controls import button, details, panel, row, stack
from ...exercise_offers import make_exercise
from ...explaining import explanation, status
from ...house_rules import in_force, rule_controls, table_name
from ...timeline import Index, Timeline, Trail
from ...viewer import Opened, RecordMemo, RecordPage
from .comparing import as_far_as_legal, comparisons, result, won_early
from .editor import Editor

EXAMPLE = Setup.read(["AH AS 4C", "JD JC 7S"], "KC 10D")


@dataclass(frozen=True)
class SandboxMemo(RecordMemo):
    editing: Index | None = None  # the place that a tapped card goes to
    opening: bool = False  # chosen for a pile that is still too short for a link to say so
    dealt: bool = False  # the cards were laid out by chance, so are no loss


class SandboxPage(RecordPage[routes.Sandbox, SandboxMemo]):
    remembers = SandboxMemo

    def open(self) -> None:
        if not self.route.link and (last := current_game(self.visit.saved, POSITIONS)):
            self.route = routes.Sandbox(last.copy.text)
        link, own = self.route.link, self.visit.settings.rules
        self.record = read_link(link) if link else record_setup(EXAMPLE, own)
        setup, self.rules, plays = (
            setup_of(self.record),
            self.record.rules,
            self.record.deals[0].plays,
        )
        self.setup = replace(setup, opening=setup.opening or self.memo.opening)
        if any(play.overrule or play.void for play in plays):
            raise Problem("records.overruled")
        self.moves = tuple(play.move for play in plays)  # the last may be refused
        try:
            if not any(self.setup.hands):
                raise Problem("sandbox.no-cards")
            self.start, self.fault = self.setup.position(self.rules), ""
        except Problem as problem:
            self.fault = self.words.problem(problem)
            self.remember(editing=self.memo.editing or 0)

    def title(self) -> str:
        return self.words("site.nav-sandbox")

    def rules_shown(self) -> Rules:
        return (self.viewed or self.record).rules

    def blocks(self) -> Blocks:
        title, place = Heading(self.title(), 1), self.memo.editing
        if self.memo.viewing:
            return [title, self.viewer(self.memo.viewing)]
        if place is None:
            named = Para(table_name(self.visit, self.rules), "quiet")
            return [title if self.rules == STANDARD else row(title, named), self._playing()]
        editor = Editor(self.words, self.setup, place, self._lay_out, self.sets("editing"))
        return [stack(title, *editor.blocks(self.fault), style="narrow")]

    def offer(self, opened: Opened) -> Block | None:
        try:
            resume_position(opened.record)
        except Problem:
            return None
        return button(self.words("sandbox.play-on"), partial(self._load, opened.record), "go-on")

    def _playing(self) -> Block:
        words, names = self.words, Commentary(self.record, self.words).names
        line = as_far_as_legal(self.start, self.moves)
        now, played = line[-1], self.moves[: len(line) - 1]
        trail = Trail(self.moves[: len(line)])
        timeline = Timeline(self.visit, [self.start], trail, self._keep, None, names=names)

        def play(move: Move) -> None:
            self._show(moves=(*played, move))

        mover = in_sentence(words, names[now.turn])
        prompt = words("sandbox.over") if now.over else words("sandbox.turn", name=mover)
        table = timeline.table(face_up=True, play=None if now.over else play, prompt=prompt)
        possible = [
            details(
                words("sandbox.option", move=move, result=result(words, now.judge(move))),
                explanation(words, timeline.explain(now, move)),
                row(button(words("sandbox.play-it"), partial(play, move), f"play-{move}")),
                key=f"option-{len(played)}-{move}",
            )
            for move in now.legal_moves()
        ]
        listed = stack(Heading(words("sandbox.possible")), *possible, style="possible-moves")
        won = won_early(line, self.rules)
        restart = partial(self._show, moves=()) if played else None
        after = [
            status(words, timeline.told, words("sandbox.intro")),
            panel(Para(words("sandbox.won", number=won)), tone="hint") if won else None,
            row(
                timeline.undo_button(),
                button(words("sandbox.restart"), restart, "restart", icon="retry"),
                button(words("sandbox.edit"), self.to(editing=0), "edit", "primary"),
            ),
            row(made) if (made := make_exercise(words, now)) else None,
            listed if possible else None,
            self._rules(),
            Heading(words("sandbox.compare")),
            comparisons(words, self.setup, line),
            timeline.history(),
            row(Share(words("sandbox.share"), routes.Sandbox(write_link(self.record)))),
            self.files(self._written(moves=played)),
            row(Link(words("games.title"), routes.Games(), "plain")),
        ]
        return Arena([], table, after, fixed=False)

    def _rules(self) -> Block:
        words, mine = self.words, self.visit.settings.rules
        toggles = rule_controls(words, self.rules, lambda rules: self._show(rules=rules))
        back = button(words("sandbox.my-rules"), partial(self._show, rules=mine), "mine")
        differs = row(Para(words("sandbox.other-rules"), "quiet"), back)
        rules = details(words("sandbox.try-rules"), *toggles, key="rules")
        return panel(
            in_force(self.visit, self.rules), differs if self.rules != mine else None, rules
        )

    def _written(
        self,
        setup: Setup | None = None,
        rules: Rules | None = None,
        moves: Iterable[Move] | None = None,
    ) -> Record:
        moves = self.moves if moves is None else moves
        return record_setup(setup or self.setup, rules or self.rules, moves, self.record.names)

    def _show(self, **changes: Any) -> None:
        """Changes the kept position that is on show. Any other is kept as a new one."""
        saved, link = self.visit.saved, write_link(self._written(**changes))
        shown = (each for each in kept_games(saved, POSITIONS) if each.copy.text == self.route.link)
        keep_game(saved, POSITIONS, next(shown, None), link)
        self.route = routes.Sandbox(link)

    def _keep(self, trail: Trail) -> None:
        self._show(moves=trail.moves)

    def _lay_out(self, setup: Setup, whole: bool = False) -> None:
        """Changes the position. `whole` replaces every card at a stroke."""
        if setup == self.setup:
            return
        held = any(self.setup.hands) or self.setup.pile or self.setup.gone
        by_hand = self.route.link and held and not self.memo.dealt
        if self.moves or (whole and by_hand):
            self.visit.confirm("sandbox.confirm")
        elif by_hand and any(self.setup.hands[len(setup.hands) :]):
            self.visit.confirm("sandbox.confirm-fewer", count=len(setup.hands))
        self._show(setup=setup, moves=())
        self.remember(opening=setup.opening, dealt=whole)

    def _load(self, record: Record) -> None:
        """The position that was on the table stays among those kept."""
        self.record, self.route, self.memo = record, routes.Sandbox(), SandboxMemo()
        self._show(setup=setup_of(record), rules=record.rules, moves=resume_position(record)[1])
