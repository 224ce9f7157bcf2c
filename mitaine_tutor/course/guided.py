"""A step in which the learner follows a written game, with a cue at each turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any

from ..explanation import Words
from ..game import TEN_OF_DIAMONDS, Move, Outcome, Problem, read_move
from ..notebooks.text import in_language
from ..puzzles.question import Played, Positions, Verdict
from .step import Said, Scene, check_list, check_texts, play_through

Script = tuple[Move, ...]


def follow(script: Script, move: Move) -> Script | None:
    """The rest of a script, if `move` is the one due or differs from it only by suit."""
    due, twins = script[0], {move.card: script[0].card, script[0].card: move.card}
    alike = (move.card.rank, move.call) == (due.card.rank, due.call)
    if move != due and (not alike or TEN_OF_DIAMONDS in twins):
        return None
    return tuple(Move(twins.get(card, card), call) for card, call in script[1:])


@dataclass(eq=False, kw_only=True)
class Guided(Scene, Played[Any]):
    moves: Sequence[str]  # every player's, in order
    cues: Sequence[Said]  # one for each of the learner's: what to do and why, as plain text

    @cached_property
    def script(self) -> Script:
        return tuple(map(read_move, self.moves))

    @cached_property
    def prelude(self) -> Positions:
        line = self.start.through(self.script)
        return line[: 1 + sum(1 for _ in takewhile(lambda each: each.turn != self.seat, line))]

    def read(self) -> None:
        super().read()
        check_list("moves", self.moves)
        check_list("cues", self.cues)
        check_texts("cues", self.cues)
        turns = self._turns(play_through("moves", self.start, self.script))
        if not turns or turns != len(self.cues):
            raise Problem("guided.cues", turns=turns, cues=len(self.cues))

    def right_move(self, positions: Positions) -> Move:
        return self._left(positions)[0]

    def replies_to(self, positions: Positions, move: Move) -> Script | None:
        rest = follow(self._left(positions), move)
        return None if rest is None else rest[: self.start.players - 1]

    def outcome(self, words: Words, positions: Positions) -> Verdict | None:
        return None if self._left(positions) else Verdict(True, "")

    def cue(self, words: Words, positions: Positions) -> str:
        return in_language(self.cues[self._turns(positions)], words.lang)

    def aside(self, words: Words, positions: Positions, tried: Move | None) -> Verdict | None:
        """What a legal move off the line would have done."""
        if not tried or not isinstance(facts := positions[-1].judge(tried), Outcome):
            return None
        kind = words("moves.title", kind=facts.kind)
        return Verdict(False, words("guided.aside", move=tried, kind=kind, points=facts.points))

    def summary(self) -> str:
        end = self.start.through(self.script)[-1]
        outcomes = end.history[len(self.start.history) :]
        played = ", ".join(f"{each.move} ({each.kind}, {each.points})" for each in outcomes)
        return f"{super().summary()}\nplayed: {played}\nscores: {end.scores}"

    def _turns(self, positions: Positions) -> int:
        return sum(each.turn == self.seat for each in positions[:-1])

    def _left(self, positions: Positions) -> Script:
        script = self.script
        for position in positions[1:]:
            if (rest := follow(script, position.history[-1].move)) is None:
                raise ValueError("off the script")
            script = rest
        return script
