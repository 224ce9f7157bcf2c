"""Whether "How well you play" is honest, and quick: `python -m benchmarks.form`.

Each opponent plays ten deals in the learner's chair, which go through the archive as a learner's
do. Then the pages are timed with 5,000 deals stored, with no browser.
"""

# The visitor, like the tests, has no annotations.
# mypy: allow-untyped-calls

import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import combinations
from statistics import fmean, median

from mitaine_tutor import bot
from mitaine_tutor.app.pages.play.new_game import take_up
from mitaine_tutor.bots import LEVELS
from mitaine_tutor.bots.coach import MARKS, Accuracy
from mitaine_tutor.game import Game
from mitaine_tutor.game.records import write_record
from mitaine_tutor.learner.archive import own_deals, tally_on
from mitaine_tutor.learner.form import Form
from mitaine_tutor.learner.games import GAMES, Copy
from mitaine_tutor.learner.seated_game import SeatedGame
from mitaine_tutor.store.values import Contents
from tests.holding import holding
from tests.visitor import Browser, Visitor
from tools.ten_years import DEALS, played

from .targets import Targets

FEW, TRIALS = 10, 3
TOO_CLOSE = ("club", "book")  # for ten deals to tell
MOVES = 120
SLOWEST_PAGE, SLOWEST_MOVE = 300, 1.5  # milliseconds; and to a move with nothing stored


def number_of(level: str, seeds: range) -> Accuracy:
    """The number shown to somebody who plays these deals as that opponent would."""
    saved = Contents()
    for seed in seeds:
        game = SeatedGame(Game.start(2, seed), "club")
        while not game.ended:
            own = game.position.turn == game.seat
            move = bot(level, seed).choose(game.view) if own else game.reply()
            game = game.at(game.position.play(move))
        saved.add(GAMES, {str(seed): (Copy({"tab": seed}, write_record(game.record)),)})
        while not tally_on(saved, str(seed), ""):
            pass
    found = Form(own_deals(saved)).now
    assert found is not None
    return found


def honesty(targets: Targets) -> None:
    for trial in range(TRIALS):
        found = {level: number_of(level, range(FEW * trial, FEW * (trial + 1))) for level in LEVELS}
        pairs = [pair for pair in combinations(LEVELS, 2) if pair != TOO_CLOSE]
        ranked = all(found[weak].loss > found[strong].loss for weak, strong in pairs)
        misplaced = any(
            own.surely_better_than(mark) or mark.surely_better_than(own)
            for level, own in found.items()
            for mark in [MARKS[2][level]]
        )
        figures = ", ".join(
            f"{k} {v.loss:.1f} ({v.low:.1f}-{v.high:.1f})" for k, v in found.items()
        )
        targets.check(f"Ten deals: {figures}", ranked and not misplaced)


def milliseconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return 1000 * (time.process_time() - began)


def move_times(browser: Browser) -> list[float]:
    """Of each card that the learner plays, in the same deals whatever is stored."""
    times, visitor = list[float](), Visitor("play", stored=browser)
    for seed in range(MOVES // 24):
        game = SeatedGame(Game.start(2, seed), "beginner")
        visitor.do(partial(take_up, game=game)).go("play")
        while not (game := visitor.wait().app.page.game).ended:
            times.append(milliseconds(partial(visitor.play, game.view.legal_moves()[0])))
    return times


def speed(targets: Targets) -> None:
    full = holding(played(DEALS).tables)
    for route in ("me", "games", "games/form"):
        Visitor(route, stored=holding(played(10).tables))  # imports its page
        taken = median(milliseconds(partial(Visitor, route, stored=full)) for _ in range(5))
        targets.check(f"{route} opens in a new tab in {taken:.0f} ms", taken <= SLOWEST_PAGE)
    move_times(holding())
    ours, baseline = move_times(full), move_times(holding())
    targets.ratio("A move, on average", fmean(ours), fmean(baseline), "ms", SLOWEST_MOVE)
    print(f"The slowest move takes {max(ours):.0f} ms, against {max(baseline):.0f}")


def main(*parts: str) -> int:
    targets = Targets()
    for part in (speed, honesty):
        if not parts or part.__name__ in parts:
            part(targets)
    return targets.missed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
