"""The one event for every answer, in a lesson, a test, Practice or set work, and its record."""

from dataclasses import dataclass
from typing import NamedTuple

from ..game import STANDARD, Rules
from ..game.rule_codes import write_rules
from ..puzzles.kinds import AnyQuestion, Decide
from ..puzzles.levels import LEVELS
from ..store.merging import stamp
from ..store.storage import Saved
from .answers import ANSWERS, MISSES, Answer
from .history import FIRSTS, FORM, HISTORY, RETRY, RETURNS, SKILLS, History, mark, queue, stepped
from .ratings import rate
from .review import BY_DAYS, reviewed
from .sittings import Marked, keep_sitting, sitting_at
from .stars import PLACE, STARS


class AtStep(NamedTuple):
    lesson: str
    step: str

    @property
    def key(self) -> str:
        return f"{self.lesson}/{self.step}"


class AtPuzzle(NamedTuple):
    id: str  # of its cards alone, so that the history holds at any table
    full_id: str  # with its rules
    themes: tuple[str, ...]
    difficulty: int | None = None  # of a decision that has a rating

    @classmethod
    def of(cls, question: AnyQuestion) -> "AtPuzzle":
        difficulty = question.difficulty if isinstance(question, Decide) else None
        return cls(question.id, question.full_id, question.themes, difficulty)


class AtMistake(NamedTuple):
    """One of the learner's own, come back as a puzzle."""

    id: str  # in the archive


class InTest(NamedTuple):
    test: AtStep
    seed: int
    number: int  # from 0
    rule: str
    puzzle: AtPuzzle | None


Asked = AtStep | AtPuzzle | AtMistake | InTest


@dataclass(frozen=True)
class Answered:
    question: Asked
    rules: Rules
    answer: Answer  # one try, or one hint
    aided: bool = False  # the solution had been seen, so a right answer shows no skill
    stars: int = 0  # that it wins for its step, or for its whole test
    follow_up: str | None = None  # a puzzle that now waits under Retry


def record(saved: Saved, event: Answered) -> None:
    """Saves all that follows from an answer."""
    question, answer = event.question, event.answer._replace(when=stamp())
    if answer.lost and event.rules != STANDARD:
        answer = answer._replace(rules=write_rules(event.rules))
    known = answer.won and not event.aided
    if isinstance(question, AtPuzzle):
        if answer.lost or question.id in saved[RETRY]:
            saved.add(MISSES, {question.full_id: (answer,)})
        _practise(saved, question, known)
    elif isinstance(question, AtMistake):
        before, now = saved[RETURNS].get(question.id), answer.when // 1000
        saved.add(RETURNS, {question.id: reviewed(before, LEVELS[0], known, now, BY_DAYS)})
    elif isinstance(question, AtStep):
        saved.add(ANSWERS, {question.key: (answer,)})
        _earn(saved, question, event.stars)
    else:
        _sit(saved, question, answer)
        _earn(saved, question.test, event.stars)
        if question.puzzle and answer.tries:
            _practise(saved, question.puzzle, known)
    if event.follow_up:
        queue(saved, event.follow_up, True)


def _earn(saved: Saved, step: AtStep, stars: int) -> None:
    if stars:
        saved.add(STARS, {step.key: stars})
        saved.note(PLACE, last=step.key)


def _sit(saved: Saved, question: InTest, answer: Answer) -> None:
    test, seed, number, rule, puzzle = question
    sitting = sitting_at(saved, test.key, seed)
    if answer.hints:
        sitting = sitting._replace(hinted=(*sitting.hinted, number))
    elif len(sitting.answers) == number:
        sitting = sitting._replace(answers=(*sitting.answers, Marked(answer.when, answer.won)))
    keep_sitting(saved, test.key, seed, sitting)
    if answer.lost:
        answer = answer._replace(drawn=puzzle.full_id if puzzle else str(seed))
    saved.add(ANSWERS, {f"{test.key}/{rule}": (answer,)})


def _practise(saved: Saved, puzzle: AtPuzzle, right: bool) -> None:
    """Saves an answer to a puzzle. Only the first tells anything about the learner's strength."""
    saved.load(*HISTORY)
    history, second = History.of(saved), stamp() // 1000
    if not history.has_seen(puzzle.id):
        saved.add(FIRSTS, {mark(puzzle.id): f"{second:010}:{right:d}:{saved.counter(FIRSTS)}"})
        skills = {
            theme: reviewed(history.skills.get(theme), history.level, right, second)
            for theme in puzzle.themes
        }
        saved.add(SKILLS, skills)
        if puzzle.difficulty is None:
            saved.note(FORM, level=stepped(history.level, right))
        else:
            rate(saved, mark(puzzle.id), puzzle.difficulty, right)
    if history.waits(puzzle.id):
        queue(saved, puzzle.id, not right, after=saved[RETRY][puzzle.id].when)
    elif not right:
        queue(saved, puzzle.id, True)
