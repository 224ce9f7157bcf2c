"""A step in which the learner follows a written game, with a cue at each turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from ..game import TEN_OF_DIAMONDS, Move, Position, Problem, read_move
from .step import Said, Scene, check_list, check_texts

Line = tuple[Move, ...]


@dataclass(eq=False, kw_only=True)
class Guided(Scene):
    moves: Sequence[str]  # every player's, in order
    cues: Sequence[Said]  # one for each of the learner's: what to do and why, as plain text

    @cached_property
    def line(self) -> Line:
        return tuple(map(read_move, self.moves))

    def positions(self, line: Line) -> list[Position]:
        return list(accumulate(line, Position.play, initial=self.start))

    def read(self) -> None:
        super().read()
        check_list("moves", self.moves)
        check_list("cues", self.cues)
        check_texts("cues", self.cues)
        turns = sum(each.turn == self.seat for each in self.positions(self.line)[:-1])
        if not turns or turns != len(self.cues):
            raise Problem("guided.cues", turns=turns, cues=len(self.cues))

    def summary(self) -> str:
        end = self.positions(self.line)[-1]
        outcomes = end.history[len(self.start.history) :]
        played = ", ".join(f"{each.move} ({each.kind}, {each.points})" for each in outcomes)
        return f"{super().summary()}\nplayed: {played}\nscores: {end.scores}"


def follow(line: Line, at: int, move: Move) -> Line | None:
    """The line with `move` at this point, if it is the move due or differs only by suit."""
    due = line[at]
    if move == due:
        return line
    twins = {move.card: due.card, due.card: move.card}
    if (move.card.rank, move.call) != (due.card.rank, due.call) or TEN_OF_DIAMONDS in twins:
        return None
    return tuple(Move(twins.get(card, card), call) for card, call in line)
