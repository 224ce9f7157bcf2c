"""Who hands a result in. The id, not the name, tells a teacher's page who is who."""

import secrets
from dataclasses import dataclass, replace
from typing import Annotated, Self

from ..store import codec
from ..store.codec import plain
from ..store.storage import Format
from .history import LAST_SECOND, Second

LONGEST_NAME = 40
LearnerId = Annotated[str, codec.spelt("([0-9a-f]{12})?")]
LearnerName = Annotated[str, plain(LONGEST_NAME)]


@dataclass(frozen=True)
class Signature:
    id: LearnerId = ""
    name: LearnerName = ""
    when: Second = 0  # of the latest result
    # The progress was since erased or imported, so another name is another learner.
    loose: bool = False

    def signed(self, name: str, now: float) -> Self:
        """Each result is later than the last, whatever the clock says."""
        other = self.loose and name.casefold() != self.name.casefold()
        id = self.id if self.id and not other else secrets.token_hex(6)
        when = min(max(int(now), self.when + 1), LAST_SECOND)
        return replace(self, id=id, name=name, when=when, loose=False)


SIGNATURE = Format(
    "signature",
    Signature(),
    lambda text: codec.read(text, Signature, "mitaine-signature", 1),
    lambda signature: codec.write(signature, format="mitaine-signature", version=1),
)
