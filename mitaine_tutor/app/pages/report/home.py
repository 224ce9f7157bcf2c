"""The teacher's home: the class by lesson, by assignment, or by the tasks of one."""

from functools import cached_property

from ....classroom.assignment import SET, newest_first, numbered
from ....classroom.checklist import Checklist, checklist_of
from ....classroom.roster import ROSTER, Learner
from ....classroom.table import Cells, Figures
from ....store.values import Contents
from ... import routes
from ...blocks import Block, Blocks, Heading, Link, Para, Printer
from ...controls import button, choice, details, items, row, stack
from ..work.tasks import due_line, task_name, title_of
from .adding import intake_panel
from .base import News, TeacherPage
from .going_over import going_over
from .grid import Mark, count_mark, grid, lessons_begun, mark, task_mark
from .room_panel import room_panel

SEPARATORS = {"en": ",", "fr": ";"}  # that Excel expects, on a computer set to each language


class ClassPage(TeacherPage[routes.Class | routes.ClassWork, News]):
    remembers = News

    def open(self) -> None:
        self.by_work = isinstance(self.route, routes.ClassWork)
        self.chosen = self.route.assignment if isinstance(self.route, routes.ClassWork) else ""

    @cached_property
    def assignments(self) -> dict[str, Checklist]:
        """The assignments set in this browser, and any that a learner has opened. Oldest first."""
        own = reversed(newest_first(self.visit.saved, SET))
        lists = [checklist_of(Contents(), each, self.steps) for each in own]
        for handed in sorted((e.result.checklists for e in self.roster.learners), key=len)[::-1]:
            lists += handed  # the longest list best tells their order
        titled: dict[str, Checklist] = {}
        taken: set[str] = set()
        for id, each in {each.id: each for each in lists}.items():
            titled[id] = each._replace(title=numbered(title_of(self.words, each), taken))
            taken.add(titled[id].title)
        return titled

    def title(self) -> str:
        return self.words("work.to-class")

    def blocks(self) -> Blocks:
        words = self.words
        ways = (
            Link(words("work.set"), routes.SetWork(), "primary"),
            Link(words("work.hand-in"), routes.HandIn(), "plain"),
        )
        top = row(Heading(self.title(), 1), row(*ways), style="spread")
        if not self.roster.learners:
            how = items(*(Para(words(f"report.how-{step}")) for step in (1, 2, 3)), ordered=True)
            kept = Para(words("report.where"), "quiet")
            return [
                stack(top, room_panel(self), intake_panel(self), how, kept, style="narrow report")
            ]
        count = words("report.learners", count=len(self.roster.learners))
        return [
            stack(
                top,
                room_panel(self),
                intake_panel(self),
                row(Heading(count), Para(str(self.visit.today), "print-only")),
                Para(words("report.self-reported"), "quiet"),
                self._views(),
                *(self._by_work() if self.by_work and self.assignments else self._by_lesson()),
                *going_over(self, [each.result for each in self.roster.learners]),
                self._keeping(),
                style="report",
            )
        ]

    def _views(self) -> Block | None:
        words, every = self.words, self.assignments
        if not every:
            return None
        work = routes.ClassWork()
        views = {routes.Class(): words("report.by-lesson"), work: words("report.by-work")}
        shown = choice(
            words("report.show"), views, work if self.by_work else self.route, self._show, "view"
        )
        titles = {routes.ClassWork(id): title_of(words, e) for id, e in reversed(every.items())}
        chosen = self.route if self.route in titles else work
        each = {work: words("report.all-work"), **titles}
        which = choice(words("report.which"), each, chosen, self._show, "work")
        folded = details(words("report.choose"), which, key="which")
        return stack(shown, folded if self.by_work and len(every) > 1 else None, style="no-print")

    def _show(self, route: routes.Class | routes.ClassWork) -> None:
        self.route, self.memo = route, News()

    def _by_lesson(self) -> Blocks:
        words = self.words
        begun = [lessons_begun(each.result, self.steps) for each in self.roster.learners]
        shown = [lesson for lesson in self.titles if any(lesson in each for each in begun)]
        rows = [[mark(words.lang, each.get(lesson)) for lesson in shown] for each in begun]
        key = Para(words("report.key-lessons"), "quiet")
        return [grid(words, self.roster, map(self.titles.__getitem__, shown), rows), key]

    def _by_work(self) -> Blocks:
        words, every, learners = self.words, self.assignments, self.roster.learners
        id = next(iter(every)) if len(every) == 1 else self.chosen
        if work := every.get(id):
            head = [words("report.all-of-it"), *(task_name(self.visit, t) for t in work.tasks)]
            about = " · ".join(filter(None, (title_of(words, work), due_line(words, work.due))))
            rows = [self._tasks(each, work) for each in learners]
            key = Para(words("report.key-tasks"), "quiet")
            return [Heading(about, 3), grid(words, self.roster, head, rows), key]
        rows = [
            [count_mark(words, *done.get(id, (0, 0))) for id in every]
            for done in (each.assignments(self.steps) for each in learners)
        ]
        head = [title_of(words, each) for each in every.values()]
        return [grid(words, self.roster, head, rows), Para(words("report.key-work"), "quiet")]

    def _tasks(self, learner: Learner, work: Checklist) -> list[Mark]:
        words = self.words
        own, done = learner.checklists(self.steps).get(work.id), learner.assignments(self.steps)
        tasks = dict(enumerate(own.tasks if own else ()))
        marks = [task_mark(words, learner.result, tasks.get(at)) for at in range(len(work.tasks))]
        if work.id in done and not own:
            marks = [Mark("?", "none", words("report.not-kept"))] * len(marks)
        return [count_mark(words, *done.get(work.id, (0, 0))), *marks]

    def _keeping(self) -> Block:
        words = self.words
        own, other = SEPARATORS[words.lang], SEPARATORS[words.other.lang]
        again = button(words("report.csv-other"), lambda: self._save(other), "csv-other")
        return stack(
            row(
                Printer(words("report.print")),
                button(words("report.csv"), lambda: self._save(own), "csv"),
                button(words("report.clear"), self._clear, "clear"),
            ),
            details(words("report.one-column"), row(again), key="separator"),
            Para(words("report.where"), "quiet"),
            style="no-print",
        )

    def _save(self, separator: str) -> None:
        """The totals, the stars of each lesson and checkpoint, and each assignment's tasks done."""
        words, every = self.words, self.assignments
        lessons = sorted(self.titles, key=lambda id: ":" in id)  # checkpoints last
        starred = Figures.of(self.roster, lessons)
        head = starred.columns  # in English, those of `mitaine report`, which programs read
        if words.lang != "en":
            totals = (words(f"report.column-{e}") for e in ("steps", "stars", "tried", "puzzles"))
            head = words("report.learner"), *totals, *(self.titles[id] for id in lessons)
        head += tuple(
            words("report.column-work", title=e.title, tasks=e.of) for e in every.values()
        )
        done = (each.assignments(self.steps) for each in self.roster.learners)
        rows: list[Cells] = [
            [*figures, *(own[id][0] if id in own else "" for id in every)]
            for figures, own in zip(starred.rows, done, strict=True)
        ]
        name = words("report.csv-name", date=str(self.visit.today))
        self.visit.download(name, Figures(head, rows).csv(separator))

    def _clear(self) -> None:
        self.visit.erase("report.confirm-clear", dict.fromkeys(ROSTER))
        self.route, self.memo = routes.Class(), News(self.words("report.cleared"))
