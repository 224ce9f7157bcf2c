"""`mitaine lab`."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

import click

from ..site.hosting import bundled_lessons
from .terminal import terminal_words

_OWN_PYTHON = "mitaine_tutor.site.kernels.OwnPython"


def copy_lessons(folder: Path) -> int:
    """Copies those that the folder lacks, and says how many."""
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
def lab(arguments: tuple[str, ...], port: int | None, browser: bool) -> None:
    """Copy the lessons to DIR and open them in JupyterLab.

    DIR is ./mitaine-lessons unless you name another. No file in it is overwritten.
    """
    words = terminal_words()
    if find_spec("jupyterlab") is None:
        raise click.ClickException(words("hosting.no-lab"))
    options = list(arguments)
    named = options and not options[0].startswith("-")
    folder = Path(options.pop(0) if named else "mitaine-lessons").expanduser().resolve()
    try:
        copied = copy_lessons(folder)
    except OSError as error:
        cause = error.strerror or str(error)
        raise click.ClickException(
            words("hosting.cannot-copy", path=str(folder), cause=cause)
        ) from None
    click.echo(words("hosting.copied", count=copied, path=str(folder)))

    if port is not None:
        options += [f"--port={port}", "--port-retries=0"]
    if not browser:
        options.append("--no-browser")
    _open_lab(folder, options)


def _open_lab(folder: Path, options: list[str]) -> None:
    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    # Root is the usual user in a container, and the site itself runs there too.
    ours = [
        f"--ServerApp.root_dir={folder}",
        f"--ServerApp.kernel_spec_manager_class={_OWN_PYTHON}",
    ]
    LabApp.launch_instance([*ours, "--allow-root", *options])  # type: ignore[no-untyped-call]
