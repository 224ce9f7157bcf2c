"""What the calls prove about the hidden hands."""

from .cards import of_rank
from .dealing import hand_size
from .table import Outcome, Table
from .view import View


def this_round(view: View) -> tuple[Outcome, ...]:
    """The moves made from the hands now held."""
    players, left = view.table.players, sum(view.hand_sizes)
    dealt = players * hand_size(players)
    if (len(view.history) + left) % dealt:  # a position that was set up
        return view.history
    played = -left % dealt  # none when the hands are full
    return view.history[len(view.history) - played :]


def proven_counts(view: View) -> dict[tuple[int, str], int]:
    """How many of a rank another seat holds, by seat and rank, where its call has shown it.

    A call names all that the caller holds, so this stays true after it is completed or outranked.
    """
    counts = {}
    for outcome in this_round(view):
        key = outcome.seat, outcome.move.card.rank
        if outcome.move.call:
            counts[key] = outcome.after.calls[-1].owed
        elif key in counts:
            counts[key] -= 1
    counts |= still_held(view.table)  # a position may come without its history
    return {key: count for key, count in counts.items() if key[0] != view.seat}


def still_held(table: Table) -> dict[tuple[int, str], int]:
    """How many of the cards called on this pile have not been played, by seat and rank."""
    counts = {}
    for call in table.calls:
        played = of_rank(table.pile[call.at :: table.players], call.rank)
        counts[call.seat, call.rank] = call.group - len(call.added) - len(played)
    return counts
