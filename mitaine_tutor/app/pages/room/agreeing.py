"""What passes between the people at a shared table: set phrases, and what all must agree to."""

from functools import partial

from ....explanation import Words
from ....rooms.table_view import AIDS, PHRASES, TableView
from ...blocks import Block, Blocks, Box, Para
from ...controls import button, row
from .company import subjects_of
from .seating import Ask


class Agreeing:
    def __init__(self, words: Words, table: TableView, ask: Ask) -> None:
        self.words, self.table, self.ask = words, table, ask
        self.names = subjects_of(words, table)

    def news(self) -> Block | None:
        """What the table waits for, or else what was just said."""
        words, table, said = self.words, self.table, self.table.said
        if proposal := table.proposal:
            asked = "own" if table.you in proposal.agreed else "other"
            proposer, about = self.names[proposal.agreed[0]], self.names[proposal.player]
            key = f"rooms.{asked}-proposal"
            return Para(words(key, motion=proposal.motion, name=proposer, about=about), "strong")
        if table.you is not None and not (table.playing or table.over):
            return Para(words("rooms.stood-in"), "strong")
        if (missed := self._missed()) is not None:
            unbegun = table.previous and table.moment <= missed
            return Para(
                words(
                    "rooms.awaits-rematch" if unbegun else "rooms.is-away", name=self.names[missed]
                )
            )
        if table.declined:
            return Para(words("rooms.declined"))
        if said and table.moment - said.moment < table.players:
            phrase = words(f"rooms.phrase-{said.phrase}")
            return Para(words("rooms.says", name=self.names[said.player], phrase=phrase), "strong")
        return None

    def ways(self) -> Blocks:
        """The answers to that."""
        words, table = self.words, self.table
        if table.you is None or table.over:
            return []
        if not table.playing:
            return [button(words("rooms.return"), partial(self.ask, "return"), "return", "primary")]
        if proposal := table.proposal:
            if table.you in proposal.agreed:
                return [self._vote("rooms.withdraw", False)]
            return [self._vote("rooms.refuse", False), self._vote("rooms.agree", True, "primary")]
        if (missed := self._missed()) is not None:
            replace = partial(self._propose, "computer", missed)
            return [button(words("rooms.stand-in"), replace, f"stand-in-{missed}")]
        return []

    def undo_button(self) -> Block:
        undo = partial(self._propose, "undo") if self.table.may_undo else None
        return button(self.words("table.undo"), undo, "undo", icon="undo")

    def phrases(self) -> Block:
        words = self.words
        buttons = [
            button(words(f"rooms.phrase-{each}"), partial(self.ask, "say", phrase=each), key)
            for each in PHRASES
            for key in [f"say-{each}"]
        ]
        return Box(buttons, "row phrases", label=words("rooms.say"))

    def aids(self) -> Block:
        """Having one takes everybody's agreement, and giving it up nobody's."""
        words, you = self.words, self.table.you or 0
        buttons = []
        for aid in AIDS:
            if getattr(self.table.chairs[you], aid):
                drop = partial(self.ask, "aid", player=you, aid=aid, on=False)
                buttons.append(button(words(f"rooms.drop-{aid}"), drop, f"drop-{aid}"))
            else:
                wish = None if self.table.proposal else partial(self._propose, aid)
                buttons.append(button(words(f"rooms.wish-{aid}"), wish, f"wish-{aid}"))
        return row(*buttons)

    def _missed(self) -> int | None:
        """A player who is away, and for whom the game waits."""
        table = self.table
        if table.ended and table.you is not None and not table.chairs[table.you].ready:
            return None  # it waits for the viewer too
        to_play = table.sheet.player_at(table.view.table.turn)
        for player, chair in enumerate(table.chairs):
            awaited = not chair.ready if table.ended else player == to_play
            if awaited and not (chair.here or chair.level or table.over):
                return player
        return None

    def _propose(self, motion: str, player: int = 0) -> None:
        counts = {"moment": self.table.moment, "proposals": self.table.proposals}
        self.ask("propose", motion=motion, player=player, **counts)

    def _vote(self, label: str, yes: bool, style: str = "") -> Block:
        """Its key names the proposal, so that a late tap cannot answer the next one."""
        number = self.table.proposals
        vote = partial(self.ask, "vote", proposals=number, yes=yes)
        return button(self.words(label), vote, f"{'agree' if yes else 'refuse'}-{number}", style)
