"""`mitaine check`."""

import json
import multiprocessing
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from ..explanation import LANGUAGES
from ..game import Problem
from ..learner.defaults import Defaults, read_defaults
from .terminal import terminal_words

_GRACE = 10  # seconds past the limit, for code that cannot be interrupted


def opens(route: str) -> bool:
    """Whether the site has a page there."""
    from ..app.app import App
    from ..app.host import Host

    app = App(Host(lambda _: None, Path.cwd()))
    app.receive({"type": "go", "route": route, "memo": ""})
    return bool(json.loads(app.draw())["title"] != app.visit.words("site.trouble"))


def _work(line: Any, folder: Path, files: dict[str, float], club: Defaults) -> None:
    """Sends where it is, each finding, and None after each file."""
    from mitaine_widgets.cells import run_cell

    from ..course import Course, checking, naming
    from ..notebooks import cells

    def run(source: str, file: str, namespace: dict[str, Any]) -> cells.Ran:
        number = [cell.source for cell in course[file].cells].index(source) + 1
        starting(number, naming.last_step_id(source))
        return run_cell(source, file, namespace)

    def starting(cell: int, step: str) -> None:
        line.send((cell, step))

    run_cell("", "", {})  # IPython starts now, and not on a lesson's time
    os.chdir(folder)
    sys.path.insert(0, str(folder))
    course = {each.file: each for each in Course(folder, run).notebooks()}
    with suppress(KeyboardInterrupt):
        for file, seconds in files.items():
            cells.CELL_SECONDS = seconds
            for found in checking.findings(
                course[file], [*course.values()], opens, starting, club.rules, club.lang
            ):
                line.send([*found])
            line.send(None)


def _findings(folder: Path, files: dict[str, float], club: Defaults) -> Iterator[list[Any] | None]:
    """Each finding, and None after each file.

    They are made in another process, so a lesson that hangs or kills Python is only one more fault.
    """
    spawn, files = multiprocessing.get_context("spawn"), dict(files)
    while files:
        line, theirs = spawn.Pipe(duplex=False)
        worker = spawn.Process(target=_work, args=(theirs, folder, files, club))
        worker.start()
        theirs.close()
        place, stopped = None, False
        try:
            while (file := next(iter(files), "")) and line.poll(
                files[file] + _GRACE if place else None
            ):
                if isinstance(message := line.recv(), tuple):
                    place = message
                    continue
                if message is None:
                    place = None
                    del files[file]
                yield message
        except (EOFError, BrokenPipeError):
            stopped = True
        finally:
            worker.join(0 if files else _GRACE)
            worker.kill()
            worker.join()
            line.close()
        if files:
            slow = Problem("content.too-slow", seconds=files.pop(file))
            cause = Problem("check.stopped") if stopped else slow
            cell, step = place or (1, "")
            cause = Problem("author.in-step", text=step, cause=cause) if step else cause
            yield [Problem("author.in-cell", file=file, cell=cell, cause=cause), True]
            yield None


@click.command()
@click.argument(
    "path", metavar="DIR", type=click.Path(exists=True, resolve_path=True, path_type=Path)
)
@click.option("--lang", type=click.Choice(LANGUAGES, case_sensitive=False), help="Of the messages.")
@click.option(
    "--seconds",
    type=click.FloatRange(0.1, 3600),
    help="The time limit of a cell or a step. By default, the site's.",
)
def check(path: Path, lang: str | None, seconds: float | None) -> None:
    """Run every check on the lessons in DIR, or on one notebook. This runs their code.

    Exits with 1 if there is a fault, and with 0 if there are only warnings.
    """
    from ..course import Course
    from ..notebooks import cells

    words, folder = terminal_words(lang), path if path.is_dir() else path.parent
    files = {
        each.file: seconds or cells.CELL_SECONDS
        for each in Course(folder).notebooks()
        if path in (folder, folder / each.file)
    }
    withheld = [
        why for file, why in Course(folder).withheld().items() if path in (folder, folder / file)
    ]
    if not files and withheld:
        raise click.ClickException(" ".join(map(words.problem, withheld)))
    if not files:
        raise click.ClickException(words("check.nothing", path=str(path)))
    faults: list[bool] = []

    def report(problem: Problem, fault: bool) -> None:
        faults.append(fault)
        label = words("check.fault" if fault else "check.warning")
        click.echo(f"  {click.style(label, 'red' if fault else 'yellow')} {words.problem(problem)}")

    try:
        club = read_defaults(folder)
    except Problem as error:
        club = Defaults()
        report(error, True)
    for why in withheld:
        report(why, False)
    found = _findings(folder, files, club)
    for number, file in enumerate(files, 1):
        click.echo(f"[{number}/{len(files)}] {file}")
        for problem, fault in iter(found.__next__, None):
            report(problem, fault)
    next(found, None)
    counts = {"files": len(files), "faults": sum(faults), "warnings": faults.count(False)}
    click.echo(words("check.total", **counts))
    sys.exit(int(any(faults)))
