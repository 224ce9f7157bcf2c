"""The `mitaine` command."""

import click

from .commands.build import build
from .commands.check import check
from .commands.explain import explain
from .commands.lab import lab
from .commands.puzzles import puzzles
from .commands.report import report
from .commands.rooms import rooms
from .commands.serve import serve


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mitaine-tutor")
@click.pass_context
def main(context: click.Context) -> None:
    """Learn Mitaine (Mittens), with a reason for every move.

    With no command, serves the site on this computer and opens it in your browser.
    """
    if context.invoked_subcommand is None:
        with serve.make_context("serve", [], parent=context) as defaults:
            serve.invoke(defaults)


for command in (serve, rooms, build, lab, check, explain, report, puzzles):
    main.add_command(command)
