"""Puzzles answered at a chosen time, with no page."""

from unittest.mock import patch

from mitaine_tutor.game import STANDARD
from mitaine_tutor.learner import answered
from mitaine_tutor.learner.answered import Answered, AtPuzzle
from mitaine_tutor.learner.answers import Answer
from mitaine_tutor.learner.history import History
from mitaine_tutor.store.storage import Storage

NOW = 1_800_000_000


def new_device(name="tablet"):
    storage = Storage(lambda _: None)
    storage.device = name
    return storage.of("")


def answer(saved, puzzle, right, second=NOW):
    """Records it, and gives the history as it then is."""
    given = Answer(lost=int(not right), won=right)
    with saved.storage.gesture(), patch.object(answered, "stamp", lambda: 1000 * second):
        answered.record(saved, Answered(AtPuzzle.of(puzzle), STANDARD, given))
    return History.of(saved)
