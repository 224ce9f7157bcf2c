"""What becomes of the pile that a deal's last card leaves."""

from collections.abc import Iterator

from ..game import TEN_OF_DIAMONDS, Table
from ..game.facts import Leftovers
from .explanation import Sentence
from .voice import Voice


def left_on_pile(voice: Voice, after: Table, left: Leftovers | None) -> Iterator[Sentence]:
    """What to say of the pile that a move leaves, if the move ends the deal."""
    if left:
        if left.points:
            voice.named.append(TEN_OF_DIAMONDS)
        facts = {"count": len(left.cards), "points": left.points}
        yield voice.about(left.seat).say("leftovers", "moves.leftovers", False, **facts)
    elif not after.pile or after.unseen:  # a position that was set up has no real end
        return
    elif after.rules.last_taker_gets_leftovers:
        yield voice.say("stake", "moves.no-last-taker")
    else:
        yield voice.say("stake", "moves.leftovers-lost", ruling=True)
    voice.changes.append("last_taker_gets_leftovers")
