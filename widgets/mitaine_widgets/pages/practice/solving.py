"""One puzzle: the question, the verdict, and the worked score with its replay."""

import json
import time
from typing import Any

from mitaine_tutor.course.text import in_language
from mitaine_tutor.puzzles.history import History
from mitaine_tutor.puzzles.kinds import AnyQuestion, Verdict
from mitaine_tutor.puzzles.phrases import watched
from mitaine_tutor.puzzles.review import record
from mitaine_tutor.puzzles.worked import worked_score

from ...blocks import (
    Block,
    button,
    heading,
    items,
    link,
    live,
    panel,
    row,
    share,
    sheet,
    stack,
    text,
)
from ...page import Page
from ...table import arena
from ...telling import status
from ...visit import Visit, route_to
from .attempt import Attempt
from .best import BestAttempt
from .modes import MODES, topic_name
from .picked import LayoutAttempt, LegalAttempt, NameAttempt, OddsAttempt
from .stored import change_history, history_of
from .typed import CountAttempt, ReadingAttempt

_ATTEMPTS: dict[str, type[Attempt[Any]]] = {
    "count": CountAttempt,
    "name": NameAttempt,
    "legal": LegalAttempt,
    "best": BestAttempt,
    "markers": ReadingAttempt,
    "layout": LayoutAttempt,
    "odds": OddsAttempt,
}


class SolvingPage(Page):
    def __init__(self, visit: Visit, path: list[str], memo: str = "") -> None:
        super().__init__(visit, path)
        self.mode = MODES[path[0]](path, visit.today)
        self.result: bool | None = None  # of the first try here, the only one that is recorded
        self.attempt: Attempt[Any] | None = None
        if question := self.mode.question(history_of(visit)):
            self.path = self.mode.path(question)
            self._begin(question, memo)

    def _begin(self, question: AnyQuestion, memo: str = "") -> None:
        attempt = _ATTEMPTS[question.puzzle.ask](self.visit, question)
        if memo:
            try:
                self._restore(attempt, memo)
            except (ValueError, TypeError, LookupError, RecursionError):
                return self._begin(question)
        attempt.on_over = lambda right: self._record(question, right)
        self.attempt = attempt
        return None

    def memo(self) -> str:
        if not (attempt := self.attempt):
            return ""
        state = [attempt.entered, attempt.right is not None, attempt.gave_up, self.result]
        return json.dumps([attempt.question.id, self.mode.ended, *state])

    def _restore(self, attempt: Attempt[Any], memo: str) -> None:
        id, ended, entered, over, gave_up, result = json.loads(memo)
        if id != attempt.question.id:
            return
        if not all(type(number) is int and 0 <= number < 10**15 for number in (ended, *entered)):
            raise ValueError(memo)
        attempt.restore(list(entered), over is True and gave_up is not True)
        if gave_up is True:
            attempt.give_up()
        self.result, self.mode.ended = result if isinstance(result, bool) else None, ended

    def _record(self, question: AnyQuestion, right: bool) -> None:
        if self.result is not None:
            return
        self.result, now = right, time.time()

        def note(history: History) -> History:
            first = not history.has_seen(question.id)
            return self.mode.scored(record(history, question, right, now), right, first)

        change_history(self.visit, note)

    def title(self) -> str:
        return self.mode.title(self.words)

    def blocks(self) -> list[Block | None]:
        words = self.words
        if not (attempt := self.attempt):
            onward = link(words("practice.to-mix"), "practice/mix", style="primary")
            return [panel(text(words("practice.nothing-to-retry"))), row(onward)]
        question, over = attempt.question, attempt.right is not None
        note = self.mode.note(words, history_of(self.visit), self.result)
        kind = topic_name(words, question.puzzle.kind)
        about = text(words("practice.about", kind=kind, level=question.level), "quiet")
        task = panel(about, text(question.prompt(words)), tone="task")
        stepping = over or question.watched
        stage = stack(attempt.stage(), attempt.replay.controls() if stepping else None)
        told = attempt.told()
        said = status(words, [told] if told else [], attempt.seen() if stepping else "")
        verdict = live(
            self._verdict(attempt.verdict()) if over else None, key="verdict", reveal=True
        )
        after = self._solved(attempt, said) if over else self._asked(attempt, said)
        before = [text(note, "strong") if note else None, task]
        return [arena(before, stage, [verdict, *after]) | {"style": "arena puzzle"}]

    def _asked(self, attempt: Attempt[Any], said: Block) -> list[Block | None]:
        words, question = self.words, attempt.question
        controls = attempt.controls()
        skip = button(words("practice.skip"), self._go_on, key="skip", style="quiet")
        tools = row(
            *attempt.tools(),
            button(words("practice.solution"), attempt.give_up, key="solution", icon="hint"),
            skip if self.mode.skips else None,
        )
        seats, history = question.seats(words), attempt.replay.position.history
        moves = [text(watched(words, outcome, seats)) for outcome in history if question.watched]
        log = stack(
            text(words("practice.moves"), "quiet"), items(*moves, ordered=True), style="log"
        )
        # The table and the log show a plain move already, so its status is for screen readers.
        heard = said if attempt.told() else stack(said, style="unseen")
        return [*controls, heard, tools, log if moves else None, self._share(question)]

    def _solved(self, attempt: Attempt[Any], said: Block) -> list[Block | None]:
        words, question = self.words, attempt.question
        label = words(self.mode.next_label(self.result))
        again = button(
            words("practice.again"), lambda: self._begin(question), key="again", icon="retry"
        )
        onward = button(label, self._go_on, key="next", style="primary", focus=True)
        working = [text(line) for line in question.working(words)]
        steps = stack(heading(words("practice.working")), items(*working)) if working else None
        worked = [steps, self._score(attempt)]
        themes = [
            link(topic_name(words, name), f"practice/theme/{name}") for name in question.themes
        ]
        return [
            row(None if attempt.right else again, onward, style="onward"),
            row(*attempt.tools()),
            # A line that is being played out is explained next to the table.
            *([said, *worked] if question.puzzle.ask == "best" else [*worked, said]),
            row(text(words("practice.themes"), "quiet"), *themes) if themes else None,
            self._share(question),
        ]

    def _score(self, attempt: Attempt[Any]) -> Block | None:
        words = self.words
        worked = worked_score(words, attempt.question, attempt.replay.positions[-1])
        if not worked:
            return None
        head = [words(f"practice.column-{name}") for name in ("move", "what", "points")]
        return stack(sheet(head, worked, words("practice.worked")), style="worked")

    def _verdict(self, verdict: Verdict) -> Block:
        words = self.words
        wanted = {mistake.misconception.lesson for mistake in verdict.suspects}
        lessons = (
            link(
                words("practice.review", title=in_language(lesson.title, words.lang)),
                route_to("learn", lesson.id),
            )
            for lesson in (self.visit.course.lessons() if wanted else ())
            if lesson.id in wanted
        )
        return panel(text(verdict.text), *lessons, tone="good" if verdict.right else "bad")

    def _share(self, question: AnyQuestion) -> Block | None:
        route = route_to("practice", "puzzle", question.id)
        return row(share(self.words("practice.share"), route)) if self.visit.on_site else None

    def _go_on(self) -> None:
        assert self.attempt
        self.visit.go(self.mode.onward(history_of(self.visit), self.attempt.question))
