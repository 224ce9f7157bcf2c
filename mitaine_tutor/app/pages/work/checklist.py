"""A learner's assignments, `work`, and the checklist that a link opens, `work/do/WORD`."""

import secrets

from ....classroom.assignment import Assignment
from ....classroom.homework import AGENDA, MOST_OPEN, Homework, Task
from ....learner.progress import MOST_STARS
from ...blocks import Block, Blocks, Heading, LessonTile, Link, Meter, Para, Stars
from ...controls import button, items, live, panel, row, stack
from ...page import NoMemo, Page
from ...visit import route_to
from .parts import rules_of, tile, unreadable
from .tasks import checklist, due_line, opened, step_ids, task_name, title_of


class AgendaPage(Page[NoMemo]):
    def title(self) -> str:
        return self.words("work.agenda")

    def blocks(self) -> Blocks:
        words, tiles = self.words, [tile(self.visit, each) for each in opened(self.visit)]
        hand_in = Link(words("work.hand-in"), "work/hand-in", "primary")
        return [
            stack(
                Heading(self.title(), 1),
                *unreadable(self.visit, AGENDA),
                items(*tiles, style="tiles") if tiles else Para(words("work.none-opened")),
                row(hand_in, Link(words("site.to-course"), "course", "plain")),
                row(Link(words("work.for-teachers"), "class")),
                style="narrow",
            )
        ]


class ChecklistPage(Page[NoMemo]):
    """To open the link is to take the work on."""

    def open(self) -> None:
        self.work = Assignment.read("".join(self.path[1:2]))
        self.path, self.agenda = self.path[:2], self.visit.storage.open(AGENDA)
        if not (homework := self.agenda.value.find(self.work.id)):
            homework = self._take_on()
        self.homework, self.checklist = homework, checklist(self.visit, homework)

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
        return [
            stack(
                Heading(self.title(), 1),
                *unreadable(visit, AGENDA),
                stack(Para(about, "strong"), Meter(done, tasks.done, tasks.of) if here else None),
                self._onward(here),
                panel(*lacking, tone="hint") if lacking else None,
                items(*tiles, style="tiles checklist"),
                self._rules(),
                Para(words("work.kept"), "quiet"),
                row(
                    Link(words("work.hand-in"), "work/hand-in", "plain")
                    if tasks.done < tasks.of
                    else None,
                    Link(words("work.agenda"), "work", "plain"),
                    button(words("work.remove"), self._remove, "remove", "quiet"),
                ),
                live(Para(visit.news) if visit.news else None),
                style="narrow",
            )
        ]

    def _take_on(self) -> Homework:
        before, new = self.agenda.value.opened, Homework(self.work, secrets.randbelow(10**9))
        self.agenda.change(lambda agenda: agenda.adding(new))
        if len(before) == MOST_OPEN:
            oldest = title_of(self.words, before[0].assignment)
            self.visit.tell(self.words("work.made-room", title=oldest, most=MOST_OPEN))
        return new

    def _onward(self, here: list[tuple[int, Task]]) -> Block | None:
        words = self.words
        for at, task in here:
            if task.left:
                begun = any(each.done for _, each in here)
                name = task_name(self.visit, task)
                label = words("lesson.continue" if begun else "lesson.start", title=name)
                return row(Link(label, self._route(at, task), "primary"), style="what-next")
        hand_in = row(Link(words("work.hand-in"), "work/hand-in", "primary"), style="what-next")
        return panel(Para(words("work.all-done"), "strong"), hand_in, tone="good") if here else None

    def _route(self, at: int, task: Task) -> str:
        """To where the learner left off; once it is done, to its start."""
        work, progress = self.work, self.visit.progress.value
        if task.kind == "puzzles":
            drill = at - len(work.lessons) - len(work.checkpoints)
            return route_to(
                "work", "puzzles", work.id, str(drill + 1), str(task.done % task.of + 1)
            )
        if task.kind == "checkpoint":
            return route_to("work", "checkpoint", work.id, task.name)
        todo = [
            step for step in step_ids(self.visit)[task.name] if not progress.stars(task.name, step)
        ]
        return route_to("work", "learn", work.id, task.name, *todo[:1])

    def _tile(self, number: int, at: int, task: Task) -> Block:
        words, puzzles = self.words, task.kind == "puzzles"
        stars = task.earned * (MOST_STARS if puzzles else 1) // max(task.done, 1)
        right = words("work.right", count=task.earned) if puzzles and task.done else ""
        return LessonTile(
            route=self._route(at, task),
            number=number,
            title=task_name(self.visit, task),
            summary=right,
            tally=words("lesson.done-of", done=task.done, steps=task.of),
            share=task.done / task.of,
            stars=Stars(stars, words("lesson.stars", count=stars)),
        )

    def _rules(self) -> Block | None:
        work, own = self.work, self.visit.settings.rules
        if work.code == "0" and work.rules == own:
            return None
        spared = Para(self.words("work.table-spared"), "quiet") if work.rules != own else None
        return panel(rules_of(self.words, work), spared)

    def _remove(self) -> None:
        self.visit.confirm("work.confirm-remove")
        id = self.work.id
        self.agenda.change(lambda agenda: agenda.without(id))
        self.visit.go("work")
