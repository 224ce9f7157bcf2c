"""With the other hands hidden: play a sound card."""

from functools import cached_property
from typing import TYPE_CHECKING

from ...explanation import Words
from ...game import Move
from ...game.dealing import count_rounds
from ...game.deduction import this_round
from ..decisions import banked
from ..posed import Posed
from ..puzzle import DECIDE
from ..question import Played, Positions, Verdict
from ..rating import Rating, level_at

if TYPE_CHECKING:
    from ..weighed import Weighed


class Decide(Posed[tuple[Move, ...]], Played[tuple[Move, ...]], ask=DECIDE):
    place, shows_gone, themed, replays = 0, True, False, False

    @cached_property
    def weighed(self) -> "Weighed":
        from ..weighed import weighed  # here, so that a lesson opens without the coach

        return weighed(self.puzzle.position.view())

    def work_out(self) -> tuple[Move, ...]:
        return self.weighed.sound

    def exported(self) -> object:
        return [str(move) for move in self.answer]

    @property
    def viewer(self) -> int:
        return self.puzzle.position.turn

    @cached_property
    def prelude(self) -> Positions:
        """From the start of this round."""
        return self.puzzle.positions[-1 - len(this_round(self.puzzle.position.view())) :]

    @property
    def opens_at(self) -> int:
        return len(self.prelude) - 1

    @property
    def difficulty(self) -> int | None:
        """Its rating. Only the bank's puzzles have one."""
        return found.difficulty if (found := banked().get(self.id)) else None

    @property
    def level(self) -> int:
        return level_at(Rating().points if self.difficulty is None else self.difficulty)

    @property
    def posable(self) -> bool:
        return len(self.puzzle.position.legal_moves()) > 1

    @property
    def worthwhile(self) -> bool:
        return self.weighed.clear and self.weighed.holds

    def prompt(self, words: Words) -> str:
        table, rounds = self.puzzle.position.table, count_rounds(self.puzzle.players)
        asked = words("decide.ask", round=self.puzzle.position.round, rounds=rounds)
        if not self.in_force.last_taker_gets_leftovers or self.puzzle.position.stock:
            return asked
        if table.last_taker is None:
            return f"{asked} {words('puzzles.no-taker')}"
        return f"{asked} {words('puzzles.last-taker', name=self.seats(words)[table.last_taker])}"

    def label(self, words: Words, answer: tuple[Move, ...]) -> str:
        return words.join(map(words.move, answer), "or")

    def working(self, words: Words) -> list[str]:
        return self.weighed.working(words)

    def made(self, positions: Positions) -> Move | None:
        """The learner's move, once it is made."""
        after = positions[len(self.prelude) :]
        return after[0].history[-1].move if after else None

    def right_move(self, positions: Positions) -> Move:
        return self.answer[0]

    def replies_to(self, positions: Positions, move: Move) -> tuple[()]:
        """None: what the hidden hands would do is luck, and no part of the verdict."""
        return ()

    def on_track(self, positions: Positions) -> bool:
        return (move := self.made(positions)) is None or move in self.answer

    def outcome(self, words: Words, positions: Positions) -> Verdict | None:
        return self.weighed.verdict(words, move) if (move := self.made(positions)) else None

    def giving_up(self, words: Words, positions: Positions) -> Verdict:
        return self.weighed.verdict(words, None)

    def best_line(self, positions: Positions) -> tuple[Positions, int] | None:
        if self.made(positions):
            return None
        return (*self.prelude, self.puzzle.position.play(self.answer[0])), self.opens_at
