"""Say what the last move was."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...explanation import Words
from ...game import Kind, Position
from ..misconceptions import Mistake, misreadings
from ..posed import Posed
from ..question import Verdict
from ..themes import Facts

STEALS_TOO = (Kind.DOUBLE_MITTEN, Kind.DOUBLE_GLOVE, Kind.GIVEN_GLOVE)

_CALLS = (Kind.CALL, Kind.ADD, Kind.OUTRANK, Kind.CONTINUE)
_WITH_NO_CALL = (Kind.MATCH, Kind.CLEAR_FOR_10, Kind.SWEEP, Kind.DISCARD)
_BY_THE_CALLER = (Kind.COMPLETE, Kind.STEAL, Kind.CONTINUE, Kind.MATCH)
_UNDER_A_CALL = (Kind.DISCARD, Kind.STEAL, Kind.MATCH, Kind.DOUBLE_MITTEN, Kind.DOUBLE_GLOVE)


class Name(Posed[Kind], ask="name"):
    place = 2
    examines = ("match", "sweep", "traps", "double-mitten", "double-glove", "given-glove")

    def work_out(self) -> Kind:
        return self.facts[0].kind

    def exported(self) -> object:
        return str(self.answer)

    @property
    def facts(self) -> Facts:
        return self.puzzle.history[-1:]

    @property
    def worthwhile(self) -> bool:
        """Leave out dull moves, and those with two fair names."""
        last = self.facts[0]
        if self._also_fair:
            return False
        if last.kind is Kind.DISCARD:
            return bool(self.mistakes)
        return last.kind not in (Kind.CALL, Kind.CONTINUE)

    @property
    def _also_fair(self) -> Kind | None:
        """A Jack on a Jack matches as well as sweeps, and a side steals nothing from itself."""
        last = self.facts[0]
        table = last.before
        if last.kind is Kind.SWEEP and table.pile[-1].rank == last.move.card.rank:
            return Kind.MATCH
        if last.kind is Kind.STEAL and all(table.side(c.seat) == last.side for c in table.calls):
            return Kind.COMPLETE
        return None

    def defensible(self, option: Kind) -> bool:
        return self.accepts(option) or option is self._also_fair

    def posing(self, position: Position) -> Position:
        """The last card lies on the pile, and has not yet done whatever it does."""
        last = self.facts[0]
        table = replace(last.before, pile=(*last.before.pile, last.move.card))
        return replace(position, table=table, history=())

    def prompt(self, words: Words) -> str:
        return words("puzzles.ask-name", card=words.the_card(self.facts[0].move.card))

    def label(self, words: Words, answer: Kind) -> str:
        return words(f"puzzles.move-{answer}")

    def accepts(self, given: Kind) -> bool:
        return given is self.answer or (given is Kind.STEAL and self.answer in STEALS_TOO)

    def judge(self, words: Words, given: Kind) -> Verdict:
        if given is not self.answer and self.accepts(given):
            return Verdict(
                True, words("puzzles.more-exactly", answer=self.label(words, self.answer))
            )
        return super().judge(words, given)

    def recomputed(self) -> Iterator[tuple[Mistake, Kind]]:
        last = self.facts[0]
        for misreading in misreadings(self.in_force):
            kind = misreading.resolve(last.before, last.move).kind
            yield Mistake(misreading.misconception, (last,)), kind

    def look_alikes(self) -> Iterable[Kind]:
        last = self.facts[0]
        if last.move.call:
            return _CALLS
        if not (call := last.before.standing):
            return _WITH_NO_CALL
        return _BY_THE_CALLER if call.seat == last.seat else _UNDER_A_CALL
