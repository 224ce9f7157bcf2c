"""Following a record on the table's rules, with hands known or not."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from .. import (
    DECK,
    Card,
    Game,
    IllegalMove,
    Kind,
    Outcome,
    Problem,
    Refusal,
    Refused,
    Scoresheet,
    Table,
    of_rank,
)
from ..cards import check_distinct
from ..dealing import deal_round, hand_size
from ..facts import Leftovers
from ..table import OPENING_CARDS
from .record import Deal, Hand, Overrule, Play, Record, at_line

OVERRULED = "overruled"
PLAYS_IN_A_DEAL = len(DECK) - OPENING_CARDS


@dataclass(frozen=True, slots=True)
class Moment:
    """A deal, between two cards. `hands` and the table go by this deal's seats."""

    sheet: Scoresheet  # the earlier deals, of which only the totals and the rotation are kept
    table: Table
    hands: tuple[tuple[Card, ...] | None, ...]  # None where unknown
    whole: bool  # followed from its first card, so that rounds can be counted
    played: int = 0
    stock: tuple[Card, ...] = ()  # known only from a seed
    even: bool = True  # no card of this round was played out of turn

    @property
    def player(self) -> int:
        """Who is to play."""
        return self.sheet.player_at(self.table.turn)

    @property
    def over(self) -> bool:
        """Whether no card can follow: the deal is played out, or the game was won at once."""
        return self.played_out or self.winner is not None

    @property
    def played_out(self) -> bool:
        seen = len(self.table.pile) + len(self.table.gone)
        return seen == len(DECK) or all(hand == () for hand in self.hands)

    @property
    def round(self) -> int:
        return min(self.played, PLAYS_IN_A_DEAL - 1) // self._round_size + 1

    @property
    def hand_sizes(self) -> tuple[int, ...] | None:
        """How many cards each seat holds, where that can be told."""
        if None not in self.hands:
            return tuple(len(hand or ()) for hand in self.hands)
        if not (self.whole and self.even):
            return None
        left = 0 if self.played_out else self._round_size - self.played % self._round_size
        players = self.table.players
        return tuple((left + seat) // players for seat in range(players))

    @property
    def totals(self) -> list[int]:
        """The points so far, this deal's included, by the first deal's sides."""
        return self.sheet.add(self.table.scores).totals

    @property
    def winner(self) -> int | None:
        return self.sheet.winner_after(self.table.scores, self.played_out)

    @property
    def call_is_doomed(self) -> bool:
        """Whether the standing caller owes cards that have since been seen."""
        call = self.table.standing
        return call is not None and len(of_rank(self.table.unseen, call.rank)) < call.owed

    @property
    def _round_size(self) -> int:
        return self.table.players * hand_size(self.table.players)

    def play(self, play: Play) -> Step:
        """Judge the next card. What cannot be is a `Problem`, unless the table overrules."""
        if self.table.rules.win_at_once and self.winner is not None:
            raise Problem("records.game-won", move=play.move, target=self.table.rules.target)
        if self.over:
            raise Problem("records.deal-over", move=play.move)
        if play.by is not None and (seat := self._seat_of(play.by)) != self.table.turn:
            jumped = replace(self, table=replace(self.table, turn=seat), even=False)
            return replace(jumped.play(play), out_of_turn=True)
        table = replace(self.table, calls=()) if play.void else self.table
        card, hand = play.move.card, self.hands[table.turn]
        if hand is None and any(card in held for held in self.hands if held):
            raise Problem("records.in-other-hand", card=card)
        facts = table.judge(play.move, hand)
        if isinstance(facts, Refusal) and (facts.kind is Refused.NOT_IN_HAND or not play.overrule):
            raise IllegalMove(facts)
        if play.overrule:
            done = self._overruled(facts, play.overrule)
        else:
            assert isinstance(facts, Outcome)
            self._check_call_fits_round(facts)
            done = facts
        after = self._next(done.after, card)
        if after.played_out:
            done = done.as_last()
            after = replace(after, table=done.after)
        return Step(play, self, facts if play.overrule else done, after, False, done.leftovers)

    def show(self, hand: Hand) -> Moment:
        """Make a hand known."""
        seat = self._seat_of(hand.player)
        hands = (*self.hands[:seat], hand.cards, *self.hands[seat + 1 :])
        if self.hands[seat] and set(hand.cards) != set(self.hands[seat] or ()):
            raise Problem("records.other-hand", player=hand.player + 1)
        known = (card for held in hands for card in held or ())
        check_distinct((*self.table.pile, *self.table.gone, *self.stock, *known))
        return replace(self, hands=hands)

    def _seat_of(self, player: int) -> int:
        if player not in range(self.table.players):
            raise Problem("records.bad-player", text=str(player + 1), players=self.table.players)
        return self.sheet.seat_of(player)

    def _check_call_fits_round(self, outcome: Outcome) -> None:
        """Refuse a call that owes more cards than the caller has left in this round."""
        sizes = self.hand_sizes if outcome.move.call else None
        if sizes and outcome.after.calls[-1].owed >= sizes[outcome.seat]:
            raise Problem("records.hand-too-short", move=outcome.move, held=sizes[outcome.seat])

    def _overruled(self, facts: Outcome | Refusal, overrule: Overrule) -> Outcome:
        """The outcome that the table decided. It has no true kind: use only its table."""
        table, move = facts.before, facts.move
        pile, turn = (*table.pile, move.card), (table.turn + 1) % table.players
        if overrule.taker is not None:
            after = table.taken_by(self._seat_of(overrule.taker), pile, overrule.points, turn)
        elif move.call or facts.kind is Kind.CONTINUE:
            return table.resolve(move)
        else:
            calls = () if facts.kind in (Kind.COMPLETE, Kind.STEAL) else table.calls
            after = replace(table, turn=turn, pile=pile, calls=calls)
        return Outcome(Kind.DISCARD, move, table, after)

    def _next(self, table: Table, card: Card) -> Moment:
        played, stock, even = self.played + 1, self.stock, self.even
        hands = tuple(
            None if hand is None else tuple(held for held in hand if held != card)
            for hand in self.hands
        )
        if self.whole and played % self._round_size == 0 and table.unseen:
            table, even = replace(table, turn=0), True
            if stock:
                hands, _, stock = deal_round(stock, table.players, first_round=False)
            else:
                hands = tuple(hand or None for hand in hands)
        return Moment(self.sheet, table, hands, self.whole, played, stock, even)


@dataclass(frozen=True, slots=True)
class Step:
    """One card of a record. `facts` is the tutor's judgement, even where it was overruled."""

    play: Play
    before: Moment
    facts: Outcome | Refusal
    after: Moment
    out_of_turn: bool = False  # if so, `before` already has the turn with whoever played
    leftovers: Leftovers | None = None  # of the pile as the table left it; not in `points`

    @property
    def kind(self) -> str:
        return OVERRULED if self.play.overrule else self.facts.kind

    @property
    def points(self) -> int:
        gained = sum(self.after.table.scores) - sum(self.before.table.scores)
        return gained - (self.leftovers.points if self.leftovers else 0)


@dataclass(frozen=True, slots=True)
class JudgedDeal:
    number: int  # from 0
    start: Moment
    steps: tuple[Step, ...]
    end: Moment
    fault: Problem | None = None  # why the steps stop short of the record's moves
    line: int = 0  # of the fault

    @property
    def scores(self) -> list[int]:
        """This deal's points, by the first deal's sides."""
        return list(self.end.sheet.add(self.end.table.scores).deals[-1])

    def check(self) -> JudgedDeal:
        if self.fault:
            raise at_line(self.line, self.fault)
        return self


def judge_record(record: Record) -> Iterator[JudgedDeal]:
    """Each deal in turn, as far as the first fault."""
    sheet = Scoresheet(record.players, record.rules)
    for number in range(len(record.deals)):
        yield (judged := judge_deal(record, number, sheet))
        if judged.fault:
            return
        sheet = sheet.add(judged.end.table.scores)
        if len(sheet.deals) > record.players:  # sum up a full turn of the deal: time stays linear
            sheet = replace(sheet, deals=(tuple(sheet.totals),))


def judge_deal(record: Record, number: int, sheet: Scoresheet) -> JudgedDeal:
    """One deal, given the sheet that it starts with."""
    deal = record.deals[number]
    unknown = (None,) * record.players
    start = now = Moment(sheet, Table.start(record.players, rules=record.rules), unknown, False)
    steps: list[Step] = []
    line = deal.line
    try:
        start = now = _start(record, number, sheet)
        hands = list(reversed(deal.hands))
        for at in range(len(deal.plays) + 1):
            while hands and hands[-1].at <= at:
                line = hands[-1].line
                now = now.show(hands.pop())
            _check_hand_sizes(now)
            start = start if at else now
            if at < len(deal.plays):
                line = deal.plays[at].line
                steps.append(now.play(deal.plays[at]))
                now = steps[-1].after
    except Problem as fault:
        return JudgedDeal(number, start, tuple(steps), now, fault, line)
    return JudgedDeal(number, start, tuple(steps), now)


def _start(record: Record, number: int, sheet: Scoresheet) -> Moment:
    deal: Deal = record.deals[number]
    if record.seed is not None:
        if number and len(record.deals[number - 1].plays) < PLAYS_IN_A_DEAL:
            raise Problem("deal-not-over") if sheet.winner is None else Problem("game-over")
        # The shuffle depends only on how many deals came before, and the sheet may be summed up.
        position = Game.deal(record.seed, replace(sheet, deals=sheet.deals[:1] * number)).position
        if deal.pile or deal.gone or deal.dealt not in ((), position.table.pile):
            raise Problem("records.other-seed")
        return Moment(sheet, position.table, position.hands, True, stock=position.stock)
    if len(deal.dealt) not in (0, OPENING_CARDS):
        raise Problem("records.dealt-count", count=len(deal.dealt))
    pile, opening = deal.dealt + deal.pile, bool(deal.dealt)
    table = Table.start(record.players, pile, deal.gone, opening, record.rules)
    whole = opening and not deal.pile and not deal.gone
    return Moment(sheet, table, (None,) * record.players, whole)


def _check_hand_sizes(now: Moment) -> None:
    """Refuse known hands unless, from the seat to play, they are equal or end a card short."""
    turn = now.table.turn
    sizes = [len(hand) for hand in now.hands[turn:] + now.hands[:turn] if hand is not None]
    if now.even and sizes and (sizes != sorted(sizes, reverse=True) or sizes[0] - sizes[-1] > 1):
        raise Problem("uneven-hands", sizes=", ".join(map(str, sizes)))
