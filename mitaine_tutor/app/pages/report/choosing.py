"""Choosing what goes on the projector: a step, a puzzle, or whatever a link shows."""

import secrets
from dataclasses import dataclass, field
from functools import partial

from ....classroom.misses import UNDER
from ....course import Exam, Lesson
from ....course.course import find
from ....game import STANDARD, Problem
from ....game.rule_codes import write_rules
from ....learner.supply import TOPICS, assigned
from ....notebooks.text import in_language
from ....puzzles.kinds import open_at_table
from ....puzzles.levels import LEVELS
from ....puzzles.links import is_id
from ....store.codec import Number
from ... import routes
from ...blocks import Block, Blocks, Field, Heading, Link, Para
from ...controls import button, choice, details, form, items, panel, row, stack
from ...page import Page
from ...route import LONGEST_ROUTE
from ..bringing import route_in
from ..practice.decisions import moment_at
from ..practice.tabs import topic_name
from .projector import SPELT_OUT, question_at, task_of


@dataclass(frozen=True)
class Choosing:
    level: Number = 2
    seed: Number = field(default_factory=lambda: secrets.randbelow(10**9))


class ChoosingPage(Page[routes.ChooseQuestion, Choosing]):
    remembers = Choosing
    lasts = False

    def title(self) -> str:
        return self.words("club.choose")

    def blocks(self) -> Blocks:
        words, lessons = self.words, self.visit.course.lessons()
        if self.route.lesson:
            parts = self._steps(find(lessons, self.route.lesson))
        else:
            links = (
                Link(in_language(each.title, words.lang), routes.ChooseQuestion(each.id), "plain")
                for each in lessons
            )
            box = Field("link", words("club.link"), limit=3 * LONGEST_ROUTE)
            parts = [
                details(words("club.a-step"), row(*links), key="steps", opened=True),
                details(words("club.a-puzzle"), *self._puzzles(), key="puzzles"),
                panel(form([box], words("report.project"), self._follow, "link")),
            ]
        return [stack(Heading(self.title(), 1), *parts, style="narrow")]

    def _steps(self, lesson: Lesson) -> Blocks:
        words = self.words
        lesson.speak(words.lang)
        tiles = [
            panel(Link(name, self._shown(lesson.id, id)), task_of(words, step))
            for number, (id, step) in enumerate(lesson.contents.steps.items(), 1)
            if not isinstance(step, Exam)
            for title in [in_language(lesson.title, words.lang)]
            for name in [words("work.a-step", lesson=title, number=number)]
        ]
        others = row(Link(words("club.other-questions"), routes.ChooseQuestion(), "plain"))
        return [others, items(*tiles, style="tiles") if tiles else Para(words("club.no-step"))]

    def _puzzles(self) -> list[Block]:
        words, levels = self.words, {level: str(level) for level in LEVELS}
        topics = (button(topic_name(words, e), partial(self._draw, e), f"draw-{e}") for e in TOPICS)
        level = choice(words("club.level"), levels, self.memo.level, self.sets("level"), "level")
        return [level, row(*topics)]

    def _shown(self, *place: str) -> routes.Projector:
        """A step, under the teacher's own rules."""
        rules = self.visit.settings.rules
        return routes.Projector(
            place if rules == STANDARD else (*place, UNDER + write_rules(rules))
        )

    def _draw(self, topic: str) -> None:
        visit, memo = self.visit, self.memo
        draw = partial(assigned, topic, memo.level, str(memo.seed), visit.settings.rules, ())
        self.remember(seed=(memo.seed + 1) % 10**9)
        visit.go(routes.Projector((visit.host.think(draw).full_id,)))

    def _follow(self, text: str) -> None:
        match route := route_in(text):
            case routes.Projector():
                shown = route
            case routes.Learn(lesson, step) | routes.SetLesson(_, lesson, step) if step:
                shown = self._shown(lesson, step)
            case routes.Exercise(link) | routes.ShareExercise(link):
                shown = routes.Projector((SPELT_OUT, link))
            case routes.TryAgain(link):
                shown = routes.Projector((moment_at(link)[1].full_id,))
            case routes.Puzzle(puzzle) if puzzle:
                shown = routes.Projector((puzzle,))
            case _ if is_id(puzzle := getattr(route, "puzzle", "")):  # it names no rules
                reopen = partial(open_at_table, puzzle, self.visit.settings.rules)
                shown = routes.Projector((self.visit.host.think(reopen).full_id,))
            case _:
                raise Problem("club.no-question-there")
        question_at(self.visit, "/".join(shown.question))  # which says what is wrong with it
        self.visit.go(shown)
