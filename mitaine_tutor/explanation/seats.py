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


def in_sentence(words: Words, name: str, opening: bool = True) -> str:
    """A player's label, fit for a sentence: Joueur 2 takes an article, and a typed name stays."""
    for number in range(1, max(_AROUND) + 1):
        if name == words("cards.seat", who="player", number=number):
            key = "moves.subject" if opening else "cards.the-player"
            return words(key, who="player", number=number)
    return name


def side_relations(players: int) -> tuple[str, ...]:
    """Each side from the first seat's chair, in the order of the scores."""
    return ("us", "them") if players == 4 else ("you", *_AROUND[players])
