"""The quick start: a short way through the lessons' own steps, to a first game."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from ..bots import LEVELS, bot
from ..explanation import Words
from ..game import Move
from ..learner.progress import Progress
from ..learner.stars import MOST_STARS
from ..notebooks.text import catalogued
from ..puzzles.question import Played, Positions, Verdict
from .lesson import Lesson
from .step import Scene

HAND, GAME = "hand", "game"
Track = dict[str, str]  # each step's id, with its lesson. The short hand has none

TRACK: Track = {
    "first-match": "matching",
    "top-card": "matching",
    "discard": "matching",
    "lone-card": "clearing",
    "sweep": "jacks",
    HAND: "",
    "first-call": "mittens",
    "a-promise": "mittens",
    "protected": "mittens",
    "under-a-call": "jacks",
    "first-glove": "gloves-and-socks",
    "exact": "gloves-and-socks",
    "first-steal": "stealing",
    "which-pair": "stealing",
    "glove-over-mitten": "stealing",
    "double-mitten": "doubles",
    "double-glove": "doubles",
    "rich-jacks": "jacks",
    "lone-jack": "jacks",
    "buried-treasure": "ten-of-diamonds",
    "add-a-glove": "adding",
    "add-a-sock": "adding",
    "fourth-card": "giving-a-glove",
}
# Offered at its end, to someone who will soon play with real cards.
REAL_CARDS: Track = {
    "two-players": "dealing",
    "next-round": "dealing",
    "mitten": "markers",
    "glove": "markers",
    "read": "markers",
    "steal": "markers",
    "four-players": "dealing",
    "one-score": "partners",
}
# Steps that a link may still name: each with its lesson, and the stop that it leads on from.
OFF_TRACK = {"their-lead": ("clearing", "lone-card"), "first-sock": ("gloves-and-socks", "exact")}


def within(lessons: list[Lesson], track: Track) -> Track:
    """The track, less the steps that these lessons lack."""
    steps = {(step, lesson.id) for lesson in lessons for step in lesson.step_ids}
    return {stop: at for stop, at in track.items() if stop == HAND or (stop, at) in steps}


def offered(lessons: list[Lesson]) -> bool:
    """Whether a course has most of the track, and begins where that does."""
    track = within(lessons, TRACK)
    first = [(step, lesson.id) for lesson in lessons[:1] for step in lesson.step_ids[:1]]
    return 2 * len(track) > len(TRACK) and first == [*track.items()][:1]


def stars_on(track: Track, progress: Progress) -> dict[str, int]:
    """By stop. To have played the short hand is enough."""
    return {
        stop: MOST_STARS * progress.place.hand if stop == HAND else progress.stars(lesson, stop)
        for stop, lesson in track.items()
    }


def left(lessons: list[Lesson], progress: Progress, track: Track = TRACK) -> list[str]:
    """What is still to do. The quick start's own track ends in the game."""
    stars = stars_on(within(lessons, track), progress)
    game = track is TRACK and progress.place.coached is None
    return [stop for stop, earned in stars.items() if not earned] + [GAME] * game


def on_offer(lessons: list[Lesson], progress: Progress) -> str | None:
    """The first stop not done, of the quick start or else of what follows it."""
    stops = left(lessons, progress) + left(lessons, progress, REAL_CARDS)
    return stops[0] if stops and offered(lessons) else None


def next_stop(lessons: list[Lesson], progress: Progress) -> str | None:
    """The next stop for a newcomer, or for a learner who was last in the quick start."""
    begun = progress.steps or progress.place.coached is not None
    if (begun and not progress.place.quick) or not offered(lessons):
        return None
    real_cards = progress.last in [f"{lesson}/{stop}" for stop, lesson in REAL_CARDS.items()]
    stops = left(lessons, progress, REAL_CARDS) * real_cards + left(lessons, progress)
    return next(iter(stops), None)


@dataclass(eq=False, kw_only=True)
class ShortHand(Scene, Played[Any]):
    """One hand against the beginner, who may win it."""

    calls, adapts = False, True

    def right_move(self, positions: Positions) -> Move:
        return bot("club").choose(positions[-1].view())

    def replies_to(self, positions: Positions, move: Move) -> list[Move]:
        return [bot(LEVELS[0]).choose(positions[-1].play(move).view())]

    def outcome(self, words: Words, positions: Positions) -> Verdict | None:
        own, theirs = positions[-1].scores
        said = words("quick.hand-over", own=own, theirs=theirs)
        return Verdict(True, said) if positions[-1].over else None


@cache
def short_hand() -> ShortHand:
    """A short hand to play. With no pair and no 10♦, only rules already taught can come up."""
    hands = ["7H 6S QH 8D JD", "7D KC 9S 3S 8C"]
    task = catalogued("quick.hand-task")
    return ShortHand(HAND, task=task, hands=hands, pile="QS 5D 2C 6D", unsaid=["why"])
