"""The best of one learner's results, and what their latest has changed."""

from collections.abc import Sequence
from functools import partial

from ....classroom.hand_ins import Totals
from ....classroom.misses import Missed, answers_of, misconception_name, misconceptions
from ....classroom.roster import CODE, ROSTER, Learner, join, rename, separate
from ....classroom.table import stars_by_lesson
from ....course.made_exercise import title_from
from ....explanation.typed import clean_name
from ....game import Problem
from ....learner.signature import LONGEST_NAME
from ....learner.stars import MOST_STARS
from ... import routes
from ...blocks import Block, Blocks, Field, Heading, Link, Para, Printer, Sheet
from ...controls import button, details, form, items, panel, row, stack
from ...page import NoMemo
from ...route import Route
from ...visit import Visit
from ..work.tasks import task_name, title_of
from .base import News, TeacherPage
from .grid import lessons_begun

Rows = Sequence[Sequence[str | int | Block]]


class LearnerPage(TeacherPage[routes.ClassLearner, NoMemo]):
    def open(self) -> None:
        if not (learner := self.roster.find(self.route.key)):
            raise Problem("report.no-learner")
        self.learner, self.result = learner, learner.result

    @classmethod
    def for_next_learner(cls, visit: Visit, route: routes.ClassLearner) -> Route:
        return routes.Class()

    def title(self) -> str:
        return self.roster.labels[self.learner.key]

    def blocks(self) -> Blocks:
        words, learner, result = self.words, self.learner, self.result
        about = [words("report.handed-in", date=self.date_of(result))] if result.when else []
        about += [words("report.from-file", name=learner.whole.file)] if learner.whole.file else []
        about += [words("report.signed", name=result.name)] if learner.alias and result.name else []
        about += [words("report.abridged")] if result.abridged else []
        back = Link(words("report.back"), routes.Class(), "plain")
        name = Field("alias", words("report.alias"), learner.name[:LONGEST_NAME])
        renaming = form([name], words("report.keep-name"), self._rename, "alias", edits=True)
        return [
            stack(
                row(Heading(self.title(), 1), back, style="spread"),
                Para(words("report.totals", **learner.totals._asdict()), "strong"),
                Para(" ".join([*about, words("report.self-reported")]), "quiet"),
                self._parts(),
                self._change(),
                *self._assignments(),
                *self._section("lessons", ("steps", "stars"), self._lessons()),
                *self._section("tests", ("right",), self._tests()),
                *self._section("misconceptions", ("times",), self._misconceptions()),
                *self._section("own-misses", ("tries", "hints", "first"), self._misses()),
                stack(
                    details(words("report.rename"), renaming, key="rename"),
                    self._joining(),
                    row(
                        Printer(words("report.print")),
                        button(words("report.remove"), self._remove, "remove"),
                    ),
                    style="no-print",
                ),
                style="narrow report",
            )
        ]

    def _change(self) -> Block:
        words, now, before = self.words, self.result, self.learner.whole.before
        if not before:
            return panel(Para(words("report.only-one"), "quiet"))
        gains = Totals(*(a - b for a, b in zip(Totals.of(now), Totals.of(before), strict=True)))
        lines = [words("report.gains", **{key: f"{n:+}" for key, n in gains._asdict().items()})]
        lines = lines if any(gains) else [words("report.no-change")]
        stars, earlier = stars_by_lesson(now), stars_by_lesson(before)
        lines += [
            words("report.moved", title=title, before=earlier[lesson], now=stars[lesson])
            for lesson, title in self.titles.items()
            if stars[lesson] != earlier[lesson]
        ]
        times = {each.name: each.times for each in misconceptions([before])}
        lines += [
            words("report.again", name=misconception_name(words, each.name), count=more)
            for each in misconceptions([now])
            if (more := each.times - times.get(each.name, 0)) > 0
        ]
        since = words("report.since", date=self.date_of(before), dated=int(bool(before.when)))
        return panel(Heading(since), Para(lines[0], "strong"), items(*map(Para, lines[1:])))

    def _assignments(self) -> Blocks:
        words = self.words
        return [
            block
            for work in reversed(self.learner.checklists(self.steps).values())
            for block in (
                Heading(title_of(words, work)),
                Sheet(
                    ["", words("report.column-done"), words("report.column-earned")],
                    [
                        [
                            task_name(self.visit, task),
                            f"{task.done}/{task.of}" if task.of else words("report.lacked"),
                            words("report.earned", kind=task.kind, count=task.earned),
                        ]
                        for task in work.tasks
                    ],
                ),
            )
        ]

    def _section(self, title: str, columns: tuple[str, ...], rows: Rows) -> Blocks:
        head = ["", *(self.words(f"report.column-{name}") for name in columns)]
        return [Heading(self.words(f"report.{title}")), Sheet(head, rows)] if rows else []

    def _lessons(self) -> Rows:
        begun = lessons_begun(self.result, self.steps)
        known = [
            [title, f"{task.done}/{task.of}", f"{task.earned}/{MOST_STARS * task.of}"]
            for lesson, title in self.titles.items()
            if (task := begun.get(lesson))
        ]
        stars = stars_by_lesson(self.result)
        others = (lesson for lesson in stars if lesson not in self.titles)
        return known + [[self._unknown(id), "", str(stars[id])] for id in others]

    def _unknown(self, lesson: str) -> str:
        """An exercise that was given by its link alone, or a lesson of another course."""
        kind, _, id = lesson.partition(":")
        if kind == "exercise":
            return title_from(self.words, id, "")
        return self.words("work.not-here", name=lesson)

    def _tests(self) -> Rows:
        return [
            [self.titles.get(key.partition("/")[0], key), f"{score.right}/{score.answered}"]
            for key, score in self.result.tests.items()
        ]

    def _misconceptions(self) -> Rows:
        return [
            [self._shown(misconception_name(self.words, each.name), each.example), each.times]
            for each in misconceptions([self.result])
        ]

    def _misses(self) -> Rows:
        """A step's tries and hints, which nobody knows where a result kept only the stars."""
        kept = self.result.answers
        keys = (f"{lesson}/{step}" for lesson in self.titles for step in self.steps[lesson])
        order = {key: at for at, key in enumerate(keys)}
        answers = answers_of(self.result).items()
        missed = [(key, each) for key, each in answers if each.lost or each.hints]
        missed.sort(key=lambda each: order.get(each[0], len(order)))
        return [
            [
                self._shown(self.question_name(key), Missed(key, 1, [answer]).example),
                *((answer.tries, answer.hints) if known else ("?", "?")),
                answer.first(self.words),
            ]
            for key, answer in missed
            for known in [key in kept.steps or key not in self.result.stars]
        ]

    def _shown(self, name: str, example: str) -> Block | str:
        return Link(name, routes.Projector((*example.split("/"),))) if example else name

    def _rename(self, typed: str) -> None:
        alias = clean_name(typed, LONGEST_NAME)
        alias = "" if alias == self.learner.whole.name else alias
        rename(self.visit.saved, self.learner, alias)

    def _parts(self) -> Block | None:
        """What a row is made of, if several, and the way to undo that."""
        words, parts = self.words, self.learner.parts
        if len(parts) < 2:
            return None
        names = words.join(f"{each.name} #{each.key[:CODE]}" for each in parts)
        undo = partial(separate, self.visit.saved, self.learner)
        apart = button(words("report.separate"), undo, "separate")
        return panel(Para(words("report.joined", names=names)), row(apart), tone="hint no-print")

    def _joining(self) -> Block | None:
        """The other rows, those of the same name first."""
        own = self.learner.name.casefold()
        others = [each for each in self.roster.learners if each is not self.learner]
        buttons = [
            button(self.roster.labels[each.key], partial(self._join, each), f"join-{each.key}")
            for each in sorted(others, key=lambda each: each.name.casefold() != own)
        ]
        how = Para(self.words("report.join-how"), "quiet")
        return (
            details(self.words("report.join"), how, row(*buttons), key="join") if others else None
        )

    def _join(self, other: Learner) -> None:
        join(self.visit.saved, self.learner, other)
        self.visit.go(routes.ClassLearner(self.learner.parts[0].key))

    def _remove(self) -> None:
        keys, saved = {each.key for each in self.learner.parts}, self.visit.saved
        going = {value: keys & saved[value].keys() for value in ROSTER}
        self.visit.erase("report.confirm-remove", going)
        self.go_home(News(self.words("report.removed", name=self.title())))
