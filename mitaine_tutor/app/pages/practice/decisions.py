"""Decisions to practise: those of one cause, and a moment of a game tried again."""

from functools import lru_cache

from ....bots.coach import Cause
from ....game import Position, Problem
from ....game.records import read_link
from ....learner.history import History
from ....learner.seated_game import SeatedGame
from ....learner.sets import Turn
from ....learner.supply import next_decision
from ....puzzles.kinds import AnyQuestion, Decide
from ....puzzles.puzzle import Moment
from ....puzzles.question import Verdict
from ... import routes
from ...blocks import Blocks, Link
from ...controls import button
from ..play.review import route_of
from .puzzle import PuzzlePage
from .sets import SetPage


class CausePage(SetPage[routes.Decide]):
    def open(self) -> None:
        if self.route.cause not in [*Cause]:
            raise Problem("practice.no-theme", text=self.route.cause)
        super().open()

    def title(self) -> str:
        return Cause(self.route.cause).heading(self.words)

    def after(self, turns: tuple[Turn, ...]) -> AnyQuestion:
        history, cause, rules = History.of(self.visit.saved), self.route.cause, self.table_rules
        return next_decision(history, cause, self.met, self.chance(turns), self.set.ids, rules)


@lru_cache(maxsize=2)  # a page asks at every gesture
def moment_at(link: str) -> tuple[SeatedGame, Decide]:
    game = SeatedGame.resume(read_link(link))
    question = Decide(Moment.of(game.position))
    if game.ended or game.position.turn != game.seat or not question.posable:
        raise Problem("puzzles.link-no-question")
    return game, question


class MomentPage(PuzzlePage[routes.TryAgain]):
    """Its review has just shown the answer, so nothing is recorded."""

    skips = False

    def find(self) -> Decide:
        self.game, question = moment_at(self.route.link)
        return question

    def title(self) -> str:
        return self.words("play.try-again")

    def asked(self) -> None:
        return None

    def ways(self, verdict: Verdict) -> Blocks:
        words, asking = self.words, self.asking
        retry = self.to(attempt=asking.again())
        again = button(words("practice.again"), retry, "again", icon="retry")
        onward = route_of(self.game.at(self._reached())) or routes.SharedDeal(self.route.link)
        return [again, Link(words("decide.play-on"), onward, "primary", focus=True)]

    def _reached(self) -> Position:
        """The game's own position after the move on the table. Its stock is the real one."""
        moves = self.asking.timeline.positions[-1].history[len(self.game.moves) :]
        return self.game.position.through(done.move for done in moves)[-1]
