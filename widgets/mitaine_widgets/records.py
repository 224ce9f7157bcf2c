"""Saving and opening records, and drawing their moments: shared by Play, Referee and Sandbox."""

from collections.abc import Callable, Sequence
from typing import Any

from mitaine_tutor.explanation.records import Commentary
from mitaine_tutor.game import Outcome
from mitaine_tutor.game.records import LARGEST, Moment, Record, Step, read_record, write_record

from .blocks import Block, button, details, field, form, row, stack, text, upload
from .table import Hand, card_table
from .visit import Visit

LONGEST_PASTE = 50_000


def record_files(visit: Visit, record: Record | None, show: Callable[[Record], object]) -> Block:
    """Save `record` or step through it; open or paste another. `show` gets the one to view."""
    words = visit.words

    def opened(source: str | bytes) -> None:
        show(read_record(source, words.lang))

    own = []
    if record:
        name = words("viewer.file-name")
        own = [
            button(words("viewer.step-through"), lambda: show(record), key="step-through"),
            button(
                words("viewer.save"),
                lambda: visit.download(name, write_record(record, words.lang)),
                key="save-record",
            ),
        ]
    box = field(
        "record", words("viewer.record"), lines=5, limit=LONGEST_PASTE, hint=words("viewer.example")
    )
    paste = form([box], words("viewer.read"), lambda typed: opened(typed["record"]), key="paste")
    return stack(
        row(*own, upload(words("viewer.open"), opened, key="open-record", limit=LARGEST)),
        details(words("viewer.paste"), paste, key="pasting"),
    )


def moment_table(
    commentary: Commentary,
    moment: Moment,
    steps: Sequence[Step],
    hands: Sequence[Hand],
    seat: int,
    **more: Any,
) -> Block:
    """The table after these steps of a deal. Takes `card_table`'s options."""
    table, sheet = moment.table, moment.sheet
    judged = (step.facts for step in steps if not step.play.overrule)
    totals = [moment.totals[table.side(sheet.player_at(side))] for side in range(len(table.scores))]
    block = card_table(
        commentary.words,
        table,
        hands,
        seat,
        names=commentary.seated(moment),
        history=[facts for facts in judged if isinstance(facts, Outcome)],
        totals=totals if sheet.deals else None,
        **more,
    )
    return block | {"taken": None} if steps and steps[-1].play.overrule else block


def step_label(commentary: Commentary, number: int, step: Step) -> str:
    """One line of a list of moves, numbered from 1."""
    points = f" · +{step.points}" if step.points else ""
    return f"{number}. {commentary.move(step)}{points}"


def deal_caption(commentary: Commentary, deal: int, moment: Moment) -> str:
    parts = [commentary.words("records.deal", number=deal + 1)]
    if moment.whole:
        parts.append(commentary.words("records.round", number=moment.round))
    return " · ".join(parts)


def score_line(commentary: Commentary, moment: Moment) -> Block:
    return text(
        commentary.words("records.score", scores=commentary.scores(moment.totals)), "strong"
    )
