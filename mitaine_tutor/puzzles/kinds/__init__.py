"""The kinds of puzzle, one module each."""

from typing import Any

from ...game import Problem
from ..links import read_id
from ..puzzle import Puzzle
from .best import Best
from .count import Count
from .legal import Legal
from .markers import LayMarkers, ReadMarkers
from .name import Name
from .odds import Odds
from .question import Question, Verdict

__all__ = [
    "AnyQuestion", "Best", "Count", "LayMarkers", "Legal", "Name", "Odds", "ReadMarkers", "Verdict",
    "open_id", "pose",
]  # fmt: skip

AnyQuestion = Question[Any]

_QUESTIONS: dict[str, type[AnyQuestion]] = {
    "count": Count,
    "name": Name,
    "legal": Legal,
    "best": Best,
    "markers": ReadMarkers,
    "layout": LayMarkers,
    "odds": Odds,
}


def pose(puzzle: Puzzle) -> AnyQuestion:
    return _QUESTIONS[puzzle.ask](puzzle)


def open_id(text: str) -> AnyQuestion:
    """The question that an id spells, with its answer worked out. The id is untrusted."""
    question = pose(read_id(text))
    try:
        _ = question.puzzle.position
    except Problem as problem:
        raise Problem("puzzles.link-impossible", cause=problem) from problem
    if not question.posable:
        best = isinstance(question, Best)
        raise Problem("puzzles.link-too-big" if best else "puzzles.link-no-question")
    try:
        _ = question.answer
    except Problem as problem:
        raise Problem("puzzles.link-too-big") from problem
    return question
