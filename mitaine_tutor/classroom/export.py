"""The file that carries progress, and the games under way, to another browser."""

import json
import time
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

from ..game import Problem
from ..game.records import Record
from ..learner.answers import ANSWERS
from ..learner.bot_game import PLAY, BotGame
from ..learner.progress import GAMES, PROGRESS, Progress
from ..learner.scorebook import REFEREE
from ..learner.signature import SIGNATURE, Signature
from ..store import codec
from ..store.storage import Storage
from .homework import AGENDA, Agenda, StepIds
from .result import FORMAT, LARGEST_FILE, WORK, Result, Work

__all__ = ["LARGEST_FILE", "erase_work", "export", "take_in"]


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


def export(storage: Storage, name: str = "", steps: StepIds | None = None) -> str:
    """Under the name last handed in, or else this one. A teacher can read it as a result."""
    data = json.loads(storage.open(PROGRESS).value.write())
    signature = storage.open(SIGNATURE)
    if name := signature.value.name or name:
        signature.swap(
            replace(signature.value.signed(name, time.time()), loose=signature.value.loose)
        )
    result = Result.of(storage, steps or {}).showing(Progress())
    work = Work(result.write(), AGENDA.write(storage.open(AGENDA).value))
    if work != Work():
        data |= {"version": 2, WORK: codec.to_json(work)}
    play, refereed = storage.open(PLAY).value, storage.open(REFEREE).value
    if play.record or refereed:
        data[GAMES] = codec.to_json(_Games(PLAY.write(play), REFEREE.write(refereed)))
    return json.dumps(data, separators=(",", ":"))


def take_in(storage: Storage, file: bytes, lang: str) -> Imported:
    """The whole file is read before anything changes. The language stays `lang`."""
    data = codec.parse(file)
    parts = data if isinstance(data, dict) else {}
    if parts.get("format") == FORMAT:
        raise Problem("work.not-progress")
    games = codec.from_json(parts.pop(GAMES, {}), _Games, GAMES)
    work = codec.from_json(parts.pop(WORK, {}), Work, WORK)
    theirs = Progress.read(json.dumps(data, separators=(",", ":"))).choose(lang=lang)
    played: BotGame | None = PLAY.read(games.play).record if games.play else None
    refereed: Record | None = REFEREE.read(games.referee)
    result, agenda = Result.read(work.result), AGENDA.read(work.agenda)

    progress, play, referee = storage.open(PROGRESS), storage.open(PLAY), storage.open(REFEREE)
    if progress.problem:
        raise Problem("progress.reset-first")
    before = progress.value.choose(lang=lang)
    progress.change(lambda ours: ours.merge(theirs))
    _take_work(storage, result, agenda)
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


def _take_work(storage: Storage, result: Result, agenda: Agenda) -> None:
    """A learner who has handed in from here keeps that name and id."""
    if result.answers != ANSWERS.empty:
        storage.open(ANSWERS).change(lambda ours: ours.merge(result.answers))
    if agenda.opened:
        storage.open(AGENDA).change(lambda ours: reduce(Agenda.adding, agenda.opened, ours))
    if result.id:
        theirs = Signature(result.id, result.name, result.when, loose=True)
        storage.open(SIGNATURE).change(lambda ours: ours if ours.id and not ours.loose else theirs)


def erase_work(storage: Storage) -> None:
    """The answers and the assignments. Under the same name, the next result is still an update."""
    storage.open(ANSWERS).overwrite(ANSWERS.empty)
    storage.open(AGENDA).overwrite(AGENDA.empty)
    signature = storage.open(SIGNATURE)
    signature.overwrite(replace(signature.value, loose=True))
