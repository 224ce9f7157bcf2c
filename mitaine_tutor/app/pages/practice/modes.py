"""How each way of practising draws a puzzle, and where it goes next."""

import time
from datetime import date, timedelta
from functools import lru_cache

from ....explanation import Words
from ....game import Problem
from ....progress import codec, supply
from ....progress.history import History
from ....puzzles.chance import Chance
from ....puzzles.kinds import AnyQuestion, open_id
from ...visit import route_to

FIRST_DAY = date(2000, 1, 1)
_open = lru_cache(maxsize=4)(open_id)  # a page asks at every gesture


class Mix:
    """The default. A path is the mode's `prefix`, then the puzzle's id once one is drawn."""

    skips = True

    def __init__(self, path: list[str], today: date) -> None:
        self.prefix, self.id = path[:1], "/".join(path[1:])

    def question(self, history: History) -> AnyQuestion | None:
        return _open(self.id) if self.id else self.draw(history)

    def draw(self, history: History) -> AnyQuestion | None:
        return supply.mixed(history, time.time(), Chance())

    def path(self, question: AnyQuestion) -> list[str]:
        return [*self.prefix, question.id]

    def note(self, words: Words, history: History, right: bool | None, streak: int) -> str:
        return ""

    def next_label(self, right: bool | None) -> str:
        return "practice.next"

    def scored(self, history: History, right: bool, first: bool) -> History:
        """What this mode adds to the history; `first` says that the puzzle was new."""
        return history

    def onward(self, history: History, question: AnyQuestion) -> str:
        return route_to("practice", *self.prefix)


class Linked(Mix):
    def onward(self, history: History, question: AnyQuestion) -> str:
        return "practice/mix"


class ByTopic(Mix):
    def __init__(self, path: list[str], today: date) -> None:
        self.prefix, self.id = path[:2], "/".join(path[2:])
        self.topic = "".join(path[1:2])
        if self.topic not in supply.TOPICS:
            raise Problem("practice.no-theme", text=self.topic)

    def draw(self, history: History) -> AnyQuestion:
        level = supply.level_for(history, self.topic)
        return supply.choose(history, self.topic, level, Chance(), named=True)


class Streak(Mix):
    skips = False

    def draw(self, history: History) -> AnyQuestion:
        # Only an answer changes the history, so leaving and coming back dodges no puzzle.
        chance = Chance(codec.write(history))
        return supply.choose(history, None, supply.streak_level(history.streak), chance)

    def note(self, words: Words, history: History, right: bool | None, streak: int) -> str:
        if right is False:
            return words("practice.streak-over", count=streak, best=history.best_streak)
        return words("practice.streak", count=history.streak, best=history.best_streak)

    def next_label(self, right: bool | None) -> str:
        return "practice.next" if right else "practice.new-streak"

    def scored(self, history: History, right: bool, first: bool) -> History:
        return history.with_streak(right) if first or not right else history


class Retry(Mix):
    def draw(self, history: History) -> AnyQuestion | None:
        for id in history.failed:
            try:
                return open_id(id)
            except Problem:
                continue  # an imported file can hold any id
        return None

    def onward(self, history: History, question: AnyQuestion) -> str:
        """A skipped puzzle keeps its place in the queue, so go on to the one behind it."""
        failed = history.failed
        behind = failed[failed.index(question.id) + 1 :] if question.id in failed else ()
        return route_to("practice", "retry", *behind[:1])


class Daily(Linked):
    """Its path holds a date in place of an id: by default, the learner's own."""

    def __init__(self, path: list[str], today: date) -> None:
        super().__init__(path, today)
        try:
            self.day = date.fromisoformat(self.id) if self.id else today
        except ValueError:
            raise Problem("practice.no-date", text=self.id) from None
        # A link can come from a time zone where it is tomorrow.
        if not FIRST_DAY <= self.day <= today + timedelta(days=1):
            raise Problem("practice.no-daily", text=self.id)

    def question(self, history: History) -> AnyQuestion:
        return supply.daily(self.day)

    def path(self, question: AnyQuestion) -> list[str]:
        return ["daily", str(self.day)]

    def note(self, words: Words, history: History, right: bool | None, streak: int) -> str:
        result = {None: "open", True: "right", False: "wrong"}[history.days.get(str(self.day))]
        return words("practice.daily", day=str(self.day), result=result)

    def scored(self, history: History, right: bool, first: bool) -> History:
        return history.with_day(str(self.day), right)


MODES: dict[str, type[Mix]] = {
    "mix": Mix,
    "puzzle": Linked,
    "theme": ByTopic,
    "streak": Streak,
    "retry": Retry,
    "daily": Daily,
}
