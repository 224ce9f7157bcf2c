"""The quick start: a short way through the lessons' own steps, to a first game."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from ..bots import LEVELS, bot
from ..explanation import Words
from ..game import Move
from ..learner.progress import Progress
from ..notebooks.text import catalogued
from ..puzzles.question import Played, Positions, Verdict
from .lesson import Lesson
from .step import Scene

HAND, GAME = "hand", "game"
# Each step's id, with its lesson. The short hand has none.
TRACK = {
    "first-match": "matching",
    "top-card": "matching",
    "discard": "matching",
    "lone-card": "clearing",
    "their-lead": "clearing",
    "sweep": "jacks",
    HAND: "",
    "first-call": "mittens",
    "a-promise": "mittens",
    "protected": "mittens",
    "first-glove": "gloves-and-socks",
    "first-sock": "gloves-and-socks",
    "first-steal": "stealing",
    "which-pair": "stealing",
    "glove-over-mitten": "stealing",
    "double-mitten": "doubles",
    "rich-jacks": "jacks",
    "buried-treasure": "ten-of-diamonds",
    "add-a-glove": "adding",
    "fourth-card": "giving-a-glove",
}


def offered(lessons: list[Lesson]) -> bool:
    """Whether a course has every step of the track, and begins where it does."""
    steps = [(step, lesson.id) for lesson in lessons for step in lesson.step_ids]
    track = [pair for pair in TRACK.items() if pair[1]]
    return steps[:1] == track[:1] and set(track) <= set(steps)


def left(progress: Progress) -> list[str]:
    """What is still to do, the game last."""
    done = {step: progress.stars(lesson, step) > 0 for step, lesson in TRACK.items()}
    done |= {HAND: progress.place.hand, GAME: progress.place.coached is not None}
    return [stop for stop, is_done in done.items() if not is_done]


def next_stop(lessons: list[Lesson], progress: Progress) -> str | None:
    """For a newcomer, or a learner who was last in the quick start."""
    begun = progress.steps or progress.place.coached is not None
    following = (progress.place.quick or not begun) and offered(lessons)
    return next(iter(left(progress)), None) if following else None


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
    """With no pair and no 10 of diamonds, only the rules taught before it can come up."""
    hands = ["2H 4S 7H 9C KS JD", "2D 4D 5C 7S 9H KC"]
    return ShortHand(HAND, task=catalogued("quick.hand-task"), hands=hands, pile="QD 3S 8C 9S")
