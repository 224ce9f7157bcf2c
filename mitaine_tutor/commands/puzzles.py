"""`mitaine puzzles`: export or rebuild the puzzle bank."""

import json
import os
from itertools import islice
from pathlib import Path

import click


@click.group()
def puzzles() -> None:
    """Export or rebuild the bank of scoring puzzles."""


@puzzles.command()
def export() -> None:
    """Print the bank, one JSON object a line."""
    from ..puzzles import bank

    for puzzle in bank.export():
        click.echo(json.dumps(puzzle))


@puzzles.command()
@click.option("--seed", type=int, help="Another seed gives another bank.")
@click.option("--size", type=click.IntRange(1, 3000), help="How many puzzles.")
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write here, and leave the installed bank alone.",
)
def rebuild(seed: int | None, size: int | None, output: Path | None) -> None:
    """Generate the bank again. With no options, it comes out the same as the shipped one."""
    from tqdm import tqdm

    from ..puzzles import bank

    path, size = output or bank.BANK, size or bank.SIZE
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise click.ClickException(f"Cannot write to {path}. Name another file with --output.")
    questions = islice(bank.build(bank.SEED if seed is None else seed), size)
    bank.write(tqdm(questions, total=size, unit="puzzle"), path)
    click.echo(f"Wrote {size} puzzles to {path}")
