"""Making the bank of decisions: a seeded search of the bots' deals, then a fit of difficulty."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, cycle
from pathlib import Path
from typing import NamedTuple

from ..bots import bot
from ..bots.coach import Cause, options
from ..bots.coach.advice import COSTLY, SLIP, suit_aside
from ..game import JACK, TEN_OF_DIAMONDS, Kind, Move, Outcome, Position, View
from .chance import Chance
from .decisions import DECISIONS, banked
from .links import write_id
from .puzzle import Moment
from .rating import Rating, after_answer
from .weighed import Weighed

SIZE = 1000
GLANCE = 32  # guesses of the hidden hands, to screen a decision
MOST_OF_A_CAUSE = 0.15  # of the puzzles for a number of players
GRADED = ("random", "beginner", "club", "book")  # the players that difficulty is fitted to
_TRIES = 4  # of each player, at each puzzle
_PLAYERS = (2, 3, 2, 4)  # one turn of the search
_APART = 5  # moves between two puzzles of a deal


def _idle(done: Outcome) -> bool:
    return not (done.points or done.move.call)


def _for_partner(done: Outcome) -> bool:
    call = done.before.standing
    return call is not None and call.seat != done.seat and done.before.side(call.seat) == done.side


# What the best move and a mistake look like, for each cause that must be searched for.
_RARE: dict[Cause, Callable[[Outcome, Outcome], bool]] = {
    Cause.MISSED_POINTS: lambda best, other: best.kind is Kind.CLEAR_FOR_10 and _idle(other),
    Cause.WASTED_JACK: lambda best, other: (
        _idle(best)
        and _idle(other)
        and best.move.card.rank != other.move.card.rank == JACK
        and TEN_OF_DIAMONDS not in other.before.gone
    ),
    Cause.PARTNER: lambda best, _: _for_partner(best),
}


class Dilemma(NamedTuple):
    """A decision whose sound moves stand clear of the others."""

    id: str
    causes: tuple[Cause, ...]
    sound: int  # how many of the moves are
    worths: dict[str, float]  # the best first
    tries: tuple[tuple[str, bool], ...]  # a graded player, and whether its move was sound

    @classmethod
    def of(cls, moment: Moment, found: Weighed) -> "Dilemma":
        id = write_id(moment)
        worths = {str(each.move): round(each.value, 1) for each in found.options.moves}
        tries = tuple(
            (player, _move_of(player, found.view, f"{id}/{seed}") in found.sound)
            for seed in range(_TRIES)
            for player in GRADED
        )
        return cls(id, found.causes, len(found.sound), worths, tries)


def _move_of(player: str, view: View, seed: str) -> Move:
    if player == "random":
        return Chance(seed).pick(view.legal_moves())
    return bot(player, seed).choose(view)


def _glance(view: View) -> tuple[Move, list[Move]] | None:
    """The best move and those far behind it, if a few guesses show a clean split."""
    if len({*map(suit_aside, view.legal_moves())}) < 2:
        return None
    moves = options(view, "glance", GLANCE).moves
    behind = [each.move for each in moves if moves[0].value - each.value >= COSTLY + 1]
    near = [each.move for each in moves if moves[0].value - each.value < SLIP]
    split = len(near) + len(behind) == len(moves) and len(behind) >= len(near)
    return (moves[0].move, behind) if split else None


def _lures(view: View) -> bool:
    """Whether an opponent seems to go wrong here."""
    glance = _glance(view)
    return glance is not None and any(bot(name).choose(view) in glance[1] for name in GRADED[1:])


def _may_show(view: View, cause: Cause) -> bool:
    """Whether a mistake of a rare cause seems to be on offer."""
    fits, done = _RARE[cause], {move: view.table.resolve(move) for move in view.legal_moves()}
    likely = done[bot("book").choose(view)], done[bot("club").choose(view)]
    if not any(fits(best, other) for best in likely for other in done.values()):
        return False
    glance = _glance(view)
    return glance is not None and any(fits(done[glance[0]], done[move]) for move in glance[1])


def _positions(seed: int | str, players: int) -> Iterator[Position]:
    """Every turn of deal after deal, between opponents who play sensibly."""
    for number in count():
        name = f"{seed}/{players}/{number}"
        chance, position = Chance(name), Position.deal(players, name)
        seats = [bot(chance.pick(("club", "book")), name) for _ in range(players)]
        while not position.over:
            yield position
            position = position.play(seats[position.turn].choose(position.view()))


def _among(seed: int, players: int) -> Iterator[Dilemma]:
    causes, wait = Counter[Cause](), 0
    for position in _positions(seed, players):
        if (wait := wait - 1) > 0 or not _lures(position.view()):
            continue
        moment = Moment.of(position)
        found = Weighed(moment.position.view())
        if not (found.clear and found.lures):
            continue
        if causes[found.causes[0]] <= MOST_OF_A_CAUSE * causes.total() + 2 and found.holds:
            causes[found.causes[0]] += 1
            wait = _APART
            yield Dilemma.of(moment, found)


def _of_cause(seed: int, cause: Cause) -> Iterator[Dilemma]:
    wait = 0
    for position in _positions(f"{seed}/{cause}", 4 if cause is Cause.PARTNER else 2):
        if (wait := wait - 1) > 0 or not _may_show(position.view(), cause):
            continue
        moment = Moment.of(position)
        found = Weighed(moment.position.view())
        if found.clear and cause in found.causes and found.holds:
            wait = _APART
            yield Dilemma.of(moment, found)


def common(seed: int) -> Iterator[Dilemma]:
    """Where the opponents go wrong: half for two players, and no cause crowding out the others."""
    searches = {players: _among(seed, players) for players in _PLAYERS}
    return (next(searches[players]) for players in cycle(_PLAYERS))


def rare(seed: int) -> Iterator[Dilemma]:
    """Of each cause in turn that the opponents seldom show."""
    return map(next, cycle([_of_cause(seed, cause) for cause in _RARE]))


def dilemmas(seed: int) -> Iterator[Dilemma]:
    """Dilemmas without end, of which one in five is of a rare cause."""
    return map(next, cycle([common(seed)] * 4 + [rare(seed)]))


def fitted(found: Sequence[Dilemma]) -> tuple[dict[str, Rating], list[Rating]]:
    """Each graded player's rating over all the puzzles, then each puzzle's against those."""
    players = dict.fromkeys(GRADED, Rating())
    along: dict[str, list[float]] = {player: [] for player in GRADED}
    for each in found:
        puzzle = Rating()
        for player, right in each.tries[: len(GRADED)]:
            players[player], puzzle = after_answer(players[player], puzzle, right)
            along[player].append(players[player].points)
    # A rating drifts with the latest puzzles, and a bot's strength does not.
    players = {name: Rating(sum(e) / len(e), players[name].doubt) for name, e in along.items()}
    puzzles = []
    for each in found:
        puzzle = Rating()
        for player, right in each.tries:
            _, puzzle = after_answer(players[player], puzzle, right)
        puzzles.append(puzzle)
    return players, puzzles


def write(made: Iterable[Dilemma], path: Path = DECISIONS) -> dict[str, Rating]:
    """Writes a bank once every puzzle is ready, and gives the graded players' ratings."""
    found = list(made)
    players, puzzles = fitted(found)
    rows = (
        f"{each.id}\t{rating.points:.0f}\t{' '.join(each.causes)}\t{each.sound}\t"
        f"{json.dumps(each.worths, separators=(',', ':'))}\n"
        for each, rating in zip(found, puzzles, strict=True)
    )
    path.write_text("".join(rows), encoding="utf-8", newline="\n")
    banked.cache_clear()
    return players
