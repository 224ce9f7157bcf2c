"""The coach at the table: the hint, the warning and the unseen cards."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ....bots import coach
from ....bots.coach import Advice, Coach
from ....explanation import Words
from ....game import TEN_OF_DIAMONDS, Card, Move, Scoresheet, View, of_rank
from ....learner.games import AIDS
from ....learner.seated_game import Assistance, SeatedGame
from ...blocks import Block, Blocks, Para, RankCount, RankCounts
from ...controls import button, panel, row, stack, timer, toggle
from ...visit import Visit


@dataclass(frozen=True)
class Coached:
    """What has passed between the learner and the coach at one turn."""

    moment: str = ""
    tried: Move | None = None  # refused, or held back by a warning
    hinted: bool = False
    searched: bool = False


class Coaching:
    """The coach's help for one person, from their view alone. `moment` names their turn, if any.

    `play` is given their move, and whether warnings were on. `helping` is called as soon as the
    coach speaks, to keep that in storage: the page may be left before the move is made.
    """

    def __init__(
        self,
        visit: Visit,
        view: View,
        sheet: Scoresheet,
        aids: Assistance,
        moment: str,
        coached: Coached,
        keep: Callable[[Coached], object],
        play: Callable[[Move, bool], object],
        helping: Callable[[], object],
    ) -> None:
        self.visit, self.words, self.view, self.aids = visit, visit.words, view, aids
        self._sheet, self._keep, self._make, self._helping = sheet, keep, play, helping
        self.coached = coached = coached if moment and coached.moment == moment else Coached(moment)
        tried, legal = coached.tried, coached.tried in self.view.legal_moves()
        self.refused = (tried,) if tried and not legal else ()
        self.doubted = self._warning(tried) if tried and legal else None
        hinted = coached.hinted and self.aids.hints
        self.shown = (self.doubted or self._hint()) if hinted else None

    def attempt(self, move: Move) -> None:
        if move not in self.view.legal_moves():
            self._change(tried=move, hinted=False)
        elif self.aids.warn and self._warning(move):
            self._speak(tried=move, hinted=False)
        else:
            self._play(move)

    @property
    def lit(self) -> tuple[Card, ...]:
        move = self.shown.move if self.shown else self.doubted and self.doubted.rival
        return (move.card,) if move else ()

    def said(self) -> Block | None:
        words, speaker = self.words, Coach(self.words, self.view)
        if self.shown:
            title, said = speaker.order(self.shown.move), speaker.advise(self.shown)
        elif self.doubted:
            key = "play.passes-up-win" if self.doubted.wins else "play.costly"
            title = words(key, move=self.doubted.rival, cost=loss(words, self.doubted))
            said = speaker.warn(self.doubted)
        else:
            return None
        return panel(Para(title, "strong"), *map(Para, said), tone="hint" if self.shown else "bad")

    def choices(self) -> Blocks:
        """The ways out of a warning."""
        if not (advice := self.doubted) or not (tried := advice.rival):
            return []
        words, rethink = self.words, partial(self._change, tried=None, hinted=False)
        show = button(words("play.show-me"), partial(self._speak, hinted=True), "show-me")
        best = button(words("play.play-best"), partial(self._play, advice.move), "play-best")
        return [
            button(words("play.anyway"), partial(self._play, tried), "anyway"),
            button(words("play.rethink"), rethink, "rethink", focus=True),
            best if self.shown else show if self.aids.hints else None,
        ]

    def hint_button(self) -> Block | None:
        if not self.aids.hints:
            return None
        hint = partial(self._speak, tried=None, hinted=True)
        offered = self.view.legal_moves() and not self.shown
        return button(self.words("play.hint"), hint if offered else None, "hint", icon="hint")

    def head_start(self) -> Block | None:
        """Starts the search while the learner thinks, so that a warning need not wait."""
        due = self.aids.warn and not self.coached.searched
        return timer(0, lambda: self._change(searched=bool(self._hint()))) if due else None

    def unseen(self) -> Block | None:
        return unseen_cards(self.words, self.view) if self.aids.unseen else None

    def _play(self, move: Move) -> None:
        self._make(move, self.aids.warn)

    def _hint(self) -> Advice:
        return self.visit.host.think(partial(coach.hint, self.view, self._sheet))

    def _warning(self, move: Move) -> Advice | None:
        return self.visit.host.think(partial(coach.warning, self.view, move, self._sheet))

    def _change(self, **changes: Any) -> None:
        self._keep(replace(self.coached, **changes))

    def _speak(self, **changes: Any) -> None:
        self._change(**changes)
        self._helping()


class GameCoaching(Coaching):
    """In a game on this device, for the person who plays next."""

    def __init__(
        self,
        visit: Visit,
        game: SeatedGame,
        coached: Coached,
        keep: Callable[[Coached], object],
        move_to: Callable[[SeatedGame, bool], object],
        store: Callable[[SeatedGame, Iterable[int]], object],
    ) -> None:
        def play(move: Move, helped: bool) -> None:
            move_to(game.at(game.position.play(move)), helped)

        self._game, self._store = game, store
        aids = game.company[game.you].aids if game.passed else visit.saved.chosen(AIDS)
        moment = "" if game.ended else game.moment
        sheet, helping = game.game.sheet, partial(store, game, [len(game.moves)])
        super().__init__(visit, game.view, sheet, aids, moment, coached, keep, play, helping)

    def toggles(self) -> Block:
        """A lone person always has hints."""
        labels = {"hints": "offer-hints"} if self._game.passed else {}
        toggles = (
            toggle(
                self.words(f"play.{label}"),
                getattr(self.aids, aid),
                partial(self._choose, aid),
                aid,
            )
            for aid, label in (labels | {"warn": "warn", "unseen": "show-unseen"}).items()
        )
        return row(*toggles, style="aids")

    def _choose(self, aid: str, on: Any) -> None:
        game = self._game
        if not game.passed:
            self.visit.saved.choose(AIDS, **{aid: on})
            return
        aids = [player.aids for player in game.company]
        aids[game.you] = replace(self.aids, **{aid: on})
        self._store(game.aided(aids), ())


def loss(words: Words, advice: Advice) -> str:
    return words("play.loss" if advice.exact else "play.estimated-loss", points=advice.cost)


def unseen_cards(words: Words, view: View) -> Block:
    """How many of each rank are in the other hands or still to be dealt, high to low."""
    unseen, stock = view.unseen, view.stock_size
    ranks = [
        RankCount(words.index(rank), count, label)
        for rank in reversed(view.table.rules.ranks)
        for count in [len(of_rank(unseen, rank))]
        for label in [words("play.unseen-rank", ranks=words.rank(rank, 2), count=count)]
    ]
    where = words("play.unseen-where", held=len(unseen) - stock, stock=stock)
    diamond = words("play.diamond-unseen" if TEN_OF_DIAMONDS in unseen else "play.diamond-seen")
    counts = RankCounts(words("play.unseen", count=len(unseen)), ranks)
    return stack(counts, Para(f"{where} {diamond}", "quiet"), style="panel counted")
