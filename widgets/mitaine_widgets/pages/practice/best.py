"""Playing out a best-play puzzle against perfect replies."""

from mitaine_tutor.explanation import Explanation, explain
from mitaine_tutor.game import Move, Position
from mitaine_tutor.puzzles.kinds import Best, Verdict

from ...blocks import Block, button, live, panel, text
from ...table import position_table
from ...telling import without_threats
from .attempt import Attempt


class BestAttempt(Attempt[Best]):
    """The numbers entered are the learner's moves, as places among the legal ones."""

    def start(self) -> None:
        self.refused: Move | None = None
        self.latest: tuple[Position, Move] | None = None
        self.played = self.replay.positions
        self.showing_best = False

    def play(self, move: Move) -> None:
        position = self.played[-1]
        legal = position.legal_moves()
        self.refused = None if move in legal else move
        if self.refused:
            return
        self.entered.append(legal.index(move))
        self.latest, at = (position, move), len(self.played)
        reply = self.question.reply(self.words, position, move)
        self.played += reply.positions
        if reply.finished:
            self.finish(reply.verdict.right)
        self.replay.follow(self.played, at)

    def restore(self, entered: list[int], over: bool) -> None:
        for at in entered:
            if self.right is None:
                self.play(self.played[-1].legal_moves()[at])
        self.replay.go(self.replay.last)

    def give_up(self) -> None:
        super().give_up()
        self.refused = None
        self._show(best=True)

    def _show(self, best: bool) -> None:
        """Best play from the learner's last choice, or what followed that choice."""
        self.showing_best = best
        fork = self.played[-1] if self.gave_up or not self.latest else self.latest[0]
        at = len(fork.history)
        line = (*self.played[: at + 1], *self.question.best_line(fork)) if best else self.played
        self.replay.follow(line, at)

    def verdict(self) -> Verdict:
        if self.gave_up or not self.latest:
            return Verdict(False, self.question.advice(self.words, self.played[-1]))
        return self.question.reply(self.words, *self.latest).verdict

    def told(self) -> Explanation | None:
        replay, lang, viewer = self.replay, self.words.lang, self.question.viewer
        if self.refused and replay.at_end:
            return explain(replay.position, self.refused, lang, viewer)
        if not replay.shown:
            return None
        move = replay.position.history[-1].move
        # A threat is worded for hidden hands, and here every card shows.
        return without_threats(explain(replay.positions[replay.shown - 1], move, lang, viewer))

    def stage(self) -> Block:
        told, to_play = self.told(), self.right is None and self.replay.at_end
        return position_table(
            self.words,
            self.replay.position,
            self.question.viewer,
            face_up=True,
            play=self.play if to_play else None,
            calls=self.right is None,
            lit=told.cards if told else (),
            prompt=None if to_play else self.seen(),
        )

    def controls(self) -> list[Block | None]:
        praise = self.latest and self.words("puzzles.best-so-far", move=self.latest[1])
        return [live(panel(text(praise), tone="good") if praise else None, key="so-far")]

    def tools(self) -> list[Block | None]:
        if self.right is not False or self.gave_up:
            return []
        label = "practice.show-refutation" if self.showing_best else "practice.show-best"
        return [button(self.words(label), lambda: self._show(not self.showing_best), key="line")]
