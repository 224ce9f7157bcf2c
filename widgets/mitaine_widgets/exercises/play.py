"""Playing a step's cards toward its goal."""

from typing import Any

from mitaine_tutor.course import Play
from mitaine_tutor.explanation import Explanation
from mitaine_tutor.game import Move, Outcome, Refusal, read_move

from ..blocks import Block, live, panel, stack, text
from ..table import cards_gone, position_table
from ..telling import recent, status
from .turns import TurnsExercise


class PlayExercise(TurnsExercise[Play]):
    refused: Refusal | None = None

    def restart(self) -> None:
        # The lead-in is watched once, and not again on a retry.
        watched = hasattr(self, "positions")
        self.positions = list(self.step.lead_in if watched else self.step.lead_in[:1])
        self.refused = None
        with self.step.named():
            winnable = self.step.winnable(self.step.start)
        if not winnable:
            self.step.check()

    @property
    def _leading_in(self) -> bool:
        return len(self.positions) < len(self.step.lead_in)

    @property
    def _learners_turn(self) -> bool:
        return self.won is None and not self._leading_in and self.position.turn == self.step.seat

    @property
    def _own_turns(self) -> list[int]:
        """Where in `positions` the learner made each move."""
        plies = range(len(self.step.lead_in) - 1, len(self.positions) - 1)
        return [ply for ply in plies if self.positions[ply].turn == self.step.seat]

    def play(self, move: Move) -> None:
        facts = self.position.judge(move)
        self.refused = facts if isinstance(facts, Refusal) else None
        if self.refused:
            return
        step, position = self.step, self.position.play(move)
        self.positions.append(position)
        if step.won(position):
            self.decide(True)
        elif step.ended(position) or (position.turn == step.seat and not step.winnable(position)):
            self.decide(False)

    def _next_move(self) -> None:
        if self._leading_in:
            self.positions.append(self.step.lead_in[len(self.positions)])
        else:
            self.play(self.step.reply(self.position))

    def _undo(self) -> None:
        del self.positions[self._own_turns[-1] + 1 :]
        self.won = self.refused = None

    def _explanations(self) -> list[Explanation]:
        refused = self.refused.move if self.refused else None
        return recent(self.words, self.positions, self.step.seat, refused)

    def stage(self, showing_answer: bool) -> Block:
        step = self.step
        told = self._explanations()
        lit = told[-1].cards if told else ()
        if showing_answer and (move := self.right_move()):
            lit = (move.card,)
        table = position_table(
            self.words,
            self.position,
            step.seat,
            face_up=step.face_up,
            play=self.play if self._learners_turn else None,
            calls=step.calls,
            lit=lit,
            prompt=None if self.won is None else "",
        )
        return stack(table, cards_gone(self.words, self.position.table) if step.gone else None)

    def told(self) -> list[Block | None]:
        advice = self.say(self.step.about(self.refused)) if self.refused else None
        waiting = self.won is None and not self._learners_turn
        return [
            status(self.words, self._explanations()),
            live(advice and panel(advice, tone="hint"), key="advice"),
            self.visit.pause(self._next_move) if waiting else None,
        ]

    def right_move(self) -> Move | None:
        return self.step.winning_move(self.position) if self._learners_turn else None

    def reason(self) -> Block | None:
        slip = self._slip()
        said = self.say(self.step.about(slip))
        return said or text(self.words("lesson.out-of-reach", move=slip.move))

    def _slip(self) -> Outcome:
        """The learner's move that put the goal out of reach."""
        after = (self.positions[ply + 1] for ply in self._own_turns)
        return next(each for each in after if not self.step.winnable(each)).history[-1]

    def memo(self) -> Any:
        played = self.positions[len(self.step.lead_in) :]
        return None if self._leading_in else [str(each.history[-1].move) for each in played]

    def restore(self, memo: Any) -> None:
        if memo is not None:
            self.restart()
            for move in memo:
                if self._learners_turn:
                    self.play(read_move(str(move)))
                elif self.won is None:
                    self._next_move()
