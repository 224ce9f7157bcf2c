"""The learner's game and coaching choices, as the browser keeps them."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace

from mitaine_tutor.course.progress import read_versioned
from mitaine_tutor.game import Problem
from mitaine_tutor.game.records import read_record, write_record

from ...storage import Format, Slot
from ...visit import Visit
from .sitting import Sitting

FORMAT = "mitaine-play"
VERSION = 1


@dataclass(frozen=True)
class Saved:
    sitting: Sitting | None = None
    warn: bool = False
    unseen: bool = False

    def write(self) -> str:
        record = self.sitting and write_record(self.sitting.record)
        choices = {"warn": self.warn, "unseen": self.unseen}
        return json.dumps({"format": FORMAT, "version": VERSION, "record": record, **choices})

    @classmethod
    def read(cls, text: str) -> Saved:
        match read_versioned(text, FORMAT, VERSION):
            case {"record": str() | None as record, "warn": bool(warn), "unseen": bool(unseen)}:
                sitting = None if record is None else Sitting.resume(read_record(record))
                return cls(sitting, warn, unseen)
        raise Problem("progress.damaged", part="record")


def saved_game(visit: Visit) -> Slot[Saved]:
    return visit.storage.open(Format("play", Saved(), Saved.read, Saved.write))


def take_up(visit: Visit, sitting: Sitting) -> None:
    """Make this the learner's own game, and go to it."""
    saved_game(visit).change(lambda saved: replace(saved, sitting=sitting))
    visit.go("play")
