"""Answering by playing cards. Any move can be tried, and an illegal one costs nothing."""

from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from ...explanation import Explanation
from ...game import Move
from ...game.dealing import count_rounds
from ...learner.answers import MOST_MOVES, Answer
from ...puzzles.contrast import replayed
from ...puzzles.question import Played, Positions, Verdict
from ..blocks import Block, Blocks, Para
from ..controls import button, live, panel, stack
from ..explaining import without
from ..timeline import Timeline, Trail
from .asking import Asking, said


def _sound(question: Played[Any], line: Positions, *moves: Move) -> bool:
    """Whether this line, then these moves, are legal and right under the question's rules."""
    there, refusal = replayed(line, question.in_force)
    if refusal or any(move not in there[-1].legal_moves() for move in moves):
        return False
    return question.on_track([*there[:-1], *there[-1].through(moves)])


class PlayCards(Asking[Played[Any]]):
    silent = False

    def __init__(self, *given: Any) -> None:
        super().__init__(*given)
        self.played = self.timeline.positions
        best = self.question.best_line(self.played) if self.attempt.other_way else None
        if best:
            watching = replace(self.attempt.trail, moves=())
            self.timeline = Timeline(self.visit, best[0], watching, self._watch, self.timeline.seat)

    @cached_property
    def verdict(self) -> Verdict | None:
        judge = self.question.giving_up if self.attempt.gave_up else self.question.outcome
        return self.visit.host.think(partial(judge, self.words, self.played))

    @property
    def open(self) -> bool:
        return not self.verdict and self.timeline.own_turn

    @cached_property
    def told(self) -> list[Explanation]:
        if self.question.narrated:
            return [without(each, *self.question.unsaid) for each in self.timeline.told]
        # A threat is worded for hidden hands, and here every card shows.
        return [without(each, "threat") for each in self.timeline.told[-1:]]

    def foreign(self) -> bool:
        """Whether the learner's table had no right answer, or the replies led away from it."""
        if self.attempt.own or not self.other:
            return super().foreign()
        line = self.played
        while len(line) > len(self.question.prelude) and not self.question.on_track(line):
            line = line[:-1]
        return not _sound(self.other, line)

    def answer(self) -> Answer:
        """How the try is kept: with the learner's own moves, if it is wrong."""
        made = (position.history[-1] for position in self.played[len(self.question.prelude) :])
        own = tuple(each.move for each in made if each.seat == self.question.viewer)
        answer = super().answer()
        return answer if answer.won else answer._replace(moves=own[:MOST_MOVES])

    def play(self, move: Move) -> None:
        line, other = self.played, self.other
        if other and not _sound(self.question, line, move) and _sound(other, line, move):
            # Without the moves refused on the way, which the other rules might allow.
            moves = tuple(each.history[-1].move for each in line[len(other.prelude) :])
            trail = Trail(moves, shown=len(line) - 1)
            self.changed(own=not self.attempt.own, trail=trail).play(move)
            return
        legal = move in self.timeline.position.legal_moves()
        replies = self.question.replies_to(self.played, move) if legal else ()
        if replies is None:
            self.timeline.hold(move)
        else:
            self.timeline.play(move, *replies)

    def give_up(self) -> None:
        self._switch(gave_up=True)

    def show_me(self) -> str:
        if not (move := self._right_move()):
            return self.words("lesson.answer-wait")
        if not move.call:
            return self.words("lesson.answer-play", card=move.card)
        name = self.words.group(move.call).capitalize()
        return self.words("lesson.answer-call", name=name, card=move.card)

    def stage(self, showing: bool) -> Block:
        question, position, cue = self.question, self.timeline.position, self._cue()
        guided = question.cue(self.words, question.prelude) is not None
        rounds = count_rounds(position.players)
        watching = None if self.open or question.narrated else self.idle()
        table = self.table(
            play=self.play if self.open else None,
            calls=question.calls and (question.narrated or not self.verdict),
            lit=[move.card for move in [self._right_move() if showing else None] if move],
            caption=self.words("guided.round", round=position.round, rounds=rounds) * guided,
            prompt=cue or watching or ("" if self.shown_verdict else None),
        )
        return stack(table, style="guided spread-out") if guided else table

    def notes(self) -> Blocks:
        tried, cue = self.attempt.trail.held or self.timeline.refused, self._cue()
        aside = None if self.verdict else self.question.aside(self.words, self.played, tried)
        remark = aside and panel(*said(aside), tone="note good" if aside.right else "note hint")
        heard = stack(live(Para(cue) if cue else None, key="cue"), style="unseen")
        return [live(remark, key="aside"), heard]

    def tools(self) -> Blocks:
        if not self.one_try:
            return [self.timeline.undo_button()]
        lost = self.verdict and not self.verdict.right and not self.attempt.gave_up
        if not (lost and self.question.best_line(self.played)):
            return []
        label = "practice.show-refutation" if self.attempt.other_way else "practice.show-best"
        return [button(self.words(label), self._switch, "line")]

    def _cue(self) -> str | None:
        return self.question.cue(self.words, self.played) if self.open else None

    def _right_move(self) -> Move | None:
        return self.question.right_move(self.played) if self.open else None

    def _switch(self, **changes: Any) -> None:
        """Between the learner's line and the best, from where they part."""
        _, fork = self.question.best_line(self.played) or ((), self.timeline.last)
        trail = Trail(self.attempt.trail.moves, shown=fork)
        self.change(other_way=not self.attempt.other_way, trail=trail, **changes)

    def _watch(self, trail: Trail) -> None:
        self.move(replace(trail, moves=self.attempt.trail.moves))
