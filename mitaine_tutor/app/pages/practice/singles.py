"""Puzzles that come one at a time: from a link, the day's, a streak's, and those to retry."""

import time
from dataclasses import replace
from datetime import date, timedelta
from typing import TypeVar

from ....game import STANDARD, Problem
from ....learner import supply
from ....learner.history import BESTS, DAYS, FORM, mark
from ....learner.sittings import Marked
from ....puzzles.chance import Chance
from ....puzzles.kinds import AnyQuestion
from ....puzzles.puzzle import of_play
from ....store.merging import stamp
from ... import routes
from ...blocks import Blocks, Link, Para
from ...controls import panel, row
from ...route import Route
from .met import rules_met
from .puzzle import PuzzlePage, open_puzzle

Q = TypeVar("Q", bound=routes.Retry | routes.Misses)
FIRST_DAY = date(2000, 1, 1)


class LinkedPage(PuzzlePage[routes.Puzzle]):
    """A shared puzzle. It is posed under the link's rules, so that everybody sees the same."""

    tab = "puzzle"

    def find(self) -> AnyQuestion:
        if self.route.puzzle:
            return open_puzzle(self.route.puzzle)
        met, rules = rules_met(self.visit.saved), self.table_rules
        question = supply.next_in_set(self.history, (), None, met, time.time(), Chance(), (), rules)
        self.route = routes.Puzzle(question.full_id)
        return question

    def onward(self, question: AnyQuestion) -> Route:
        return routes.Mix()


class StreakPage(PuzzlePage[routes.Streak]):
    tab, skips = "streak", False

    def find(self) -> AnyQuestion:
        id = self.route.puzzle
        question = self.reopen(id) if id else supply.streak(self.history, self.table_rules)
        self.route = routes.Streak(question.id)
        return question

    def passed(self, question: AnyQuestion, right: bool | None) -> None:
        """Counts the streak, which only a new puzzle makes longer."""
        if right is False or (right and not self.history.has_seen(question.id)):
            streak = self.history.streak + 1 if right else 0
            self.visit.saved.note(FORM, streak=streak)
            self.visit.saved.add(BESTS, {"streak": streak})

    def note(self) -> str:
        best = self.history.best_streak
        if self.memo.first is False:
            return self.words("practice.streak-over", count=self.memo.streak, best=best)
        return self.words("practice.streak", count=self.history.streak, best=best)

    def next_label(self) -> str:
        return "practice.next" if self.memo.first else "practice.new-streak"

    def onward(self, question: AnyQuestion) -> Route:
        return routes.Streak()


class RetryPage(PuzzlePage[Q]):
    tab = "retry"

    @property
    def queue(self) -> tuple[str, ...]:
        return self.history.failed

    def find(self) -> AnyQuestion | None:
        if self.route.puzzle:
            return self.reopen(self.route.puzzle)
        for id in self.queue:
            try:
                question = self.reopen(id)
            except Problem:
                continue  # an imported file can hold any id
            self.route = replace(self.route, puzzle=question.id)
            return question
        return None

    def instead(self) -> Blocks:
        onward = Link(self.words("practice.to-mix"), routes.Mix(), "primary")
        return [panel(Para(self.words("practice.nothing-to-retry"))), row(onward)]

    def onward(self, question: AnyQuestion) -> Route:
        """The next to retry. A skipped puzzle keeps its place in the queue."""
        failed = self.queue
        behind = failed[failed.index(question.id) + 1 :] if question.id in failed else ()
        return replace(self.route, puzzle=behind[0] if behind else "")


class MissesPage(RetryPage[routes.Misses]):
    @property
    def queue(self) -> tuple[str, ...]:
        wanted = self.route.marks.split(".")
        return tuple(id for id in self.history.failed if mark(id) in wanted)

    def instead(self) -> Blocks:
        words, older = self.words, len(self.history.failed)
        rest = Link(words("practice.retry-older", count=older), routes.Retry(), "plain")
        onward = Link(words("practice.to-mix"), routes.Mix(), "primary")
        return [panel(Para(words("practice.misses-solved"))), row(rest if older else None, onward)]


class DailyPage(PuzzlePage[routes.Daily]):
    tab = "daily"

    def find(self) -> AnyQuestion:
        today, (day, rules) = self.visit.today, (self.route.day, self.route.rules or STANDARD)
        if day is None:
            day, rules = today, of_play(self.table_rules)
        # A link can come from a time zone where it is tomorrow.
        if not FIRST_DAY <= day <= today + timedelta(days=1):
            raise Problem("practice.no-daily", text=str(day))
        self.day, self.route = str(day), routes.Daily(day, None if rules == STANDARD else rules)
        return supply.daily(day, rules)

    def link(self, question: AnyQuestion) -> Route:
        return self.route

    def note(self) -> str:
        result = {None: "open", True: "right", False: "wrong"}[self.history.days.get(self.day)]
        return self.words("practice.daily", day=self.day, result=result)

    def passed(self, question: AnyQuestion, right: bool | None) -> None:
        if right is not None:
            self.visit.saved.add(DAYS, {self.day: Marked(stamp(), right)})

    def onward(self, question: AnyQuestion) -> Route:
        return routes.Mix()
