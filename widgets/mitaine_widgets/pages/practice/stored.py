"""The practice history, inside the learner's stored progress."""

from collections.abc import Callable
from dataclasses import replace

from mitaine_tutor.course import Progress
from mitaine_tutor.puzzles.history import History

from ...visit import Visit

# The JSON read last, and its history: a page asks several times for each gesture.
_latest: tuple[object, History] = None, History()


def _read(progress: Progress) -> History:
    global _latest
    if progress.practice is not _latest[0]:
        data = progress.practice
        _latest = data, History() if data is None else History.from_json(data)
    return _latest[1]


def history_of(visit: Visit) -> History:
    return _read(visit.progress.value)


def change_history(visit: Visit, change: Callable[[History], History]) -> None:
    """The change may be made again, on top of what another tab wrote."""
    visit.progress.change(
        lambda progress: replace(progress, practice=change(_read(progress)).to_json())
    )
