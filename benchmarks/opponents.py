"""Measure the opponents against their targets: `python -m benchmarks.opponents [MATCH]...`."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import astuple
from typing import NamedTuple

import click
from tqdm import trange

from mitaine_tutor.game import STANDARD, Points, Rules

from . import baselines
from .matches import Player, duplicate, interval

SLOWEST = 40  # the expert's 95th percentile, in plain Monte Carlo's mean moves
TABLES = {
    "": STANDARD,
    "leftovers": Rules(last_taker_gets_leftovers=True, partner_cannot_outrank=True),
    "reversed": Rules(points=Points(100, 20, 10, 100, 20, 10, ten_of_diamonds=20)),
    "flat": Rules(points=Points(50, 50, 50, 50, 50, 50, ten_of_diamonds=200)),
    "tenfold": Rules(points=Points(*(10 * points for points in astuple(STANDARD.points)))),
}


class Match(NamedTuple):
    first: str
    second: str
    players: int
    deals: int  # each is played once from every side
    target: float | None = None  # the first player's margin must be above this
    table: str = ""  # in TABLES
    surely: bool = False  # the whole interval must be above the target, and not only the mean

    @property
    def name(self) -> str:
        return f"{self.first}:{self.second}:{self.players}:{self.table}".rstrip(":")


MATCHES = {
    match.name: match
    for match in (
        Match("greedy", "random", 2, 500),
        Match("monte-carlo", "greedy", 2, 100),
        Match("beginner", "random", 2, 200),
        Match("club", "beginner", 2, 200, target=0),
        Match("club", "greedy", 2, 200, target=0),
        Match("club", "greedy", 3, 100, target=0),
        Match("club", "greedy", 4, 100, target=0),
        Match("book", "club", 2, 1500, target=0, surely=True),
        Match("book", "club", 3, 800, target=0),
        Match("book", "club", 4, 1000, target=0),
        Match("book", "club", 2, 400, target=0, table="leftovers"),
        Match("book", "club", 4, 400, target=0, table="leftovers"),
        Match("book", "club", 2, 200, target=0, table="reversed"),
        Match("book", "club", 2, 200, target=0, table="flat"),
        Match("expert", "book", 2, 60, target=0),
        Match("expert", "club", 2, 60, target=0),
        Match("expert", "club", 3, 30, target=0),
        Match("expert", "club", 4, 30, target=0),
        Match("expert", "club", 2, 60, target=0, table="leftovers"),
        Match("expert", "club", 4, 30, target=0, table="leftovers"),
        Match("expert", "club", 2, 60, target=0, table="reversed"),
        Match("expert", "club", 2, 60, target=0, table="flat"),
        Match("expert", "club", 2, 60, target=0, table="tenfold"),
        Match("expert", "ismcts", 2, 30, target=0),
        Match("expert", "monte-carlo", 2, 623, target=12),
    )
}
_BASELINES = {
    "random": baselines.at_random,
    "greedy": baselines.greedy,
    "monte-carlo": baselines.monte_carlo,
}


def player(name: str, rival: Player | None = None) -> Player:
    if name == "ismcts" and rival:
        try:
            from .ismcts import Peer
        except ImportError as error:
            raise click.ClickException('ISMCTS needs OpenSpiel: pip install ".[bench]"') from error
        return Player.baseline(name, Peer(lambda: sum(rival.seconds)).choose)
    return Player.baseline(name, _BASELINES[name]) if name in _BASELINES else Player.level(name)


def measure(match: Match, deals: int, seed: str) -> Iterator[tuple[str, bool | None]]:
    """Each finding, and whether it meets its target, if it has one."""
    first = player(match.first)
    second = player(match.second, first)
    rules, margins = TABLES[match.table], list[float]()
    try:
        for number in trange(deals, desc=match.name, leave=False, disable=None):
            margins.append(duplicate(first, second, match.players, f"{seed}/{number}", rules))
    except KeyboardInterrupt:  # a long match reports the deals that it has finished
        if len(margins) < 2:
            raise
    margin, error = interval(margins)
    finding = (
        f"{match.name:<23} {margin:+6.1f} ± {error:4.1f} a deal over {len(margins)} deals;"
        f" {first.mean_ms:.1f} and {second.mean_ms:.1f} ms a move"
    )
    if match.target is None:
        yield finding, None
    else:
        least, above = (margin - error, "surely above") if match.surely else (margin, "above")
        yield f"{finding}; target {above} {match.target}", least > match.target
    if match.first == "expert":
        plain = second if match.second == "monte-carlo" else _timed_monte_carlo(match, seed)
        ratio = first.p95_ms / plain.mean_ms
        finding = (
            f"{'':<23} 95% of moves within {first.p95_ms:.0f} ms, {ratio:.1f} times"
            f" plain Monte Carlo's mean of {plain.mean_ms:.1f} ms; target {SLOWEST} at most"
        )
        yield finding, ratio <= SLOWEST


def _timed_monte_carlo(match: Match, seed: str) -> Player:
    plain = player("monte-carlo")
    for number in range(10):
        duplicate(plain, player("club"), match.players, f"{seed}/{number}", TABLES[match.table])
    return plain


def report(findings: Iterable[tuple[str, bool | None]]) -> bool:
    """Print each finding as it comes, and say whether every target was met."""
    missed = False
    for finding, met in findings:
        click.echo(finding + {None: "", True: ": met", False: ": MISSED"}[met])
        missed = missed or met is False
    return not missed


@click.command()
@click.argument("names", metavar="[MATCH]...", nargs=-1, type=click.Choice(list(MATCHES)))
@click.option("--deals", type=click.IntRange(2), help="Instead of each match's own number.")
@click.option("--seed", default="benchmark", show_default=True, help="Names the series of deals.")
def run(names: tuple[str, ...], deals: int | None, seed: str) -> None:
    """Play these matches, or all. Margins are points a deal, with 95% intervals."""
    matches = [MATCHES[name] for name in names or MATCHES]
    findings = (each for match in matches for each in measure(match, deals or match.deals, seed))
    sys.exit(not report(findings))


if __name__ == "__main__":
    run()
