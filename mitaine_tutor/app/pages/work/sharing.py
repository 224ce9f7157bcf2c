"""An assignment to give out: its link and its sheet, or its QR code on the projector."""

from ....classroom.assignment import SET, Assignment
from ....classroom.checklist import Task, checklist_of
from ....rooms.keys import taught_room
from ....store.values import Contents
from ... import routes
from ...blocks import Block, Blocks, Heading, Link, Para, Printer, QrCode, Share
from ...controls import button, items, panel, row, stack
from ...page import NoMemo, Page
from .parts import rules_of
from .tasks import due_line, offered_work, step_ids, task_name, title_of


class _Given(Page[routes.ShareWork | routes.ProjectWork, NoMemo]):
    def open(self) -> None:
        self.work = Assignment.read(self.route.link)
        self.link = routes.Checklist(self.work.encoded)
        self.due = Para(due_line(self.words, self.work.due), "strong") if self.work.due else None
        self.code = QrCode(self.words("work.qr", title=self.title()), self.link)

    def title(self) -> str:
        return title_of(self.words, self.work)


class SharePage(_Given):
    """An assignment's link and QR code. On paper, it is the learner's sheet."""

    def blocks(self) -> Blocks:
        words, work = self.words, self.work
        tasks = checklist_of(Contents(), work, step_ids(self.visit)).tasks
        listed = work.id in self.visit.saved[SET]
        ways = row(
            Link(words("work.project"), routes.ProjectWork(work.encoded), "primary"),
            Printer(words("work.print")),
            Share(words("work.copy"), self.link),
            style="no-print",
        )
        same = Para(words("work.same-line" if work.same else "work.own-line"), "quiet no-print")
        return [
            stack(
                Heading(self.title(), 1),
                self.due,
                self._in_room(),
                Para(words("practice.name", blank="_" * 24), "print-only"),
                ways,
                self.code,
                Para(words("work.how")),
                items(*(Para(self._line(task)) for task in tasks), style="to-do"),
                same if work.drills else None,
                rules_of(words, work),
                row(
                    Link(words("work.try"), self.link, "plain"),
                    Link(words("work.copy-of"), routes.SetWork(work.encoded), "plain"),
                    Link(words("work.to-class"), routes.Class(), "plain"),
                    button(words("work.remove"), self._remove, "remove", "quiet")
                    if listed
                    else None,
                    style="no-print",
                ),
                style="narrow work-sheet",
            )
        ]

    def _in_room(self) -> Block | None:
        visit, words = self.visit, self.words
        offered = {each.id for each in offered_work(visit)}
        if not (visit.rooms.address and taught_room(visit.saved)[0] and self.work.id in offered):
            return None
        back = Link(words("club.back"), routes.ClassRoom(), "plain")
        return panel(Para(words("club.work-sent")), row(back), tone="good no-print")

    def _line(self, task: Task) -> str:
        name = task_name(self.visit, task)
        if not task.of:
            return self.words("work.not-here", name=name)
        return f"{name} ({task.of})" if task.kind == "puzzles" else name

    def _remove(self) -> None:
        self.visit.erase("work.confirm-unset", {SET: [self.work.id]})
        self.visit.go(routes.SetWork())


class ProjectPage(_Given):
    def blocks(self) -> Blocks:
        words = self.words
        back = row(
            Link(words("work.stop-projecting"), routes.ShareWork(self.work.encoded), "plain")
        )
        beside = stack(Heading(self.title(), 1), self.due, Para(words("work.scan"), "lead"), back)
        return [row(self.code, beside, style="projected")]
