"""`mitaine explain`: a written record, annotated and scored."""

from __future__ import annotations

import io
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from ..explanation.records import Commentary
    from ..game.records import JudgedDeal


class _Refusal(click.ClickException):
    def show(self, file: Any = None) -> None:
        click.echo(self.message, err=True)


@click.command()
@click.argument("file")
@click.option(
    "--lang",
    type=click.Choice(["en", "fr"], case_sensitive=False),
    default="en",
    help="The language to answer in. Records are read in either.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the moves and the scores as JSON.")
def explain(file: str, lang: str, as_json: bool) -> None:
    """Explain and score the record in FILE, or on standard input if FILE is -.

    \b
    The smallest record:
        Players: 2
        Pile: KC 10D
        Moves: 6H mitten, JD, 6S
    """
    from ..explanation import Words
    from ..explanation.records import Commentary
    from ..game import Problem
    from ..game.records import read_record

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe's encoding has no suit signs
            stream.reconfigure(encoding="utf-8", errors="replace")
    words = Words(lang)
    try:
        commentary = Commentary(read_record(_bytes_of(file), lang), words)
    except Problem as problem:
        raise _Refusal(words.problem(problem)) from None
    if as_json:
        click.echo(json.dumps(_summary(_sound_deals(commentary, for_programs=True))))
        return
    for line in commentary.transcript(_sound_deals(commentary)):
        click.echo(line)


def _bytes_of(file: str) -> bytes:
    """A file's bytes, and no more than it takes to see that a record is too large."""
    from ..game import Problem
    from ..game.records import LARGEST

    try:
        if file == "-":
            return sys.stdin.buffer.read(LARGEST + 1)
        with Path(file).open("rb") as stream:
            return stream.read(LARGEST + 1)
    except (OSError, ValueError) as error:
        causes: dict[type, str] = {FileNotFoundError: "missing", IsADirectoryError: "folder"}
        cause = causes.get(type(error), "other")
        raise Problem("records.cannot-open", text=file, cause=cause) from None


def _sound_deals(commentary: Commentary, for_programs: bool = False) -> Iterator[JudgedDeal]:
    """The deals as far as they are sound. Then a fault ends the command."""
    from ..game.records import judge_record

    for judged in judge_record(commentary.record):
        yield judged
        if judged.fault:
            raise _Refusal(commentary.fault(judged, for_programs))


def _summary(deals: Iterable[JudgedDeal]) -> dict[str, Any]:
    summary: dict[str, Any] = {"version": 1, "moves": [], "deals": [], "winner": None}
    for judged in deals:
        summary["moves"] += [
            {
                "move": str(step.play.move),
                "kind": step.kind,
                "points": step.points,
                "player": step.before.player,
                "deal": judged.number,
            }
            for step in judged.steps
        ]
        if judged.steps and (left := judged.steps[-1].leftovers):
            summary["moves"][-1]["leftovers"] = {
                "player": judged.end.sheet.player_at(left.seat),
                "cards": [str(card) for card in left.cards],
                "points": left.points,
            }
        summary["deals"].append(judged.scores)
        summary["scores"] = judged.end.totals
        if summary["winner"] is None:
            summary["winner"] = judged.end.winner
    return summary
