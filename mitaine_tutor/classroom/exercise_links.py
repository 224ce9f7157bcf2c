"""An exercise as one word for a link, which spells all of it out."""

from ..course.made_exercise import MadeExercise
from ..game import Problem
from ..store import codec
from .packing import pack, unpack

FORMAT, VERSION = "mitaine-exercise", 1
_LARGEST = 5_000  # bytes of JSON


def write_exercise(made: MadeExercise) -> str:
    return pack(codec.write(made, format=FORMAT, version=VERSION))


def read_exercise(encoded: str) -> MadeExercise:
    made = codec.read(unpack(encoded, _LARGEST), MadeExercise, FORMAT, VERSION)
    try:
        made.moment.line()
    except Problem:
        raise Problem("made.damaged") from None
    return made
