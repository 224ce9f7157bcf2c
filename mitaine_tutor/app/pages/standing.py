"""Who plays a kept game, and how it stands, from its record alone."""

from collections.abc import Sequence

from ...explanation import Words, seat_names
from ...explanation.records import Commentary
from ...game.records import Moment, Record
from ...game.rules import side_of
from ...learner.archive import people_in
from .play.opponents import name_of


def by_side(words: Words, record: Record, points: Sequence[int]) -> str:
    """Each side's name with its points."""
    sides = zip(_sides(words, record), points, strict=True)
    return ", ".join(words("play.side-points", name=name, points=each) for name, each in sides)


def standing(words: Words, record: Record, end: Moment) -> str:
    """Who has won, if anybody has, and the score."""
    score = words("play.score", points=by_side(words, record, end.totals))
    if end.winner is None:
        return score
    you, *others = people_in(record)
    if others:
        return f"{Commentary(record, words).won(end.winner)} {score}"
    won = end.winner == side_of(you, record.players)
    return f"{words('games.you-won' if won else 'games.you-lost')} {score}"


def _sides(words: Words, record: Record) -> Sequence[str]:
    """A lone person is You, as at the table."""
    (you, *others), players = people_in(record), record.players
    if others:
        return Commentary(record, words).sides
    if players == 3:
        return seat_names(words, players, you)
    pair = [words("play.your-team"), words("play.other-team")]
    if players == 2:
        pair = [words("form.you"), name_of(words, record.opponents)]
    return pair[::-1] if side_of(you, players) else pair
