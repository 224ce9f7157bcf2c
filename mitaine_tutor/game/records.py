"""The released path and names of `mitaine_tutor.records`. Nothing in the package imports it."""

from ..records import (
    LARGEST,
    JudgedDeal,
    Moment,
    Overrule,
    Record,
    judge_deal,
    judge_record,
    read_link,
    read_names,
    read_record,
    record_game,
    record_position,
    resume_game,
    resume_position,
    write_link,
    write_record,
)
from ..records import JudgedPlay as Step
from ..records import WrittenDeal as Deal
from ..records import WrittenHand as Hand
from ..records import WrittenPlay as Play

__all__ = [
    "LARGEST", "Deal", "Hand", "JudgedDeal", "Moment", "Overrule", "Play", "Record", "Step",
    "judge_deal", "judge_record", "read_link", "read_names", "read_record", "record_game",
    "record_position", "resume_game", "resume_position", "write_link", "write_record",
]  # fmt: skip
