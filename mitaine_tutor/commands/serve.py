"""`mitaine serve`."""

import logging
import re
import threading
import webbrowser
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import click

from ..game import Problem
from ..site.hosting import Hosting
from .terminal import terminal_words

F = TypeVar("F", bound=Callable[..., Any])
_PATH = re.compile(r"(/[\w~@%+-][\w.~@%+-]*)*/", re.ASCII)
_ORIGIN = re.compile(r"(https?://)?(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:\d+)?", re.ASCII)
_HOST = re.compile(r"([a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(:\d{1,5})?", re.ASCII)


class _Port(click.Option):
    """Kubernetes, and Docker's links, set MITAINE_PORT=tcp://… beside a service named mitaine."""

    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        value = super().resolve_envvar_value(ctx)
        return None if value and value.startswith(("tcp://", "udp://", "sctp://")) else value


def _sub_path(_context: click.Context, _option: click.Parameter, typed: str) -> str:
    path = f"/{typed.strip().strip('/')}/".replace("//", "/")
    if not _PATH.fullmatch(path):
        raise click.BadParameter(terminal_words().problem(Problem("hosting.bad-path", text=typed)))
    return path


def _host(_context: click.Context, _option: click.Parameter, typed: str | None) -> str | None:
    host = typed and typed.strip().lower().removeprefix("http://").rstrip("/")
    if host and not _HOST.fullmatch(host):
        raise click.BadParameter(terminal_words().problem(Problem("hosting.bad-host", text=typed)))
    return host or None


def _origins(
    _context: click.Context, _option: click.Parameter, typed: tuple[str, ...]
) -> tuple[str, ...]:
    origins = tuple(site.strip().rstrip("/").lower() for site in typed)
    for site in origins:
        if not _ORIGIN.fullmatch(site):
            problem = Problem("hosting.bad-site", text=site)
            raise click.BadParameter(terminal_words().problem(problem))
    return origins


def port(default: int) -> Callable[[F], F]:
    ports = click.IntRange(0, 65535)
    return click.option(
        "--port", cls=_Port, type=ports, default=default, help="0 takes any free port."
    )


ip = click.option("--ip", default=Hosting.ip, help="0.0.0.0 lets other machines in.")
data = click.option(
    "--data",
    metavar="DIR",
    type=click.Path(resolve_path=True, readable=False, path_type=Path),
    show_default="your data folder",
    help="Where the rooms are kept.",
)
behind_proxy = click.option(
    "--behind-proxy",
    is_flag=True,
    help="Tell visitors to the rooms apart by the X-Forwarded-For that your proxy sets.",
)


@click.command(context_settings={"auto_envvar_prefix": "MITAINE", "show_default": True})
@click.argument(
    "lessons",
    metavar="[DIR]",
    required=False,
    envvar="MITAINE_LESSONS",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
)
@port(Hosting.port)
@ip
@data
@behind_proxy
@click.option(
    "--address",
    metavar="HOST[:PORT]",
    callback=_host,
    show_default="the network's, with --ip 0.0.0.0",
    help="What links and QR codes made on this computer carry.",
)
@click.option("--browser/--no-browser", default=True, help="Open the site once it is ready.")
@click.option(
    "--base-url", default="/", callback=_sub_path, help="The sub-path, when behind a proxy."
)
@click.option(
    "--max-learners",
    type=click.IntRange(1, 4000),
    show_default="what the memory allows",
    help="The most kernels at once. Later visitors wait their turn.",
)
@click.option(
    "--warm",
    type=click.IntRange(1),
    default=Hosting.warm,
    help="Kernels kept ready. For a class that arrives together, its size.",
)
@click.option(
    "--embed",
    "embedders",
    metavar="SITE",
    envvar="MITAINE_EMBED",
    multiple=True,
    callback=_origins,
    help="A site that may show this one in a frame, such as https://club.example. Repeatable.",
)
@click.option(
    "--absent-seconds",
    type=click.FloatRange(1),
    default=Hosting.absent_seconds,
    help="How long a kernel is kept with no page connected.",
)
@click.option(
    "--idle-seconds",
    type=click.FloatRange(1),
    default=Hosting.idle_seconds,
    help="How long a kernel is kept for an open page that nobody touches.",
)
@click.option(
    "--busy-seconds",
    type=click.FloatRange(1),
    default=Hosting.busy_seconds,
    help="How long a kernel may work on one action before it is ended.",
)
def serve(browser: bool, **chosen: Any) -> None:
    """Serve the site, with the lessons in DIR if you have your own.

    Each option can be set in the environment too: MITAINE_PORT, MITAINE_MAX_LEARNERS and so on.
    """
    from ..site import server

    words = terminal_words()
    hosting = Hosting(**{name: value for name, value in chosen.items() if value is not None})
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")

    def announce(url: str) -> None:
        click.echo(words("hosting.running", url=url))
        if host := hosting.shared_host:
            own = urlsplit(url)
            host += "" if re.search(r":\d+$", host) else f":{own.port}"
            click.echo(words("hosting.for-others", url=own._replace(netloc=host).geturl()))
        click.echo(words("hosting.how-to-stop", learners=hosting.max_learners))
        if browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    try:
        if not any(hosting.lessons.glob("*.ipynb")):
            raise Problem("hosting.no-lessons", path=str(hosting.lessons))
        server.serve(hosting, announce)
    except Problem as problem:
        raise click.ClickException(words.problem(problem)) from None
