"""What the players are called."""

from .words import Words

_AROUND = {2: ("opponent",), 3: ("left", "right"), 4: ("left", "partner", "right")}


def relation(seat: int, players: int, viewer: int | None) -> str:
    """Where a seat is from the viewer's chair. Play is clockwise, so the next player is left."""
    if viewer is None:
        return "player"
    return ("you", *_AROUND[players])[(seat - viewer) % players]


def seat_names(words: Words, players: int, viewer: int | None = None) -> tuple[str, ...]:
    """Short labels by seat: You, Opponent, Partner, West, East; with no viewer, Player 1…"""
    return tuple(
        words("cards.seat", who=relation(seat, players, viewer), number=seat + 1)
        for seat in range(players)
    )
