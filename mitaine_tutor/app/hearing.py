"""A table in words, for whoever follows it by ear. It says no more than the table shows."""

from collections.abc import Iterable, Sequence

from ..explanation import Words, seat_names
from ..explanation.voice import Voice
from ..game import Card, Kind, Outcome, Table, in_order
from .blocks import Heard, HeardMove

_STEALS = (Kind.STEAL, Kind.GIVEN_GLOVE, Kind.DOUBLE_MITTEN, Kind.DOUBLE_GLOVE)


class Announcer:
    """To the person at `seat`. Without `scores`, no points are said."""

    def __init__(self, words: Words, seat: int, names: Sequence[str], scores: bool) -> None:
        self.words, self.seat, self.names, self.scores = words, seat, names, scores
        players = len(names)
        viewer = seat if names[seat] == seat_names(words, players, seat)[seat] else None
        self.voices = [Voice(words.lang, at, players, viewer, names) for at in range(players)]

    def heard(
        self,
        table: Table,
        hands: Sequence[tuple[Card, ...] | int | None],
        totals: Sequence[int] | None,
        history: Sequence[Outcome],
        posed: bool,
    ) -> Heard:
        """What is announced of the table. If the last move is `posed`, not what it does."""
        moves = [
            self._move(number, done, posed and number == len(history))
            for number, done in enumerate(history, 1)
        ]
        holding = [self._hand(at, hand) for at, hand in enumerate(hands)]
        around = [(self.seat + step) % table.players for step in range(table.players)]
        said = [
            self._pile(table),
            self._call(table),
            *(holding[at] for at in around),
            *(self._score(table, at, totals) for at in around[: len(table.scores)] if self.scores),
        ]
        start = (history[0].before if history else table).pile
        return Heard(" ".join(map(str, start)), moves, holding[self.seat], _joined(said))

    def _say(self, seat: int, key: str, **facts: object) -> str:
        voice = self.voices[seat]
        return voice.phrase(f"hearing.{key}", who=voice.who, name=voice.name, **facts)

    def _move(self, number: int, done: Outcome, posed: bool) -> HeardMove:
        (card, call), taken = done.move, bool(done.taken) and not posed
        does = "calls" if call else "takes" if taken else "plays"
        said = [
            self._say(
                done.seat,
                does,
                card=self.words.the_card(card),
                call=self.words.a_group(call, card.rank) if call else "",
                points=done.points if self.scores else "hidden",
            )
        ]
        if (left := done.leftovers) and not posed:
            points = left.points if self.scores else "hidden"
            said.append(self._say(left.seat, "leftovers", points=points))
        sound = "card" if not taken else "steal" if done.kind in _STEALS and self.scores else "take"
        return HeardMove(f"{number} {done.move}", str(card), _joined(said), sound)

    def _pile(self, table: Table) -> str:
        cards = self._listed(reversed(table.pile))
        opening = table.pile and table.dealt == table.pile
        key = "hearing.opening-pile" if opening else "hearing.pile"
        return self.words(key, count=len(table.pile), cards=cards)

    def _call(self, table: Table) -> str:
        if not (call := table.standing):
            return ""
        called = self.words.a_group(call.group, call.rank)
        stake = self.words("hearing.stake", points=table.at_stake, owed=call.owed)
        return _joined([self._say(call.seat, "standing", call=called), stake * self.scores])

    def _hand(self, seat: int, hand: tuple[Card, ...] | int | None) -> str:
        if hand is None:
            return ""
        if isinstance(hand, int) or not hand:
            return self._say(seat, "holds-hidden", count=hand or 0)
        return self._say(seat, "holds", cards=self._listed(in_order(hand)))

    def _score(self, table: Table, seat: int, totals: Sequence[int] | None) -> str:
        side = table.side(seat)
        total = totals[side] if totals else "none"
        return self._say(seat, "score", points=table.scores[side], total=total)

    def _listed(self, cards: Iterable[Card]) -> str:
        return ", ".join(map(self.words.card, cards))


def _joined(sentences: Iterable[str]) -> str:
    return " ".join(filter(None, sentences))
