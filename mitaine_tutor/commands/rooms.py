"""`mitaine rooms`."""

import logging
from typing import Any

import click

from ..game import Problem
from ..site.hosting import Hosting
from .serve import behind_proxy, data, ip, port
from .terminal import terminal_words


@click.command(context_settings={"auto_envvar_prefix": "MITAINE", "show_default": True})
@port(8870)
@ip
@data
@behind_proxy
@click.option("--no-browser", is_flag=True, expose_value=False, help="It never opens one.")
def rooms(**chosen: Any) -> None:
    """Run the rooms service alone, for a static site or for several servers.

    Point each at it with rooms = "https://…" in its mitaine.toml.
    """
    from ..site import server

    words = terminal_words()
    hosting = Hosting(**{name: value for name, value in chosen.items() if value is not None})
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")

    def announce(url: str) -> None:
        click.echo(words("rooms.running", url=url, path=str(hosting.data)))

    try:
        server.serve_rooms(hosting, announce)
    except Problem as problem:
        raise click.ClickException(words.problem(problem)) from None
