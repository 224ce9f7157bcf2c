"""All hands face up: find the line that nets the most by the end of the hands."""

from dataclasses import astuple
from functools import cached_property, lru_cache
from itertools import pairwise

from ...bots import Solution, solve
from ...explanation import Words
from ...explanation.words import signed
from ...game import Move, Position
from ..posed import Posed
from ..question import Played, Positions, Verdict
from ..themes import Facts

CLEARLY_WORSE = 2  # times the table's smallest score
MOST_CARDS = {2: 12, 4: 16}  # in all the hands, by the number of players
MOST_NODES = 30_000


class Best(Posed[tuple[Move, ...]], Played[tuple[Move, ...]], ask="best"):
    place, face_up = 4, True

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
    def facts(self) -> Facts:
        return _best_play(self.puzzle.position)[-1].history[len(self.puzzle.history) :]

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
        least = min(filter(None, astuple(self.in_force.points)), default=1)
        clear = self.solution.value - min(values.values()) >= CLEARLY_WORSE * least
        return clear and 2 * len(self.answer) <= len(values)

    def prompt(self, words: Words) -> str:
        asked, position = (
            words("puzzles.ask-best", players=self.puzzle.players),
            self.puzzle.position,
        )
        if not self.in_force.last_taker_gets_leftovers or position.stock:
            return asked
        if (seat := position.table.last_taker) is None:
            return f"{asked} {words('puzzles.no-taker')}"
        return f"{asked} {words('puzzles.last-taker', name=self.seats(words)[seat])}"

    def label(self, words: Words, answer: tuple[Move, ...]) -> str:
        return words.join(map(words.move, answer), "or")

    def working(self, words: Words) -> list[str]:
        return self._nets(words, self.puzzle.position)

    def right_move(self, positions: Positions) -> Move:
        return _solved(positions[-1]).line[0]

    def replies_to(self, positions: Positions, move: Move) -> list[Move]:
        """The best defence, up to the next choice that matters; or else to the end."""
        line = _best_play(positions[-1].play(move))
        turns = [at for at, each in enumerate(line) if each.turn == self.viewer and not each.over]
        if not _lost(positions[-1], move) and any(_matters(line[at]) for at in turns):
            line = line[: turns[0] + 1]
        return [each.history[-1].move for each in line[1:]]

    def on_track(self, positions: Positions) -> bool:
        return not any(_lost(*turn) for turn in self._turns(positions))

    def outcome(self, words: Words, positions: Positions) -> Verdict | None:
        if not positions[-1].over:
            return None
        before, move = self._deciding(positions)
        net, working = self._net(positions[-1]), self._nets(words, before)
        if not (lost := _lost(before, move)):
            found = words("puzzles.best-found", move=move, net=signed(net))
            return Verdict(True, found, working=working)
        best = self.label(words, tuple(_solved(before).best))
        facts = {"lost": lost, "net": signed(net), "best": best, "could": signed(net + lost)}
        return Verdict(False, words("puzzles.loses", move=move, **facts), working=working)

    def aside(self, words: Words, positions: Positions, tried: Move | None) -> Verdict | None:
        moves = [move for _, move in self._turns(positions)]
        return Verdict(True, words("puzzles.best-so-far", move=moves[-1])) if moves else None

    def giving_up(self, words: Words, positions: Positions) -> Verdict:
        now = positions[-1]
        best, net = _solved(now).best, self._net(_best_play(now)[-1])
        advice = words("puzzles.best-is", best=self.label(words, tuple(best)), net=signed(net))
        return Verdict(False, advice, working=self._nets(words, now))

    def best_line(self, positions: Positions) -> tuple[Positions, int]:
        fork = positions[-1]
        if fork.over:
            fork, _ = self._deciding(positions)
        at = positions.index(fork)
        return (*positions[:at], *_best_play(fork)), at

    def _turns(self, positions: Positions) -> list[tuple[Position, Move]]:
        """The moves from the learner's seat, each with the position before it."""
        played = pairwise(positions[len(self.prelude) - 1 :])
        return [(at, then.history[-1].move) for at, then in played if at.turn == self.viewer]

    def _deciding(self, positions: Positions) -> tuple[Position, Move]:
        """The learner's slip, or else their last choice that mattered."""
        turns = self._turns(positions)
        mattered = [turn for turn in turns if _matters(turn[0])] or turns[:1]
        return next((turn for turn in turns if _lost(*turn)), mattered[-1])

    def _nets(self, words: Words, position: Position) -> list[str]:
        """Every move from here, with what it nets in the end."""
        by_net: dict[int, list[Move]] = {}
        for move, value in _solved(position).values.items():
            by_net.setdefault(self._net(position) + value, []).append(move)
        return [
            words("puzzles.nets", moves=self.label(words, tuple(moves)), net=signed(net))
            for net, moves in sorted(by_net.items(), reverse=True)
        ]

    def _net(self, end: Position) -> int:
        start = self.puzzle.position
        gained = [after - before for before, after in zip(start.scores, end.scores, strict=True)]
        return 2 * gained[start.table.side(self.viewer)] - sum(gained)


@lru_cache(maxsize=32)
def _solved(position: Position) -> Solution:
    """A page asks about the same few positions each time that it is drawn."""
    return solve(position, MOST_NODES)


def _best_play(position: Position) -> tuple[Position, ...]:
    return position.through(_solved(position).line)


def _lost(position: Position, move: Move) -> int:
    return _solved(position).value - _solved(position).values[move]


def _matters(position: Position) -> bool:
    """Whether the player to move could still go wrong."""
    return len(set(_solved(position).values.values())) > 1
