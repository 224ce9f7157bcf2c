"""The teacher's side of a club's room: its key, and the results taken from it into the class."""

import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, NamedTuple

from ..classroom.hand_ins import CLASS, HandIns
from ..classroom.result import LARGEST_FILE, Result
from ..classroom.roster import MOST_LEARNERS, ONE_SITTING, ROSTER, take
from ..game import Problem
from ..store.codec import Stamp, at_most, matching
from ..store.merging import greatest, stamp
from ..store.values import Contents, Value
from .club_view import MOST_DEVICES, Desk, Device, Parcel
from .messages import Key


class Collected(NamedTuple):
    """What has come from one member."""

    when: Stamp
    id: Annotated[str, matching("([0-9a-f]{12})?")]  # their first result's, so they get one row
    digests: Annotated[Mapping[Device, Device], at_most(MOST_DEVICES)]  # of each one's latest
    unread: bool = False  # the latest could not be added to the class


# By member.
COLLECTED: Value[Collected] = Value(
    "collected",
    Collected,
    greatest(lambda e: e.when),
    "club",
    key=Key,
    scope="teacher",
    reset=False,
)
_NOTHING = Collected(0, "", {})


def has(saved: Contents, parcel: Parcel) -> bool:
    return saved[COLLECTED].get(parcel.member, _NOTHING).digests.get(parcel.device) == parcel.digest


def collect(saved: Contents, desk: Desk) -> None:
    """Adds the results that have come to the class, as files would be. A bad one harms no other."""
    names, arrived = {each.member: each.name for each in desk.people}, list[HandIns]()
    for parcel in (each for each in desk.parcels if each.result and not has(saved, each)):
        before = saved[COLLECTED].get(parcel.member, _NOTHING)
        try:
            new = _opened(saved, parcel.result, names[parcel.member], before.id)
            if len(saved[CLASS]) + len(arrived) >= MOST_LEARNERS:
                take(saved.copy(ROSTER), [*arrived, new])  # which refuses one too many
        except Problem:
            id, unread = before.id, True
        else:
            id, unread = new.best.id, False
            arrived.append(new)
        others = [each for each in before.digests.items() if each[0] != parcel.device]
        digests = dict([*others, (parcel.device, parcel.digest)][-MOST_DEVICES:])
        saved.add(COLLECTED, {parcel.member: Collected(stamp(before.when), id, digests, unread)})
    if arrived:
        take(saved, arrived)


def _opened(saved: Contents, encoded: str, name: str, id: str) -> HandIns:
    """Under the name that they joined with. All that comes in one sitting is one hand-in."""
    result = Result.from_link(encoded, LARGEST_FILE, longest=None)
    if not result.id:
        raise Problem("store.damaged", part="id")
    id, now = id or result.id, int(time.time())
    result = replace(result, id=id, name=name, other_ids=tuple(sorted(result.ids - {id})))
    kept = saved[CLASS].get(HandIns(result).key)
    when = kept.best.when if kept and now - kept.best.when < ONE_SITTING else now
    return HandIns.of(replace(result, when=when))
