"""Playing a written game, one cue at a time."""

from typing import Any

from mitaine_tutor.course.guided import Guided, follow
from mitaine_tutor.course.text import in_language
from mitaine_tutor.explanation import Explanation
from mitaine_tutor.game import Move, Refusal, read_move
from mitaine_tutor.game.dealing import count_rounds

from ..blocks import Block, live, panel, stack, text
from ..table import cards_gone, position_table
from ..telling import recent, status
from .turns import TurnsExercise


class GuidedExercise(TurnsExercise[Guided]):
    """Any other move can be tried. It is explained, and the card comes back to the hand."""

    def restart(self) -> None:
        self.line = self.step.line
        self.positions = [self.step.start]
        self.tried: Move | None = None

    @property
    def due(self) -> Move:
        return self.line[len(self.positions) - 1]

    @property
    def learners_turn(self) -> bool:
        return self.won is None and self.position.turn == self.step.seat

    @property
    def _own_turns(self) -> list[int]:
        return [at for at, each in enumerate(self.positions[:-1]) if each.turn == self.step.seat]

    def play(self, move: Move) -> None:
        legal = move in self.position.legal_moves()
        line = follow(self.line, len(self.positions) - 1, move) if legal else None
        self.tried = None if line else move
        if line:
            self.line = line
            self.positions.append(self.position.play(move))
            if len(self.positions) > len(line):
                self.decide(True)

    def _undo(self) -> None:
        del self.positions[self._own_turns[-1] + 1 :]
        self.won = self.tried = None

    def _explanations(self) -> list[Explanation]:
        refused = self.tried and isinstance(self.position.judge(self.tried), Refusal)
        return recent(self.words, self.positions, self.step.seat, self.tried if refused else None)

    def _cue(self) -> str | None:
        if not self.learners_turn:
            return None if self.won is None else ""
        return in_language(self.step.cues[len(self._own_turns)], self.words.lang)

    def stage(self, showing_answer: bool) -> Block:
        position, told = self.position, self._explanations()
        pointing = showing_answer and self.learners_turn
        rounds = count_rounds(position.players)
        table = position_table(
            self.words,
            position,
            self.step.seat,
            face_up=self.step.face_up,
            play=self.play if self.learners_turn else None,
            lit=[self.due.card] if pointing else told[-1].cards if told else (),
            caption=self.words("guided.round", round=position.round, rounds=rounds),
            prompt=self._cue(),
        )
        gone = cards_gone(self.words, position.table) if self.step.gone else None
        return stack(table, gone, style="guided")

    def told(self) -> list[Block | None]:
        aside, cue = self.reason(), self._cue()
        waiting = self.won is None and not self.learners_turn
        return [
            live(aside and panel(aside, tone="hint"), key="aside", reveal=True),
            status(self.words, self._explanations()),
            stack(live(text(cue) if cue else None, key="cue"), style="unseen"),
            self.visit.pause(lambda: self.play(self.due)) if waiting else None,
        ]

    def right_move(self) -> Move | None:
        return self.due if self.learners_turn else None

    def reason(self) -> Block | None:
        """What a legal move off the line would have done."""
        if not self.tried or isinstance(facts := self.position.judge(self.tried), Refusal):
            return None
        kind = self.words("moves.title", kind=facts.kind)
        return text(self.words("guided.aside", move=facts.move, kind=kind, points=facts.points))

    def memo(self) -> Any:
        return [str(move) for move in self.line[: len(self.positions) - 1]]

    def restore(self, memo: Any) -> None:
        for move in memo:
            self.play(read_move(str(move)))
