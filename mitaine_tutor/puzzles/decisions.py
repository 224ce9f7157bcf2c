"""The shipped decisions. The static site fetches them after its start.

A line of decisions.tsv is an id, a difficulty, the causes of its mistakes, the number of sound
moves, and each move's worth, the best first.
"""

import json
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..game import Problem, spell
from .links import read_id
from .puzzle import DECIDE, Moment
from .rating import level_at

DECISIONS = Path(__file__).with_name("decisions.tsv")


class StillComing(Problem):
    """The bank has not yet reached this device."""

    def __init__(self) -> None:
        super().__init__("decide.still-coming")


class Banked(NamedTuple):
    difficulty: int
    causes: tuple[str, ...]  # the tempting move's first

    @property
    def level(self) -> int:
        return level_at(self.difficulty)


def _rows() -> list[list[str]]:
    try:
        return [line.split("\t") for line in DECISIONS.read_text(encoding="utf-8").splitlines()]
    except FileNotFoundError:
        raise StillComing from None


@cache
def banked() -> Mapping[str, Banked]:
    """What it takes to choose and rate each puzzle, by its id."""
    return {
        id: Banked(int(difficulty), tuple(map(sys.intern, causes.split())))
        for id, difficulty, causes, *_ in _rows()
    }


def export() -> Iterator[dict[str, object]]:
    for id, difficulty, causes, sound, worths in _rows():
        moment, values = read_id(id), json.loads(worths)
        assert isinstance(moment, Moment)
        yield {
            "id": id,
            "kind": DECIDE,
            "themes": causes.split(),
            "level": level_at(int(difficulty)),
            "rating": int(difficulty),
            "players": moment.players,
            "deck": spell(moment.deck),
            "moves": [str(move) for move in moment.moves],
            "answer": [*values][: int(sound)],
            "values": values,
        }
