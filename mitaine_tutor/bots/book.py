"""The book player: rules of thumb that a person can apply at a table, and nothing else.

Go down the list. Each rule keeps the moves that suit it best and crosses out the others, so a
rule that no move suits changes nothing. The sentences are in `book.ftl`.
"""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..explanation import Words
from ..game import JACK, TEN_OF_DIAMONDS, Card, Group, Kind, Move, Outcome, View, in_order, of_rank

# How well a move suits a rule: the higher the better, and True above False.
Suits = Callable[[View, Outcome], int | tuple[int, ...]]


def _last_round(view: View, outcome: Outcome) -> int:
    """In the last round with two players, the unseen cards are the other hand: play what gives
    it the least to score, add for or steal."""
    after = outcome.after
    if after.players != 2 or not _all_dealt(view) or _next_must_continue(outcome):
        return 0
    offered = [0]
    for reply in map(after.resolve, after.legal_moves(view.unseen)):
        steals = reply.move.call and outcome.move.call
        offered.append(reply.after.at_stake if _adds(reply) or steals else reply.points)
    return -max(offered)


def _add(view: View, outcome: Outcome) -> bool:
    """Add whenever it makes your group worth more."""
    if not _adds(outcome):
        return False
    card = outcome.move.card
    without = view.table.rules.points.of(Group(_held(view, card)), card.rank)
    return outcome.after.calls[-1].points > without


def _take(view: View, outcome: Outcome) -> tuple[int, ...]:
    """Take the pile with a single card, for the most points that you can, but not with a Jack
    for nothing while the 10♦ is unseen."""
    card = outcome.move.card
    wasted = card.rank == JACK and not outcome.points and _prize_among(view, view.unseen)
    takes = outcome.taken and _held(view, card) == 1 and not wasted
    return (1, outcome.points) if takes else (0,)


def _call_at_once(view: View, outcome: Outcome) -> bool:
    """Call at once if you can outrank an opponent, or if the 10♦ is on the pile."""
    opponents_call = bool(view.table.standing) and not _partners_call(view)
    return bool(outcome.move.call) and (opponents_call or _prize_among(view, view.table.pile))


def _diamond(view: View, outcome: Outcome) -> int:
    """Play the 10♦ onto your partner's call, or else keep it until it is your last single card,
    Jacks aside, and no call stands."""
    if not _prize_among(view, [outcome.move.card]):
        return 0
    if _partners_call(view):
        return 1
    singles = [card for card in view.hand if _held(view, card) == 1 and card.rank != JACK]
    return 0 if singles == [TEN_OF_DIAMONDS] and not view.table.standing else -1


def _four_players(view: View, outcome: Outcome) -> bool:
    """In the last round with four players, do not discard a rank with two or more unseen, unless
    the next player must go on with a call."""
    if view.table.players != 4 or not _all_dealt(view) or _next_must_continue(outcome):
        return True
    return outcome.kind is not Kind.DISCARD or _unseen(view, outcome.move.card) < 2


def _singles_first(view: View, outcome: Outcome) -> tuple[int, ...]:
    """Play your single cards first, and then call your groups, the lowest call first."""
    card, call = outcome.move
    if call:
        size, place = view.table.rules.height(call, card.rank)
        return 1, -size, -place
    return (2,) if _held(view, card) == 1 else (0,)


def _unload(view: View, outcome: Outcome) -> int:
    """While the next player must go on with a call, play the rank with the most cards unseen."""
    return _unseen(view, outcome.move.card) if _next_must_continue(outcome) else 0


def _jacks_and_tens(view: View, outcome: Outcome) -> bool:
    """Do not discard a Jack, nor a 10 while the 10♦ is unseen."""
    rank = outcome.move.card.rank
    wanted = rank == JACK or (rank == TEN_OF_DIAMONDS.rank and _prize_among(view, view.unseen))
    return not (wanted and outcome.kind is Kind.DISCARD)


def _count(view: View, outcome: Outcome) -> int:
    """Play the rank with the fewest cards unseen, but to discard onto a pile without the 10♦,
    one unseen is better than none."""
    unseen, pile = _unseen(view, outcome.move.card), view.table.pile
    if unseen == 1 and outcome.kind is Kind.DISCARD and pile and not _prize_among(view, pile):
        return 1
    return -unseen


def _all_dealt(view: View) -> bool:
    """Whether every unseen card is in a hand. A position that was set up may leave some out."""
    return not view.stock_size and len(view.table.unseen) == sum(view.hand_sizes)


def _unseen(view: View, card: Card) -> int:
    return len(of_rank(view.unseen, card.rank))


def _held(view: View, card: Card) -> int:
    return len(of_rank(view.hand, card.rank))


def _adds(outcome: Outcome) -> bool:
    return bool(outcome.move.call and outcome.after.calls[-1].added)


def _partners_call(view: View) -> bool:
    table, call = view.table, view.table.standing
    return call is not None and call.seat == (view.seat + 2) % 4 and table.players == 4


def _next_must_continue(outcome: Outcome) -> bool:
    call = outcome.after.standing
    return call is not None and call.seat == outcome.after.turn


def _prize_among(view: View, cards: Sequence[Card]) -> bool:
    """Whether they hold the 10♦. Where that scores nothing, it is a card like any other."""
    return TEN_OF_DIAMONDS in cards and view.table.rules.points.ten_of_diamonds > 0


class RuleOfThumb(NamedTuple):
    """One rule, and what a player loses by leaving it out: `python -m benchmarks.book`."""

    name: str
    suits: Suits
    worth: float  # in standard points a deal
    margin: float  # half the width of that figure's 95% interval
    players: int = 2  # at the table where it was measured

    def title(self, words: Words) -> str:
        """A few words to remember it by."""
        return words(f"book.{self.name}-title")

    def sentence(self, words: Words) -> str:
        return words(f"book.{self.name}")


# In the order in which they are applied.
RULES_OF_THUMB = (
    RuleOfThumb("last-round", _last_round, 8.4, 1.4),
    RuleOfThumb("add", _add, 24.6, 2.5),
    RuleOfThumb("take", _take, 18.1, 2.1),
    RuleOfThumb("call-at-once", _call_at_once, 8.0, 1.6),
    RuleOfThumb("diamond", _diamond, 3.6, 0.7),
    RuleOfThumb("four-players", _four_players, 6.7, 2.3, players=4),
    RuleOfThumb("singles-first", _singles_first, 41.8, 3.6),
    RuleOfThumb("unload", _unload, 2.5, 0.6),
    RuleOfThumb("jacks-and-tens", _jacks_and_tens, 1.6, 0.8),
    RuleOfThumb("count", _count, 8.0, 2.3),
)


class BookChoice(NamedTuple):
    """What the rules of thumb make of a view."""

    moves: tuple[Move, ...]  # those that no rule crosses out: any of them will do
    crossed_out: dict[Move, RuleOfThumb]  # each other legal move, in the order of the rules

    @property
    def rule(self) -> RuleOfThumb | None:
        """The rule that decides: the last to cross out a move. None if none did."""
        return next(reversed(self.crossed_out.values()), None)


def by_the_book(view: View, rules: Sequence[RuleOfThumb] = RULES_OF_THUMB) -> BookChoice:
    """Apply the rules of thumb to the legal moves. There are none when it is another's turn."""
    table, crossed_out = view.table, dict[Move, RuleOfThumb]()
    moves = table.legal_moves(in_order(view.hand)) if table.turn == view.seat else []
    left = [table.resolve(move) for move in moves]
    for rule in rules:
        if len(left) < 2:
            break
        suited = {outcome.move: rule.suits(view, outcome) for outcome in left}
        best = max(suited.values())
        crossed_out |= {move: rule for move in suited if suited[move] != best}
        left = [outcome for outcome in left if outcome.move not in crossed_out]
    return BookChoice(tuple(outcome.move for outcome in left), crossed_out)


def choose(
    view: View, chance: random.Random, rules: Sequence[RuleOfThumb] = RULES_OF_THUMB
) -> Move:
    moves = by_the_book(view, rules).moves
    return moves[int(chance.random() * len(moves))]
