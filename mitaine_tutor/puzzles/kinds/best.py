"""All hands face up: find the line that nets the most by the end of the hands."""

from functools import cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from ...bots import Solution, solve
from ...explanation import Words
from ...game import Move, Position
from ..themes import Facts
from .question import Question, Verdict

CLEARLY_WORSE = 20  # points
MOST_CARDS = {2: 12, 4: 16}  # in all the hands, by the number of players
MOST_NODES = 30_000


class Reply(NamedTuple):
    """What came of one of the learner's moves."""

    verdict: Verdict
    lost: int
    positions: tuple[Position, ...]  # after that move, and after each that follows it
    finished: bool


class Best(Question[tuple[Move, ...]]):
    @cached_property
    def solution(self) -> Solution:
        return _solved(self.puzzle.position)

    def work_out(self) -> tuple[Move, ...]:
        return tuple(self.solution.best)

    def exported(self) -> object:
        return [str(move) for move in self.answer]

    @property
    def viewer(self) -> int:
        return self.puzzle.position.turn

    @cached_property
    def line(self) -> tuple[Position, ...]:
        """The position after each move of best play."""
        return _through(self.puzzle.position, self.solution.line)

    @property
    def facts(self) -> Facts:
        return self.line[-1].history[len(self.puzzle.moves) :]

    @property
    def sight(self) -> str:
        return f"best:{self.puzzle.shape}"

    @property
    def features(self) -> dict[str, bool]:
        table = self.puzzle.position.table
        now = {move: table.resolve(move).points for move in self.solution.values}
        return super().features | {
            "long": len(self.facts) > 6,
            "very-long": len(self.facts) > 9,
            "pass-up-points": max(now.values()) > max(now[move] for move in self.answer),
        }

    @property
    def posable(self) -> bool:
        held = sum(map(len, self.puzzle.position.hands))
        return 0 < held <= MOST_CARDS.get(self.puzzle.players, 0)

    @property
    def worthwhile(self) -> bool:
        """Some move is clearly worse, and a guess is more likely wrong than right."""
        values = self.solution.values
        clear = self.solution.value - min(values.values()) >= CLEARLY_WORSE
        return clear and 2 * len(self.answer) <= len(values)

    def prompt(self, words: Words) -> str:
        return words("puzzles.ask-best", players=self.puzzle.players)

    def label(self, words: Words, answer: tuple[Move, ...]) -> str:
        return words.join(map(words.move, answer), "or")

    def working(self, words: Words) -> list[str]:
        """Every first move, with what it nets."""
        by_value: dict[int, list[Move]] = {}
        for move, value in self.solution.values.items():
            by_value.setdefault(value, []).append(move)
        return [
            words("puzzles.nets", moves=self.label(words, tuple(moves)), net=signed(value))
            for value, moves in sorted(by_value.items(), reverse=True)
        ]

    def best_line(self, position: Position) -> tuple[Position, ...]:
        return _through(position, _solved(position).line)

    def advice(self, words: Words, position: Position) -> str:
        """The solution, from wherever the learner has got to."""
        best = self.label(words, tuple(_solved(position).best))
        return words(
            "puzzles.best-is", best=best, net=signed(self._net(self.best_line(position)[-1]))
        )

    def reply(self, words: Words, position: Position, move: Move) -> Reply:
        """Answer a legal move with the best defence, or play out its refutation."""
        values = _solved(position).values
        top = max(values.values())
        after = position.play(move)
        line = (after, *self.best_line(after))
        net = signed(self._net(line[-1]))
        if lost := top - values[move]:
            best = self.label(words, tuple(move for move in values if values[move] == top))
            could = signed(self._net(line[-1]) + lost)
            facts = {"move": move, "lost": lost, "net": net, "best": best, "could": could}
            return Reply(Verdict(False, words("puzzles.loses", **facts)), lost, line, True)
        turns = [at for at, each in enumerate(line) if each.turn == self.viewer and not each.over]
        if any(self._matters(line[at]) for at in turns):
            going_on = Verdict(True, words("puzzles.best-so-far", move=move))
            return Reply(going_on, 0, line[: turns[0] + 1], False)
        return Reply(Verdict(True, words("puzzles.best-found", move=move, net=net)), 0, line, True)

    def _matters(self, position: Position) -> bool:
        """Whether the learner could still go wrong here."""
        return len(set(_solved(position).values.values())) > 1

    def _net(self, end: Position) -> int:
        start = self.puzzle.position
        gained = [after - before for before, after in zip(start.scores, end.scores, strict=True)]
        return 2 * gained[start.table.side(self.viewer)] - sum(gained)


@lru_cache(maxsize=16)
def _solved(position: Position) -> Solution:
    """A page asks about the same few positions each time that it is drawn."""
    return solve(position, MOST_NODES)


def _through(position: Position, moves: tuple[Move, ...]) -> tuple[Position, ...]:
    return tuple(accumulate(moves, Position.play, initial=position))[1:]


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
