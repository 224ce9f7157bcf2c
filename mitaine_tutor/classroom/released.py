"""Opens what earlier releases stored and exported for work and classes, as today's values."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..learner import released
from ..learner.history import History, PuzzleId
from ..learner.signature import LearnerName
from ..learner.stars import STARS
from ..store import codec
from ..store.codec import Number
from ..store.exports import Export, Learner
from ..store.values import Contents
from .assignment import OPENED, SET, Assignment, Listed
from .checklist import Tried, keep_try, tried_in
from .hand_ins import CLASS, HandIns
from .result import Result
from .roster import ALIASES, Alias


@dataclass(frozen=True)
class _SetWork:
    assignments: tuple[Assignment, ...] = ()


def read_set_work(text: str) -> Contents:
    old, new = codec.read(text, _SetWork, "mitaine-set-work", 1), Contents()
    new.add(SET, {each.id: Listed(1000 * at, each) for at, each in enumerate(old.assignments)})
    return new


@dataclass(frozen=True)
class _Homework:
    assignment: Assignment
    seed: Number
    tried: tuple[tuple[Number, PuzzleId, bool], ...] = ()


@dataclass(frozen=True)
class _Agenda:
    opened: tuple[_Homework, ...] = ()


def read_agenda(text: str) -> Contents:
    old, new = codec.read(text, _Agenda, "mitaine-agenda", 1), Contents()
    for at, each in enumerate(old.opened):
        id = each.assignment.id
        new.add(OPENED, {id: Listed(1000 * at, each.assignment, each.seed)})
        for drill, puzzle, right in each.tried:
            keep_try(new, id, drill, len(tried_in(new, id, drill)), Tried(0, right, puzzle))
    return new


class _Row(NamedTuple):
    latest: str
    before: str
    file: str
    alias: LearnerName
    past: Mapping[str, Any]


@dataclass(frozen=True)
class _Class:
    learners: tuple[_Row, ...]


def read_class(text: str) -> Contents:
    old, new = codec.read(text, _Class, "mitaine-class", 1), Contents()
    for latest, before, file, alias, past in old.learners:
        rows = codec.from_json({"": [latest, before, file, past]}, dict[str, HandIns], "learners")
        kept = replace(rows[""], best=HandIns.of(rows[""].best).best)
        if kept.before:  # it may hold stars that the latest took away
            kept = replace(kept, best=kept.best.merge(kept.before))
        new.add(CLASS, {kept.key: kept})
        new.add(ALIASES, {kept.key: Alias(0, alias)} if alias else {})
    return new


@dataclass(frozen=True)
class _Games:
    play: str = ""
    referee: str = ""


@dataclass(frozen=True)
class _Work:
    result: str = Result().write()
    agenda: str = ""


def _work_in(data: dict[str, Any]) -> tuple[Result, str]:
    work = codec.from_json(data.get("work", {}), _Work, "work")
    return Result.from_json(codec.parse(work.result)), work.agenda


def read_export(data: dict[str, Any]) -> Export:
    """An export of version 1 or 2."""
    contents, (result, agenda) = released.read_progress(data), _work_in(data)
    games = codec.from_json(data.get("games", {}), _Games, "games")
    contents.add_all(released.read_referee(games.referee))
    if games.play:
        contents.add_all(released.read_play(games.play))
    if agenda:
        contents.add_all(read_agenda(agenda))
    answers = codec.write(result.answers, format="mitaine-answers", version=1)
    contents.add_all(released.read_answers(answers))
    contents.add_all(released.signed(result.id, result.name, result.when))
    for test, (right, answered) in result.tests.items():
        contents.add_all(released.scored(test, right, answered))
    return Export("learner", result.when, [Learner(result.name, contents)])


def read_export_as_result(data: dict[str, Any]) -> Result:
    progress, (result, _) = released.read_progress(data), _work_in(data)
    tried, right = History.of(progress).total
    shown = replace(result, stars=progress[STARS], puzzles_tried=tried, puzzles_right=right)
    return Result.from_json(codec.parse(shown.write()))  # a result is stricter about steps' names
