"""A set of puzzles, mixed or on a topic. It is stored from its first turn."""

import time
from collections.abc import Set
from dataclasses import replace
from typing import TypeVar

from ....game import Problem
from ....learner import supply
from ....learner.history import FORM, History
from ....learner.sets import SETS, SHORT, SIZE, PuzzleSet, Turn
from ....puzzles.chance import Chance
from ....puzzles.kinds import AnyQuestion
from ....puzzles.puzzle import DECIDE
from ....store.merging import stamp
from ... import routes
from ...blocks import Block, Blocks, Meter
from ...controls import toggle
from ...route import Route
from .met import rules_met
from .puzzle import PuzzlePage
from .summary import summary
from .tabs import topic_name

END = "end"  # in place of a puzzle's id: the set's summary
S = TypeVar(
    "S",
    bound=routes.Mix | routes.Theme | routes.Three | routes.Decide | routes.Mistakes | routes.Today,
)


class SetPage(PuzzlePage[S]):
    size = SIZE
    topic: str | None = None

    def at(self, puzzle: str = "") -> S:
        return replace(self.route, puzzle=puzzle)

    @property
    def set(self) -> PuzzleSet:
        return self.visit.saved[SETS].get(str(self.at()), PuzzleSet())

    def find(self) -> AnyQuestion | None:
        id = self.route.puzzle
        if id == END and self.set.over:
            return None
        id = (self.set.waiting or "") if id in ("", END) else id
        question = self.reopen(id) if id else self.after(())
        self.route = self.at(question.id if question else "")
        return question

    def passed(self, question: AnyQuestion, right: bool | None) -> None:
        kept = self.set
        if question.id != kept.waiting and (kept.waiting or question.id in kept.ids):
            return
        if not kept.waiting:
            kept = PuzzleSet(before=self.history.skills, began=stamp(kept.began))
        turns = (*kept.turns, Turn.at(question, right))
        following = self.after(turns) if len(turns) < self.size else None
        kept = replace(kept, turns=turns, waiting=following.id if following else None, last=stamp())
        self.visit.saved.add(SETS, {str(self.at()): kept})

    def place(self, question: AnyQuestion) -> str:
        before = self._before(question)
        return "" if before is None else f"{before + 1}/{self.size}"

    def meter(self) -> Meter | None:
        question = self.question
        if self.coming or not self.route.puzzle:
            return None
        if (before := self._before(question) if question else self.size - 1) is None:
            return None
        done = not question or question.id in [turn.id for turn in self.set.turns]
        label = self.words("practice.place", number=before + 1, count=self.size)
        return Meter(label, before + done, self.size)

    def next_label(self) -> str:
        ended = self.set.over and self.route.puzzle in self.set.ids
        return "practice.to-summary" if ended else "practice.next"

    def onward(self, question: AnyQuestion) -> Route:
        return self.at(END if self.set.over else "")

    def instead(self) -> Blocks:
        short = isinstance(self.route, routes.Three)
        more = None if short else self.options()
        return [summary(self.visit, self.set, self.history, self.another(), short, more)]

    def another(self) -> Route:
        """Where "Another set" leads."""
        return self.at()

    def options(self) -> Block | None:
        """The way to ask for more rules, while there are more."""
        saved = self.visit.saved
        if rules_met(saved) >= {*supply.TOPICS}:
            return None
        label, on = self.words("practice.every-rule"), saved.chosen(FORM).every_rule
        return toggle(label, on, lambda to: saved.note(FORM, every_rule=to), "every-rule")

    def _before(self, question: AnyQuestion) -> int | None:
        """How many puzzles come before it. None if it is no part of the set under way."""
        if question.id in self.set.ids:
            return self.set.ids.index(question.id)
        return None if self.set.waiting else 0

    @property
    def met(self) -> Set[str]:
        """The topics that this set may use."""
        saved = self.visit.saved
        return {*supply.TOPICS} if saved.chosen(FORM).every_rule else rules_met(saved, self.topic)

    def chance(self, turns: tuple[Turn, ...]) -> Chance:
        """What follows a decision is drawn alike for each card tried ahead, and proven once."""
        return Chance(turns[-1].id) if turns and turns[-1].kind == DECIDE else Chance()

    def after(self, turns: tuple[Turn, ...]) -> AnyQuestion | None:
        """The puzzle that follows these turns, if there is one."""
        history, chance, rules = History.of(self.visit.saved), self.chance(turns), self.table_rules
        return supply.next_in_set(
            history, turns, self.topic, self.met, time.time(), chance, self.set.ids, rules
        )


class MixPage(SetPage[routes.Mix]):
    tab = "mix"

    def open(self) -> None:
        if not isinstance(self.route, routes.Mix):
            self.route = routes.Mix()  # it is also Practice's first page
        super().open()


class ThemePage(SetPage[routes.Theme | routes.Three]):
    tab = "themes"

    def open(self) -> None:
        self.topic = self.route.topic
        if self.topic not in supply.TOPICS:
            raise Problem("practice.no-theme", text=self.topic)
        super().open()

    def title(self) -> str:
        return topic_name(self.words, self.route.topic)


class ThreePage(ThemePage):
    size = SHORT
