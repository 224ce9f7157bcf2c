"""The door to Practice: a set of puzzles first, then the other ways to drill."""

import time

from ....learner.archive import TALLIES
from ....learner.history import RETRY, RETURNS
from ....learner.judged import JUDGED
from ....learner.returning import due_mistakes
from ....puzzles.kinds import KINDS
from ... import routes
from ...blocks import Block, Blocks, Heading, Signpost
from ...controls import signposts, stack
from ...page import NoMemo
from ...route import Route
from .due import GOAL, goal_reached
from .tabs import PracticePage


class DoorPage(PracticePage[routes.PracticeDoor, NoMemo]):
    def title(self) -> str:
        return self.words("site.door-practise")

    def blocks(self) -> Blocks:
        words, saved = self.words, self.visit.saved
        saved.load(RETRY, RETURNS, JUDGED, TALLIES)  # not the whole history, which may be huge
        failed = sum(each.waiting for each in saved[RETRY].values())
        start, about = words("practice.start-mix"), words("practice.way-mix")
        due = len(due_mistakes(saved, time.time()))
        ways = signposts(
            self._way(
                "today", "star", routes.Today(), done=goal_reached(self.visit), count=len(GOAL)
            ),
            self._way("mistakes", "undo", routes.Mistakes(), count=due) if due else None,
            self._kind("decide", "scales"),
            self._way("retry", "retry", routes.Retry(), count=failed) if failed else None,
            self._way("daily", "calendar", routes.Daily()),
            self._way("streak", "flame", routes.Streak()),
            self._kind("unseen", "cards"),
            self._way("themes", "list", routes.Themes()),
        )
        mix = Signpost(start, about, "target", routes.Mix(), style="primary")
        return [stack(Heading(self.title(), 1), mix, ways, style="narrow door-page")]

    def _kind(self, name: str, icon: str) -> Block:
        kind = KINDS[name]
        return Signpost(kind.title(self.words), kind.about(self.words), icon, routes.Theme(name))

    def _way(self, name: str, icon: str, route: Route, **facts: int) -> Block:
        title, about = f"practice.title-{name}", f"practice.way-{name}"
        return Signpost(self.words(title), self.words(about, **facts), icon, route)
