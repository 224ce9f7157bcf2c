"""Export and Import: work on its way to another browser, and whose it is when it arrives."""

import re
import time
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from ..classroom import released
from ..classroom.result import FORMAT as RESULT
from ..explanation.house_rules import differences
from ..game import Problem
from ..learner.games import KEPT, current_game, put_on_table
from ..learner.history import FIRSTS
from ..learner.profiles import PROFILES, add_profile, free_name, name_profile, profile_names
from ..learner.settings import SETTINGS, TABLE
from ..learner.signature import IDS, SIGNATURE, identify
from ..store import codec, exports
from ..store.exports import Export, Kind, Learner, held_in
from ..store.storage import Saved, stored_name
from ..store.values import Contents
from .house_rules import unnamed
from .stored import VALUES
from .visit import Visit

_NO_WORK = ("settings", "name")  # what values may be about without being anybody's work
Way = Literal["progress", "transfer"]  # the catalogue that words it: for a file, or a device


def file_name(learner: str) -> str:
    """The stem of a file that holds this learner's work."""
    return "-".join(["mitaine", *re.findall(r"\w+", learner)])


def export(visit: Visit, kind: Kind) -> str:
    """A backup of every profile, or the export of the learner whose turn it is."""
    storage, values = visit.storage, held_in(kind, VALUES)
    names = profile_names(storage)
    ids = dict.fromkeys([storage.profile, *(names if kind == "backup" else ())])
    storage.load(stored_name(value, id) for id in ids for value in values)
    for id in ids:
        identify(storage.of(id))
    learners = [Learner(names[id], storage.of(id).copy(values)) for id in ids]
    return codec.dumps(exports.export_json(Export(kind, int(time.time()), learners)))


def take_in(visit: Visit, file: bytes, way: Way = "progress") -> str:
    """Merges a file of any release into this device, and says what it added. Nothing is erased."""
    storage, words = visit.storage, visit.words
    storage.load(stored_name(IDS, id) for id in profile_names(storage))
    visit.saved.load(*VALUES)
    learners = _read(file).learners
    owners = [_owner(visit, each) for each in learners]
    storage.load(stored_name(value, id) for id in owners if id is not None for value in VALUES)
    if owners[0] is None and storage.profile not in owners and _is_ours(visit, learners, way):
        owners[0] = storage.profile
    said = []
    for learner, owner in zip(learners, owners, strict=True):
        id = _newcomer(visit, learner) if owner is None else owner
        if learner.name and not profile_names(storage)[id]:
            name_profile(storage, id, free_name(storage, learner.name))
        said.append((id, _merge(visit, storage.of(id), learner.contents, way)))
    done = words(f"{way}.imported")
    if len(visit.profiles) == 1:
        return f"{done} {said[0][1]}"
    named = (words("progress.for", name=visit.profiles[id], added=added) for id, added in said)
    return " ".join([done, *named])


def take_in_learner(visit: Visit, file: bytes) -> str:
    """The same for a learner's export, and no backup. It is then that learner's turn."""
    kind, _, (learner, *others) = _read(file)
    if kind != "learner" or others or not learner.contents[IDS]:
        raise Problem("store.other-format")
    said = take_in(visit, file, "transfer")
    if (owner := _owner(visit, learner)) is not None and owner != visit.storage.profile:
        visit.storage.turn_to(owner)
    return said


def _read(file: bytes) -> Export:
    data = codec.parse(file)
    if isinstance(data, dict) and data.get("format") == RESULT:
        raise Problem("work.not-progress")
    if exports.is_released(data):
        return released.read_export(data)
    return exports.read_export(data, VALUES, whole=True)


def _owner(visit: Visit, learner: Learner) -> str | None:
    """The profile that shares an id with this learner, if one does."""
    storage = visit.storage
    ids = [storage.profile, *profile_names(storage)]
    return next((id for id in ids if storage.of(id)[IDS].keys() & learner.contents[IDS]), None)


def _is_ours(visit: Visit, learners: Sequence[Learner], way: Way) -> bool:
    """Whether a file's first learner, whose id is not known here, is the one whose turn it is."""
    saved, (learner, *others) = visit.saved, learners
    theirs, own = _name(learner), visit.learner or saved.chosen(SIGNATURE).name
    if not has_work(saved) and (not own or theirs.casefold() in ("", own.casefold())):
        return True
    if others:
        return False
    if not learner.contents[IDS] and not _added(saved, learner.contents):
        return True  # an old export that has been imported before
    whose = visit.ask(f"{way}.whose", "mine", "other", name=theirs, named=int(bool(theirs)))
    return whose == "mine"


def _name(learner: Learner) -> str:
    return learner.name or learner.contents.chosen(SIGNATURE).name


def has_work(contents: Contents) -> bool:
    return any(contents[value] for value in VALUES if value.about not in _NO_WORK)


def _newcomer(visit: Visit, learner: Learner) -> str:
    """Adds a profile for them. Whoever had the device to themselves gets one too."""
    storage = visit.storage
    if storage.profile not in storage.entries(PROFILES):
        name_profile(storage, storage.profile, visit.saved.chosen(SIGNATURE).name)
    return add_profile(storage, free_name(storage, _name(learner) or visit.words("profiles.other")))


def _added(saved: Contents, contents: Contents) -> Counter[str]:
    """How many entries the contents would add or improve, by the name of each value of work."""
    merged = saved.copy(VALUES).add_all(contents)
    return Counter(
        value.name
        for value in VALUES
        if value.about not in _NO_WORK
        for key in contents[value]
        if merged[value][key] != saved[value].get(key)
    )


def _merge(visit: Visit, saved: Saved, contents: Contents, way: Way) -> str:
    contents = contents.copy(VALUES)
    if _keeps_rules(visit, saved, contents, way):
        contents.tables[SETTINGS] = {k: v for k, v in contents[SETTINGS].items() if k not in TABLE}
    added = _added(saved, contents)
    puzzles = contents[FIRSTS].keys() - saved[FIRSTS].keys()  # not those only answered earlier
    on_table = {value: current_game(saved, value) for value in KEPT}
    saved.add_all(contents)
    for value, game in on_table.items():  # it stays there, unless the file has played on from it
        if game and game != current_game(saved, value) and game.copy in saved[value][game.id]:
            put_on_table(saved, value, game)
    counts = {"steps": added["stars"], "puzzles": len(puzzles), "learners": added["class"]}
    return visit.words("progress.added", games=sum(added[each.name] for each in KEPT), **counts)


def _keeps_rules(visit: Visit, saved: Saved, contents: Contents, way: Way) -> bool:
    """Asks, if the file would change the rules of a learner who has used this device."""
    words, merged = visit.words, saved.copy([SETTINGS]).add_all(contents.copy([SETTINGS]))
    own, theirs = (visit.in_force(each.chosen(SETTINGS)) for each in (saved, merged))
    if own.rules == theirs.rules or not (has_work(saved) or "rules" in saved[SETTINGS]):
        return False
    name = theirs.table_name or unnamed(words, theirs.rules)
    lines = differences(words, theirs.rules, own.rules)
    return visit.ask(f"{way}.rules", "own", "file", lines=lines, name=name) == "own"
