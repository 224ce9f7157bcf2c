"""The table of a game, with what is said beside it and the buttons below."""

from collections.abc import Callable
from functools import partial

from ....game import STANDARD
from ....game.dealing import count_rounds, hand_size
from ....learner.seated_game import SeatedGame
from ...blocks import Arena, Block, Blocks, Para
from ...controls import button, details, live, stack
from ...explaining import status
from ...house_rules import in_force
from ...timeline import Timeline, Trail
from ...visit import Visit
from .coaching import GameCoaching
from .cover import Cover
from .ending import finale, what_next
from .naming import rules_named
from .opponents import name_of
from .scores import names_of, result, score_sheet


class GameArena:
    """A game's screen, from the chair of the person who plays next."""

    def __init__(
        self,
        visit: Visit,
        game: SeatedGame,
        cover: Cover,
        coaching: GameCoaching,
        move_to: Callable[[SeatedGame], object],
    ) -> None:
        self.visit, self.words, self.game = visit, visit.words, game
        self.cover, self.coaching, self._move_to = cover, coaching, move_to
        self.timeline = self._timeline(Trail(game.moves + coaching.refused))

    def block(self, review: Callable[[int], None], onward: Block, options: Blocks) -> Block:
        """The screen. `review` opens a deal's review, and `onward` leads on from an ended deal."""
        words, game, timeline = self.words, self.game, self.timeline
        cover, coaching = self.cover, self.coaching
        covered, won = cover.down and not game.ended, game.game.winner is not None
        news = None if covered else coaching.said() or self._news()
        idle = "play.you-lead" if timeline.own_turn and not covered else "play.new-deal"
        usual = game.rules == self.visit.settings.rules == STANDARD
        said = [
            live(news and stack(news, style="unseen" if won else "note"), key="coach"),
            status(words, timeline.told, words(idle)),
            what_next(self.visit, game) if won else None,
            None if usual or won else stack(self._rules(), style="panel table-rules"),
        ]
        sheet = score_sheet(words, game, review)
        more = [
            None if cover.down else coaching.toggles(),
            details(words("play.score-sheet"), sheet, key="sheet", opened=game.ended),
            timeline.history(),
            details(words("play.rules"), self._rules(), key="rules") if usual or won else None,
            *options,
        ]
        table = self._table()
        stage = stack(table, cover.block(timeline), style="covered") if covered else table
        if won:
            stage = stack(table, finale(words, game), style="ended")
        unseen = None if cover.down or won else coaching.unseen()
        style = "game over" if won else "game"
        return Arena([], stage, said, [unseen], *self._buttons(review, onward), more, style)

    def _timeline(self, trail: Trail) -> Timeline:
        game, covered = self.game, self.cover.down
        names = names_of(self.words, game) if game.passed else None
        return Timeline(
            self.visit, [game.dealt], trail, self._keep, game.seat, names=names, covered=covered
        )

    def _keep(self, trail: Trail) -> None:
        self._move_to(self.game.at(self._timeline(trail).positions[-1]))

    def _table(self) -> Block:
        game, position = self.game, self.game.position
        rounds, idle = count_rounds(position.players), game.ended or self.cover.down
        table = self.timeline.table(
            self.coaching.lit,
            play=self.coaching.attempt if self.timeline.own_turn and not idle else None,
            totals=game.totals if game.earlier else None,
            caption=self.words("play.stage", deal=game.deal + 1, round=position.round, of=rounds),
            prompt="" if idle else None,
        )
        for chair in table.seats:
            chair.turn = "" if game.ended else chair.turn
            chair.face = game.company[game.game.sheet.player_at(chair.seat)].level
            if chair.face and position.players == 2:  # several go by their places
                chair.name = name_of(self.words, chair.face)
        return table

    def _buttons(self, review: Callable[[int], None], onward: Block) -> tuple[Blocks, Blocks]:
        """The tools, and the ways on. Among people, only the cover offers Undo."""
        game, timeline, cover, coaching = self.game, self.timeline, self.cover, self.coaching
        undo: Block | None = None if game.passed else timeline.undo_button()
        if game.ended:
            label = self.words("play.review")
            return [undo], [button(label, partial(review, game.deal), "review", focus=True), onward]
        waiting = timeline.waiting(game.reply)
        if cover.down:
            undo = cover.undo_button(partial(self._keep, Trail(game.moves[:-1])))
            return [undo, waiting], cover.ways(timeline)
        if ways := coaching.choices():
            return [], ways
        back = undo or cover.hide_button()
        return [coaching.hint_button(), back, waiting or coaching.head_start()], []

    def _news(self) -> Block | None:
        words, game, position = self.words, self.game, self.game.position
        named = rules_named(self.visit, game)
        if game.ended:
            return stack(result(words, game), named)
        if named:
            return named
        dealt = position.history and min(map(len, position.hands)) == hand_size(position.players)
        return Para(words("play.new-round", round=position.round), "quiet") if dealt else None

    def _rules(self) -> Block:
        changed = self.game.rules != self.visit.settings.rules
        kept = Para(self.words("play.rules-changed"), "quiet") if changed else None
        return stack(in_force(self.visit, self.game.rules), kept)
