"""The kind of game, who plays it, its score sheet and its results."""

from collections.abc import Callable, Sequence
from functools import partial

from ....explanation import Words, seat_names
from ....explanation.records import Commentary
from ....game.rules import count_sides, side_of
from ....learner.seated_game import SeatedGame
from ...blocks import Block, Para, Sheet
from ...controls import button, panel
from .opponents import name_of


def levels(words: Words, played: SeatedGame) -> str:
    """What kind of opposition there is."""
    found = dict.fromkeys(player.level for player in played.company if player.level)
    named = [words("play.level", level=level) for level in found]
    return " · ".join([words("play.passed")] * played.passed + named)


def describe(words: Words, played: SeatedGame) -> str:
    players, target = played.position.players, played.rules.target
    return words("play.kind-of-game", players=players, level=levels(words, played), target=target)


def standing(words: Words, played: SeatedGame) -> str:
    """Where a game stands, in a line."""
    return f"{words('play.deal', number=played.deal + 1)} · {_named(words, played)}"


def names_of(words: Words, played: SeatedGame) -> Sequence[str]:
    """The players' names, by this deal's seats. A lone person is You."""
    players, sheet = played.position.players, played.game.sheet
    if not played.passed:
        return seat_names(words, players, played.seat)
    names = Commentary(played.record, words).names
    return [names[sheet.player_at(seat)] for seat in range(players)]


def teams(words: Words, played: SeatedGame, person: int) -> Sequence[str]:
    """The sides' names: that person's first, then clockwise."""
    players = played.position.players
    if played.passed:
        sides = Commentary(played.record, words).sides
        return [sides[side] for side in yours_first(range(len(sides)), person, players)]
    if players == 4:
        return words("play.your-team"), words("play.other-team")
    return seat_names(words, players, 0)


def yours_first(points: Sequence[int], seat: int, players: int) -> list[int]:
    """Points by side, in the order of `teams`."""
    return [points[side_of((seat + step) % players, players)] for step in range(len(points))]


def score_sheet(words: Words, played: SeatedGame, review: Callable[[int], None]) -> Block:
    game, players, first = played.game, played.position.players, played.people[0]
    rows: list[list[str | int | Block]] = [
        [words("play.deal", number=number), *yours_first(points, first, players)]
        for number, points in enumerate(game.sheet.add(game.position.scores).deals, 1)
    ]
    for deal, cells in enumerate(rows[: played.deal]):
        label = words("play.review-deal", number=deal + 1)
        cells[0] = button(label, partial(review, deal), key=f"review-{deal}", style="quiet")
    if len(rows) > 1:
        rows.append([words("table.sum"), *yours_first(game.totals, first, players)])
    return Sheet(["", *teams(words, played, first)], rows)


def people_won(played: SeatedGame) -> bool:
    players = played.position.players
    return any(side_of(person, players) == played.game.winner for person in played.people)


def who_won(words: Words, played: SeatedGame) -> str:
    players, winner = played.position.players, played.game.winner
    if played.passed and winner is not None:
        return Commentary(played.record, words).won(winner)
    who = "team" if players > count_sides(players) else "alone"
    if people_won(played):
        return words("play.won", who=who)
    totals = yours_first(played.game.totals, played.you, players)
    side = teams(words, played, played.you)[totals.index(max(totals))]
    return words("play.lost", who=who, name=name_of(words, played.level) if players == 2 else side)


def result(words: Words, played: SeatedGame) -> Block:
    """How a deal, and perhaps the game, ended."""
    game, target, points = played.game, played.rules.target, _named(words, played)
    if game.winner is None:
        said = words("play.deal-over", number=played.deal + 1)
        onward = words("play.tied" if max(game.totals) >= target else "play.goes-on", target=target)
        more = f"{words('play.score', points=points)} {onward}"
    else:
        said, more = who_won(words, played), words("play.final", points=points)
    return panel(Para(said, "strong"), Para(f"{last_card(words, played)} {more}".strip()))


def last_card(words: Words, played: SeatedGame) -> str:
    """Why it was the last, or what became of the pile that it left."""
    position = played.position
    if not position.over:
        return words("play.won-at-once", target=played.rules.target)
    if left := position.history[-1].leftovers:
        name = names_of(words, played)[left.seat]
        return words("play.left-to-taker", name=name, points=left.points)
    return words("play.left-over") if position.table.pile else ""


def _named(words: Words, played: SeatedGame) -> str:
    """Each side, with its points in the game."""
    first = played.people[0]
    totals = yours_first(played.game.totals, first, played.position.players)
    sides = zip(teams(words, played, first), totals, strict=True)
    return ", ".join(words("play.side-points", name=name, points=points) for name, points in sides)
