"""The end of a game: who won, the best moment, and what to do next."""

from collections.abc import Iterable
from functools import partial

from ....bots import LEVELS
from ....explanation import Words, narrate
from ....game import Outcome
from ....game.rules import side_of
from ....learner.seated_game import SeatedGame
from ... import routes
from ...blocks import Block, Fan, Heading, Para, Portrait, Signpost
from ...controls import row, stack, tap
from ...table import codes
from ...visit import Visit
from .new_game import take_up
from .opponents import introduced, name_of
from .scores import last_card, names_of, people_won, teams, who_won, yours_first

PERSON = "person"  # the face of whoever is no computer


def finale(words: Words, played: SeatedGame) -> Block:
    why = last_card(words, played)
    return stack(
        Heading(who_won(words, played)),
        _podium(words, played),
        Para(why, "quiet") if why else None,
        _best_moment(words, played),
        style="finale won" if people_won(played) else "finale",
    )


def what_next(visit: Visit, played: SeatedGame) -> Block:
    """A stronger opponent after a win, and practice after a loss."""
    words, stronger = visit.words, LEVELS[LEVELS.index(played.level) + 1 :]
    if played.passed:
        title, about = words("play.new-game"), words("ending.other-players")
        return Signpost(title, about, "people", routes.NewGame())
    if not (stronger and people_won(played)):
        return Signpost(words("ending.practise"), words("ending.puzzles"), "target", routes.Mix())

    def challenge(level: str) -> None:
        take_up(visit, SeatedGame.start(played.position.players, level, visit.settings.rules))

    level = stronger[0]
    act = tap("challenge", partial(challenge, level))
    return Signpost(words("ending.challenge"), introduced(words, level)[0], level, act=act)


def _podium(words: Words, played: SeatedGame) -> Block:
    """Each side's faces, name and points, with the first person's side first."""
    first, players, totals = played.people[0], played.position.players, played.game.totals
    sides, names = yours_first(range(len(totals)), first, players), [*teams(words, played, first)]
    if players == 2 and not played.passed:
        names[1] = name_of(words, played.level)
    return podium(
        (_faces(played, side), name, totals[side], side == played.game.winner)
        for side, name in zip(sides, names, strict=True)
    )


def podium(sides: Iterable[tuple[list[str], str, int, bool]]) -> Block:
    """From each side's faces, name and points, and whether it won."""
    places = [
        stack(
            row(*map(Portrait, faces)),
            Para(name, "strong"),
            Para(str(points), "final"),
            style="winner" if won else "",
        )
        for faces, name, points, won in sides
    ]
    return row(*places, style="podium")


def _faces(played: SeatedGame, side: int) -> list[str]:
    players = played.position.players
    company = enumerate(played.company)
    return [each.level or PERSON for at, each in company if side_of(at, players) == side]


def best_take(played: SeatedGame) -> tuple[int, Outcome] | None:
    """The pile that scored most for a person, with its deal. Of equals, the first."""
    takes = [
        (deal, done)
        for deal, position in enumerate((*played.earlier, played.position))
        for sheet in [played.through(deal).game.sheet]
        for done in position.history
        if done.points and sheet.player_at(done.seat) in played.people
    ]
    return max(takes, key=lambda take: take[1].points, default=None)


def _best_moment(words: Words, played: SeatedGame) -> Block | None:
    if not (best := best_take(played)):
        return None
    deal, done = best
    label = words("ending.best", deal=deal + 1, people=len(played.people))
    what = f"{narrate(done, words.lang).title} +{done.points}"
    if played.passed:
        then = played.through(deal)
        what = f"{names_of(words, then)[done.seat]} · {what}"
    scored = dict.fromkeys(card for line in done.lines for card in line.cards)
    cards = Fan(label, codes(scored), style="")
    return row(stack(Para(label, "quiet"), Para(what, "strong")), cards, style="best-moment")
