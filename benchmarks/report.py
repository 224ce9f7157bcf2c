"""A class opens quickly, and in linear time: `python -m benchmarks.report`.

Its learners are simulated. Each has done the whole course, with one step in four missed, and has
an assignment a lesson and fifty missed puzzles. Each timing is the mean
CPU time of five, in a new process that has already shown a lesson and an empty class.
"""

import json
import multiprocessing
import random
import sys
import time
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

from click.testing import CliRunner

from mitaine_tutor.app.app import App
from mitaine_tutor.app.controls import MOST_AT_ONCE
from mitaine_tutor.app.host import Host
from mitaine_tutor.classroom.assignment import Assignment, Drill
from mitaine_tutor.classroom.checklist import Tried, checklist_of, keep_try
from mitaine_tutor.classroom.result import HOUR, Answers, Result
from mitaine_tutor.classroom.roster import MOST_LEARNERS, Roster
from mitaine_tutor.commands.report import report
from mitaine_tutor.course import Course, Exam
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.learner.answers import LONGEST_SAID, Answer, Diagnosed
from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.notebooks.bundled import bundled_lessons
from mitaine_tutor.puzzles.bank import listings
from mitaine_tutor.puzzles.kinds import open_id
from mitaine_tutor.puzzles.question import Played, Question
from mitaine_tutor.store.storage import Texts
from mitaine_tutor.store.values import Contents
from tools.learner import apply_write

from .targets import Targets

ROUNDS = 5
MISSED = 50  # puzzles
WEEK = 7 * 24 * 3600
START = 1_800_000_000


def wrong_answers(question: Question[Any]) -> list[Answer]:
    """Real ones, with their real diagnoses."""
    if isinstance(question, Played):
        return [Answer(1, 0, True, (move,)) for move in question.prelude[-1].legal_moves()]
    found = []
    with suppress(NotImplementedError):
        for given in (each for each in question.choices(Words()) if not question.accepts(each)):
            said = (question.label(Words(lang), given)[:LONGEST_SAID] for lang in LANGUAGES)
            names = ("/".join(s.misconception) for s in question.judge(Words(), given).suspects)
            found.append(Answer(1, 0, True, (), (*dict.fromkeys(said),), (*{*names},)[:3]))
    return found or [Answer(1, 0, True)]


@cache
def slips() -> tuple[dict[str, list[Answer]], dict[str, list[Answer]]]:
    """Of each step, and of 300 puzzles."""
    steps = {
        f"{lesson.id}/{id}": wrong_answers(step.question)
        for lesson in Course(bundled_lessons()).lessons()
        for id, step in lesson.contents.steps.items()
        if not isinstance(step, Exam)
    }
    ids = [each.id for each in listings() if each.ask in ("count", "name", "markers")][:300]
    return steps, {id: wrong_answers(open_id(id)) for id in ids}


def simulated(number: int, reach: float = 1, week: int = 0) -> Result:
    """A learner who has done this share of the course."""
    chance, (steps, puzzles) = random.Random(number), slips()
    missed = chance.sample(sorted(puzzles), MISSED)[: round(reach * MISSED)]
    wrong = {id: chance.choice(puzzles[id]) for id in missed}
    answers = {
        key: chance.choice(steps[key]) if chance.random() < 0.25 else Answer(won=True)
        for key in [*steps][: round(reach * len(steps))]
    }
    for given in (answers, wrong):  # each in one of the term's hours
        for key, each in given.items():
            given[key] = each._replace(when=1000 * START - HOUR * chance.randrange(2000))
    saved = Contents({STARS: {key: 3 - each.lost for key, each in answers.items()}})
    mistakes = {name: Diagnosed(1, id) for id, each in wrong.items() for name in each.mistakes}
    ids: dict[str, list[str]] = {}
    for lesson, _, step in (key.partition("/") for key in steps):
        ids.setdefault(lesson, []).append(step)
    checklists = []
    for at, lesson in enumerate(ids, 1):
        work = Assignment(f"Week {at}", lessons=(lesson,), drills=(Drill("steal"),))
        for place, id in enumerate([*puzzles][:5]):
            keep_try(saved, work.id, 0, place, Tried(0, chance.random() < 0.7, id))
        checklists.append(checklist_of(saved, work, ids))
    return Result(
        random.Random(-number).randbytes(6).hex(),
        f"Simulated {number:03}",
        START + week * WEEK,
        saved[STARS],
        puzzles_tried=4 * len(wrong),
        puzzles_right=3 * len(wrong),
        checklists=tuple(checklists),
        answers=Answers(answers, {}, wrong, mistakes),
    )


class Teacher:
    def __init__(self, stored: Texts | None = None, route: str = "class") -> None:
        self.stored = dict(stored or {})
        self.app = App(Host(self._keep, bundled_lessons()))
        self._send("hello", stored=self.stored, route=route, memo="")

    def drop(self, files: list[Path]) -> "Teacher":
        """In as few drops as the size of a message allows."""
        step = MOST_AT_ONCE // max(file.stat().st_size for file in files)
        for at in range(0, len(files), step):
            sent = [
                [each.name, b64encode(each.read_bytes()).decode()] for each in files[at:][:step]
            ]
            self._send("act", serial=self.page["serial"], key="files", value=sent)
            assert not self.page["problem"], self.page["problem"]
        return self

    def _keep(self, write: dict[str, Any]) -> None:
        apply_write(self.stored, write)

    def _send(self, kind: str, **message: Any) -> None:
        self.app.receive({"type": kind, "n": 1, **message})
        self.page = json.loads(self.app.draw())


def dropping(files: list[Path]) -> None:
    Teacher().drop(files)


def command(files: list[Path]) -> None:
    CliRunner().invoke(report, [*map(str, files), "--csv"], catch_exceptions=False)


def _timed(work: Callable[[Any], object], given: Any) -> float:
    Teacher(route="learn")
    Teacher()
    start = time.process_time()
    work(given)
    return 1000 * (time.process_time() - start)


def milliseconds(work: Callable[[Any], object], *given: Any) -> list[float]:
    """For each of `given`. They take turns, so that a slow spell falls on all alike."""
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        rounds = [[pool.apply(_timed, (work, each)) for each in given] for _ in range(ROUNDS)]
    return [fmean(times) for times in zip(*rounds, strict=True)]


def main(folder: Path) -> int:
    def written(reach: float, week: int) -> list[Path]:
        paths = [folder / f"{week}-{number}.json" for number in range(400)]
        for number, path in enumerate(paths):
            path.write_text(simulated(number, reach, week).write(), encoding="utf-8")
        return paths

    targets, files = Targets(), written(1, 1)
    ways: dict[str, tuple[Callable[[Any], object], Callable[[list[Path]], Any]]] = {
        "dropping the files": (dropping, list),
        "opening next week": (Teacher, lambda files: Teacher().drop(files).stored),
        "mitaine report": (command, list),
    }
    for name, (work, given) in ways.items():
        forty, all_of_them = milliseconds(work, given(files[:40]), given(files))
        targets.ratio(f"{name}, 40", forty, 1000, "ms", 1)
        targets.ratio(f"{name}, 400 to 40", all_of_them, forty, "ms", 10)
    (too_many,) = milliseconds(command, (files * 3)[: MOST_LEARNERS + 1])
    targets.ratio(f"refusing {MOST_LEARNERS + 1}, to reading 40", too_many, forty, "ms", 1)

    stored = Teacher().drop(written(0.9, 0)).drop(files).stored
    learners = Roster.of(Teacher(stored).app.visit.saved).learners
    size = sum(len(text) for pieces in stored.values() for text in pieces.values())
    whole = sum(not each.result.abridged for each in learners)
    targets.check(f"400 who hand in twice: {size} characters, {whole} not abridged", whole == 400)
    return targets.missed


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        sys.exit(bool(main(Path(scratch))))
