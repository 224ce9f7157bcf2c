"""A task under its assignment's rules: `work/KIND/ASSIGNMENT/…`. The learner's table is spared."""

from functools import lru_cache

from ....classroom.homework import AGENDA, Tried
from ....course.teaching import topics_up_to
from ....game import Problem, Rules
from ....learner import supply
from ....learner.history import History
from ....learner.progress import Progress
from ....puzzles.kinds import AnyQuestion, open_id
from ...blocks import Block, Blocks, Heading, Link, Meter
from ...controls import row, stack
from ...visit import Visit, route_to
from ..checkpoint import CheckpointPage
from ..lesson import CourseStepPage, LessonPage
from ..practice.met import rules_met
from ..practice.modes import Mode
from ..practice.solving import SolvingPage
from .tasks import homework_at, title_of, topic_of


class _AssignedStep(CourseStepPage):
    name = "work"
    lead = 2

    def open(self) -> None:
        self.work = homework_at(self.visit, "".join(self.path[1:2])).assignment
        super().open()

    @property
    def table_rules(self) -> Rules:
        return self.work.rules

    def back(self) -> Block | None:
        return Link(self.words("work.back"), self.work.route)


class AssignedLessonPage(_AssignedStep, LessonPage):
    def ending(self) -> str:
        return route_to("course", "end", self.lesson.id, self.work.id)


class AssignedCheckpointPage(_AssignedStep, CheckpointPage):
    def onward(self) -> tuple[str, str]:
        return "work.back", self.work.route


_open = lru_cache(maxsize=2)(open_id)  # a page asks at every gesture
_next = lru_cache(maxsize=2)(supply.assigned)


class Drilling(Mode):
    """Its path is the assignment, the drill's number and the puzzle's, both from 1."""

    skips = False

    def __init__(self, visit: Visit, path: list[str]) -> None:
        super().__init__(visit, path)
        _, id, drill, puzzle = (*path, "", "", "")[:4]
        self.homework = homework_at(visit, id)
        self.work = self.homework.assignment
        known = {str(at + 1): at for at, each in enumerate(self.work.drills) if each.known}
        if drill not in known:
            raise Problem("site.no-page", text="/".join(("work", *path)))
        self.prefix, self.number = path[:3], known[drill]
        self.topic, self.level, self.size = self.work.drills[self.number]
        self.tried = tuple(each.puzzle for each in self.homework.tried_in(self.number))
        reached = range(min(len(self.tried) + 1, self.size))
        self.at = next((at for at in reached if str(at + 1) == puzzle), reached[-1])

    @property
    def rules(self) -> Rules:
        return self.work.rules

    def question(self, history: History) -> AnyQuestion:
        if self.at < len(self.tried):
            return _open(self.tried[self.at])
        seed = f"work/{self.work.seed if self.work.same else self.homework.seed}/{self.number}"
        return _next(self.topic or None, self.level, seed, self.rules, self.tried, self._met())

    def _met(self) -> frozenset[str] | None:
        """What the course teaches up to the assignment's last lesson, and the drill's topic."""
        work, lessons = self.work, self.visit.course.lessons()
        named = [
            each.id
            for each in lessons
            if each.id in work.lessons or each.chapter in work.checkpoints
        ]
        if not named or not topics_up_to(named[-1]):
            return None
        ids = [each.id for each in lessons]
        done = Progress({f"{id}/": 1 for id in ids[: ids.index(named[-1]) + 1]})
        return frozenset(rules_met(done, self.topic or None))

    def path(self, question: AnyQuestion) -> list[str]:
        return [*self.prefix, str(self.at + 1)]

    def place(self, question: AnyQuestion) -> int:
        return self.at

    def passed(self, before: History, question: AnyQuestion, right: bool | None) -> None:
        id, place, tried = self.work.id, self.at, Tried(self.number, question.full_id, bool(right))
        self.visit.storage.open(AGENDA).change(lambda agenda: agenda.trying(id, place, tried))

    def next_label(self, right: bool | None) -> str:
        return "practice.next" if self.at + 1 < self.size else "work.back"

    def onward(self, history: History, question: AnyQuestion) -> str:
        more = self.at + 1 < self.size
        return route_to("work", *self.prefix, str(self.at + 2)) if more else self.work.route


class AssignedPuzzlePage(SolvingPage):
    mode: Drilling

    def make_mode(self) -> Mode:
        return Drilling(self.visit, self.path)

    def title(self) -> str:
        return f"{title_of(self.words, self.mode.work)} · {topic_of(self.words, self.mode.topic)}"

    def blocks(self) -> Blocks:
        words, mode = self.words, self.mode
        top = row(
            Heading(self.title(), 1), Link(words("work.back"), mode.work.route), style="spread"
        )
        place = words("practice.place", number=mode.at + 1, count=mode.size)
        meter = Meter(place, min(len(mode.tried), mode.at + 1), mode.size)
        return [stack(top, meter, style="practice-top"), *self.body()]
