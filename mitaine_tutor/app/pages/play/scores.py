"""The kind of game, its score sheet and its results, from the learner's chair."""

from collections.abc import Callable, Sequence
from functools import partial

from ....explanation import Words, seat_names
from ....game.rules import count_sides, side_of
from ....progress.bot_game import BotGame
from ...blocks import (
    Block,
    Para,
    Sheet,
)
from ...controls import (
    button,
    panel,
)


def describe(words: Words, played: BotGame) -> str:
    players, target = played.position.players, played.game.sheet.rules.target
    level = words("play.level", level=played.level)
    return words("play.kind-of-game", players=players, level=level, target=target)


def teams(words: Words, players: int) -> Sequence[str]:
    """The learner's side first, then clockwise."""
    if players == 4:
        return words("play.your-team"), words("play.other-team")
    return seat_names(words, players, 0)


def yours_first(points: Sequence[int], seat: int, players: int) -> list[int]:
    """Points by side, in the order of `teams`."""
    return [points[side_of((seat + step) % players, players)] for step in range(len(points))]


def score_sheet(words: Words, played: BotGame, review: Callable[[int], None]) -> Block:
    game, players = played.game, played.position.players
    rows: list[list[str | int | Block]] = [
        [words("play.deal", number=number), *yours_first(points, played.you, players)]
        for number, points in enumerate(game.sheet.add(game.position.scores).deals, 1)
    ]
    for deal, cells in enumerate(rows[: played.deal]):
        label = words("play.review-deal", number=deal + 1)
        cells[0] = button(label, partial(review, deal), key=f"review-{deal}", style="quiet")
    if len(rows) > 1:
        rows.append([words("table.sum"), *yours_first(game.totals, played.you, players)])
    return Sheet(["", *teams(words, players)], rows)


def result(words: Words, played: BotGame) -> Block:
    """How a finished deal, and perhaps the game, ended."""
    game, players = played.game, played.position.players
    totals = yours_first(game.totals, played.you, players)
    best, target = max(totals), game.sheet.rules.target
    if game.winner is None:
        tone, said = "", words("play.deal-over", number=played.deal + 1)
        more = words("play.tied" if best >= target else "play.goes-on", target=target)
    else:
        leader = totals.index(best)
        who = "team" if players > count_sides(players) else "alone" if players == 2 else "three"
        tone = "" if leader else "good"
        name = teams(words, players)[leader]
        said = words("play.lost", who=who, name=name) if leader else words("play.won", who=who)
        more = words("play.final", points=" – ".join(map(str, totals)))
    if game.position.table.pile:
        more = f"{words('play.left-over')} {more}"
    return panel(Para(said, "strong"), Para(more), tone=tone)
