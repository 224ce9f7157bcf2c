"""Who is at a shared table, in words."""

from ....explanation import Words, seat_names
from ....explanation.seats import relation
from ....rooms.table_view import AIDS, TableView


def names_of(words: Words, table: TableView) -> list[str]:
    """By player. The viewer is You, and somebody with no name goes by their place."""
    seen_from = table.you if table.started else None
    places = seat_names(words, table.players, seen_from)
    names = [
        place if at == seen_from else chair.name or place
        for at, (chair, place) in enumerate(zip(table.chairs, places, strict=True))
    ]
    # Nobody can pass for another, or for You, by typing that name.
    taken = {each.casefold() for each in (*places, words("cards.seat", who="you", number=0))}
    return [
        f"{name} ({at + 1})" if name != places[at] and name.casefold() in taken else name
        for at, name in enumerate(names)
    ]


def subjects_of(words: Words, table: TableView) -> list[str]:
    """The same, fit to open a sentence about somebody else: "Your opponent"."""
    places = seat_names(words, table.players, table.you)
    return [
        words("moves.subject", who=relation(at, table.players, table.you), number=at + 1)
        if name == places[at] and at != table.you
        else name
        for at, name in enumerate(names_of(words, table))
    ]


def marks_of(words: Words, table: TableView, player: int) -> list[str]:
    """What everyone is told of a seat: who plays it, and with what help."""
    chair = table.chairs[player]
    if chair.level:
        return [words("rooms.computer", level=words("play.level", level=chair.level))]
    state = "away" if chair.person else "free"
    marks = [] if chair.here else [words(f"rooms.{state}")]
    return marks + [words(f"rooms.with-{aid}") for aid in AIDS if getattr(chair, aid)]


def described(words: Words, table: TableView) -> list[str]:
    """A line for each player."""
    lines = []
    for player, name in enumerate(names_of(words, table)):
        own = [words("rooms.you")] if player == table.you and not table.started else []
        lines.append(" · ".join([name, *own, *marks_of(words, table, player)]))
    return lines
