"""The puzzle that waits in Practice once a step is missed."""

from typing import Any

from ..game import Outcome
from ..puzzles.bank import Listing, listings
from ..puzzles.chance import Chance
from ..puzzles.contrast import solved
from ..puzzles.question import Question
from ..puzzles.themes import themes_of
from .step import Step
from .teaching import topics_of, topics_up_to

_PLAIN = ("count", "legal", "name")  # the kinds that ask only what the rules say


def solution(question: Question[Any]) -> tuple[Outcome, ...]:
    """Every move that is seen when the question is answered rightly."""
    return tuple(done for end in solved(question)[-1:] for done in end.history)


def follow_up(lesson: str, step: Step) -> str | None:
    """The id of an easy puzzle on its idea, with no rule still to come. It is always the same."""
    themes, topics = set(themes_of(solution(step.question))), set(topics_of(lesson))
    known, idea = themes | topics_up_to(lesson), themes & topics or topics or themes
    pool = [entry for entry in listings() if entry.kind in topics] or [
        entry
        for entry in listings()
        if entry.kind in _PLAIN and idea & {*entry.themes} and known.issuperset(entry.themes)
    ]

    def distance(entry: Listing) -> tuple[int, int]:
        return len(themes.symmetric_difference(entry.themes)), entry.level

    return min(Chance(f"{lesson}/{step.id}").shuffled(pool), key=distance).id if pool else None
