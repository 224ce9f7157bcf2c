"""`mitaine lab`."""

import errno
import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from ..explanation import LANGUAGES, Words
from ..game import Problem
from ..learner.defaults import read_defaults
from ..notebooks.bundled import bundled_lessons
from .terminal import terminal_words

_OWN_PYTHON = "mitaine_tutor.site.kernels.OwnPython"
_LAB = ("jupyterlab", "matplotlib", "jupyterlab-language-pack-fr-FR")


def copy_lessons(folder: Path) -> int:
    """Copies the lessons that the folder lacks, and says how many."""
    copied = 0
    for source in sorted(bundled_lessons().rglob("*")):
        name = source.relative_to(bundled_lessons())
        hidden = any(part.startswith((".", "__")) for part in name.parts)
        if source.is_file() and not hidden and not os.path.lexists(folder / name):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / name)
            copied += 1
    return copied


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("arguments", metavar="[DIR] [JUPYTERLAB OPTIONS]", nargs=-1, type=click.UNPROCESSED)
@click.option("--port", type=click.IntRange(0, 65535), help="JupyterLab's port.")
@click.option("--browser/--no-browser", default=True, help="Open JupyterLab once it is ready.")
@click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    help="Open the learner's edition, in this language.",
)
def lab(arguments: tuple[str, ...], port: int | None, browser: bool, lang: str | None) -> None:
    """Open the lessons in JupyterLab: to learn with --lang, or else to write your own.

    An author's copy goes in DIR, or ./mitaine-lessons. The learner's edition goes in DIR, or
    ./mitaine-LANG; if DIR has lessons of its own, it is made of those, in DIR/learner-LANG.
    Nobody's work is overwritten.
    """
    words = terminal_words(lang)
    if find_spec("jupyterlab") is None:
        raise click.ClickException(words("hosting.no-lab", command=_install_command()))
    options = list(arguments)
    named = options and not options[0].startswith("-")
    folder = Path(options.pop(0) if named else f"mitaine-{lang or 'lessons'}")
    folder = folder.expanduser().resolve()
    try:
        folder, settings = _prepare(words, folder, lang)
    except Problem as problem:
        raise click.ClickException(words.problem(problem)) from None
    except OSError as error:
        cause = error.strerror or str(error)
        raise click.ClickException(
            words("hosting.cannot-copy", path=str(folder), cause=cause)
        ) from None

    if port is not None:
        options.append(f"--port={port}")
    # Stars are kept by address, so a busy port is never swapped for another unless that is asked.
    if not any(re.search("port[-_]retries", each) for each in options):
        options.append("--port-retries=0")
    if not browser:
        options.append("--no-browser")
    try:
        _open_lab(folder, options, settings)
    except SystemExit as stop:
        if stop.code and (busy := _busy_port()):
            raise click.ClickException(words("hosting.lab-port-busy", port=str(busy))) from None
        raise


def _busy_port() -> int | None:
    """The port that Jupyter was to use, by its options or its settings, if it is taken."""
    from tornado.netutil import bind_sockets

    from ..site.internals import lab_address

    ip, port = lab_address()
    try:
        for each in bind_sockets(port, ip):
            each.close()
    except OSError as error:
        return port if error.errno == errno.EADDRINUSE else None
    return None


def _prepare(words: Words, folder: Path, lang: str | None) -> tuple[Path, dict[str, Any]]:
    """The folder to open, and the server's settings."""
    from ..course import Course
    from .edition import Edition, lab_settings, language_of

    read_defaults(folder)
    if not lang:
        if held := language_of(folder):
            raise click.ClickException(words("edition.is-edition", path=str(folder), lang=held))
        click.echo(words("hosting.copied", count=copy_lessons(folder), path=str(folder)))
        click.echo(words("edition.to-learn"))
        return folder, {}
    edition = Edition.at(folder, lang)
    for file in edition.write():
        click.echo(words("edition.kept", file=file))
    for why in Course(edition.source).withheld().values():
        click.echo(words.problem(why))
    click.echo(words("edition.written", path=str(edition.folder)))
    return edition.folder, lab_settings(edition.folder, edition)


def _install_command() -> str:
    """What installs JupyterLab for this interpreter, which is seldom the one on the PATH."""
    python = sys.executable
    pip = [python, "-m", "pip", "install"]
    command = [*(pip if find_spec("pip") else ["uv", "pip", "install", "--python", python]), *_LAB]
    return subprocess.list2cmdline(command) if sys.platform == "win32" else shlex.join(command)


def _open_lab(folder: Path, options: list[str], settings: dict[str, Any]) -> None:
    from jupyterlab.labapp import LabApp
    from traitlets.config import Config

    os.chdir(folder)
    # Root is the usual user in a container, and the site itself runs there too.
    ours = [
        f"--ServerApp.root_dir={folder}",
        f"--ServerApp.kernel_spec_manager_class={_OWN_PYTHON}",
    ]
    app: Any = LabApp
    arguments = [*ours, "--allow-root", *options]
    if settings:
        app.initialize_server(arguments, config=Config(settings)).start()
    else:
        app.launch_instance(arguments)
