"""The learners who share a device."""

import secrets
from typing import Annotated, NamedTuple

from ..explanation.typed import clean_name
from ..game import Problem
from ..store.codec import Stamp, at_most, matching
from ..store.merging import stamp
from ..store.storage import Storage
from ..store.values import Value
from .signature import LONGEST_NAME

MOST_PROFILES = 40

ProfileId = Annotated[str, matching("([0-9a-f]{8})?")]  # a device's first is empty


class Named(NamedTuple):
    when: Stamp
    name: Annotated[str, at_most(LONGEST_NAME)]


PROFILES: Value[Named] = Value("profiles", Named, max, "profiles", key=ProfileId, scope="device")


def profile_names(storage: Storage) -> dict[str, str]:
    """Each profile's name by its id, in alphabetical order. One may have no name yet."""
    named = {id: each.name for id, each in storage.entries(PROFILES).items()}
    return dict(sorted({storage.profile: "", **named}.items(), key=lambda e: (e[1].casefold(), e)))


def name_profile(storage: Storage, id: str, name: str) -> None:
    before = storage.entries(PROFILES).get(id, Named(0, ""))
    storage.add(PROFILES, {id: Named(stamp(before.when), name)})


def is_taken(storage: Storage, name: str, by_other_than: str | None = None) -> bool:
    others = (other for id, other in profile_names(storage).items() if id != by_other_than)
    return name.casefold() in map(str.casefold, others)


def checked_name(storage: Storage, typed: str, id: str | None = None) -> str:
    """The name that a new profile can have, or the one with this id."""
    if not (name := clean_name(typed, LONGEST_NAME)):
        raise Problem("profiles.no-name")
    if is_taken(storage, name, id):
        raise Problem("profiles.name-taken", text=name)
    return name


def free_name(storage: Storage, name: str) -> str:
    """This name, with a number after it if another learner has it."""
    numbered = (f"{name[: LONGEST_NAME - 3]} {number}" for number in range(2, 100))
    return next(each for each in (name, *numbered) if not is_taken(storage, each))


def add_profile(storage: Storage, name: str) -> str:
    """Adds a learner, and gives their id."""
    if len(profile_names(storage)) >= MOST_PROFILES:
        raise Problem("profiles.too-many", most=MOST_PROFILES)
    name_profile(storage, id := secrets.token_hex(4), name)
    return id
