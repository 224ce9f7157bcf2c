"""The link that makes an exercise, wherever a moment of a deal is on show."""

from ..classroom.exercise_links import write_exercise
from ..course.made_exercise import MadeExercise
from ..course.moments import Moment, moment_in, moment_of
from ..explanation import Words
from ..game import Position
from ..game.records import JudgedDeal
from . import routes
from .blocks import Link


def make_exercise(words: Words, *positions: Position, label: str = "") -> Link | None:
    """For the last of these positions in which there is a choice to make, if any."""
    moment = next(filter(None, map(moment_of, reversed(positions))), None)
    return _link(label or words("made.make"), moment)


def make_exercise_in(words: Words, deal: JudgedDeal, at: int) -> Link | None:
    """For a record, after so many cards. Its hands need not be known."""
    return _link(words("made.make"), *moment_in(deal, at))


def _link(label: str, moment: Moment | None, filled: bool = False) -> Link | None:
    if not moment:
        return None
    link = write_exercise(MadeExercise(moment))
    return Link(label, routes.MakeExercise(link, "filled" if filled else ""))
