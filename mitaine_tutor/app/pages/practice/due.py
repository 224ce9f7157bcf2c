"""What is due: the learner's own mistakes, and the daily goal that mixes them with the rest."""

import time
from contextlib import suppress
from datetime import datetime
from typing import TypeVar

from ....game import Problem
from ....learner import supply
from ....learner.answered import AtMistake, AtPuzzle
from ....learner.history import History
from ....learner.returning import due_mistakes, mistake_behind, next_mistake
from ....learner.review import due_themes
from ....learner.sets import SETS, SIZE, Turn
from ....puzzles.decisions import StillComing
from ....puzzles.kinds import AnyQuestion, Decide
from ....puzzles.puzzle import DECIDE
from ... import routes
from ...blocks import Blocks, Link, Para
from ...controls import panel, row
from ...judging import catching_up
from ...route import Route
from ...visit import Visit
from .sets import END, SetPage

D = TypeVar("D", bound=routes.Mistakes | routes.Today)
# What each place of the daily goal is for. Where there is no such puzzle, the mix has the place.
GOAL = ("review", "mistake", "retry", "unseen", "mistake", DECIDE)
_FOR_DECISIONS = {"calling", "steal", "sweep"}  # the rules to meet before the goal asks any


class _DuePage(SetPage[D]):
    skips = False

    def asked(self) -> AtPuzzle | AtMistake | None:
        """An own mistake has its own schedule, which only the first try moves."""
        question = self.question
        if not isinstance(question, Decide) or question.difficulty is not None:
            return super().asked()
        if self.memo.first is not None:
            return None
        mistake = mistake_behind(self.visit.saved, question, time.time())
        return AtMistake(mistake.id) if mistake else super().asked()

    def mistake(self, turns: tuple[Turn, ...]) -> AnyQuestion | None:
        avoid = [turn.id for turn in turns]
        return next_mistake(self.visit.saved, time.time(), self.table_rules, avoid)


class MistakesPage(_DuePage[routes.Mistakes]):
    tab = "mistakes"

    def open(self) -> None:
        kept, due = self.set, len(due_mistakes(self.visit.saved, time.time()))
        if kept.over and self.route.puzzle in (END, *kept.ids):
            self.size = len(kept.turns)
        else:
            self.size = min(SIZE, (len(kept.turns) if kept.waiting else 0) + max(due, 1))
        super().open()

    def after(self, turns: tuple[Turn, ...]) -> AnyQuestion | None:
        return self.mistake(turns)

    def options(self) -> None:
        """None: a game's mistakes come back whichever rules have been met."""

    def another(self) -> Route:
        due = due_mistakes(self.visit.saved, time.time())
        return self.at() if due else routes.Theme(DECIDE)

    def instead(self) -> Blocks:
        words = self.words
        if self.route.puzzle == END and self.set.over:
            return [*super().instead(), Para(words("decide.come-back"), "quiet")]
        if judging := catching_up(self.visit):
            return [panel(Para(words("play.reviewing"))), judging]
        play = Link(words("decide.to-play"), routes.Play(), "plain")
        others = Link(words("puzzles.kind-decide"), routes.Theme(DECIDE), "primary")
        return [
            panel(Para(words("decide.none-due")), Para(words("decide.come-back"))),
            row(play, others),
        ]


def goal_reached(visit: Visit) -> int:
    """How many puzzles of today's goal are done."""
    kept = visit.saved[SETS].get(str(routes.Today()))
    if not kept or (
        kept.over and datetime.fromtimestamp(kept.last / 1000, visit.zone).date() != visit.today
    ):
        return 0
    return len(kept.turns)


class TodayPage(_DuePage[routes.Today]):
    tab, size = "today", len(GOAL)

    def find(self) -> AnyQuestion | None:
        if not self.route.puzzle and goal_reached(self.visit) == self.size:
            self.route = self.at(END)
        return super().find()

    def after(self, turns: tuple[Turn, ...]) -> AnyQuestion:
        history, avoid = History.of(self.visit.saved), {*self.set.ids, *(e.id for e in turns)}
        wanted, met, chance, rules = (
            GOAL[len(turns)],
            self.met,
            self.chance(turns),
            self.table_rules,
        )
        if wanted == "mistake" and (question := self.mistake(turns)):
            return question
        for id in history.failed if wanted == "retry" else ():
            with suppress(Problem):  # an imported file can hold any id
                if id not in avoid:
                    return self.reopen(id)
        if wanted in ("mistake", DECIDE) and met >= _FOR_DECISIONS:
            with suppress(StillComing):  # the answer before it must not wait for the bank
                return supply.next_decision(history, None, met, chance, avoid, rules)
        due = due_themes(history, time.time())
        topic = wanted if wanted == "unseen" else next(iter(due), None)
        return supply.next_in_set(history, turns, topic, met, time.time(), chance, avoid, rules)

    def another(self) -> Route:
        return routes.Mix()

    def instead(self) -> Blocks:
        return [
            panel(Para(self.words("decide.goal-met"), "strong"), tone="good"),
            *super().instead(),
        ]
