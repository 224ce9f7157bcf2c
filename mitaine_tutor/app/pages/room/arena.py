"""A shared table in play, from one person's view."""

from collections.abc import Callable
from functools import partial

from ....explanation import Explanation, narrate
from ....game import Move
from ....rooms.table_view import TableView
from ...blocks import Arena, Block, Blocks, Heading
from ...controls import button, live, row, stack
from ...explaining import status
from ...table import Holding, card_table
from ...visit import Visit
from ..play.coaching import Coached
from .company import names_of
from .seating import Ask


class TableArena:
    def __init__(
        self,
        visit: Visit,
        id: str,
        table: TableView,
        ask: Ask,
        coached: Coached,
        keep: Callable[[Coached], object],
    ) -> None:
        self.visit, self.words, self.id, self.table, self.ask = visit, visit.words, id, table, ask
        self.view, self._keep = table.view, keep
        self.tried = coached.tried if coached.moment == str(table.moment) else None
        named = names_of(self.words, table)
        self.names = [named[table.sheet.player_at(seat)] for seat in range(table.players)]

    def blocks(self, trouble: Block | None) -> Blocks:
        words, table, view, told = self.words, self.table, self.view, self._told()
        hands: list[Holding] = list(view.hand_sizes)
        if table.you is not None:
            hands[view.seat] = view.hand
        felt = card_table(
            words,
            view.table,
            hands,
            view.seat,
            names=self.names,
            history=view.history,
            play=self._attempt if table.own_turn else None,
            lit=told[-1].cards if told else (),
        )
        said = [live(trouble and stack(trouble, style="note")), status(words, told)]
        ready = partial(self.ask, "ready", moment=table.moment)
        goes_on = table.ended and table.playing and not table.over
        ways = [button(words("play.next-deal"), ready, "next-deal", "primary")] if goes_on else []
        return [
            row(Heading(words("rooms.title"), 1)),
            Arena([], felt, said, ways=ways, style="game"),
        ]

    def _attempt(self, move: Move) -> None:
        if move in self.view.legal_moves():
            self.ask("play", moment=self.table.moment, move=move)
        else:
            self._keep(Coached(str(self.table.moment), move))

    def _told(self) -> list[Explanation]:
        """The moves since the viewer's last, that one included; or the move just refused."""
        table, view, lang = self.table, self.view, self.words.lang
        viewer = None if table.you is None else view.seat
        if self.tried:
            facts = view.judge(self.tried)
            return [narrate(facts, lang, viewer, view.hand, view.hand_sizes, self.names)]
        told: list[Explanation] = []
        for ply, done in reversed(list(enumerate(view.history))[-table.players :]):
            hand = None if viewer is None else table.hand_before(ply)
            told.insert(0, narrate(done, lang, viewer, hand, table.sizes_before(ply), self.names))
            if done.seat == viewer:
                break
        return told
