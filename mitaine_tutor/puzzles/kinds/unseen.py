"""The drill in counting: watch the cards fall, then say how many of a rank are unseen."""

from functools import cached_property

from ...explanation import Words
from ...game import SUITS, of_rank
from ..chance import Chance
from ..posed import Posed

FEWEST_MOVES = 6


class Unseen(Posed[int], ask="unseen"):
    place, themed, about_last_move, opens_at = 7, False, False, 0

    @cached_property
    def rank(self) -> str:
        """One that has left the table, if any has, since that is what it takes memory to count."""
        table = self.puzzle.position.table
        taken = [card for card in table.gone if card not in self.puzzle.gone]
        cards = taken or [move.card for move in self.puzzle.moves]
        return Chance(self.puzzle.public_shape).pick(sorted({card.rank for card in cards}))

    @property
    def shows_gone(self) -> bool:  # type: ignore[override]
        """Only where some were gone before the moves, as a lesson may have it."""
        return bool(self.prelude[0].table.gone)

    def work_out(self) -> int:
        return len(of_rank(self.puzzle.position.view(self.viewer).unseen, self.rank))

    @property
    def features(self) -> dict[str, bool]:
        moves, takes = self.puzzle.moves, sum(bool(done.taken) for done in self.puzzle.history)
        return {
            "more-players": self.puzzle.players > 2,
            "long": len(moves) > 8,
            "very-long": len(moves) > 10,
            "several-takes": takes > 2,
        }

    @property
    def worthwhile(self) -> bool:
        """Enough cards fall, and some of them are taken away before the last."""
        before_last = self.puzzle.history[:-1]
        taken = any(of_rank(done.taken, self.rank) for done in before_last)
        return len(self.puzzle.moves) >= FEWEST_MOVES and taken

    def prompt(self, words: Words) -> str:
        return words("decide.ask-unseen", rank=f"r{self.rank}", ranks=words.rank(self.rank, 2))

    def choices(self, words: Words) -> dict[int, str]:
        return {count: str(count) for count in range(len(SUITS))}

    def working(self, words: Words) -> list[str]:
        view = self.puzzle.position.view(self.viewer)
        places = {
            "hand": view.hand,
            "pile": view.table.pile,
            "gone": view.table.gone,
            "unseen": view.unseen,
        }
        return [
            words(f"decide.counted-{place}", cards=words.cards(found))
            for place, cards in places.items()
            if (found := of_rank(cards, self.rank))
        ]

    def show_me(self, words: Words) -> str:
        return " ".join([super().show_me(words), *self.working(words)])
