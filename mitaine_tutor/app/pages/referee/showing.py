"""What the referee shows and says at one spot of the game."""

from collections.abc import Callable
from dataclasses import replace

from ....explanation import Explanation
from ....explanation.records import Commentary
from ....game import Move
from ....game.dealing import hand_size
from ....game.table import OPENING_CARDS
from ....learner.scorebook import Scorebook, Spot
from ...blocks import (
    Block,
    Link,
    Para,
)
from ...controls import (
    button,
    panel,
    row,
)
from ...records import moment_table, score_line
from ...route import Route


class AtSpot:
    def __init__(self, commentary: Commentary, book: Scorebook, spot: Spot, chosen: bool) -> None:
        """`chosen` says that the spot is an earlier one, picked to be corrected."""
        self.commentary, self.words = commentary, commentary.words
        self.spot, self.chosen = spot, chosen
        self.deal = book.record.deals[spot.deal]
        self.steps = () if spot.opening else book.deals[spot.deal].steps[: spot.at]
        self.now = now = book.moment(spot)
        if spot.opening:
            self.now = replace(now, table=replace(now.table, pile=self.deal.dealt, opening=False))
        dealer = commentary.subject(now.sheet.player_at(now.table.players - 1))
        self.dealing = {"dealer": dealer, "cards": hand_size(now.table.players)}

    def table(
        self,
        tap: Callable[[Move], object] | None,
        told: Explanation | None,
        flagged: bool,
        player: int,
    ) -> Block:
        """The players keep their places."""
        now, verdict = self.now, self.words("referee.flagged") if flagged else ""
        table = moment_table(
            self.commentary,
            self.spot.deal,
            now,
            self.steps,
            [None] * now.table.players,
            now.sheet.seat_of(0),
            play=tap,
            calls=tap is not None and not self.spot.opening,
            lit=told.cards if told else (),
            prompt=f"{verdict} {self._prompt(player) if tap else ''}".strip(),
        )
        table.hand = self._prompt(player) if tap else table.hand
        return table

    def guidance(self) -> str:
        if self.chosen:
            return self.words("referee.correcting")
        if self.spot.opening:
            return self.words("referee.dealing", **self.dealing)
        return self.words("referee.leads", name=self.commentary.subject(self.now.player))

    def notice(self) -> Block | None:
        """When the table shows an earlier moment."""
        spot = self.spot
        if self.chosen:
            key = "referee.at-opening" if spot.opening else "referee.at-move"
            return panel(Para(self.words(key, number=spot.at + 1), "strong"), tone="notice hint")
        if spot.over and not self.now.over:  # else the fault itself says more
            return panel(Para(self.words("referee.upset", number=spot.at + 1)), tone="notice bad")
        return None

    def news(self, next_deal: Callable[[], object], review: Route) -> Block | None:
        """The end of a round, a deal or the game."""
        words, commentary, now = self.words, self.commentary, self.now
        if self.chosen or self.spot.over:
            return None
        reviewed = Link(words("play.review"), review, "plain") if now.whole and now.over else None
        # A deal that was ended early is on the sheet by now.
        winner = now.sheet.winner if self.spot.opening and not self.spot.at else now.winner
        if winner is not None:
            won = commentary.won(winner)
            early = now.table.rules.win_at_once
            why = (
                Para(words("referee.won-at-once", target=now.table.rules.target)) if early else None
            )
            return panel(
                Para(won, "lead"),
                score_line(commentary, now),
                why,
                reviewed and row(reviewed),
                tone="good",
            )
        if now.over:
            label = words("viewer.next-deal")
            onward = button(label, next_deal, key="next-deal", style="primary", focus=True)
            lost = now.table.pile and not now.table.rules.last_taker_gets_leftovers
            over = Para(words("referee.deal-over" if lost else "referee.deal-done"))
            return panel(over, score_line(commentary, now), row(reviewed, onward), tone="hint")
        if now.whole and self.steps and self.steps[-1].before.round < now.round:
            return panel(Para(words("referee.new-round", **self.dealing)), tone="hint")
        return None

    def _prompt(self, player: int) -> str:
        words, spot, name = self.words, self.spot, self.commentary.subject(player)
        if spot.opening:
            return words("referee.tap-opening", number=spot.at + 1, count=OPENING_CARDS)
        if spot.over:
            return words("referee.tap-instead", name=name, move=self.deal.plays[spot.at].move)
        return words("referee.tap-missed" if self.chosen else "referee.tap", name=name)
