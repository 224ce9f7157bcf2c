"""One puzzle: where it comes from, and what its first answer records."""

import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from ....course.teaching import LESSON_ON
from ....game import STANDARD, Problem, Rules
from ....game.rule_codes import write_rules
from ....learner.progress import Progress
from ....learner.review import record, solved
from ....puzzles.bank import listings
from ....puzzles.contrast import contrast
from ....puzzles.kinds import KINDS, AnyQuestion
from ....puzzles.misconceptions import ALL_STANDARD
from ....puzzles.puzzle import of_play
from ....puzzles.question import Verdict
from ....puzzles.worked import worked_score
from ...asking.asking import Aids, Asking, Attempt, said
from ...asking.forms import ask
from ...blocks import Block, Blocks, Link, Meter, Para, Share, Sheet
from ...controls import button, panel, row, stack
from ...house_rules import table_name
from ...noting import note_puzzle
from ...timeline import Index
from .modes import MODES, Mix, Mode
from .summary import every_rule, summary
from .tabs import PracticePage, rules_line, topic_name


@dataclass(frozen=True)
class PuzzleMemo:
    id: str = ""
    attempt: Attempt = field(default_factory=Attempt)
    first: bool | None = None  # how the first try here went: the only one that is recorded
    streak: Index = 0  # as it stood before that try
    table: str = ""  # the code of the learner's rules, under which the attempt was made


class SolvingPage(PracticePage[PuzzleMemo]):
    remembers = PuzzleMemo

    def open(self) -> None:
        self.path = self.path or ["mix"]
        self.mode = self.make_mode()
        self.question = self.visit.host.think(lambda: self.mode.question(self.history))
        if self.question:
            # The address names the puzzle drawn, so that reload and Back return to it.
            self.path = self.mode.path(self.question)
            if self.memo.id != self.question.id:
                self.memo = PuzzleMemo(self.question.id)
            if self.memo.table != (table := write_rules(self.mode.rules)):
                self.remember(
                    table=table, attempt=Attempt() if self.memo.table else self.memo.attempt
                )

    def make_mode(self) -> Mode:
        if self.path[0] not in MODES:
            raise Problem("site.no-page", text="/".join(("practice", *self.path)))
        return MODES[self.path[0]](self.visit, self.path)

    def title(self) -> str:
        topic = isinstance(self.mode, Mix) and self.mode.topic
        return topic_name(self.words, topic) if topic else super().title()

    def rules_shown(self) -> Rules:
        return self.question.in_force if self.question else self.mode.rules

    def meter(self) -> Block | None:
        if not isinstance(mode := self.mode, Mix):
            return None
        place = mode.place(self.question) if self.question else mode.size - 1
        if place is None:
            return None
        done = place + (
            not self.question or self.question.id in [each.id for each in mode.set.turns]
        )
        label = self.words("practice.place", number=place + 1, count=mode.size)
        return Meter(label, done, mode.size)

    def body(self) -> Blocks:
        words, memo, mode = self.words, self.memo, self.mode
        if not (question := self.question):
            if isinstance(mode, Mix):
                return [summary(mode)]
            onward = Link(words("practice.to-mix"), "practice/mix", "primary")
            return [panel(Para(words("practice.nothing-to-retry"))), row(onward)]
        asking = self._ask(question)
        note = mode.note(words, self.history, memo.first, memo.streak)
        asked = panel(
            Para(self._about(question), "quiet"),
            Para(question.prompt(words)),
            asking.notice(),
            tone="task",
        )
        task = [Para(note, "strong") if note else None, asked]
        link = Share(words("practice.share"), mode.link(question))
        share = stack(
            Para(rules_line(words, question.in_force), "quiet"),
            every_rule(mode) if isinstance(mode, Mix) else None,
            row(link) if self.visit.on_site else None,
        )
        if not (verdict := asking.verdict):
            solution = button(words("practice.solution"), asking.give_up, "solution", icon="hint")
            skip = button(words("practice.skip"), self._skip, "skip", "quiet")
            tools = [*asking.tools(), solution, skip if mode.skips else None]
            return [asking.arena(task, None, [], Aids(tools, more=[share]), False)]
        retry = self.to(attempt=asking.again())
        ways = [
            None
            if verdict.right
            else button(words("practice.again"), retry, "again", icon="retry"),
            button(
                words(mode.next_label(memo.first)),
                self._skip if asking.excused else self._go_on,
                "next",
                "primary",
                focus=True,
            ),
        ]
        themes = [Link(topic_name(words, to), f"practice/theme/{to}") for to in question.themes]
        more = [
            row(*asking.tools()),
            self._score(asking.question, asking),
            row(Para(words("practice.themes"), "quiet"), *themes) if themes else None,
            share,
        ]
        return [asking.arena(task, self._verdict(asking, verdict), ways, Aids(more=more), False)]

    def _ask(self, question: AnyQuestion) -> Asking[Any]:
        put = contrast(question, self.mode.rules)
        return ask(self.visit, question, self.memo.attempt, self._keep, True, put)

    def _keep(self, attempt: Attempt, right: bool | None) -> None:
        self.remember(attempt=attempt)
        if right is not None and self.question:
            note_puzzle(self._ask(self.question))
        if right is None or self.memo.first is not None or not (question := self.question):
            return
        before, now = self.history, time.time()
        # To look at the solution of a puzzle that is solved is no miss.
        right = right or (attempt.gave_up and solved(before, question.id))
        self.remember(first=right, streak=before.streak)

        def note(progress: Progress) -> Progress:
            new = not progress.history.has_seen(question.id)
            history = record(progress.history, question, right, now)
            return progress.practised(self.mode.scored(history, right, new))

        self.visit.progress.change(note)
        self.visit.host.think(lambda: self.mode.passed(before, question, right))

    def _about(self, question: AnyQuestion) -> str:
        words, mode = self.words, self.mode
        about = [words("practice.about", kind=question.title(words), level=question.level)]
        if (place := mode.place(question)) is not None:
            about.insert(0, f"{place + 1}/{mode.size}")
        if (rules := of_play(question.in_force)) != STANDARD:
            own = rules == of_play(self.visit.settings.rules)
            about.append(table_name(self.visit, self.visit.settings.rules if own else rules))
        return " · ".join(about)

    def _score(self, question: AnyQuestion, asking: Asking[Any]) -> Block | None:
        words = self.words
        rows = worked_score(words, question, asking.timeline.positions[-1])
        head = [words(f"practice.column-{name}") for name in ("move", "what", "points")]
        return stack(Sheet(head, rows, words("practice.worked")), style="worked") if rows else None

    def _verdict(self, asking: Asking[Any], verdict: Verdict) -> Block:
        causes = [each.misconception for each in verdict.suspects]
        habits = [each for each in causes if each.ruling or each == ALL_STANDARD]
        lessons = dict.fromkeys(LESSON_ON[each.topic] for each in causes if each not in habits)
        links = [*map(self.visit.lesson_link, lessons)]
        if habits:  # a lesson would only teach the standard rule again
            links.append(Link(self.words("house.title"), f"table/{habits[0].ruling}".rstrip("/")))
        if self.memo.attempt.gave_up and self.memo.first:
            return panel(
                Para(f"{verdict.text} {self.words('practice.already-solved')}"), tone="hint"
            )
        if verdict.right and self.memo.id in self.history.failed:
            verdict = verdict._replace(text=f"{verdict.text} {self.words('practice.stays')}")
        if asking.excused:
            excuse = Para(self.words("yours.excused"), "strong")
            return panel(excuse, *said(verdict), asking.elsewhere())
        tone = "good" if verdict.right else "bad"
        return panel(*said(verdict), asking.elsewhere(), *links, tone=tone)

    def _skip(self) -> None:
        question = self.question
        assert question
        self.visit.host.think(lambda: self.mode.passed(self.history, question, None))
        self._go_on()

    def _go_on(self) -> None:
        assert self.question
        self.visit.go(self.mode.onward(self.history, self.question))

    def __repr__(self) -> str:
        """The puzzle drawn is random, so a notebook keeps the bank's make-up."""
        banked = Counter(listing.kind for listing in listings())
        return "Practice: " + ", ".join(f"{banked[kind]} {kind}" for kind in KINDS if banked[kind])
