"""Keeps how a try went, for the result that a learner may hand in."""

from typing import Any

from ..explanation import LANGUAGES, Words
from ..learner.answers import ANSWERS, LONGEST_SAID, MOST_MOVES, MOST_SUSPECTS, Answer, Part
from .asking.asking import Asking
from .asking.cards import PlayCards
from .visit import Visit


def keep_answer(visit: Visit, part: Part, key: str, answer: Answer) -> None:
    kept = visit.storage.open(ANSWERS)
    if kept.value.noting(part, key, answer) != kept.value:
        kept.change(lambda answers: answers.noting(part, key, answer))


def note_puzzle(asking: Asking[Any]) -> None:
    keep_answer(asking.visit, "puzzles", asking.question.full_id, answer_to(asking))


def answer_to(asking: Asking[Any]) -> Answer:
    """Of a try that has its verdict."""
    verdict = asking.verdict
    assert verdict
    if verdict.right:
        return Answer(lost=asking.slips, won=True)
    names = ("/".join(each.misconception) for each in verdict.suspects)
    lost = Answer(lost=1, mistakes=tuple(dict.fromkeys(names))[:MOST_SUSPECTS])
    if isinstance(asking, PlayCards):
        played = asking.played[len(asking.question.prelude) :]
        last = (position.history[-1] for position in played)
        own = tuple(each.move for each in last if each.seat == asking.question.viewer)
        return lost._replace(moves=own[:MOST_MOVES])
    if not asking.attempt.answered:
        return lost
    labels = (asking.question.label(Words(lang), asking.given()) for lang in LANGUAGES)
    return lost._replace(said=tuple(dict.fromkeys(map(_one_line, labels))))


def _one_line(label: str) -> str:
    line = "".join(char if char.isprintable() else " " for char in label)
    return line if len(line) <= LONGEST_SAID else line[: LONGEST_SAID - 1] + "…"
