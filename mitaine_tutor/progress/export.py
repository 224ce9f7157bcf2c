"""The file that carries progress, and the games under way, to another browser."""

import json
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..game import Problem
from ..records import Record
from . import codec
from .bot_game import PLAY, BotGame
from .progress import GAMES, PROGRESS, Progress
from .scorebook import REFEREE
from .storage import Storage

LARGEST_FILE = 2_000_000  # bytes


@dataclass(frozen=True)
class _Games:
    """Each as it is stored."""

    play: str = ""
    referee: str = ""


class Imported(NamedTuple):
    steps: int  # that are new, or have more stars
    puzzles: int  # that are new
    settings: bool  # whether the file's differed, and are now in force
    games: int  # taken up
    spared: int  # left in the file, as another is under way here


def export(storage: Storage) -> str:
    data = codec.to_json(storage.open(PROGRESS).value, format="mitaine-progress", version=1)
    play, refereed = storage.open(PLAY).value, storage.open(REFEREE).value
    if play.record or refereed:
        data[GAMES] = codec.to_json(_Games(PLAY.write(play), REFEREE.write(refereed)))
    return json.dumps(data, separators=(",", ":"))


def take_in(storage: Storage, file: bytes, lang: str) -> Imported:
    """The whole file is read before anything changes. The language stays `lang`."""
    data = codec.parse(file)
    games = codec.from_json(data.pop(GAMES, {}) if isinstance(data, dict) else {}, _Games, GAMES)
    theirs = Progress.read(json.dumps(data, separators=(",", ":"))).choose(lang=lang)
    played: BotGame | None = PLAY.read(games.play).record if games.play else None
    refereed: Record | None = REFEREE.read(games.referee)

    progress, play, referee = storage.open(PROGRESS), storage.open(PLAY), storage.open(REFEREE)
    if progress.problem:
        raise Problem("progress.reset-first")
    before = progress.value.choose(lang=lang)
    progress.change(lambda ours: ours.merge(theirs))
    taken = spared = 0
    if played and played != (own := play.value.record):
        if play.problem or (own and own.unfinished):
            spared += 1
        else:
            play.swap(replace(play.value, record=played))
            taken += 1
    if refereed and refereed != referee.value:
        if referee.problem or referee.value:
            spared += 1
        else:
            referee.swap(refereed)
            taken += 1
    after = progress.value
    steps = len(after.steps.items() - before.steps.items())
    puzzles = after.history.tries - before.history.tries
    return Imported(steps, puzzles, after.settings != before.settings, taken, spared)
