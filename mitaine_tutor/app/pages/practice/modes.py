"""How each way of practising draws a puzzle, and where it goes next."""

import time
from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache

from ....explanation import Words
from ....game import STANDARD, Problem, Rules
from ....game.rule_codes import read_rules, write_rules
from ....learner import supply
from ....learner.history import History
from ....learner.sets import SETS, SHORT, SIZE, PuzzleSet, Turn
from ....puzzles.chance import Chance
from ....puzzles.kinds import AnyQuestion, open_id
from ....puzzles.puzzle import of_play
from ...visit import Visit, route_to
from .met import rules_met

FIRST_DAY = date(2000, 1, 1)
END = "end"  # in place of an id: a set's summary
_open = lru_cache(maxsize=4)(open_id)  # a page asks at every gesture


def coded(rules: Rules) -> list[str]:
    """The end of a path that names these rules. The standard ones go without saying."""
    return [] if rules == STANDARD else [write_rules(rules)]


class Mode:
    """A path is the mode's `prefix`, then the puzzle's id once one is drawn."""

    skips = True
    size = 0  # of a set

    def __init__(self, visit: Visit, path: list[str]) -> None:
        self.visit, self.prefix, self.id = visit, path[:1], "/".join(path[1:])

    @property
    def rules(self) -> Rules:
        """How the learner's table plays."""
        return self.visit.settings.rules

    def question(self, history: History) -> AnyQuestion | None:
        return self.reopen(self.id) if self.id else self.draw(history)

    def reopen(self, id: str) -> AnyQuestion:
        """At the learner's table; or as it was written, if it cannot be played there."""
        try:
            return _open(id, self.rules)
        except Problem:
            return _open(id)

    def place(self, question: AnyQuestion) -> int | None:
        """How many puzzles come before it. None if it is no part of a set under way."""
        return None

    def draw(self, history: History) -> AnyQuestion | None:
        met = rules_met(self.visit.progress.value)
        return supply.next_in_set(history, (), None, met, time.time(), Chance(), (), self.rules)

    def path(self, question: AnyQuestion) -> list[str]:
        return [*self.prefix, question.id]

    def link(self, question: AnyQuestion) -> str:
        """The route to share."""
        return route_to("practice", "puzzle", question.full_id)

    def note(self, words: Words, history: History, right: bool | None, streak: int) -> str:
        return ""

    def next_label(self, right: bool | None) -> str:
        return "practice.next"

    def scored(self, history: History, right: bool, first: bool) -> History:
        """What this mode adds to the history; `first` says that the puzzle was new."""
        return history

    def passed(self, before: History, question: AnyQuestion, right: bool | None) -> None:
        """The puzzle has been answered, or with None skipped. `before` knows nothing of that."""

    def onward(self, history: History, question: AnyQuestion) -> str:
        return route_to("practice", *self.prefix)


class Linked(Mode):
    """It is posed under the link's rules, so that everybody sees the same."""

    def reopen(self, id: str) -> AnyQuestion:
        return _open(id)

    def path(self, question: AnyQuestion) -> list[str]:
        return [*self.prefix, question.full_id]

    def onward(self, history: History, question: AnyQuestion) -> str:
        return "practice/mix"


class Mix(Mode):
    """The default: a set. It is stored from its first turn, with the puzzle that comes next."""

    size = SIZE
    topic: str | None = None

    def __init__(self, visit: Visit, path: list[str]) -> None:
        super().__init__(visit, path)
        self.sets = visit.storage.open(SETS)

    @property
    def route(self) -> str:
        return route_to("practice", *self.prefix)

    @property
    def set(self) -> PuzzleSet:
        return self.sets.value.of(self.route)

    def place(self, question: AnyQuestion) -> int | None:
        if question.id in self.set.ids:
            return self.set.ids.index(question.id)
        return None if self.set.waiting else 0

    def question(self, history: History) -> AnyQuestion | None:
        if self.id == END:
            return None if self.set.over else self.draw(history)
        return super().question(history)

    def draw(self, history: History) -> AnyQuestion:
        return self.reopen(self.set.waiting) if self.set.waiting else self._after(())

    def passed(self, before: History, question: AnyQuestion, right: bool | None) -> None:
        kept = self.set
        if question.id != kept.waiting and (kept.waiting or question.id in kept.ids):
            return
        begun = kept if kept.waiting else PuzzleSet(before=before.skills)
        turns = (*begun.turns, Turn.at(question, right))
        waiting = self._after(turns).id if len(turns) < self.size else None
        new = replace(begun, turns=turns, waiting=waiting)
        self.sets.change(lambda sets: sets.moved_on(self.route, kept, new))

    def next_label(self, right: bool | None) -> str:
        ended = self.set.over and self.id in self.set.ids
        return "practice.to-summary" if ended else "practice.next"

    def onward(self, history: History, question: AnyQuestion) -> str:
        return f"{self.route}/{END}" if self.set.over else self.route

    def ask_for_every_rule(self, on: bool) -> None:
        self.sets.change(lambda sets: replace(sets, every_rule=on))

    def _after(self, turns: tuple[Turn, ...]) -> AnyQuestion:
        progress = self.visit.progress.value
        met = {*supply.TOPICS} if self.sets.value.every_rule else rules_met(progress, self.topic)
        return supply.next_in_set(
            progress.history,
            turns,
            self.topic,
            met,
            time.time(),
            Chance(),
            self.set.ids,
            self.rules,
        )


class ByTopic(Mix):
    def __init__(self, visit: Visit, path: list[str]) -> None:
        super().__init__(visit, path)
        self.prefix, self.id = path[:2], "/".join(path[2:])
        self.topic = "".join(path[1:2])
        if self.topic not in supply.TOPICS:
            raise Problem("practice.no-theme", text=self.topic)


class Three(ByTopic):
    size = SHORT


class Streak(Mode):
    skips = False

    def draw(self, history: History) -> AnyQuestion:
        return supply.streak(history, self.rules)

    def note(self, words: Words, history: History, right: bool | None, streak: int) -> str:
        if right is False:
            return words("practice.streak-over", count=streak, best=history.best_streak)
        return words("practice.streak", count=history.streak, best=history.best_streak)

    def next_label(self, right: bool | None) -> str:
        return "practice.next" if right else "practice.new-streak"

    def scored(self, history: History, right: bool, first: bool) -> History:
        return history.with_streak(right) if first or not right else history


class Retry(Mode):
    def draw(self, history: History) -> AnyQuestion | None:
        for id in history.failed:
            try:
                return self.reopen(id)
            except Problem:
                continue  # an imported file can hold any id
        return None

    def onward(self, history: History, question: AnyQuestion) -> str:
        """A skipped puzzle keeps its place in the queue, so go on to the one behind it."""
        failed = history.failed
        behind = failed[failed.index(question.id) + 1 :] if question.id in failed else ()
        return route_to("practice", "retry", *behind[:1])


class Daily(Linked):
    """Its path holds a date, then any house rules. With no date, both are the learner's own."""

    def __init__(self, visit: Visit, path: list[str]) -> None:
        super().__init__(visit, path)
        today, self.id = visit.today, "".join(path[1:2])
        self.posed_under = read_rules("/".join(path[2:]) or "0") if self.id else of_play(self.rules)
        try:
            self.day = date.fromisoformat(self.id) if self.id else today
        except ValueError:
            raise Problem("practice.no-date", text=self.id) from None
        # A link can come from a time zone where it is tomorrow.
        if not FIRST_DAY <= self.day <= today + timedelta(days=1):
            raise Problem("practice.no-daily", text=self.id)

    def question(self, history: History) -> AnyQuestion:
        return supply.daily(self.day, self.posed_under)

    def path(self, question: AnyQuestion) -> list[str]:
        return ["daily", str(self.day), *coded(self.posed_under)]

    def link(self, question: AnyQuestion) -> str:
        return route_to("practice", *self.path(question))

    def note(self, words: Words, history: History, right: bool | None, streak: int) -> str:
        result = {None: "open", True: "right", False: "wrong"}[history.days.get(str(self.day))]
        return words("practice.daily", day=str(self.day), result=result)

    def scored(self, history: History, right: bool, first: bool) -> History:
        return history.with_day(str(self.day), right)


MODES: dict[str, type[Mode]] = {
    "mix": Mix,
    "puzzle": Linked,
    "theme": ByTopic,
    "three": Three,
    "streak": Streak,
    "retry": Retry,
    "daily": Daily,
}
