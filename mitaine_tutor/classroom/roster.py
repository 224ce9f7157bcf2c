"""Who is in a class: which hand-ins are one learner's, and what the teacher calls them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Any, Literal, NamedTuple, Self
from unicodedata import normalize

from ..game import Problem
from ..learner.signature import LearnerName
from ..store.codec import Stamp
from ..store.merging import stamp, union
from ..store.values import Contents, Value
from .checklist import Checklist, StepIds, Task
from .hand_ins import CLASS, HandIns, Totals, outline
from .result import Result

MOST_LEARNERS = 1000  # and results read at once
CODE = 4  # characters of a key that tell two of one name apart
ONE_SITTING = 3600  # seconds within which the same work, sent again, is the same hand-in
EXPORTED = "mitaine-progress"  # what an old export is called, until somebody renames it

_COPY = re.compile(r"(?i) ?\(\d+\)$| - cop(y|ie)( \(\d+\))?$| cop(y|ie)( \d+)?$")
_LETTERS = str.maketrans(
    {"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "-": " "}
)

Arrival = Literal["added", "updated", "known"]


class Alias(NamedTuple):
    when: Stamp
    name: LearnerName  # the teacher's own for a learner, or none


class Joining(NamedTuple):
    """The teacher's word on whose some hand-ins are."""

    when: Stamp
    others: tuple[str, ...] = ()  # the keys of hand-ins that are the same learner's
    apart: bool = False  # a shared id does not make them anybody else's


# Both by the key of some hand-ins.
ALIASES: Value[Alias] = Value("aliases", Alias, max, "class", scope="teacher", reset=False)
JOININGS: Value[Joining] = Value("joinings", Joining, max, "class", scope="teacher", reset=False)
ROSTER: tuple[Value[Any], ...] = (CLASS, ALIASES, JOININGS)


@dataclass(frozen=True)
class Learner:
    """One row of the class."""

    parts: tuple[HandIns, ...]  # oldest first
    key: str  # unique in the class
    alias: str = ""

    @cached_property
    def whole(self) -> HandIns:
        whole = reduce(HandIns.merge, self.parts)
        if whole.before or whole.best.when or len(self.parts) == 1:
            return whole
        return replace(whole, before=outline(self.parts[-2].best))  # old exports have no time

    @property
    def result(self) -> Result:
        """The best of all that they handed in."""
        return self.whole.best

    @property
    def name(self) -> str:
        return self.alias or self.whole.name

    @property
    def totals(self) -> Totals:
        return Totals.of(self.result)

    def checklists(self, steps: StepIds) -> dict[str, Checklist]:
        """Their checklists by assignment, with the stars of all their devices."""

        def best(task: Task) -> Task:
            # The teacher's course may have other steps than the learner's had.
            counted = task if task.again else task.counting(self.result.stars, steps)
            return max(task, counted, key=lambda each: (each.done, each.earned))

        return {
            each.id: each._replace(tasks=tuple(map(best, each.tasks)))
            for each in self.result.checklists
        }

    def assignments(self, steps: StepIds) -> dict[str, tuple[int, int]]:
        """Tasks done and set, by assignment."""
        done = {id: (each.done, each.of) for id, each in self.checklists(steps).items()}
        return union(max, self.whole.past, done)


@dataclass(frozen=True)
class Roster:
    learners: tuple[Learner, ...] = ()  # by name

    @classmethod
    def of(cls, saved: Contents) -> Self:
        rows = _rows(saved[CLASS], saved[JOININGS])
        ids = Counter(parts[0].best.id for parts in rows)
        learners = []
        for parts in rows:
            id, aliases = parts[0].best.id, [saved[ALIASES].get(each.key) for each in parts]
            alias = max(filter(None, aliases), default=Alias(0, "")).name
            learners.append(Learner(parts, id if id and ids[id] == 1 else parts[0].key, alias))
        return cls(tuple(sorted(learners, key=lambda each: (alphabetical(each.name), each.key))))

    @cached_property
    def labels(self) -> dict[str, str]:
        """Each learner's name, by key, with a code after a name that is shared."""
        shared = Counter(each.name.casefold() for each in self.learners)
        return {
            each.key: f"{each.name} #{each.key[:CODE]}"
            if shared[each.name.casefold()] > 1
            else each.name
            for each in self.learners
        }

    def find(self, key: str) -> Learner | None:
        """A learner, by their own key, or by that or the id of any of their hand-ins."""
        own = (each for each in self.learners if each.key == key)
        others = (e for e in self.learners for part in e.parts if key in (part.key, part.best.id))
        return next(own, None) or next(others, None)


def take(saved: Contents, arrived: Iterable[HandIns]) -> list[Arrival]:
    """Adds results to a class, and says what became of each."""
    before, new, merged = Roster.of(saved), list[HandIns](), dict[str, HandIns]()
    for each in arrived:
        kept = merged.get(each.key) or saved[CLASS].get(each.key)
        new.append(each := _dated(each, kept))
        merged[each.key] = kept.merge(each) if kept else each
    saved.add(CLASS, merged)
    rows = _rows(saved[CLASS], saved[JOININGS])
    if len(rows) > max(MOST_LEARNERS, len(before.learners)):
        raise Problem("report.too-many-learners", most=MOST_LEARNERS)
    row_of = {part.key: at for at, parts in enumerate(rows) for part in parts}
    known = {row_of[each.parts[0].key]: each.result for each in before.learners}
    arrivals: list[Arrival] = []
    for each in new:
        old = known.get(row := row_of[each.key])
        known[row] = old.merge(each.best) if old else each.best
        arrivals.append("added" if not old else "known" if known[row] == old else "updated")
    return arrivals


def _dated(new: HandIns, old: HandIns | None) -> HandIns:
    """The same work, sent twice within a sitting, has the time of the one that arrived first."""
    if not old or abs(new.best.when - old.best.when) >= ONE_SITTING:
        return new
    earlier = min(old.best, new.best, key=lambda each: each.when)
    if Totals.of(old.best.merge(new.best)) != Totals.of(earlier):
        return new
    return replace(new, best=replace(new.best, when=old.best.when))


def rename(saved: Contents, learner: Learner, alias: str) -> None:
    latest = max((each.when for each in saved[ALIASES].values()), default=0)
    saved.add(ALIASES, {learner.parts[0].key: Alias(stamp(latest), alias)})


def join(saved: Contents, learner: Learner, other: Learner) -> None:
    """Makes two rows one."""
    key = learner.parts[0].key
    old = saved[JOININGS].get(key, Joining(0))
    others = (*old.others, other.parts[0].key)
    saved.add(JOININGS, {key: old._replace(when=stamp(old.when), others=others)})


def separate(saved: Contents, learner: Learner) -> None:
    """Undoes a row's latest joining. If there is none, each name under its id gets a row."""
    said = {part.key: saved[JOININGS].get(part.key, Joining(0)) for part in learner.parts}
    if joined := [(each, key) for key, each in said.items() if said.keys() & each.others]:
        old, key = max(joined)
        saved.add(JOININGS, {key: old._replace(when=stamp(old.when), others=old.others[:-1])})
    else:
        saved.add(JOININGS, {k: Joining(stamp(old.when), apart=True) for k, old in said.items()})


def _rows(kept: Mapping[str, HandIns], said: Mapping[str, Joining]) -> list[tuple[HandIns, ...]]:
    """The hand-ins, grouped by learner."""
    rows = {key: [key] for key in kept}

    def unite(key: str, other: str) -> None:
        if rows[key] is not rows[other]:
            both = rows[key] + rows[other]
            rows.update(dict.fromkeys(both, both))

    by_id: dict[str, str] = {}
    by_name: dict[str, list[str]] = {}  # of files with no id
    for key in sorted(kept, key=lambda key: (Totals.of(kept[key].best), key), reverse=True):
        new, joining = kept[key], said.get(key, Joining(0))
        for other in kept.keys() & joining.others:
            unite(key, other)
        if joining.apart:
            continue
        for id in new.best.ids:
            unite(key, by_id.setdefault(id, key))
        if not new.best.id and (name := original_name(new.name)) != EXPORTED:
            fuller = by_name.setdefault(name, [])
            unite(key, next((each for each in fuller if _covers(kept[each].best, new.best)), key))
            fuller.append(key)
    return [
        tuple(sorted((kept[key] for key in keys), key=_lateness))
        for keys in {min(keys): keys for keys in rows.values()}.values()
    ]


def _lateness(each: HandIns) -> tuple[int, Totals, str]:
    return each.best.when, Totals.of(each.best), each.key


def _covers(later: Result, earlier: Result) -> bool:
    """Whether one old export holds all the work of another."""
    wrong, before = (each.puzzles_tried - each.puzzles_right for each in (later, earlier))
    stars = all(later.stars.get(step, 0) >= stars for step, stars in earlier.stars.items())
    return stars and later.puzzles_right >= earlier.puzzles_right and wrong >= before


def original_name(stem: str) -> str:
    """A file's name, less its case and what a system adds to that of a copy."""
    return _COPY.sub("", stem).casefold()


def alphabetical(name: str) -> list[str | int]:
    """Sorts names as people do: whatever their accents and punctuation, and numbers by size."""
    letters = re.sub(r"[^\w ]", "", normalize("NFKD", name).casefold().translate(_LETTERS))
    parts = re.split(r"(\d+)", " ".join(letters.split()))
    return [int(part) if at % 2 else part for at, part in enumerate(parts)]
