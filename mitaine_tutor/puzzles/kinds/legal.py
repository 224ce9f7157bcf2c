"""Pick all the legal moves."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from ...explanation import Words, explain
from ...game import Move, in_order, of_rank
from ..miscalls import miscalls
from ..misconceptions import Mistake, guesses
from ..posed import Posed
from ..puzzle import unsuited
from ..question import Verdict
from ..themes import Facts

Moves = frozenset[Move]
LARGEST_HAND = 8


class Legal(Posed[Moves], ask="legal"):
    """Which moves are legal? Suits never decide, so one card stands for all of its rank."""

    form, place, examines = "tick", 3, ("outrank", "add", "opening-pair")
    about_last_move = False

    def work_out(self) -> Moves:
        return self.by_rank(self.puzzle.position.legal_moves())

    def exported(self) -> object:
        return [str(move) for move in self.puzzle.position.legal_moves()]

    def by_rank(self, moves: Iterable[Move]) -> Moves:
        standing_for = {card.rank: card for card in in_order(self.puzzle.position.view().hand)}
        return frozenset(Move(standing_for[card.rank], call) for card, call in moves)

    @cached_property
    def candidates(self) -> list[Move]:
        """Each rank with no call, and each call that is legal or that a misconception allows."""
        plain = self.by_rank(map(Move, self.puzzle.position.view().hand))
        return self._in_order(plain.union(self.answer, *(moves for _, moves in self.mistakes)))

    def _in_order(self, moves: Moves) -> list[Move]:
        order = self.puzzle.position.table.rules.ranks.index
        return sorted(moves, key=lambda move: (order(move.card.rank), move.call or 0))

    @property
    def viewer(self) -> int:
        return self.puzzle.position.turn

    @cached_property
    def facts(self) -> Facts:
        """The calls in question, allowed or not, or else the card that is owed."""
        table = self.puzzle.position.table
        if table.standing and table.standing.seat == table.turn:
            return [table.resolve(move) for move in self._in_order(self.answer)]
        return [table.resolve(move) for move in self.candidates if move.call]

    @property
    def sight(self) -> str:
        return f"{super().sight}/{sorted(unsuited(self.puzzle.position.view().hand))}"

    @property
    def features(self) -> dict[str, bool]:
        refused = set(self.candidates) - self.answer
        return super().features | {"refused-calls": sum(bool(move.call) for move in refused) > 1}

    @property
    def posable(self) -> bool:
        return 0 < len(self.puzzle.position.view().hand) <= LARGEST_HAND

    @property
    def worthwhile(self) -> bool:
        """A short list, with something to leave out or several ways to go wrong."""
        offered = len(self.candidates)
        return 3 <= offered <= 7 and (offered > len(self.answer) or len(self.mistakes) > 1)

    def prompt(self, words: Words) -> str:
        return words("puzzles.ask-legal")

    def choices(self, words: Words) -> dict[Move, str]:
        return {move: self._choice(words, move) for move in self.candidates}

    def _choice(self, words: Words, move: Move) -> str:
        rank = move.card.rank
        if move.call:
            return words("puzzles.choice-call", call=words.a_group(move.call, rank))
        return words("puzzles.choice-plain", card=words.a_rank(rank))

    def label(self, words: Words, answer: Moves) -> str:
        return words.join(
            words.a_group(call, card.rank)
            if call
            else words("puzzles.plain", card=words.a_rank(card.rank))
            for card, call in self._in_order(answer)
        )

    def judge(self, words: Words, given: Moves) -> Verdict:
        """Say only what is wrong with the list."""
        if self.accepts(given):
            return super().judge(words, given)
        said = []
        if refused := given - self.answer:
            said.append(words("puzzles.wrongly-picked", moves=self.label(words, refused)))
            said.append(self._why_refused(words, self._in_order(refused)[0]))
        suspects = self.suspects(given)
        if missing := self.answer - given:
            said.append(words("puzzles.left-out", moves=self.label(words, missing)))
            said.append(guesses(words, suspects) or self._why_allowed(words, missing))
        return Verdict(False, " ".join(said), suspects)

    def working(self, words: Words) -> list[str]:
        lines = []
        for move in self.candidates:
            choice = self._choice(words, move)
            if move in self.answer:
                lines.append(words("puzzles.allowed", choice=choice))
            else:
                why = self._why_refused(words, move)
                lines.append(words("puzzles.refused", choice=choice, why=why))
        return lines

    def _why_refused(self, words: Words, move: Move) -> str:
        told = explain(self.puzzle.position, move, words.lang)
        return " ".join(part.text for part in told.sentences if part.role == "why")

    def _why_allowed(self, words: Words, moves: Moves) -> str:
        """Of the first call among them, if there is one."""
        position = self.puzzle.position
        table, standing = position.table, position.table.standing
        if standing and standing.seat == table.turn:
            return words("puzzles.allowed-owed")
        for card, call in self._in_order(moves):
            if call:
                held = in_order(of_rank(position.view().hand, card.rank))
                return words(
                    "puzzles.allowed-outrank" if standing else "puzzles.allowed-call",
                    cards=words.cards((*held, *table.addable(card.rank))),
                    call=words.a_group(call),
                    standing=words.the_group(standing.group, standing.rank) if standing else "",
                )
        return words("puzzles.allowed-plain")

    def recomputed(self) -> Iterator[tuple[Mistake, Moves]]:
        view = self.puzzle.position.view()
        for misconception, allowed in miscalls(view.table, view.hand):
            yield Mistake(misconception), self.by_rank(allowed)
