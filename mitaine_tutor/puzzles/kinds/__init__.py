"""The kinds of puzzle. A module dropped in here is one more."""

from contextlib import suppress
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from ...game import Problem, Rules
from ..links import read_id
from ..posed import ASKS, Posed
from ..puzzle import DECIDE, Puzzle
from ..question import Verdict
from .best import Best
from .count import Count
from .decide import Decide
from .legal import Legal
from .markers import LayMarkers, ReadMarkers
from .name import Name
from .odds import Odds

__all__ = [
    "AnyQuestion", "Best", "Count", "Decide", "LayMarkers", "Legal", "Name", "Odds", "ReadMarkers",
    "Verdict", "open_id", "pose",
]  # fmt: skip

AnyQuestion = Posed[Any]

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
KINDS = {each.kind: each for each in sorted(ASKS.values(), key=lambda each: each.place)}


def pose(puzzle: Puzzle) -> AnyQuestion:
    return ASKS[puzzle.ask](puzzle)


def open_id(text: str, rules: Rules | None = None) -> AnyQuestion:
    """The question that an id spells, with its answer worked out. The id is untrusted.

    Any `rules` replace the id's own.
    """
    if (puzzle := read_id(text)).ask not in ASKS:
        raise Problem("puzzles.link-newer")
    question = pose(puzzle.under(rules or puzzle.rules))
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


def open_at_table(text: str, rules: Rules) -> AnyQuestion:
    """The question under a table's rules; or as it was written, if it cannot be played there.

    A moment's id does not say how its game ranked calls, so it may need Aces to be high.
    """
    with suppress(Problem):
        return open_id(text, rules)
    try:
        return open_id(text)
    except Problem:
        if read_id(text).ask == DECIDE:
            with suppress(Problem):
                return open_id(text, Rules(ace_high=True))
        raise
