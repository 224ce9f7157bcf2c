"""A question written for one set of rules, put to a learner whose table plays by another."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, cached_property, lru_cache, partial
from typing import Any

from ..explanation import Words
from ..game import Outcome, Position, Problem, Refusal, Rules
from ..game.rule_codes import changes, rules_with
from .puzzle import position_under
from .question import Played, Positions, Question

UNRULED = ("deal", "test", "widget")  # the forms that have no answer for rules to change


def solved(question: Question[Any]) -> Positions:
    """Every position that is seen when the question is answered rightly."""
    positions = list(question.prelude)
    while isinstance(question, Played) and not question.outcome(Words(), positions):
        move = question.right_move(positions)
        assert move
        replies = question.replies_to(positions, move) or ()
        positions += positions[-1].through([move, *replies])[1:]
    for move in question.playout:
        if move in positions[-1].legal_moves():
            positions.append(positions[-1].play(move))
    return positions


def replayed(positions: Positions, rules: Rules) -> tuple[list[Position], Refusal | None]:
    """The same moves under other rules, up to any that those refuse."""
    line = [position_under(first, rules) for first in positions[:1]]
    for move in (position.history[-1].move for position in positions[1:]):
        if isinstance(refusal := line[-1].judge(move), Refusal):
            return line, refusal
        line.append(line[-1].play(move))
    return line, None


def adopting(rules: Rules, other: Rules, names: Iterable[str]) -> Rules:
    """These rules, with the other's for the house rules and scores that are named."""
    taken = {name: to for name, to in changes(other, rules).items() if name in names}
    return rules_with(changes(rules) | taken)


def effect(done: Outcome) -> object:
    """What a move does that rules can change."""
    left = done.leftovers.points if done.leftovers else 0
    return done.kind, done.points, done.after.at_stake, left


class Contrast:
    """A question at another table. None waives the rules `kept`; `mentions` always bear on it."""

    def __init__(
        self,
        question: Question[Any],
        table: Rules,
        kept: tuple[str, ...] = (),
        mentions: tuple[str, ...] = (),
    ) -> None:
        self.question, self.written, self.table = question, question.in_force, table
        self.kept, self.mentions = kept, mentions
        self.at = cache(self._at)

    def _at(self, rules: Rules) -> Question[Any] | None:
        """The question under these rules. None if it cannot be asked, or has no right answer."""
        if rules == self.written:
            return self.question
        with suppress(Problem):
            there = self.question.under(rules)
            if not isinstance(there, Played) or there.on_track(there.prelude):
                return there
        return None

    @cached_property
    def twin(self) -> Question[Any] | None:
        """The question whose answer is accepted too."""
        return self.at(adopting(self.table, self.written, self.kept))

    @cached_property
    def causes(self) -> list[str]:
        """The learner's house rules and scores that bear on this very question."""
        if self.table == self.written:
            return []
        line = solved(self.question)
        found = self._bearing(partial(_effects, line), self.written)
        # Proving an answer is slow, so only the rules not yet found are tried for it.
        rest = adopting(self.written, self.table, found)
        found += self._bearing(partial(self._answer, line), rest)
        return self._in_order(*found, *self.mentions)

    @cached_property
    def alike(self) -> bool:
        """Whether the table changes nothing but, at most, the reason that the tutor gives."""
        if not self.causes:
            return True
        twin, line = self.twin, solved(self.question)
        if not twin or isinstance(twin, Played) or self._in_order(*self.mentions):
            return False
        same_moves = _effects(line, self.table) == _effects(line, self.written)
        return same_moves and twin.right == self.question.right

    def causes_on(self, positions: Positions) -> list[str]:
        """The rules that matter, with those that bear on the moves really played."""
        played = self._bearing(partial(_effects, positions), self.written)
        return self._in_order(*self.causes, *played)

    def _in_order(self, *names: str) -> list[str]:
        return [name for name in changes(self.table, self.written) if name in names]

    def _bearing(self, seen: Callable[[Rules], object], base: Rules) -> list[str]:
        """The table's changes to `base` that change what is seen, alone or beside the others."""
        table = self.table
        if table == base or (there := seen(table)) == (here := seen(base)):
            return []
        names = [*changes(table, base)]
        alone = [name for name in names if seen(adopting(base, table, [name])) != here]
        if seen(adopting(base, table, alone)) == there:
            return alone
        return alone + [name for name in names if seen(adopting(table, base, [name])) != there]

    def _answer(self, line: Positions, rules: Rules) -> object:
        """What is right under these rules, and why."""
        if (there := self.at(rules)) is None or there.form in UNRULED:
            return there is None
        if not isinstance(there, Played):
            words = Words()
            return there.right, there.judge(words, there.right).text, there.working(words)
        positions, _ = replayed(line, rules)
        return [
            {move: there.on_track([*positions[:at], now.play(move)]) for move in moves}
            for at, now in enumerate(positions[:-1], 1)
            if at >= len(there.prelude) and now.turn == there.viewer
            for moves in [[move for move in now.legal_moves() if there.calls or not move.call]]
        ]


def _effects(positions: Positions, rules: Rules) -> object:
    """What the moves did, earlier ones too, since their points are on the table."""
    line, refusal = replayed(positions, rules)
    return [effect(done) for last in line[-1:] for done in last.history], refusal and refusal.kind


@lru_cache(maxsize=4)
def contrast(
    question: Question[Any],
    table: Rules,
    kept: tuple[str, ...] = (),
    mentions: tuple[str, ...] = (),
) -> Contrast:
    """Cached, since a page asks at every gesture."""
    return Contrast(question, table, kept, mentions)
