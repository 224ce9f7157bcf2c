"""What each house rule would change."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ....explanation import Words
from ....game import (
    HOUSE_RULES,
    STANDARD,
    Move,
    Outcome,
    Position,
    Refusal,
    Rules,
    Scoresheet,
    Setup,
)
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
    """A move's name, and its points or the stake that it raises."""
    title = words("moves.title", kind=facts.kind)
    if isinstance(facts, Refusal):
        return title
    if facts.leftovers and facts.leftovers.points:
        return words("sandbox.with-leftovers", title=title, points=facts.leftovers.points)
    if facts.after.at_stake > facts.before.at_stake:
        return words("sandbox.with-stake", title=title, points=facts.after.at_stake)
    return f"{title} +{facts.points}" if facts.points else title


def won_early(line: Sequence[Position], rules: Rules) -> int | None:
    """The number of the move that would end a game by these rules, with cards still in hand."""
    sheet = Scoresheet(line[0].players, rules)
    for number, position in enumerate(line):
        if not position.over and sheet.winner_after(position.scores, False) is not None:
            return number
    return None


def comparisons(words: Words, setup: Setup, line: Sequence[Position]) -> Block:
    """The rules that matter here, each with what it changes."""
    parts, rules = list[Block | None](), line[0].table.rules
    flips: dict[str, Any] = {rule: not getattr(rules, rule) for rule in HOUSE_RULES}
    others = {rule: replace(rules, **{rule: on}) for rule, on in flips.items()}
    if rules.points != STANDARD.points:
        others["points"] = replace(rules, points=STANDARD.points)
    for rule, other in others.items():
        name = words("records.rule-name", rule=rule)
        changes = list(_changes(words, line, setup.position(other)))
        if rule == "win_at_once" and (number := won_early(line, other) or won_early(line, rules)):
            key = "sandbox.would-end" if other.win_at_once else "sandbox.would-go-on"
            changes.append(words(key, number=number))
        if not changes:
            continue
        key = (
            "standard-points" if rule == "points" else "with" if getattr(other, rule) else "without"
        )
        parts += [
            Para(words(f"sandbox.{key}", rule=name), "strong"),
            Para(words("sandbox.pagat"), "quiet") if rule == "opening_groups_score" else None,
            items(*map(Para, changes)),
        ]
    same = Para(words("sandbox.same" if parts else "sandbox.all-same"), "quiet")
    return stack(*parts, same)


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
    if (stake := ours.table.at_stake) != theirs.table.at_stake:
        yield words("sandbox.stake-differs", was=stake, would=theirs.table.at_stake)
    for move in dict.fromkeys(ours.legal_moves() + theirs.legal_moves()):
        yield from change("sandbox.possible-differs", move, ours, theirs, 0)
