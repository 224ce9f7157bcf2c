"""Who a learner is, to a teacher and to another device. An id tells, and not a name."""

import secrets
import time
from dataclasses import dataclass
from typing import Annotated

from ..store.codec import LAST_SECOND, Second, Stamp, matching, one_line
from ..store.merging import stamp
from ..store.values import Choices, Contents, Value

LONGEST_NAME = 40
LearnerId = Annotated[str, matching("[0-9a-f]{12}")]
LearnerName = Annotated[str, one_line(LONGEST_NAME)]


@dataclass(frozen=True)
class Signature:
    """How the latest result was signed."""

    name: LearnerName = ""
    when: Second = 0


# When each was made. A learner who began on two devices, and has imported one, has two.
IDS: Value[int] = Value("ids", Stamp, min, "name", key=LearnerId, reset=False)
SIGNATURE = Choices("signature", Signature, "name", reset=False)


def ids_of(saved: Contents) -> list[str]:
    """The learner's ids, oldest first."""
    return sorted(saved[IDS], key=lambda id: (saved[IDS][id], id))


def identify(saved: Contents) -> None:
    """Gives the learner an id if they have none. It is done before any work leaves the device."""
    if not saved[IDS]:
        saved.add(IDS, {secrets.token_hex(6): stamp()})


def sign(saved: Contents, name: str) -> None:
    """Names a new result, which is later than the last whatever the clock says."""
    identify(saved)
    when = min(max(int(time.time()), saved.chosen(SIGNATURE).when + 1), LAST_SECOND)
    saved.choose(SIGNATURE, name=name, when=when)
