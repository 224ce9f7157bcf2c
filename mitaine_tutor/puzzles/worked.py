"""A puzzle's moves as they are watched, and its score line by line."""

from collections.abc import Sequence

from ..explanation import Words, narrate
from ..game import Outcome, Position
from .kinds import AnyQuestion
from .themes import is_trap

Row = tuple[str, str, int]  # the move, what it scored for, and the points


def watched(words: Words, outcome: Outcome, seats: Sequence[str]) -> str:
    """A move as it is seen and heard, with no word of what it does."""
    card, call = outcome.move
    if call is None:
        return words("puzzles.plays", seat=seats[outcome.seat], card=card)
    called = words.a_group(call, card.rank)
    return words("puzzles.calls", seat=seats[outcome.seat], card=card, call=called)


def worked_score(words: Words, question: AnyQuestion, end: Position) -> list[Row]:
    """Every line that scored and every move that only looked like it, then each side's total."""
    seats = question.seats(words)
    rows: list[Row] = []
    for outcome in end.history:
        if outcome.taken or is_trap(outcome):
            told = narrate(outcome, words.lang, question.viewer)
            move = words("puzzles.plays", seat=seats[outcome.seat], card=outcome.move.card)
            lines = [(item.label, item.points) for item in told.items] or [(told.title, 0)]
            rows += [("" if at else move, *line) for at, line in enumerate(lines)]
        if left := outcome.leftovers:
            rows.append((seats[left.seat], words("puzzles.leftovers"), left.points))
    if not rows and question.puzzle.ask in ("legal", "odds"):
        return []
    totals = enumerate(zip(question.sides(words), end.scores, strict=True))
    return rows + [("" if at else words("puzzles.total"), *side) for at, side in totals]
