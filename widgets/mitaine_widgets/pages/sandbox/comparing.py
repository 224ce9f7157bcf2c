"""What each house rule would change."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mitaine_tutor.explanation import Words
from mitaine_tutor.game import HOUSE_RULES, Move, Outcome, Position, Refusal, Rules

from ...blocks import Block, items, stack, text
from .layout import Layout


def follow(start: Position, moves: Sequence[Move]) -> list[Position]:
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


def comparisons(words: Words, layout: Layout, rules: Rules, line: Sequence[Position]) -> Block:
    parts = []
    for rule in HOUSE_RULES:
        on = not getattr(rules, rule)
        other = layout.position(replace(rules, **{rule: on}))
        name = words("records.rule-name", rule=rule)
        changes = [text(change) for change in _changes(words, line, other)]
        parts += [
            text(words("sandbox.with" if on else "sandbox.without", rule=name), "strong"),
            items(*changes) if changes else text(words("sandbox.same"), "quiet"),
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
    others = follow(other, moves)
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
