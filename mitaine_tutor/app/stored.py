"""Every value that the site keeps, and the taking over of what earlier releases kept."""

from collections.abc import Callable
from typing import Any

from ..classroom import released as classroom
from ..classroom.assignment import OPENED, SET, UNFINISHED
from ..classroom.checklist import DRILLED, REDONE
from ..classroom.hand_ins import CLASS
from ..classroom.roster import ROSTER
from ..game import Problem
from ..learner import released as learner
from ..learner.answers import ANSWERS, EARLIER_MISTAKES, MISSES
from ..learner.archive import ARCHIVE
from ..learner.games import AIDS, GAMES, KEPT, REFEREED
from ..learner.history import HISTORY
from ..learner.profiles import PROFILES
from ..learner.progress import Progress
from ..learner.sets import SETS
from ..learner.settings import SETTINGS
from ..learner.signature import IDS, SIGNATURE
from ..learner.sittings import SITTINGS
from ..learner.stars import PLACE, STARS
from ..rooms.collecting import COLLECTED
from ..rooms.keys import MEMBERSHIPS, TAUGHT
from ..store.storage import Storage, Unreadable
from ..store.values import Contents, Value

# Those of a profile, in the order in which a question lists them. A test finds any that is lacking.
VALUES: tuple[Value[Any], ...] = (
    *ROSTER, SET, STARS, PLACE, SITTINGS, *HISTORY, SETS, ANSWERS, MISSES, EARLIER_MISTAKES,
    DRILLED, REDONE, OPENED, *KEPT, *ARCHIVE, SETTINGS, AIDS, SIGNATURE, IDS, UNFINISHED,
    MEMBERSHIPS, TAUGHT, COLLECTED,
)  # fmt: skip

# By its old name: how it is read, and the value that stands for it if it cannot be.
_RELEASED: dict[str, tuple[Callable[[str], Contents], Value[Any]]] = {
    "progress": (lambda text: Progress.read(text).contents, STARS),
    "studies": (learner.read_studies, SITTINGS),
    "sets": (learner.read_sets, SETS),
    "answers": (learner.read_answers, ANSWERS),
    "signature": (learner.read_signature, SIGNATURE),
    "play": (learner.read_play, GAMES),
    "referee": (learner.read_referee, REFEREED),
    "profiles": (learner.read_profiles, PROFILES),
    "agenda": (classroom.read_agenda, OPENED),
    "set-work": (classroom.read_set_work, SET),
    "class": (classroom.read_class, CLASS),
}


def take_over_released(storage: Storage, name: str) -> None:
    """Merges in each old value under this name, which is then dropped unless it cannot be read."""
    for key, text in storage.texts(name).items():
        profile, _, kind = key.rpartition("/")
        if kind not in _RELEASED:
            storage.drop(name, [key])  # it is another program's, and only a copy
            continue
        read, value = _RELEASED[kind]
        try:
            contents = read(text)
        except Problem as problem:
            storage.set_aside(Unreadable(value, profile, problem, name, key))
        else:
            storage.of(profile).add_all(contents)
            storage.drop(name, [key])
