"""`mitaine report`: a class's results, from the files that its learners handed in."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import combining, east_asian_width

import click

from ..explanation import LANGUAGES, Words
from ..game import Problem
from .terminal import terminal_words

if TYPE_CHECKING:
    from ..classroom.result import Result
    from ..report import ClassTable

SHOWN = 5  # of the misses, and of the misconceptions


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--csv", "as_csv", is_flag=True, help="Print the table as CSV.")
@click.option("--semicolons", is_flag=True, help="CSV with semicolons, for Excel in French.")
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the CSV to this file. In PowerShell, use it in place of >.",
)
@click.option(
    "--lessons",
    envvar="MITAINE_LESSONS",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of notebooks, in place of the course.",
)
@click.option("--lang", type=click.Choice(LANGUAGES, case_sensitive=False), help="Of the messages.")
def report(
    files: tuple[str, ...],
    as_csv: bool,
    semicolons: bool,
    output: Path | None,
    lessons: Path | None,
    lang: str | None,
) -> None:
    """Show a class's results. A FILE is a result, an export, a text, an email, a zip or a folder.

    Exits with 1 if one cannot be read. It is named on standard error, and the others still count.
    """
    from ..report import read_class

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe's encoding lacks many letters
            stream.reconfigure(encoding="utf-8", errors="replace")
    words = terminal_words(lang)
    try:
        table = read_class(*files, lessons=lessons, lang=words.lang)
    except Problem as problem:
        raise click.ClickException(words.problem(problem)) from None
    for line in (*table.problems, *table.notes):
        click.echo(line, err=True)
    csv = table.csv(";" if semicolons else ",").encode()
    if output and table.rows:  # an earlier report is not overwritten with nothing
        try:
            output.write_bytes(csv)
        except OSError:
            raise click.ClickException(words("report.cannot-write", file=str(output))) from None
    elif as_csv or semicolons:
        # As bytes, Windows doubles no line end. A console needs no mark.
        click.echo(csv.decode("utf-8-sig") if sys.stdout.isatty() else csv, nl=False)
    elif table.rows:
        click.echo("\n".join(_lines(words, table)))
    sys.exit(int(bool(table.problems)))


def _lines(words: Words, table: ClassTable) -> Iterator[str]:
    from ..classroom import misses
    from ..course.checkpoint import checkpoint_id

    results = [each.result for each in table._roster.learners]
    size = len(results)
    steps = {each.id: each.step_ids for each in table._lessons}
    titles = table.titles | {
        checkpoint_id(each.chapter): words("exam.checkpoint", chapter=name)
        for each in table._lessons
        for name in [words(f"lesson.chapter-{each.chapter}")]
    }
    begun = {n: id for n, id in enumerate(titles, 1) if any(id in each.begun for each in results)}
    head = [words(f"report.{each}") for each in ("learner", "column-steps", "column-stars")]
    rows = [
        [
            *(str(row[column]) for column in ("learner", "steps", "stars")),
            f"{row['puzzles_right']}/{row['puzzles_tried']}",
            *_stars(result, begun.values()),
        ]
        for row, result in zip(table.rows, results, strict=True)
    ]
    yield from _aligned([[*head, words("report.column-puzzles"), *map(str, begun)], *rows])
    if begun:
        yield from ("", words("report.stars-in"))
        yield from (f"{number:>4}  {titles[id]}" for number, id in begun.items())

    lists = {
        "report.missed": [
            (misses.question_name(words, each.key, titles, steps), each.by(words), each.example)
            for each in misses.most_missed(results)[:SHOWN]
        ],
        "report.misconceptions": [
            (misses.misconception_name(words, each.name), each.by(words, size), each.example)
            for each in misses.misconceptions(results)[:SHOWN]
        ],
    }
    for title, lines in lists.items():
        yield from ("", words(title)) if lines else ()
        for name, count, example in lines:
            yield f"  {name}. {count}" + f"\n    #/class/show/{example}" * bool(example)
    yield from ("", words("report.self-reported"))


def _stars(result: Result, lessons: Iterable[str]) -> Iterator[str]:
    from ..classroom.table import stars_by_lesson

    stars = stars_by_lesson(result)
    for lesson in lessons:
        if lesson in result.unpassed and not stars[lesson]:
            yield "✗"
        else:
            yield str(stars[lesson]) if lesson in result.begun else "–"


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Names to the left, and figures to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        padding = " " * (widths[0] - _width(name))
        yield "  ".join([name + padding, *map(str.rjust, figures, widths[1:])])


def _width(text: str) -> int:
    return sum(1 + (east_asian_width(char) in "WF") for char in text if not combining(char))
