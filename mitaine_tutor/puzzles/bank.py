"""The shipped puzzles. A line of bank.tsv is an id, a level, the themes and the answer."""

import json
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count, cycle
from pathlib import Path
from typing import NamedTuple

from ..game import STANDARD, Problem, Rules, spell
from .decisions import banked
from .generator import generate
from .kinds import AnyQuestion, open_id, pose
from .links import read_id
from .posed import ASKS
from .puzzle import DECIDE, of_play
from .simulation import PITFALLS
from .themes import THEMES

BANK = Path(__file__).with_name("bank.tsv")
SEED = 1
SIZE = 2400

# One turn of the build: the bank holds the questions in these proportions.
_TURN = (
    "count", "name", "legal", "best", "count", "odds", "markers", "count",
    "name", "legal", "best", "count", "layout", "count", "best", "name",
)  # fmt: skip
_PATIENCE = 40  # rounds to search for one theme, before trying the next
_MOST_DULL = 25  # puzzles to pass over as dull, under rules that may leave no other


class Listing(NamedTuple):
    id: str
    ask: str
    level: int
    themes: tuple[str, ...]

    @property
    def kind(self) -> str:
        return ASKS[self.ask].kind


def _rows() -> Iterator[list[str]]:
    with BANK.open(encoding="utf-8") as lines:
        yield from (line.rstrip("\n").split("\t") for line in lines)


@cache
def listings() -> tuple[Listing, ...]:
    """What it takes to choose a puzzle. The answers stay on disk."""
    return tuple(
        Listing(
            id, sys.intern(id.split("-")[1]), int(level), tuple(map(sys.intern, themes.split()))
        )
        for id, level, themes, _ in _rows()
    )


@cache
def decision_listings() -> tuple[Listing, ...]:
    """The other bank. A decision's only theme is its number of players, if that is not two."""
    themes = {3: ("three-players",), 4: ("partners",)}
    return tuple(
        Listing(id, DECIDE, each.level, themes.get(id.count("_") + 1, ()))
        for id, each in banked().items()
    )


def posed_under(
    rules: Rules, ids: Iterable[str], theme: str | None = None
) -> Iterator[AnyQuestion]:
    """Good puzzles of the standard rules, proven again under these.

    One is passed over if it cannot be played, has left the theme, or is no longer worth asking.
    """
    if of_play(rules) == STANDARD:
        yield from (pose(read_id(id).under(rules)) for id in ids)
        return
    dull: list[AnyQuestion] = []
    for id in ids:
        try:
            question = open_id(id, rules)
        except Problem:
            continue
        if theme in THEMES and theme not in question.themes:
            continue
        if len(dull) == _MOST_DULL or (question.on_a_theme and question.worthwhile):
            yield question
        else:
            dull.append(question)
    yield from dull


def export() -> Iterator[dict[str, object]]:
    for id, level, themes, answer in _rows():
        puzzle = read_id(id)
        yield {
            "id": id,
            "kind": ASKS[puzzle.ask].kind,
            "themes": themes.split(),
            "level": int(level),
            "hands": [spell(hand) for hand in puzzle.hands],
            "pile": spell(puzzle.pile),
            "gone": spell(puzzle.gone),
            "opening": puzzle.opening,
            "moves": [str(move) for move in puzzle.moves],
            "answer": json.loads(answer),
        }


def _aims(ask: str) -> list[str | None]:
    pitfalls = PITFALLS if ask in ("count", "name", "legal") else ()
    return [*(aim for theme in THEMES for aim in (theme, None)), *pitfalls]


def build(seed: int = SEED) -> Iterator[AnyQuestion]:
    """Distinct puzzles without end. Each question goes round the themes, so rare ones fill too."""
    aims = {ask: cycle(_aims(ask)) for ask in _TURN}
    searches = count()
    taken: set[str] = set()
    for ask in cycle(_TURN):
        found = (
            question
            for aim in aims[ask]
            for question in generate(f"{seed}/{next(searches)}", ask, aim, _PATIENCE)
            if taken.isdisjoint((question.sight, question.puzzle.shape))
        )
        question = next(found)
        taken.update((question.sight, question.puzzle.shape))
        yield question


def row(question: AnyQuestion) -> str:
    answer = json.dumps(question.exported(), separators=(",", ":"))
    return f"{question.id}\t{question.level}\t{' '.join(question.themes)}\t{answer}\n"


def write(questions: Iterable[AnyQuestion], path: Path = BANK) -> None:
    """Writes the bank. The file is touched only once every puzzle is ready."""
    text = "".join(map(row, questions))
    path.write_text(text, encoding="utf-8", newline="\n")
    listings.cache_clear()
