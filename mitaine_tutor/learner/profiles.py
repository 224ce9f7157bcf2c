"""The learners who share a device. js/storage.ts sends only the `current` one's values."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from ..explanation.typed import clean_name
from ..game import Problem
from ..store import codec
from ..store.storage import Format

MOST_PROFILES = 40
LONGEST_NAME = 40
FIRST = ""  # whose values have the names that they have with no profiles

Id = Annotated[str, codec.spelt("([0-9a-f]{8})?")]
Names = Mapping[Id, Annotated[str, codec.at_most(LONGEST_NAME)]]


def new_id() -> str:
    return secrets.token_hex(4)


@dataclass(frozen=True)
class Profiles:
    names: Annotated[Names, codec.at_most(MOST_PROFILES)] = field(
        default_factory=lambda: {FIRST: ""}
    )
    current: Id = FIRST

    def __post_init__(self) -> None:
        if self.current not in self.names:
            raise ValueError(self.current)

    @property
    def shared(self) -> bool:
        return len(self.names) > 1

    def checked(self, id: str, typed: str) -> str:
        """The name that this profile can have."""
        if not (name := clean_name(typed, LONGEST_NAME)):
            raise Problem("profiles.no-name")
        if any(
            at != id and other.casefold() == name.casefold() for at, other in self.names.items()
        ):
            raise Problem("profiles.name-taken", text=name)
        if id not in self.names and len(self.names) >= MOST_PROFILES:
            raise Problem("profiles.too-many", most=MOST_PROFILES)
        return name

    def named(self, id: str, name: str) -> Self:
        return replace(self, names={**self.names, id: name})

    def turned_to(self, id: str) -> Self:
        """Another tab may have deleted it."""
        return replace(self, current=id) if id in self.names else self

    def without(self, id: str) -> Self:
        """The last one stays."""
        names = {at: name for at, name in self.names.items() if at != id} or self.names
        current = self.current if self.current in names else next(iter(names))
        return replace(self, names=names, current=current)


PROFILES = Format(
    "profiles",
    Profiles(),
    lambda text: codec.read(text, Profiles, "mitaine-profiles", 1),
    lambda profiles: codec.write(profiles, format="mitaine-profiles", version=1),
    shared=True,
)
