"""The teacher's home: `class`, by lesson; `class/work`, by assignment; `class/work/ID`, by task."""

from functools import cached_property, partial

from ....classroom.assignment import SET_WORK
from ....classroom.homework import Checklist, Homework
from ....classroom.learner import Learner
from ....classroom.roster import Roster
from ....classroom.table import Figures
from ....learner.progress import Progress
from ...blocks import Block, Blocks, Heading, Link, Para, Printer
from ...controls import button, choice, details, items, panel, row, stack
from ..work.tasks import due_line, task_name, title_of
from .adding import intake_panel
from .base import News, TeacherPage
from .going_over import going_over
from .grid import Mark, count_mark, grid, lessons_begun, mark

SEPARATORS = {"en": ",", "fr": ";"}  # that Excel expects, on a computer set to each language


class ClassPage(TeacherPage[News]):
    remembers = News

    @property
    def roster(self) -> Roster:
        return self.kept.value

    @cached_property
    def assignments(self) -> dict[str, Checklist]:
        """Those set in this browser, and any other that a learner has opened."""
        own = self.visit.storage.open(SET_WORK).value.assignments
        lists = [Homework(each, 0).checklist(Progress(), self.steps) for each in own]
        for handed in sorted((e.latest.checklists for e in self.roster.learners), key=len)[::-1]:
            lists += handed  # the longest list best tells their order
        return {each.id: each for each in lists}

    def title(self) -> str:
        return self.words("work.to-class")

    def blocks(self) -> Blocks:
        words = self.words
        ways = (
            Link(words("work.set"), "work/set", "primary"),
            Link(words("work.hand-in"), "work/hand-in", "plain"),
        )
        top = row(Heading(self.title(), 1), row(*ways), style="spread")
        if problem := self.kept.problem:
            spared = Para(words("report.spared", cause=words.problem(problem)))
            return [stack(top, panel(spared, tone="bad"), row(self._clearing()), style="narrow")]
        if not self.roster.learners:
            how = items(*(Para(words(f"report.how-{step}")) for step in (1, 2, 3)), ordered=True)
            kept = Para(words("report.where"), "quiet")
            return [stack(top, intake_panel(self), how, kept, style="narrow report")]
        count = words("report.learners", count=len(self.roster.learners))
        unsaved = panel(Para(words("report.unsaved")), tone="bad no-print")
        return [
            stack(
                top,
                intake_panel(self),
                None if self.visit.storage.saving else unsaved,
                row(Heading(count), Para(str(self.visit.today), "print-only")),
                Para(words("report.self-reported"), "quiet"),
                self._views(),
                *(self._by_work() if self.path and self.assignments else self._by_lesson()),
                *going_over(self, [each.latest for each in self.roster.learners]),
                self._keeping(),
                style="report",
            )
        ]

    def _views(self) -> Block | None:
        words, every, id = self.words, self.assignments, "".join(self.path[1:2])
        views = {"": words("report.by-lesson"), "work": words("report.by-work")}
        shown = choice(words("report.show"), views, "".join(self.path[:1]), self._show, "view")
        titles = {id: title_of(words, each) for id, each in reversed(every.items())}
        each, chosen = {"": words("report.all-work"), **titles}, id * (id in every)
        which = choice(words("report.which"), each, chosen, partial(self._show, "work"), "work")
        folded = details(words("report.choose"), which, key="which")
        several = self.path and len(every) > 1
        return stack(shown, folded if several else None, style="no-print") if every else None

    def _show(self, *path: str) -> None:
        self.path, self.memo = [part for part in path if part], News()

    def _by_lesson(self) -> Blocks:
        words = self.words
        begun = [lessons_begun(each.latest, self.steps) for each in self.roster.learners]
        shown = [shelf for shelf in self.titles if any(shelf in each for each in begun)]
        rows = [[mark(words.lang, each.get(shelf)) for shelf in shown] for each in begun]
        key = Para(words("report.key-lessons"), "quiet")
        return [grid(words, self.roster, map(self.titles.__getitem__, shown), rows), key]

    def _by_work(self) -> Blocks:
        words, every, learners = self.words, self.assignments, self.roster.learners
        id = next(iter(every)) if len(every) == 1 else "".join(self.path[1:2])
        if work := every.get(id):
            head = [words("report.all-of-it"), *(task_name(self.visit, t) for t in work.tasks)]
            about = " · ".join(filter(None, (title_of(words, work), due_line(words, work.due))))
            rows = [self._tasks(each, work) for each in learners]
            key = Para(words("report.key-tasks"), "quiet")
            return [Heading(about, 3), grid(words, self.roster, head, rows), key]
        rows = [
            [count_mark(words, *done.get(id, (0, 0))) for id in every]
            for done in (each.assignments for each in learners)
        ]
        head = [title_of(words, each) for each in every.values()]
        return [grid(words, self.roster, head, rows), Para(words("report.key-work"), "quiet")]

    def _tasks(self, learner: Learner, work: Checklist) -> list[Mark]:
        words = self.words
        own = next((each.tasks for each in learner.latest.checklists if each.id == work.id), ())
        begun = {at: task for at, task in enumerate(own) if task.done}
        marks = [mark(words.lang, begun.get(at)) for at in range(len(work.tasks))]
        if work.id in learner.past:
            marks = [Mark("?", "none", words("report.not-kept"))] * len(marks)
        return [count_mark(words, *learner.assignments.get(work.id, (0, 0))), *marks]

    def _keeping(self) -> Block:
        words = self.words
        own, other = SEPARATORS[words.lang], SEPARATORS[words.other.lang]
        again = button(words("report.csv-other"), lambda: self._save(other), "csv-other")
        return stack(
            row(
                Printer(words("report.print")),
                button(words("report.csv"), lambda: self._save(own), "csv"),
                self._clearing(),
            ),
            details(words("report.one-column"), row(again), key="separator"),
            Para(words("report.where"), "quiet"),
            style="no-print",
        )

    def _save(self, separator: str) -> None:
        figures = Figures.of(self.roster, (each.id for each in self.visit.course.lessons()))
        name = self.words("report.csv-name", date=str(self.visit.today))
        self.visit.download(name, figures.csv(separator))

    def _clearing(self) -> Block:
        return button(self.words("report.clear"), self._clear, "clear")

    def _clear(self) -> None:
        self.visit.confirm("report.confirm-clear")
        self.kept.overwrite(Roster())
        self.path, self.memo = [], News(self.words("report.cleared"))
