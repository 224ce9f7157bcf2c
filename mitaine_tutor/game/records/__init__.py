"""Written games: reading, writing and judging them. docs/records.md gives the format."""

from .decoding import LARGEST
from .games import (
    record_game,
    record_position,
    record_setup,
    resume_game,
    resume_position,
    setup_of,
)
from .links import read_link, write_link
from .reading import read_record
from .record import Deal, Hand, Overrule, Play, Record, read_names
from .referee import JudgedDeal, Moment, Step, judge_deal, judge_record
from .writing import write_record

__all__ = [
    "LARGEST",
    "Deal",
    "Hand",
    "JudgedDeal",
    "Moment",
    "Overrule",
    "Play",
    "Record",
    "Step",
    "judge_deal",
    "judge_record",
    "read_link",
    "read_names",
    "read_record",
    "record_game",
    "record_position",
    "record_setup",
    "resume_game",
    "resume_position",
    "setup_of",
    "write_link",
    "write_record",
]  # fmt: skip
