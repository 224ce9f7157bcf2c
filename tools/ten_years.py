"""A backup of ten years of heavy use, for the benchmarks and the tests."""

import random
from dataclasses import replace
from itertools import cycle, islice

from mitaine_tutor import bot
from mitaine_tutor.classroom.assignment import Assignment, Drill, take_on
from mitaine_tutor.classroom.checklist import Tried, keep_try
from mitaine_tutor.course import Course
from mitaine_tutor.game import Game, Position
from mitaine_tutor.game.records import record_game, write_record
from mitaine_tutor.learner.answers import ANSWERS, MISSES, Answer
from mitaine_tutor.learner.games import GAMES, Copy
from mitaine_tutor.learner.history import FIRSTS, RETRY, Queued, mark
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
    _play(work, round(share * DEALS))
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


def _play(work: Contents, deals: int) -> None:
    """A few real games, kept many times over."""
    games = {}
    for text, count in cycle([_game(seed) for seed in range(5)]):
        if (deals := deals - count) < 0:
            break
        games[f"{deals:010x}"] = (Copy({"abcdef": 1000 * (BEGAN - deals)}, text),)
    work.add(GAMES, games)


def _game(seed: int) -> tuple[str, int]:
    player, game, earlier = bot("beginner"), Game.start(2, seed), list[Position]()
    while game.winner is None:
        if game.position.over:
            earlier.append(game.position)
            game = game.next_deal()
        game = game.play(player.choose(game.position.view()))
    return write_record(record_game(game, earlier)), len(earlier) + 1
