"""A backup of ten years of heavy use, for the benchmarks and the tests."""

import random
from dataclasses import replace
from functools import cache
from itertools import cycle, islice

from mitaine_tutor import bot
from mitaine_tutor.classroom.assignment import Assignment, Drill, take_on
from mitaine_tutor.classroom.checklist import Tried, keep_try
from mitaine_tutor.course import Course
from mitaine_tutor.game import Game, Position
from mitaine_tutor.game.records import record_game, write_record
from mitaine_tutor.learner.answers import ANSWERS, MISSES, Answer
from mitaine_tutor.learner.archive import TALLIES, digest_of, tally_on
from mitaine_tutor.learner.games import GAMES, Copy
from mitaine_tutor.learner.history import FIRSTS, RETRY, Queued, mark
from mitaine_tutor.learner.judged import JUDGED
from mitaine_tutor.learner.signature import identify
from mitaine_tutor.learner.stars import STARS
from mitaine_tutor.notebooks.bundled import bundled_lessons
from mitaine_tutor.puzzles.bank import listings
from mitaine_tutor.puzzles.links import read_id, write_id
from mitaine_tutor.store import codec
from mitaine_tutor.store.exports import Export, Learner, export_json
from mitaine_tutor.store.values import Contents

BEGAN, TEN_YEARS = 1_480_000_000, 315_000_000  # seconds
PUZZLES, DEALS, WEEKS = 100_000, 5_000, 400


def backup(share: float = 1) -> str:
    """With this share of the puzzles, deals and assignments. The first step is still to win."""
    chance, work = random.Random(0), Contents()
    identify(work)
    lessons = Course(bundled_lessons()).lessons()
    steps = [f"{lesson.id}/{step}" for lesson in lessons for step in lesson.step_ids][1:]
    tries = Answer(1, said=("Opponent, for 10",), when=1000), Answer(won=True, when=2000)
    work.add(STARS, dict.fromkeys(steps, 2))
    work.add(ANSWERS, dict.fromkeys(steps, tries))
    _practise(work, round(share * PUZZLES), chance)
    work.add_all(played(round(share * DEALS)))
    for week in range(round(share * WEEKS)):
        take_on(work, assignment := Assignment(f"Week {week}", drills=(Drill(),), seed=week))
        for place, each in enumerate(chance.sample(listings(), Drill().size)):
            keep_try(work, assignment.id, 0, place, Tried(1000 * BEGAN, True, each.id))
    return codec.dumps(export_json(Export("backup", BEGAN + TEN_YEARS, [Learner("", work)])))


def _practise(work: Contents, puzzles: int, chance: random.Random) -> None:
    """One in four is missed, and nearly all of those are later solved."""
    firsts, misses, retry = {}, {}, {}
    for at, listing in enumerate(islice(cycle(listings()), puzzles)):
        second, right = BEGAN + at * TEN_YEARS // puzzles, chance.random() < 0.75
        firsts[mark(str(at))] = f"{second}:{right:d}:abcdef"
        if not right:
            puzzle = read_id(listing.id)
            hands = tuple(tuple(chance.sample(hand, len(hand))) for hand in puzzle.hands)
            id = write_id(replace(puzzle, hands=hands))
            misses[id] = (Answer(1, said=("20",), when=1000 * second),)
            retry[id] = Queued(1000 * second, chance.random() < 0.01)
    work.add(FIRSTS, firsts)
    work.add(MISSES, misses)
    work.add(RETRY, retry)


def played(deals: int) -> Contents:
    """A real game, judged by the coach, and kept many times over as if on other cards."""
    games, judged, tallies, every = {}, {}, {}, deals
    real = _judged_game(0)
    (copy,), tally = real[GAMES][""], real[TALLIES][""]
    while (deals := deals - len(tally.own)) >= 0:
        id, when = f"{deals:010x}", 1000 * (BEGAN + TEN_YEARS * (every - deals) // every)
        games[id] = (copy._replace(saves={"abcdef": when}),)
        tallies[id] = tally._replace(when=when, digest=digest_of(games[id], None))
        for at, (key, deal) in enumerate(real[JUDGED].items()):
            judged[id + key] = deal._replace(when=when, cards=f"{deals + at:08x}")
    return Contents({GAMES: games, JUDGED: judged, TALLIES: tallies})


@cache
def _judged_game(seed: int) -> Contents:
    """It is kept under the empty id."""
    work = Contents({GAMES: {"": (Copy({"abcdef": 0}, _game(seed)),)}})
    while not tally_on(work, "", ""):
        pass
    return work


def _game(seed: int) -> str:
    player, game, earlier = bot("beginner"), Game.start(2, seed), list[Position]()
    while game.winner is None:
        if game.position.over:
            earlier.append(game.position)
            game = game.next_deal()
        game = game.play(player.choose(game.position.view()))
    return write_record(record_game(game, earlier).with_levels(["", "beginner"]))
