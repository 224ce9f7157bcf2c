"""A class's results as a table, from the files that its learners handed in."""

import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

from .classroom.intake import read_all
from .classroom.parcels import LARGEST_PARCEL, Source, is_clutter
from .classroom.result import Result
from .classroom.roster import Roster, take
from .classroom.table import Figures, stars_by_lesson
from .course import Course, Lesson
from .course.checkpoint import step_ids
from .explanation import Words
from .game import Problem
from .game.records.record import printable
from .learner.stars import MOST_STARS
from .notebooks.bundled import bundled_lessons
from .notebooks.privacy import CLASS_READ
from .notebooks.text import in_language
from .store.garbage import seldom_collected
from .store.values import Contents

__all__ = ["ClassTable", "read_class", "simulate_class"]

Place = str | PathLike[str]


@dataclass(frozen=True)
class ClassTable:
    """A row for each learner, by name. `table["stars"]` is a column."""

    _roster: Roster
    _lessons: list[Lesson]
    _figures: Figures
    titles: dict[str, str]  # of the lessons, by id
    problems: list[str]  # what could not be read
    notes: list[str]  # what was read in a way that might surprise

    @property
    def columns(self) -> tuple[str, ...]:
        return self._figures.columns

    @property
    def rows(self) -> list[dict[str, Any]]:
        """The learners' rows, as `pandas.DataFrame` takes them."""
        return [dict(zip(self.columns, row, strict=True)) for row in self._figures.rows]

    def __getitem__(self, column: str) -> list[Any]:
        at = self.columns.index(column)
        return [row[at] for row in self._figures.rows]

    def csv(self, separator: str = ",") -> str:
        """The table as CSV. It starts with the mark by which Excel knows UTF-8."""
        return self._figures.csv(separator)

    def __repr__(self) -> str:
        rows = (self.columns, *self._figures.rows)
        return "\n".join([*("\t".join(map(str, row)) for row in rows), *self.problems, *self.notes])

    def _repr_html_(self) -> str:
        def cells(tag: str, row: Any) -> str:
            return "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in row)

        body = "".join(f"<tr>{cells('td', row)}</tr>" for row in self._figures.rows)
        table = f"<table><tr>{cells('th', self.columns)}</tr>{body}</table>"
        said = cells("p", [*self.problems, *self.notes])
        # With these classes, Jupyter takes no $ in a name for mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{said}{table}</div>'


@seldom_collected()
def read_class(*files: Place, lessons: Place | None = None, lang: str = "en") -> ClassTable:
    """Each of `files` is a result, an export, a text with links, an email, a zip or a folder."""
    sys.audit(CLASS_READ)  # No notebook that does this is published.
    words, course = Words(lang), _course(lessons)
    sources = (source for each in files for source in _sources_at(Path(each)))
    results, problems, passed_over = read_all(sources, step_ids(course))
    arrivals = take(kept := Contents(), results)
    roster = Roster.of(kept)
    merged = (new.file for new, how in zip(results, arrivals, strict=True) if how != "added")
    notes = [words("report.one-learner", file=file) for file in dict.fromkeys(merged) if file]
    notes += map(words.problem, passed_over)
    titles = {each.id: in_language(each.title, words.lang) for each in course}
    starred = {id for each in roster.learners for id in stars_by_lesson(each.result)}
    if others := sorted(
        id for id in starred - titles.keys() if not id.startswith(("chapter:", "exercise:"))
    ):
        notes.append(words("report.other-lessons", lessons=printable(", ".join(others))))
    said = [words.problem(problem) for problem in problems]
    return ClassTable(roster, course, Figures.of(roster, titles), titles, said, notes)


def simulate_class(
    folder: Place, size: int = 12, seed: int = 0, lessons: Place | None = None, lang: str = "en"
) -> None:
    """Writes results that are drawn at random, to try the report before there is a class."""
    chance = random.Random(seed)
    steps = [f"{each.id}/{step}" for each in _course(lessons) for step in each.step_ids]
    Path(folder).mkdir(parents=True, exist_ok=True)
    for number in range(1, size + 1):
        skill, reach = 0.5 + chance.random() / 2, 0.1 + chance.random() * 0.3
        stars = {
            step: 1 + sum(chance.random() < skill for _ in range(MOST_STARS - 1))
            for step in steps[: round(reach * len(steps))]
        }
        tried = round(60 * reach)
        right = sum(chance.random() < skill for _ in range(tried))
        name = Words(lang)("report.simulated", number=f"{number:02}")
        result = Result(f"{number:012x}", name, 1, stars, tried, right)
        (Path(folder) / f"simulated-{number:02}.json").write_text(result.write(), encoding="utf-8")


def _course(folder: Place | None) -> list[Lesson]:
    if not (lessons := Course(Path(folder or bundled_lessons())).lessons()):
        raise Problem("lesson.no-lessons")
    return lessons


def _sources_at(path: Path, above: tuple[Path, ...] = ()) -> Iterator[Source]:
    """A file, or those in a folder at any depth. `above` are the folders that it is in."""
    try:
        if path.is_dir():
            if (folder := path.resolve()) in above:
                return  # a link back to a folder that is being read
            inside = sorted(each for each in path.iterdir() if not is_clutter(each.name))
            if not inside:
                yield str(path), Problem("report.empty-folder")
            for each in inside:
                yield from _sources_at(each, (*above, folder))
        elif above and not path.is_file():  # to open a pipe would wait for ever
            yield str(path), Problem("report.cannot-open", cause="other")
        else:
            with path.open("rb") as stream:  # no more is read than shows it to be too large
                content = stream.read(LARGEST_PARCEL + 1)
            yield str(path), content
    except (OSError, ValueError) as error:
        cause = "missing" if isinstance(error, FileNotFoundError) else "other"
        yield str(path), Problem("report.cannot-open", cause=cause)
