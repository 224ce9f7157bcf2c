"""Set work: a teacher chooses an assignment, afresh or starting from another."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from itertools import count, groupby
from typing import Any

from ....classroom.assignment import (
    LONGEST_TITLE,
    MOST_DRILLS,
    MOST_LESSONS,
    MOST_PUZZLES,
    SET,
    UNFINISHED,
    Assignment,
    Drill,
    newest_first,
    numbered,
    set_work,
)
from ....classroom.exercise_links import write_exercise
from ....classroom.misses import question_name
from ....course.lesson import CHAPTERS
from ....explanation.typed import clean_name
from ....game import STANDARD, Problem
from ....game.rule_codes import write_rules
from ....learner.supply import TOPICS
from ....notebooks.text import in_language
from ....puzzles.levels import LEVELS
from ... import routes
from ...blocks import Block, Blocks, Field, Heading, Link, Para
from ...controls import button, choice, details, form, items, panel, row, stack, toggle
from ...house_rules import listed
from ...page import Page
from .parts import rules_name
from .tasks import chapters, due_line, step_ids, title_of, titles, topic_of

SIZES = (3, 5, 10, MOST_PUZZLES)


@dataclass(frozen=True)
class Draft:
    work: Assignment | None = None


class SetWorkPage(Page[routes.SetWork, Draft]):
    remembers = Draft

    def open(self) -> None:
        self.lessons, self.chapters = self.visit.course.lessons(), chapters(self.visit)
        settings = self.visit.settings
        self.own = write_rules(settings.rules), settings.table_name
        self.given = Assignment.read(self.route.link) if self.route.link else Assignment()
        self.work = self.memo.work or self._unfinished() or self._begun(self.given)
        self.remember(work=self.work)

    def title(self) -> str:
        return self.words("work.set")

    def blocks(self) -> Blocks:
        words, work = self.words, self.work
        fields = [
            Field("title", words("work.title"), work.title, limit=10 * LONGEST_TITLE),
            Field("due", words("work.date"), work.due, date=True),
        ]
        chosen = words(
            "work.chosen",
            lessons=len(work.lessons),
            checkpoints=len(work.checkpoints),
            puzzles=sum(drill.size for drill in work.drills),
        )
        if work.exercises:
            chosen += f" · {words('made.count', count=len(work.exercises))}"
        return [
            stack(
                row(
                    Heading(self.title(), 1),
                    Link(words("work.to-class"), routes.Class()),
                    style="spread",
                ),
                Para(words("work.about")),
                self._already(),
                self._exercises(),
                panel(Heading(words("work.lessons")), *self._again(), *self._chapters()),
                panel(Heading(words("work.puzzles")), *self._drills()),
                panel(
                    self._rules(),
                    listed(words, work.rules),
                    row(Link(words("house.title"), routes.Table())),
                ),
                panel(Para(chosen, "strong"), form(fields, words("work.make"), self._make, "make")),
                style="narrow set-work",
            )
        ]

    def _begun(self, given: Assignment) -> Assignment:
        """What was never set has no seed. Unless it names rules, it takes the teacher's own."""
        keeps_rules = given.seed or given.rules not in (STANDARD, self.visit.settings.rules)
        code, table = (given.code, given.table) if keeps_rules else self.own
        taken = {each.title for each in newest_first(self.visit.saved, SET)}
        title = given.title and numbered(given.title, taken)
        return replace(
            given, title=title, code=code, table=table, seed=1 + secrets.randbelow(10**6)
        )

    def _change(self, **changes: Any) -> None:
        self.remember(work=(work := replace(self.work, **changes)))
        own_rules = (work.code, work.table) == self.own
        self.visit.saved.choose(UNFINISHED, work=work, link=self.route.link, own_rules=own_rules)

    def _unfinished(self) -> Assignment | None:
        """What had been chosen here when the teacher left the page."""
        left, (code, table) = self.visit.saved.chosen(UNFINISHED), self.own
        if not left.work or left.link != self.route.link:
            return None
        return replace(left.work, code=code, table=table) if left.own_rules else left.work

    def _already(self) -> Block | None:
        words, works = self.words, newest_first(self.visit.saved, SET)
        lines = (
            row(
                Link(title_of(words, each), routes.ShareWork(each.encoded)),
                Para(due_line(words, each.due), "quiet"),
            )
            for each in works
        )
        summary = words("work.already", count=len(works))
        return details(summary, items(*lines), key="already") if works else None

    def _exercises(self) -> Block | None:
        words, made = self.words, self.work.exercises
        lines = (
            row(
                Link(each.title(words), routes.ShareExercise(write_exercise(each))),
                button(
                    words("made.take-out"),
                    partial(self._change, exercises=made[:at] + made[at + 1 :]),
                    f"take-out-{each.id}",
                    "quiet",
                ),
                style="spread",
            )
            for at, each in enumerate(made)
        )
        return panel(Heading(words("made.exercises")), *lines) if made else None

    def _again(self) -> Blocks:
        """What a follow-up has learners do again, which the teacher may waive."""
        words, work, named = self.words, self.work, titles(self.visit)

        def tick(key: str, on: bool) -> None:
            chosen = {*work.again, key} if on else {*work.again} - {key}
            self._change(again=tuple(each for each in self.given.again if each in chosen))

        def label(key: str) -> str:
            if "/" not in key:
                return words("work.again-lesson", name=named.get(key, key))
            return words(
                "work.again-step", name=question_name(words, key, named, step_ids(self.visit))
            )

        return [
            toggle(label(key), key in work.again, partial(tick, key), f"again-{at}")
            for at, key in enumerate(self.given.again)
            if key.partition("/")[0] in work.lessons
        ]

    def _chapters(self) -> Blocks:
        words, work = self.words, self.work
        last = {lesson.chapter: lesson.id for lesson in self.lessons}
        folds, numbers = [], count(1)
        for at, (chapter, run) in enumerate(groupby(self.lessons, lambda each: each.chapter)):
            names = {
                each.id: f"{next(numbers)}. {in_language(each.title, words.lang)}" for each in run
            }
            boxes = [self._box("lessons", id, title) for id, title in names.items()]
            ticked, given = len(names.keys() & work.lessons), names.keys() & self.given.lessons
            if chapter in self.chapters and last[chapter] in names:
                boxes.append(self._box("checkpoints", chapter, words("lesson.checkpoint")))
                ticked += chapter in work.checkpoints
            name = words("work.chapter", name=words(f"lesson.chapter-{chapter}"), count=ticked)
            first = not at and not self.route.link
            folds.append(details(name, *boxes, key=f"chapter-{at}", opened=first or bool(given)))
        here = {"lessons": [each.id for each in self.lessons], "checkpoints": self.chapters}
        lacking = [
            self._box(part, name, words("work.not-here", name=name))
            for part, known in here.items()
            for name in getattr(self.given, part)
            if name not in known
        ]
        return [*folds, *lacking]

    def _box(self, part: str, name: str, label: str) -> Block:
        """A box to tick. What is ticked stays in the order of the course."""
        order = [*CHAPTERS] if part == "checkpoints" else [each.id for each in self.lessons]
        chosen: tuple[str, ...] = getattr(self.work, part)

        def tick(on: bool) -> None:
            names = {*chosen, name} if on else {*chosen} - {name}
            if len(names) > MOST_LESSONS:
                raise Problem("work.too-many-lessons", most=MOST_LESSONS)
            self._change(
                **{
                    part: tuple(
                        each for each in dict.fromkeys([*order, *chosen, name]) if each in names
                    )
                }
            )

        return toggle(label, name in chosen, tick, f"{part}-{name}")

    def _drills(self) -> Blocks:
        words, work = self.words, self.work
        more = partial(self._change, drills=(*work.drills, Drill()))
        label = words("work.add-more" if work.drills else "work.add")
        ways = {True: words("work.same"), False: words("work.own")}
        same = choice(words("work.who"), ways, work.same, lambda to: self._change(same=to), "same")
        return [
            *(self._drill(at, drill) for at, drill in enumerate(work.drills)),
            row(button(label, more, "add")) if len(work.drills) < MOST_DRILLS else None,
            same if work.drills else None,
            Para(words("work.keeps-to"), "quiet") if work.drills else None,
        ]

    def _drill(self, at: int, drill: Drill) -> Block:
        words, drills = self.words, self.work.drills

        def put(*new: Drill) -> None:
            self._change(drills=(*drills[:at], *new, *drills[at + 1 :]))

        def pick(field: str, values: Any, name: Callable[[Any], str] = str) -> Block:
            def then(value: Any) -> None:
                put(drill._replace(**{field: value}))

            labels, chosen = {value: name(value) for value in values}, getattr(drill, field)
            return choice(words(f"work.{field}"), labels, chosen, then, f"{field}-{at}")

        topic = partial(topic_of, words)
        summary = words("practice.topic-is", topic=topic(drill.topic))
        return stack(
            # Its key follows the topic, so that the long list folds once one is chosen.
            details(summary, pick("topic", ("", *TOPICS), topic), key=f"topics-{at}-{drill.topic}"),
            pick("level", LEVELS),
            pick("size", sorted({*SIZES, drill.size})),
            row(button(words("work.remove-drill"), put, f"remove-{at}", "quiet")),
            style="drill",
        )

    def _rules(self) -> Block:
        work = self.work
        now, given = (work.code, work.table), (self.given.code, self.given.table)
        tables = {
            (code, table): rules_name(self.words, replace(work, code=code, table=table))
            for code, table in [(write_rules(STANDARD), ""), self.own, given, now]
        }

        def then(to: tuple[str, str]) -> None:
            self._change(code=to[0], table=to[1])

        return choice(self.words("work.rules"), tables, now, then, "rules")

    def _make(self, title: str, due: str) -> None:
        work = replace(
            self.work, title=clean_name(title, LONGEST_TITLE), due=self._day(due.strip())
        )
        if not (work.lessons or work.checkpoints or work.drills or work.exercises):
            raise Problem("work.nothing-chosen")
        if not work.title:
            raise Problem("work.no-title")
        set_work(self.visit.saved, work)
        self.visit.saved.note(UNFINISHED, work=None)
        self.visit.go(routes.ShareWork(work.encoded))

    def _day(self, text: str) -> str:
        if not text:
            return ""
        try:
            day = date.fromisoformat(text)
        except ValueError:
            raise Problem("work.bad-date", text=text) from None
        if day < self.visit.today:
            raise Problem("work.past-date", text=text)
        return str(day)
