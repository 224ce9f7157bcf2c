"""A record's moments, as blocks."""

from collections.abc import Sequence
from typing import Any

from ..explanation.records import Commentary
from ..game import Kind, Outcome
from ..game.records import Moment, Step
from .blocks import Block, Felt, Para
from .table import Holding, card_table


def moment_table(
    commentary: Commentary,
    deal: int,
    moment: Moment,
    steps: Sequence[Step],
    hands: Sequence[Holding],
    seat: int,
    **more: Any,
) -> Felt:
    """The table after these steps of a deal. Takes `card_table`'s options."""
    words, table, sheet = commentary.words, moment.table, moment.sheet
    judged = [step.facts for step in steps if not step.play.overrule]
    overruled = steps[-1] if steps and steps[-1].play.overrule else None
    if overruled and overruled.leftovers:
        before, move = overruled.facts.before, overruled.play.move
        judged.append(Outcome(Kind.DISCARD, move, before, table, (), overruled.leftovers))
    totals = [moment.totals[table.side(sheet.player_at(side))] for side in range(len(table.scores))]
    caption = [words("records.deal", number=deal + 1)]
    caption += [words("records.round", number=moment.round)] if moment.whole else []
    felt = card_table(
        words,
        table,
        hands,
        seat,
        names=commentary.seated(moment),
        history=[facts for facts in judged if isinstance(facts, Outcome)],
        totals=totals if sheet.deals else None,
        caption=" · ".join(caption),
        **more,
    )
    felt.taken = None if overruled and not overruled.leftovers else felt.taken
    return felt


def step_label(commentary: Commentary, number: int, step: Step) -> str:
    """One line of a list of moves, numbered from 1."""
    points = "".join(f" · {gain}" for gain in commentary.gains(step))
    overruled = f" · {commentary.words('records.overruled-title')}" if step.play.overrule else ""
    return f"{number}. {commentary.move(step)}{overruled}{points}"


def score_line(commentary: Commentary, moment: Moment) -> Block:
    scores = commentary.scores(moment.totals)
    return Para(commentary.words("records.score", scores=scores), "strong")
