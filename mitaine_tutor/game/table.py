"""The table's rules: what a card does, from public facts alone."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import takewhile

from .cards import DECK, JACK, Card, Group, Move, check_distinct, of_rank
from .facts import Call, Kind, Leftovers, Line, Refused
from .problem import Problem
from .rules import STANDARD, Rules, count_sides, side_of
from .scoring import diamond, score, stake

OPENING_CARDS = 4
_DOUBLES = {Group.MITTEN: Kind.DOUBLE_MITTEN, Group.GLOVE: Kind.DOUBLE_GLOVE}


@dataclass(frozen=True, slots=True)
class Table:
    """Everything that all the players can see."""

    players: int
    rules: Rules
    turn: int
    pile: tuple[Card, ...]  # bottom first
    calls: tuple[Call, ...]  # every call on this pile; the last one stands
    opening: bool  # the bottom four are the untaken opening pile
    gone: tuple[Card, ...]  # seen, and no longer on the pile
    scores: tuple[int, ...]  # this deal's points, by side
    last_taker: int | None = None  # a seat; kept only where it gets the leftovers

    @classmethod
    def start(
        cls,
        players: int,
        pile: tuple[Card, ...] = (),
        gone: tuple[Card, ...] = (),
        opening: bool = False,
        rules: Rules = STANDARD,
    ) -> Table:
        """A table with no call and no score, and seat 0 to play."""
        scores = (0,) * count_sides(players)
        check_distinct(pile + gone)
        if opening and len(pile) < OPENING_CARDS:
            raise Problem("short-opening", count=len(pile))
        return cls(players, rules, 0, pile, (), opening, gone, scores)

    @property
    def standing(self) -> Call | None:
        return self.calls[-1] if self.calls else None

    @property
    def dealt(self) -> tuple[Card, ...]:
        """The opening pile's four cards, until it is first taken."""
        return self.pile[:OPENING_CARDS] if self.opening else ()

    @property
    def unseen(self) -> tuple[Card, ...]:
        seen = {*self.pile, *self.gone}
        return tuple(card for card in DECK if card not in seen)

    @property
    def stake(self) -> tuple[Line, ...]:
        """What completing the standing call would score, with the pile as it is."""
        return stake(self.pile, self.calls, self.dealt, self.rules)

    @property
    def at_stake(self) -> int:
        """The stake, in points."""
        return sum(line.points for line in self.stake)

    @property
    def just_called(self) -> bool:
        """Whether the player to move is the very next after the standing call."""
        return bool(self.calls) and self.calls[-1].at == len(self.pile) - 1

    def side(self, seat: int) -> int:
        return side_of(seat, self.players)

    def addable(self, rank: str) -> tuple[Card, ...]:
        """The pile cards that a call of this rank would count."""
        if any(call.rank == rank for call in self.calls):
            return ()
        counted = set(takewhile(lambda card: card.rank == rank, reversed(self.pile)))
        if len(pair := of_rank(self.dealt, rank)) >= 2:
            counted.update(pair)
        return tuple(card for card in self.pile if card in counted)

    def outranks(self, group: Group, rank: str) -> bool:
        """Whether such a call is high enough to be made."""
        call, height = self.standing, self.rules.height
        return call is None or height(group, rank) > height(call.group, call.rank)

    @property
    def partner_calling(self) -> bool:
        """Whether the player to move may not call, as the standing call is their partner's."""
        call = self.standing if self.rules.partner_cannot_outrank else None
        return (
            call is not None
            and call.seat != self.turn
            and self.side(call.seat) == self.side(self.turn)
        )

    def refusal(self, move: Move, hand: tuple[Card, ...] | None = None) -> Refusal | None:
        """Why the move cannot be played. With no hand given, a possible call is believed."""
        refused = self._refused(move, hand)
        return Refusal(refused, move, self) if refused else None

    def judge(
        self, move: Move, hand: tuple[Card, ...] | None = None, last: bool = False
    ) -> Outcome | Refusal:
        """What a move does, or why it is refused.

        `last` says that the deal ends with this card, though some of the 52 were never seen.
        """
        if refusal := self.refusal(move, hand):
            return refusal
        return self.resolve(move).as_last() if last else self.resolve(move)

    def legal_moves(self, hand: tuple[Card, ...]) -> list[Move]:
        moves = (Move(card, call) for card in hand for call in (None, *Group))
        return [move for move in moves if not self._refused(move, hand)]

    def resolve(self, move: Move) -> Outcome:
        """What a move does, given that it is not refused."""
        kind, card, rules = self._kind(move), move.card, self.rules
        pile, calls, turn = (*self.pile, card), self.calls, (self.turn + 1) % self.players
        if move.call:
            added = self.addable(card.rank)
            call = Call(self.turn, move.call, card.rank, added, (card,), len(self.pile))
            calls += (call.worth(rules.points.of(move.call, card.rank)),)
        elif kind is Kind.CONTINUE:
            call = calls[-1]
            calls = (*calls[:-1], call._replace(played=(*call.played, card)).worth(call.points))
        elif kind is not Kind.DISCARD:
            lines = score(kind, pile, calls, self.dealt, rules)
            after = self.taken_by(self.turn, pile, sum(line.points for line in lines), turn)
            return Outcome(kind, move, self, after, lines)
        gone, scores, taker = self.gone, self.scores, self.last_taker
        after = Table(self.players, rules, turn, pile, calls, self.opening, gone, scores, taker)
        outcome = Outcome(kind, move, self, after)
        return outcome.as_last() if len(pile) + len(gone) == len(DECK) else outcome

    def taken_by(self, seat: int, pile: tuple[Card, ...], points: int, turn: int) -> Table:
        """The table once that seat has taken these cards, for these points."""
        scores = list(self.scores)
        scores[self.side(seat)] += points
        gone, taker = self.gone + pile, seat if self.rules.last_taker_gets_leftovers else None
        return Table(self.players, self.rules, turn, (), (), False, gone, tuple(scores), taker)

    def _refused(self, move: Move, hand: tuple[Card, ...] | None) -> Refused | None:
        card, call = move.card, self.standing
        possible = self.unseen if hand is None else hand
        if card not in possible:
            return Refused.NOT_IN_HAND
        if call and call.seat == self.turn and (move.call or card.rank != call.rank):
            return Refused.MUST_CONTINUE
        if not move.call:
            return None
        held = len(of_rank(possible, card.rank))
        if hand is not None and held < 2:
            return Refused.NOTHING_TO_CALL
        claimed = move.call - len(self.addable(card.rank))
        if not (2 <= claimed <= held if hand is None else claimed == held):
            return Refused.WRONG_GROUP
        if self.partner_calling:
            return Refused.PARTNER_CALLING
        return None if self.outranks(move.call, card.rank) else Refused.TOO_LOW

    def _kind(self, move: Move) -> Kind:
        rank, call = move.card.rank, self.standing
        if move.call:
            return Kind.OUTRANK if call else Kind.ADD if self.addable(rank) else Kind.CALL
        return self._kind_under(call, rank) if call else self._kind_with_no_call(rank)

    def _kind_with_no_call(self, rank: str) -> Kind:
        if not self.pile:
            return Kind.DISCARD
        matches = rank == self.pile[-1].rank
        if len(self.pile) == 1 and (matches or (rank == JACK and self.rules.jack_clears_for_10)):
            return Kind.CLEAR_FOR_10
        if rank == JACK:
            return Kind.SWEEP
        return Kind.MATCH if matches else Kind.DISCARD

    def _kind_under(self, call: Call, rank: str) -> Kind:
        if call.seat == self.turn:
            if call.owed > 1:
                return Kind.CONTINUE
            return Kind.STEAL if len(self.calls) > 1 else Kind.COMPLETE
        if rank == call.rank and self.just_called:
            if call.at == 0 and call.group in _DOUBLES:
                return _DOUBLES[call.group]
            if call.added and call.group is Group.GLOVE:
                return Kind.GIVEN_GLOVE
        return Kind.DISCARD


@dataclass(frozen=True, slots=True)
class Outcome:
    """A legal move and what it did. Everything here is public."""

    kind: Kind
    move: Move
    before: Table
    after: Table
    lines: tuple[Line, ...] = ()
    leftovers: Leftovers | None = None  # they count in `after.scores`, and not in `points`

    @property
    def seat(self) -> int:
        return self.before.turn

    @property
    def side(self) -> int:
        return self.before.side(self.seat)

    @property
    def points(self) -> int:
        return sum(line.points for line in self.lines)

    @property
    def taken(self) -> tuple[Card, ...]:
        """The pile that the move took, its own card on top; empty if it took none."""
        return () if self.after.pile or self.leftovers else (*self.before.pile, self.move.card)

    def as_last(self) -> Outcome:
        """What the move does if it is the deal's last."""
        left = self.after
        if left.last_taker is None or not left.pile:
            return self
        points = sum(line.points for line in diamond(left.pile, left.rules))
        leftovers = Leftovers(left.last_taker, left.side(left.last_taker), left.pile, points)
        after = left.taken_by(left.last_taker, left.pile, points, left.turn)
        return replace(self, after=after, leftovers=leftovers)


@dataclass(frozen=True, slots=True)
class Refusal:
    kind: Refused
    move: Move
    before: Table

    @property
    def seat(self) -> int:
        return self.before.turn


class IllegalMove(Problem):
    """A move that the rules refuse; `kind` names the refusal."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__("illegal-move", move=refusal.move, kind=refusal.kind)
        self.refusal = refusal
        self.kind = refusal.kind

    def __reduce__(self) -> tuple[type[IllegalMove], tuple[Refusal]]:
        return IllegalMove, (self.refusal,)
