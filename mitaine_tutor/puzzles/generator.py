"""The seeded generator: it cuts puzzles out of simulated rounds and keeps the good ones."""

from collections.abc import Iterator
from itertools import islice

from ..game import Outcome, in_order
from .chance import Chance
from .kinds import AnyQuestion, pose
from .links import LONGEST_ID
from .puzzle import Puzzle
from .simulation import MOTIFS, PITFALLS, Stretch, composed_round, dealt_rounds
from .themes import THEMES

MOST_MOVES = 12
LARGEST_PILE = 6  # at the start
MOST_CARDS_FOR_BEST = 12
ROUNDS = 200
COMPOSED = 0.3  # the share of composed rounds, when no theme asks for them

# How far back a cut may start.
_REACH = {"count": 4, "name": 2, "markers": MOST_MOVES, "unseen": MOST_MOVES}
_PLAYERS = {2: 6.0, 3: 1.0, 4: 2.0}
_PLAYERS_FOR = {"three-players": 3, "partners": 4}


def _cut(ask: str, positions: Stretch, start: int, end: int) -> Puzzle:
    """The moves from `start` to `end`, with the seats renumbered so that seat 0 moves first."""
    first = positions[start]
    table, turn = first.table, first.turn
    hands = tuple(map(in_order, first.hands[turn:] + first.hands[:turn]))
    moves = tuple(outcome.move for outcome in positions[end].history[len(first.history) :])
    gone = in_order(table.gone) if ask == "odds" else ()
    return Puzzle(ask, hands, table.pile, moves, gone, table.opening)


def _cuts(ask: str, positions: Stretch, chance: Chance) -> Iterator[Puzzle]:
    """A cut starts where no call stands, since a set-up position holds none."""
    starts = [
        at
        for at, position in enumerate(positions[:-1])
        if not position.table.calls and len(position.table.pile) <= LARGEST_PILE
        and all(position.hands)
    ]  # fmt: skip
    for end in chance.shuffled(range(len(positions))):
        to_move = ask in ("legal", "best")
        if to_move and end == len(positions) - 1:
            continue
        if ask == "best" and not 4 <= sum(map(len, positions[end].hands)) <= MOST_CARDS_FOR_BEST:
            continue
        latest = end if to_move else end - 1
        if not (near := [at for at in starts if end - MOST_MOVES <= at <= latest]):
            continue
        start = chance.pick(near[-_REACH.get(ask, 1) :])
        yield _cut(ask, positions, start, end)


def _rounds(aim: str | None, chance: Chance) -> Iterator[Stretch]:
    own = (MOTIFS | PITFALLS).get(aim or "")
    while True:
        players = _PLAYERS_FOR.get(aim or "") or chance.weighted(_PLAYERS)
        if own or chance.fraction() < COMPOSED:
            motifs = own or chance.pick([*MOTIFS.values()])
            yield composed_round(chance.pick(motifs), players, chance)
        else:
            yield from dealt_rounds(players, chance)


def generate(
    seed: int | str | None, ask: str, aim: str | None = None, rounds: int = ROUNDS
) -> Iterator[AnyQuestion]:
    """Good puzzles, at most one from each of so many rounds. The seed decides them all.

    The aim is a theme that they must have, or a misconception that must get them wrong.
    """
    chance = Chance(seed)
    for positions in islice(_rounds(aim, chance), rounds):
        played = positions[-1].history[len(positions[0].history) :]
        if aim in THEMES and ask not in ("odds", "legal", "best") and not _may_hold(aim, played):
            continue
        questions = map(pose, _cuts(ask, positions, chance))
        yield from islice((question for question in questions if _is_good(question, aim)), 1)


def _may_hold(theme: str, played: tuple[Outcome, ...]) -> bool:
    return any(THEMES[theme]([outcome]) for outcome in played)


def _is_good(question: AnyQuestion, aim: str | None) -> bool:
    if not question.posable or not question.on_a_theme or len(question.id) > LONGEST_ID:
        return False
    if aim in THEMES:
        return aim in question.themes and question.worthwhile
    tested = (mistake.misconception.name for mistake, _ in question.mistakes)
    return (aim is None or aim in tested) and question.worthwhile
