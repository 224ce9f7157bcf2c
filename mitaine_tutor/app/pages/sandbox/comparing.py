"""What each house rule would change."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ....explanation import Words
from ....game import HOUSE_RULES, Move, Outcome, Position, Refusal, Setup
from ...blocks import (
    Block,
    Para,
)
from ...controls import (
    items,
    stack,
)


def as_far_as_legal(start: Position, moves: Sequence[Move]) -> list[Position]:
    """The start and each position after it, as far as the moves are legal."""
    line = [start]
    for move in moves:
        if isinstance(line[-1].judge(move), Refusal):
            break
        line.append(line[-1].play(move))
    return line


def result(words: Words, facts: Outcome | Refusal) -> str:
    """A move's name and its points."""
    title = words("moves.title", kind=facts.kind)
    return f"{title} +{facts.points}" if isinstance(facts, Outcome) and facts.points else title


def comparisons(words: Words, setup: Setup, line: Sequence[Position]) -> Block:
    parts, rules = list[Block](), line[0].table.rules
    for rule in HOUSE_RULES:
        on = not getattr(rules, rule)
        other = setup.position(replace(rules, **{rule: on}))
        name = words("records.rule-name", rule=rule)
        changes = [Para(change) for change in _changes(words, line, other)]
        parts += [
            Para(words("sandbox.with" if on else "sandbox.without", rule=name), "strong"),
            items(*changes) if changes else Para(words("sandbox.same"), "quiet"),
        ]
    return stack(*parts)


def _changes(words: Words, line: Sequence[Position], other: Position) -> Iterator[str]:
    """The moves played that would differ, then the moves now possible."""

    def change(
        key: str, move: Move, ours: Position, theirs: Position, number: int
    ) -> Iterator[str]:
        was, would = result(words, ours.judge(move)), result(words, theirs.judge(move))
        if was != would:
            yield words(key, number=number, move=move, was=was, would=would)

    moves = [done.move for done in line[-1].history]
    others = as_far_as_legal(other, moves)
    for number, (move, ours, theirs) in enumerate(zip(moves, line, others, strict=False), 1):
        yield from change("sandbox.played-differs", move, ours, theirs, number)
    if len(others) < len(line):
        return
    ours, theirs = line[-1], others[-1]
    if ours.scores != theirs.scores:
        was, would = ("–".join(map(str, position.scores)) for position in (ours, theirs))
        yield words("sandbox.score-differs", was=was, would=would)
    for move in dict.fromkeys(ours.legal_moves() + theirs.legal_moves()):
        yield from change("sandbox.possible-differs", move, ours, theirs, 0)
