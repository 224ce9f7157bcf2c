"""`mitaine puzzles`: export or rebuild the puzzle bank."""

import json
import os
from itertools import chain, islice
from pathlib import Path

import click


@click.group()
def puzzles() -> None:
    """Export or rebuild the banks of puzzles."""


@puzzles.command()
def export() -> None:
    """Print every puzzle, one JSON object a line."""
    from ..puzzles import bank, decisions

    for puzzle in chain(bank.export(), decisions.export()):
        click.echo(json.dumps(puzzle))


@puzzles.command()
@click.option("--decisions", is_flag=True, help="The bank of decisions, which takes far longer.")
@click.option("--seed", type=int, help="Another seed gives another bank.")
@click.option("--size", type=click.IntRange(1, 3000), help="How many puzzles.")
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write here, and leave the installed bank alone.",
)
def rebuild(decisions: bool, seed: int | None, size: int | None, output: Path | None) -> None:
    """Generate the bank again. With no options, it comes out the same as the shipped one."""
    from tqdm import tqdm

    from ..puzzles import bank, dilemmas
    from ..puzzles.decisions import DECISIONS

    path = output or (DECISIONS if decisions else bank.BANK)
    size, seed = size or (dilemmas if decisions else bank).SIZE, bank.SEED if seed is None else seed
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise click.ClickException(f"Cannot write to {path}. Name another file with --output.")
    if decisions:
        found = tqdm(islice(dilemmas.dilemmas(seed), size), total=size, unit="puzzle")
        for player, rating in dilemmas.write(found, path).items():
            click.echo(f"{player} is rated {rating.points:.0f}")
    else:
        bank.write(tqdm(islice(bank.build(seed), size), total=size, unit="puzzle"), path)
    click.echo(f"Wrote {size} puzzles to {path}")
