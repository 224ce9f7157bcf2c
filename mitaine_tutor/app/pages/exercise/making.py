"""A teacher picks a goal and types the task, then gives the exercise out."""

from dataclasses import dataclass, replace
from functools import partial

from ....classroom.assignment import MOST_EXERCISES, UNFINISHED, Assignment
from ....classroom.exercise_links import read_exercise, write_exercise
from ....course.made_exercise import LONGEST_TASK, goal_line, goals_at
from ....explanation.records import house_rules
from ....explanation.typed import clean_name
from ....game import STANDARD, Problem, Rules
from ... import routes
from ...blocks import Arena, Blocks, Copy, Field, Heading, Link, Para, QrCode, Share
from ...controls import button, choice, details, form, panel, row, stack
from ...page import NoMemo, Page
from ...table import position_table


@dataclass(frozen=True)
class Picked:
    goal: str = ""


class MakePage(Page[routes.MakeExercise, Picked]):
    remembers = Picked

    def open(self) -> None:
        self.made = read_exercise(self.route.link)
        self.goals = self.visit.host.think(partial(goals_at, self.made.moment))
        wanted = (self.memo.goal, self.made.goal, *self.goals)
        self.goal = next((goal for goal in wanted if goal in self.goals), "")

    def title(self) -> str:
        return self.words("made.make")

    def rules_shown(self) -> Rules:
        return self.made.moment.rules

    def blocks(self) -> Blocks:
        words, now, rules = self.words, self.made.moment.line()[-1], self.rules_shown()
        face_up = replace(self.made, goal=self.goal).face_up
        table = position_table(words, now, now.turn, face_up=face_up, calls=False, prompt="")
        goals = {goal: goal_line(words, goal) for goal in self.goals}
        task = Field("task", words("made.task"), self.made.task, limit=LONGEST_TASK)
        asked: Blocks = [
            choice(words("made.goal"), goals, self.goal, self.sets("goal"), "goal"),
            Para(words("made.one-move"), "quiet"),
            form([task], words("work.make"), self._make, "make"),
        ]
        after = [
            Para(words("made.filled"), "quiet") if self.route.filled else None,
            Para(house_rules(words, rules), "quiet") if rules != STANDARD else None,
            panel(*asked) if goals else panel(Para(words("made.no-goal")), tone="hint"),
        ]
        return [Heading(self.title(), 1), Arena([], table, after, fixed=False)]

    def _make(self, task: str) -> None:
        made = replace(self.made, goal=self.goal, task=clean_name(task, LONGEST_TASK))
        self.visit.go(routes.ShareExercise(write_exercise(made)))


class SharePage(Page[routes.ShareExercise, NoMemo]):
    def open(self) -> None:
        self.made = read_exercise(self.route.link)
        self.visit.host.think(self.made.step)

    def title(self) -> str:
        return self.words("made.ready")

    def blocks(self) -> Blocks:
        words, made, link = self.words, self.made, routes.Exercise(self.route.link)
        task = Para(made.task, "strong") if made.task else None
        cell = Copy(words("made.copy-cell"), words("made.cell"), made.cell(), words("made.copied"))
        return [
            stack(
                Heading(self.title(), 1),
                panel(task, Para(goal_line(words, made.goal)), tone="task"),
                row(
                    button(words("made.set"), self._set, "set", "primary"),
                    Link(words("made.try"), link, "plain"),
                    Link(words("made.change"), routes.MakeExercise(self.route.link), "plain"),
                    Share(words("work.copy"), link),
                ),
                details(words("made.project"), QrCode(made.title(words), link), key="qr"),
                details(words("made.for-notebook"), cell, key="cell"),
                style="narrow",
            )
        ]

    def _set(self) -> None:
        """It joins the assignment that the teacher is still choosing, if there is one."""
        saved, made = self.visit.saved, self.made
        left = saved.chosen(UNFINISHED)
        if not left.work:
            fresh = Assignment(seed=1 + int(made.id, 16) % 10**6)
            left = replace(left, work=fresh, link="", own_rules=True)
        assert left.work
        work = replace(left.work, exercises=tuple(dict.fromkeys([*left.work.exercises, made])))
        if len(work.exercises) > MOST_EXERCISES:
            raise Problem("made.too-many", most=MOST_EXERCISES)
        saved.choose(UNFINISHED, work=work, link=left.link, own_rules=left.own_rules)
        self.visit.go(routes.SetWork(left.link))
