"""A learner's assignments, and the checklist that an assignment's link opens."""

from functools import partial

from ....classroom.assignment import OPENED, SET, Assignment, take_on
from ....classroom.checklist import Task, stars_toward
from ....learner.stars import MOST_STARS
from ....rooms.keys import MEMBERSHIPS
from ... import routes
from ...blocks import Block, Blocks, Heading, LessonTile, Link, Meter, Para, Stars
from ...controls import button, items, panel, row, stack
from ...following import follower
from ...page import NoMemo, Page
from ...route import Route
from ...visit import Visit
from . import somebody_else
from .parts import rules_of, tile
from .tasks import checklist, due_line, opened, step_ids, task_name, title_of


class AssignmentsPage(Page[routes.Assignments, NoMemo]):
    def title(self) -> str:
        return self.words("work.assignments")

    def blocks(self) -> Blocks:
        words, tiles = self.words, [tile(self.visit, each) for each in opened(self.visit)]
        hand_in = Link(words("work.hand-in"), routes.HandIn(), "primary")
        return [
            stack(
                Heading(self.title(), 1),
                items(*tiles, style="tiles") if tiles else Para(words("work.none-opened")),
                row(hand_in, Link(words("site.to-course"), routes.Course(), "plain")),
                row(Link(words("site.open-link"), routes.Bring())),
                style="narrow",
            )
        ]


class ChecklistPage(Page[routes.Checklist, NoMemo]):
    @classmethod
    def arrive(cls, visit: Visit, route: routes.Checklist) -> None:
        """To follow the link is to take the work on, but for the teacher who set it."""
        work, saved = Assignment.read(route.link), visit.saved
        if work.id not in saved[OPENED] and work.id not in saved[SET]:
            take_on(saved, work)

    def open(self) -> None:
        self.work, saved = Assignment.read(self.route.link), self.visit.saved
        self.listed = self.work.id in saved[OPENED]
        self.trying = not self.listed and self.work.id in saved[SET]
        self.checklist = checklist(self.visit, self.work)

    def title(self) -> str:
        return title_of(self.words, self.work)

    def blocks(self) -> Blocks:
        words, visit, tasks = self.words, self.visit, self.checklist
        here = [(at, task) for at, task in enumerate(tasks.tasks) if task.of]
        lacking = [
            Para(words("work.lacking", name=task_name(visit, task)))
            for task in tasks.tasks
            if not task.of
        ]
        done = words("work.done-of", done=tasks.done, count=tasks.of)
        due = due_line(words, self.work.due)
        late = due and tasks.done < tasks.of and self.work.due < str(visit.today)
        about = " · ".join(filter(None, [done, due, words("work.late") if late else ""]))
        tiles = (self._tile(number, *each) for number, each in enumerate(here, 1))
        top = Heading(self.title(), 1), Para(about, "strong")
        if not (self.listed or self.trying):
            return [stack(*top, self._offer(), style="narrow")]
        hand_in = Link(words("work.hand-in"), routes.HandIn(), "plain")
        ways = row(
            hand_in if tasks.done < tasks.of else None,
            Link(words("work.assignments"), routes.Assignments(), "plain"),
            button(words("work.remove"), self._remove, "remove", "quiet"),
        )
        return [
            stack(
                top[0],
                self._offer() if self.trying else None,
                stack(top[1], Meter(done, tasks.done, tasks.of) if here else None),
                self._onward(here),
                somebody_else.offer(visit, partial(visit.go, self.route)) if self.listed else None,
                panel(*lacking, tone="hint") if lacking else None,
                items(*tiles, style="tiles checklist"),
                self._rules(),
                stack(Para(words("work.kept"), "quiet"), ways) if self.listed else None,
                style="narrow",
            )
        ]

    def _offer(self) -> Block:
        """The offer to take on work that is not on the learner's list."""
        words, add = self.words, partial(take_on, self.visit.saved, self.work)
        if self.trying:
            other = Link(words("work.stop-projecting"), routes.ShareWork(self.route.link), "plain")
        else:
            other = Link(words("site.to-course"), routes.Course(), "plain")
        take = button(words("work.take-on"), add, "take-on", "" if self.trying else "primary")
        said = Para(words("work.trying" if self.trying else "work.not-listed"))
        return panel(said, row(take, other), tone="hint")

    def _onward(self, here: list[tuple[int, Task]]) -> Block | None:
        words = self.words
        for at, task in here:
            if task.left:
                begun = any(each.done for _, each in here)
                name = task_name(self.visit, task)
                label = words("lesson.continue" if begun else "lesson.start", title=name)
                return row(Link(label, self._route(at, task), "primary"), style="what-next")
        hand_in = row(Link(words("work.hand-in"), routes.HandIn(), "primary"), style="what-next")
        if len(here) < self.checklist.of or not here:
            return None
        if room := self._room():
            back = row(Link(words("club.back"), routes.Club(room), "primary"), style="what-next")
            return panel(Para(words("work.all-done-in-room"), "strong"), back, tone="good")
        return panel(Para(words("work.all-done"), "strong"), hand_in, tone="good")

    def _room(self) -> str | None:
        """The learner's room that set this work, and so takes its results."""
        link = self.work.encoded
        for room, own in self.visit.saved[MEMBERSHIPS].items():
            if own.kind == "club" and follower(self.visit, "club", room, own.key).has_set(link):
                return room
        return None

    def _route(self, at: int, task: Task) -> Route:
        """To where the learner left off; once it is done, to its start."""
        work, stars = self.work, stars_toward(self.visit.saved, self.work)
        if task.kind == "puzzles":
            drill = at - len(work.lessons) - len(work.checkpoints)
            return routes.SetPuzzle(work.id, drill + 1, task.done % task.of + 1)
        if task.kind == "exercise":
            return routes.SetExercise(work.id, task.name.partition(" ")[0])
        if task.kind == "checkpoint":
            return routes.SetCheckpoint(work.id, task.name)
        todo = [id for id in step_ids(self.visit)[task.name] if not stars.get(f"{task.name}/{id}")]
        return routes.SetLesson(work.id, task.name, *todo[:1])

    def _tile(self, number: int, at: int, task: Task) -> Block:
        words, puzzles = self.words, task.kind == "puzzles"
        stars = task.earned * (MOST_STARS if puzzles else 1) // max(task.done, 1)
        right = words("work.right", count=task.earned) if puzzles and task.done else ""
        return LessonTile(
            route=self._route(at, task),
            number=number,
            title=task_name(self.visit, task),
            summary=words("work.to-do-again") if task.again and task.left else right,
            tally=words("lesson.done-of", done=task.done, steps=task.of),
            share=task.done / task.of,
            stars=Stars(stars, words("lesson.stars", count=stars)),
        )

    def _rules(self) -> Block | None:
        work, own = self.work, self.visit.settings.rules
        if work.code == "0" and work.rules == own:
            return None
        unchanged = Para(self.words("work.table-unchanged"), "quiet") if work.rules != own else None
        return panel(rules_of(self.words, work), unchanged)

    def _remove(self) -> None:
        self.visit.erase("work.confirm-remove", {OPENED: [self.work.id]})
        self.visit.go(routes.Assignments())
