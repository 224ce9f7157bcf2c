"""An assignment to give out: its link and sheet, `work/share/WORD`, and `work/project/WORD`."""

from ....classroom.assignment import SET_WORK, Assignment
from ....classroom.homework import Homework, Task
from ....learner.progress import Progress
from ...blocks import Blocks, Heading, Link, Para, Printer, QrCode, Share
from ...controls import button, items, row, stack
from ...page import NoMemo, Page
from .parts import rules_of
from .tasks import due_line, step_ids, task_name, title_of


class _Given(Page[NoMemo]):
    def open(self) -> None:
        self.work = Assignment.read("".join(self.path[1:2]))
        self.due = Para(due_line(self.words, self.work.due), "strong") if self.work.due else None
        self.code = QrCode(self.words("work.qr", title=self.title()), self.work.route)

    def title(self) -> str:
        return title_of(self.words, self.work)


class SharePage(_Given):
    """On paper, it is the learner's sheet."""

    def blocks(self) -> Blocks:
        words, work = self.words, self.work
        tasks = Homework(work, 0).checklist(Progress(), step_ids(self.visit)).tasks
        listed = work in self.visit.storage.open(SET_WORK).value.assignments
        ways = row(
            Link(words("work.project"), f"work/project/{work.word}", "primary"),
            Printer(words("work.print")),
            Share(words("work.copy"), work.route),
            style="no-print",
        )
        same = Para(words("work.same-line" if work.same else "work.own-line"), "quiet no-print")
        return [
            stack(
                Heading(self.title(), 1),
                self.due,
                Para(words("practice.name", blank="_" * 24), "print-only"),
                ways,
                self.code,
                Para(words("work.how")),
                items(*(Para(self._line(task)) for task in tasks), style="to-do"),
                same if work.drills else None,
                rules_of(words, work),
                row(
                    Link(words("work.try"), work.route, "plain"),
                    Link(words("work.copy-of"), work.draft_route, "plain"),
                    Link(words("work.to-class"), "class", "plain"),
                    button(words("work.remove"), self._remove, "remove", "quiet")
                    if listed
                    else None,
                    style="no-print",
                ),
                style="narrow work-sheet",
            )
        ]

    def _line(self, task: Task) -> str:
        name = task_name(self.visit, task)
        if not task.of:
            return self.words("work.not-here", name=name)
        return f"{name} ({task.of})" if task.kind == "puzzles" else name

    def _remove(self) -> None:
        self.visit.confirm("work.confirm-unset")
        work = self.work
        self.visit.storage.open(SET_WORK).change(lambda kept: kept.without(work))
        self.visit.go("work/set")


class ProjectPage(_Given):
    def blocks(self) -> Blocks:
        words = self.words
        back = row(Link(words("work.stop-projecting"), self.work.share_route, "plain"))
        beside = stack(Heading(self.title(), 1), self.due, Para(words("work.scan"), "lead"), back)
        return [row(self.code, beside, style="projected")]
