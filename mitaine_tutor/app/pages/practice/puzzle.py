"""One puzzle on the page. Each way of practising says where it comes from and what follows."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from ....course.teaching import LESSON_ON
from ....explanation.words import signed
from ....game import STANDARD, Rules
from ....learner.answered import Answered, AtMistake, AtPuzzle
from ....learner.history import mark
from ....learner.ratings import RATINGS, rating_of
from ....puzzles.bank import listings
from ....puzzles.contrast import contrast
from ....puzzles.decisions import StillComing, banked
from ....puzzles.kinds import KINDS, AnyQuestion, Decide, open_at_table, open_id
from ....puzzles.misconceptions import ALL_STANDARD
from ....puzzles.puzzle import of_play
from ....puzzles.question import Verdict
from ....puzzles.worked import worked_score
from ... import routes
from ...asking.asking import Aids
from ...asking.screen import QuestionMemo, QuestionPage
from ...blocks import Block, Blocks, Link, Para, Share, Sheet
from ...controls import button, live, panel, row, stack, timer
from ...exercise_offers import make_exercise
from ...house_rules import table_name
from ...page import R
from ...route import Route
from ...visit import Visit
from .tabs import PracticePage, rules_line, topic_name

LOOK_AGAIN = 500  # milliseconds, for a bank that is on its way
open_puzzle = lru_cache(maxsize=4)(open_id)  # a page asks at every gesture
_open_at_table = lru_cache(maxsize=4)(open_at_table)


class PuzzlePage(QuestionPage[R], PracticePage[R, QuestionMemo]):
    one_try = True
    skips = True
    question: AnyQuestion | None
    coming = False  # the static site has yet to fetch the puzzle's bank

    def find(self) -> AnyQuestion | None:
        """The puzzle at this address, which then names it. None if there is none to give."""
        raise NotImplementedError

    def onward(self, question: AnyQuestion) -> Route:
        raise NotImplementedError

    def passed(self, question: AnyQuestion, right: bool | None) -> None:
        """Called with the first answer here, or with None if the puzzle is skipped."""

    def instead(self) -> Blocks:
        """What is shown when there is no puzzle."""
        raise NotImplementedError

    def note(self) -> str:
        """A line above the puzzle."""
        return ""

    def place(self, question: AnyQuestion) -> str:
        """Where it comes in its set, such as 2/8."""
        return ""

    def next_label(self) -> str:
        return "practice.next"

    def link(self, question: AnyQuestion) -> Route:
        """The address to share."""
        return routes.Puzzle(question.full_id)

    def options(self) -> Block | None:
        return None

    @classmethod
    def for_next_learner(cls, visit: Visit, route: R) -> Route:
        return routes.Front()

    def open(self) -> None:
        _ = self.history  # before any answer
        try:
            self.question = self.visit.host.think(self.find)
            if isinstance(self.question, Decide):
                banked()  # which has its rating
        except StillComing:
            self.question, self.coming = None, True
        if self.question:
            self.begin(self.question.id)
            self.pose(contrast(self.question, self.table_rules))

    def reopen(self, id: str) -> AnyQuestion:
        return _open_at_table(id, self.table_rules)

    def rules_shown(self) -> Rules:
        return self.question.in_force if self.question else self.table_rules

    def asked(self) -> AtPuzzle | AtMistake | None:
        return AtPuzzle.of(self.question) if self.question else None

    def record(self, event: Answered, decided: bool | None) -> None:
        """To look at the solution of a puzzle that is solved is no miss."""
        question = self.question
        assert question
        first = self.memo.first is None
        looked = self.memo.attempt.gave_up and self.history.solved(question.id)
        if not looked:
            super().record(replace(event, aided=not first), decided)
        if first:
            self.remember(first=bool(decided or looked), streak=self.history.streak)
            self.visit.host.think(lambda: self.passed(question, self.memo.first))

    def body(self) -> Blocks:
        if self.coming:
            return [live(panel(Para(self.words("decide.still-coming")))), timer(LOOK_AGAIN, bool)]
        if not (question := self.question):
            return self.instead()
        about, prompt = Para(self._about(question), "quiet"), Para(question.prompt(self.words))
        asked = panel(about, prompt, self.asking.notice(), tone="task")
        return [self.arena([Para(note, "strong") if (note := self.note()) else None, asked])]

    def aids(self) -> Aids:
        question = self.question
        assert question
        words, asking = self.words, self.asking
        link = Share(words("practice.share"), self.link(question))
        rules = Para(rules_line(words, question.in_force), "quiet")
        made = make_exercise(words, *question.prelude) if asking.verdict else None
        links = row(link, made) if self.visit.on_site else None
        share = stack(self._rated(question), rules, self.options(), links)
        if not asking.verdict:
            solution = button(words("practice.solution"), asking.give_up, "solution", icon="hint")
            skip = button(words("practice.skip"), self._skip, "skip", "quiet")
            return Aids([*asking.tools(), solution, skip if self.skips else None], more=[share])
        themes = [Link(topic_name(words, to), routes.Theme(to)) for to in question.themes]
        named = row(Para(words("practice.themes"), "quiet"), *themes) if themes else None
        return Aids(more=[row(*asking.tools()), self._worked_score(), named, share])

    def ways(self, verdict: Verdict) -> Blocks:
        words, asking = self.words, self.asking
        again = button(
            words("practice.again"), self.to(attempt=asking.again()), "again", icon="retry"
        )
        go_on = self._skip if asking.excused else self._go_on
        onward = button(words(self.next_label()), go_on, "next", "primary", focus=True)
        return [None if verdict.right else again, onward]

    def verdict_panel(self, verdict: Verdict) -> Block:
        words = self.words
        if self.memo.attempt.gave_up and self.memo.first:
            return panel(Para(f"{verdict.text} {words('practice.already-solved')}"), tone="hint")
        if verdict.right and self.history.waits(self.memo.id):
            verdict = verdict._replace(text=f"{verdict.text} {words('practice.stays')}")
        return self.asking.judged(
            verdict, "", "", *([] if self.asking.excused else self._cures(verdict))
        )

    def _cures(self, verdict: Verdict) -> Blocks:
        """The lessons on the likely causes of a wrong answer."""
        if isinstance(question := self.asking.question, Decide):
            from ....course.remedies import REMEDIES  # which loads the coach

            cause = question.weighed.cause(question.made(self.asking.timeline.positions))
            lesson = (
                self.visit.lesson_link(REMEDIES[cause]) if cause and not verdict.right else None
            )
            moved = self._rating_moved(verdict.right)
            return [row(lesson, moved, style="spread")] if lesson or moved else []
        causes = [each.misconception for each in verdict.suspects]
        habits = [each for each in causes if each.ruling or each == ALL_STANDARD]
        lessons = dict.fromkeys(LESSON_ON[each.topic] for each in causes if each not in habits)
        links = [*map(self.visit.lesson_link, lessons)]
        if habits:  # a lesson would only teach the standard rule again
            to = routes.TableQuestion(habits[0].ruling) if habits[0].ruling else routes.Table()
            links.append(Link(self.words("house.title"), to))
        return links

    def _about(self, question: AnyQuestion) -> str:
        words, own = self.words, self.visit.settings.rules
        about = [words("practice.about", kind=question.title(words), level=question.level)]
        if isinstance(question, Decide):
            about = [question.title(words), self._rating(question)]
        if (rules := of_play(question.in_force)) != STANDARD:
            about.append(table_name(self.visit, own if rules == of_play(own) else rules))
        return " · ".join(filter(None, [self.place(question), *about]))

    def _rating(self, question: Decide) -> str:
        rating = f"{rating_of(self.history.contents).points:.0f}"
        return "" if question.difficulty is None else self.words("decide.rating", rating=rating)

    def _rating_moved(self, right: bool) -> Block | None:
        """What the answer just given did to the learner's rating."""
        rated = self.history.contents[RATINGS]
        moved = rated.get(mark(self.memo.id))
        if not moved or moved != max(rated.values()) or (moved.change > 0) != right:
            return None
        facts = {"rating": f"{moved.points:.0f}", "change": signed(round(moved.change))}
        return Para(self.words("decide.rating-moved", **facts), "quiet")

    def _rated(self, question: AnyQuestion) -> Block | None:
        if not isinstance(question, Decide) or question.difficulty is None:
            return None
        return Para(self.words("decide.rated", rating=str(question.difficulty)), "quiet")

    def _worked_score(self) -> Block | None:
        words, asking = self.words, self.asking
        if not asking.question.themed:
            return None
        rows = worked_score(words, asking.question, asking.timeline.positions[-1])
        head = [words(f"practice.column-{name}") for name in ("move", "what", "points")]
        return stack(Sheet(head, rows, words("practice.worked")), style="worked") if rows else None

    def _skip(self) -> None:
        question = self.question
        assert question
        self.visit.host.think(lambda: self.passed(question, None))
        self._go_on()

    def _go_on(self) -> None:
        assert self.question
        self.visit.go(self.onward(self.question))

    def __repr__(self) -> str:
        """The bank's make-up, for a notebook to keep, since the puzzle drawn is random."""
        banked = Counter(listing.kind for listing in listings())
        return "Practice: " + ", ".join(f"{banked[kind]} {kind}" for kind in KINDS if banked[kind])
