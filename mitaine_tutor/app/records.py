"""A record's moments, as blocks."""

from collections.abc import Sequence
from typing import Any

from ..explanation.records import Commentary
from ..game import Kind, Outcome
from ..game.records import Moment, Step
from .blocks import Block, Felt, HeardMove, Para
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
    felt.heard.moves = _with_overruled(commentary, steps, felt.heard.moves)
    return felt


def _with_overruled(
    commentary: Commentary, steps: Sequence[Step], judged: Sequence[HeardMove]
) -> list[HeardMove]:
    """The engine's moves by ear, and in their places those that the table decided."""
    words, moves = commentary.words, iter(judged)

    def overruled(number: int, step: Step) -> HeardMove:
        move, name = step.play.move, commentary.subject(step.before.player)
        plays = words("hearing.plays", who="other", name=name, card=words.the_card(move.card))
        text = f"{plays} {words('records.overruled-title')}."
        return HeardMove(f"{number} {move} overruled", str(move.card), text, "card")

    return [
        overruled(number, step) if step.play.overrule else next(moves)
        for number, step in enumerate(steps, 1)
    ]


def step_label(commentary: Commentary, number: int, step: Step) -> str:
    """One line of a list of moves, numbered from 1."""
    points = "".join(f" · {gain}" for gain in commentary.gains(step))
    overruled = f" · {commentary.words('records.overruled-title')}" if step.play.overrule else ""
    return f"{number}. {commentary.move(step)}{overruled}{points}"


def score_line(commentary: Commentary, moment: Moment) -> Block:
    scores = commentary.scores(moment.totals)
    return Para(commentary.words("records.score", scores=scores), "strong")
