"""A step in which the learner plays toward a goal."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from ..bots import move_values
from ..explanation import Words
from ..game import Group, Kind, Move, Outcome, Position, Problem, Refusal, Refused, read_move
from ..notebooks.text import in_language
from ..puzzles.question import Played, Positions, Verdict
from .goal import Goal, Run
from .missed import what_was_missed
from .step import Said, Scene, check_list, check_replies
from .weighing import best_first

_KINDS = {*Kind, *Refused}
_MOST_POSITIONS = 50_000
_SOLVED_UP_TO = 16  # cards in all hands; past that, the other players look one move ahead


def _mistake_named(name: str) -> str:
    try:
        return name if name in _KINDS else str(read_move(name))
    except Problem as problem:
        if problem.code != "unreadable-move":
            raise
        close = get_close_matches(name.lower(), sorted(_KINDS), 1) or [Kind.DISCARD]
        raise Problem("author.no-such-mistake", text=name, name=str(close[0])) from None


@dataclass(eq=False, kw_only=True)
class Play(Scene, Played[Any]):
    goal: Goal
    # The other players make the first of these that they can; failing that, their best move.
    replies: Sequence[str] = ()
    turns: int | None = None  # how many the learner gets; by default, the whole round
    calls: bool = True  # False hides the call buttons
    # By move ("8C", "6H mitten") or kind ("match", "too-low"); commas part several.
    mistakes: Mapping[str, Said] = field(default_factory=dict)

    def read(self) -> None:
        super().read()
        check_list("replies", self.replies)
        if not isinstance(self.goal, Goal):
            raise Problem("author.not-a-goal")
        if self.start.turn != self.seat or self.start.over:
            raise Problem("author.not-learners-turn", seat=self.seat)
        # To count the unseen cards takes those that went before the step, or in its `first` moves.
        self.shows_gone = self.shows_gone or bool(self.goal.fears) or self.goal.coached
        check_replies(self.mistakes)
        if self.turns is not None and self.turns < 0:
            raise Problem("author.no-turns")
        self._replies = [read_move(reply) for reply in self.replies]
        self._mistakes = {
            _mistake_named(name): said
            for names, said in self.mistakes.items()
            for name in map(str.strip, str(names).split(","))
        }
        self._turns = self.turns or len(self.start.hands[self.seat])
        self._wins: dict[tuple[tuple[Move, ...], int], bool] = {}
        self._best: dict[Position, Move] = {}

    def moves(self, position: Position) -> list[Move]:
        return [move for move in position.legal_moves() if self.calls or not move.call]

    def turns_left(self, position: Position) -> int:
        return self._turns - len(self._run(position).own)

    def ended(self, position: Position) -> bool:
        """Whether no turn is left and the others have replied, or the hands are played out."""
        if position.over or position.round != self.start.round:
            return True
        return position.turn == self.seat and not self.turns_left(position)

    def won(self, position: Position) -> bool:
        return (not self.goal.at_end or self.ended(position)) and self.goal.met(self._run(position))

    def winnable(self, position: Position) -> bool:
        return self._wins_within(position, self.turns_left(position))

    def winning_move(self, position: Position) -> Move | None:
        """The start of a shortest way to the goal."""
        left, moves = self.turns_left(position), self.moves(position)
        if self.goal.coached and moves:
            moves.sort(key=best_first(position).index)
        for turns in [left] if self.goal.at_end else range(1, left + 1):
            for move in moves:
                if self._wins_within(position.play(move), turns - 1):
                    return move
        return None

    def winning_line(self, position: Position) -> Positions:
        """From this position, where the goal is within reach, until it is met."""
        line = [position]
        while not self.won(position):
            own = self.winning_move(position) if position.turn == self.seat else None
            line.append(position := position.play(own or self.reply(position)))
        return line

    def reply(self, position: Position) -> Move:
        """Another player's move. Once the goal is out of reach, it shows what the slip costs."""
        return self._scripted(position) if self.winnable(position) else self._best_move(position)

    def about(self, facts: Outcome | Refusal) -> Said | None:
        """The author's reply to this mistake."""
        name = self._mistake(facts)
        return self._mistakes[name] if name else None

    def right_move(self, positions: Positions) -> Move | None:
        return self.winning_move(positions[-1])

    def on_track(self, positions: Positions) -> bool:
        return self.winnable(positions[-1])

    def replies_to(self, positions: Positions, move: Move) -> Iterator[Move]:
        position = positions[-1].play(move)
        while not (self.won(position) or self.ended(position) or position.turn == self.seat):
            yield (reply := self.reply(position))
            position = position.play(reply)

    def outcome(self, words: Words, positions: Positions) -> Verdict | None:
        with self.named():
            if not self.winnable(self.start):
                raise Problem("author.out-of-reach", goal=self.goal.name, code=self.goal.code)
        if self.winnable(end := positions[-1]):
            return Verdict(True, "") if self.won(end) else None
        played = positions[len(self.lead_in) - 1 :]
        slip = next(at for at, each in enumerate(played) if not self.winnable(each))
        if said := self.about(played[slip].history[-1]):
            return Verdict(False, "", remark=in_language(said, words.lang))
        wrong = played[slip - 1 :]
        return Verdict(False, what_was_missed(words, self.goal, wrong, self.winning_line(wrong[0])))

    def aside(self, words: Words, positions: Positions, tried: Move | None) -> Verdict | None:
        said = tried and self.about(positions[-1].judge(tried))
        return Verdict(False, "", remark=in_language(said, words.lang)) if said else None

    def walk(self) -> Iterator[tuple[Position, Outcome | Refusal]]:
        """Every move that the learner can try while the goal is within reach."""
        stack = [self.start]
        while stack:
            position = stack.pop()
            if self.won(position) or not self.winnable(position):
                continue
            if position.turn != self.seat:
                stack.append(position.play(self._scripted(position)))
                continue
            for card in position.hands[self.seat]:
                for call in (None, *Group) if self.calls else (None,):
                    yield position, position.judge(Move(card, call))
            stack += map(position.play, self.moves(position))

    def check(self) -> None:
        with self.named():
            if self.turns == 0:
                raise Problem("author.no-turns")
            if self.won(self.start):
                raise Problem("author.already-met", goal=self.goal.name, code=self.goal.code)
            if not self.winnable(self.start):
                raise Problem("author.out-of-reach", goal=self.goal.name, code=self.goal.code)
            for reply in self._replies:
                hands = enumerate(self.start.hands)
                if not any(reply.card in hand for seat, hand in hands if seat != self.seat):
                    raise Problem("author.reply-not-held", move=reply)
            unmade = dict.fromkeys(self._mistakes)
            for position, facts in self.walk():
                if not unmade:
                    break
                if isinstance(facts, Refusal) or not self.winnable(position.play(facts.move)):
                    unmade.pop(self._mistake(facts), None)
            for name in unmade:
                raise Problem("author.not-a-mistake", text=name)

    def summary(self) -> str:
        played = self._run(self.winning_line(self.start)[-1]).outcomes
        moves = [f"{outcome.move} ({outcome.kind}, {outcome.points})" for outcome in played]
        return f"{super().summary()}\ngoal: {self.goal.name}\nsolved by: {', '.join(moves)}"

    def _run(self, position: Position) -> Run:
        return Run(self.seat, self.start, position)

    def _mistake(self, facts: Outcome | Refusal) -> str:
        # A reply written for a move assumes that the move was played.
        names = (facts.kind,) if isinstance(facts, Refusal) else (str(facts.move), facts.kind)
        return next((name for name in names if name in self._mistakes), "")

    def _wins_within(self, position: Position, turns: int) -> bool:
        key = tuple(outcome.move for outcome in self._run(position).outcomes), turns
        if key not in self._wins:
            if len(self._wins) > _MOST_POSITIONS:
                raise Problem("author.too-wide", limit=_MOST_POSITIONS)
            if self.won(position) or self.ended(position):
                wins = self.won(position)
            elif position.turn != self.seat:
                wins = self._wins_within(position.play(self._scripted(position)), turns)
            else:
                after = map(position.play, self.moves(position) if turns else ())
                wins = any(self._wins_within(then, turns - 1) for then in after)
            self._wins[key] = wins
        return self._wins[key]

    def _scripted(self, position: Position) -> Move:
        legal = position.legal_moves()
        scripted = (move for move in self._replies if move in legal)
        return next(scripted, None) or self._best_move(position)

    def _best_move(self, position: Position) -> Move:
        if position not in self._best:
            solvable = position.players != 3 and sum(map(len, position.hands)) <= _SOLVED_UP_TO
            values = move_values(position) if solvable else {}

            def worth(move: Move) -> tuple[int, int, bool]:
                outcome = position.table.resolve(move)
                stake = outcome.after.at_stake if move.call else 0
                return values.get(move, 0), outcome.points + stake, bool(outcome.taken)

            self._best[position] = max(self.moves(position), key=worth)
        return self._best[position]
