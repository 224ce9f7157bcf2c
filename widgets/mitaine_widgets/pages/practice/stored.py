"""The practice history, inside the learner's stored progress."""

from collections.abc import Callable
from dataclasses import replace

from mitaine_tutor.course import Progress
from mitaine_tutor.puzzles.history import History

from ...visit import Visit


def _read(progress: Progress) -> History:
    return History() if progress.practice is None else History.from_json(progress.practice)


def history_of(visit: Visit) -> History:
    return _read(visit.progress.value)


def change_history(visit: Visit, change: Callable[[History], History]) -> None:
    """The change may be made again, on top of what another tab wrote."""
    visit.progress.change(
        lambda progress: replace(progress, practice=change(_read(progress)).to_json())
    )
