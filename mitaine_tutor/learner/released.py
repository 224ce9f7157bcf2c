"""Opens what earlier releases stored for a learner, as today's values.

They kept no times. What they hold is stamped in 1970, so any choice made since comes after it.
"""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from ..game import Problem
from ..game.records import read_record
from ..store import codec
from ..store.codec import Number, Second, matching
from ..store.exports import FORMAT
from ..store.values import Choices, Contents
from .answers import ANSWERS, EARLIER_MISTAKES, MISSES, Answer, Diagnosed, Key
from .games import AIDS, GAMES, REFEREED, Copy
from .history import (
    BESTS,
    DAYS,
    EARLIER_COUNT,
    FIRSTS,
    FORM,
    NOT_KEPT,
    RETRY,
    SKILLS,
    Count,
    Day,
    Level,
    PuzzleId,
    Queued,
    Skill,
    Theme,
)
from .profiles import PROFILES, Named, ProfileId
from .scorebook import MOST_DEALS, fit_to_referee
from .seated_game import Assistance, SeatedGame
from .sets import SETS, PuzzleSet
from .settings import SETTINGS, TABLE, Settings
from .signature import IDS, SIGNATURE, LearnerId, LearnerName
from .sittings import SITTINGS, Marked, Sitting
from .stars import PLACE, STARS, Stars


def _choose(contents: Contents, choices: Choices[Any], **values: Any) -> None:
    """Stamps choices that go together, unless all are the defaults, which nobody chose."""
    if any(getattr(choices.kind(), name) != value for name, value in values.items()):
        when = 1 + zlib.crc32(codec.dumps(choices.entries(0, **values)).encode())
        contents.add(choices, choices.entries(when, **values))


@dataclass(frozen=True)
class _Progress:
    steps: Mapping[str, Stars] = field(default_factory=dict)
    last: str | None = None
    settings: Settings = field(default_factory=Settings)
    practice: Any = None
    games: Any = None  # only an export has these two
    work: Any = None


@dataclass(frozen=True)
class _History:
    version: int = 1
    tries: Number = 0
    right: Number = 0
    level: Level = 1
    skills: Mapping[Theme, Skill] = field(default_factory=dict)
    seen: Annotated[str, matching("([A-Za-z0-9_-]{4})*")] = ""
    failed: tuple[PuzzleId, ...] = ()
    streak: Number = 0
    best_streak: Number = 0
    days: Mapping[Day, bool] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.right > self.tries or self.streak > self.best_streak:
            raise ValueError("more right than tried")


def read_progress(data: object) -> Contents:
    old, new = codec.from_json(codec.body(data, FORMAT, 2), _Progress), Contents()
    new.add(STARS, old.steps)
    _choose(new, PLACE, last=old.last)
    for names in (("lang",), ("theme",), ("pace",), TABLE):
        _choose(new, SETTINGS, **{name: getattr(old.settings, name) for name in names})
    if old.practice is None:
        return new
    if isinstance(old.practice, dict):
        codec.check_version(old.practice.get("version"), 1)
    history = codec.from_json(old.practice, _History, "practice")
    new.add(FIRSTS, {history.seen[at : at + 4]: NOT_KEPT for at in range(0, len(history.seen), 4)})
    new.add(EARLIER_COUNT, {"": Count(history.tries, history.right)} if history.tries else {})
    new.add(RETRY, {id: Queued(at, True) for at, id in enumerate(history.failed)})
    new.add(SKILLS, history.skills)
    new.add(DAYS, {day: Marked(0, right) for day, right in history.days.items()})
    new.add(BESTS, {"streak": history.best_streak} if history.best_streak else {})
    # The fuller history is the later one.
    new.add(FORM, FORM.entries(history.tries, level=history.level, streak=history.streak))
    return new


@dataclass(frozen=True)
class _Test:
    seed: Number
    results: tuple[bool, ...] = ()
    hints: Annotated[int, codec.between(0, 1000)] = 0
    peeked: Number | None = None


@dataclass(frozen=True)
class _Studies:
    tests: Mapping[str, _Test] = field(default_factory=dict)
    quick: bool = False
    hand: bool = False
    coached: Number | None = None


def read_studies(text: str) -> Contents:
    old, new = codec.read(text, _Studies, "mitaine-studies", 1), Contents()
    for name in ("quick", "hand", "coached"):
        _choose(new, PLACE, **{name: getattr(old, name)})
    for key, test in old.tests.items():
        answers = tuple(Marked(0, right) for right in test.results)
        new.add(
            SITTINGS, {f"{key}/{test.seed}": Sitting(0, answers, (test.peeked or 0,) * test.hints)}
        )
    return new


def scored(test: str, right: int, answered: int) -> Contents:
    """A try at a test of which an export kept only the score. It has no questions to show."""
    marks = tuple(Marked(0, at < right) for at in range(min(answered, 1000)))
    return Contents({SITTINGS: {f"{test}/{right}-of-{answered}": Sitting(0, marks)}})


@dataclass(frozen=True)
class _Sets:
    latest: Mapping[str, PuzzleSet] = field(default_factory=dict)
    every_rule: bool = False


def read_sets(text: str) -> Contents:
    old, new = codec.read(text, _Sets, "mitaine-sets", 1), Contents()
    new.add(SETS, old.latest)
    _choose(new, FORM, every_rule=old.every_rule)
    return new


@dataclass(frozen=True)
class _Answers:
    steps: Mapping[Key, Answer] = field(default_factory=dict)
    questions: Mapping[Key, Answer] = field(default_factory=dict)
    puzzles: Mapping[Key, Answer] = field(default_factory=dict)
    mistakes: Mapping[Key, Diagnosed] = field(default_factory=dict)


def read_answers(text: str) -> Contents:
    old, new = codec.read(text, _Answers, "mitaine-answers", 1), Contents()
    new.add(ANSWERS, {key: (each,) for key, each in {**old.steps, **old.questions}.items()})
    new.add(MISSES, {key: (each,) for key, each in old.puzzles.items()})
    new.add(EARLIER_MISTAKES, old.mistakes)
    return new


@dataclass(frozen=True)
class _Signature:
    id: Annotated[str, matching("([0-9a-f]{12})?")] = ""
    name: LearnerName = ""
    when: Second = 0
    loose: bool = False


def read_signature(text: str) -> Contents:
    old = codec.read(text, _Signature, "mitaine-signature", 1)
    return signed(old.id, old.name, old.when)


def signed(id: LearnerId, name: str, when: int) -> Contents:
    new = Contents()
    if id:
        new.add(IDS, {id: 0})
        new.add(SIGNATURE, SIGNATURE.entries(1000 * when, name=name, when=when))
    return new


@dataclass(frozen=True)
class _Passed:
    text: str
    aids: tuple[Assistance, ...] = ()


@dataclass(frozen=True)
class _Play:
    record: Any = None  # a record's text, or among several people a `_Passed`
    warn: bool = False
    unseen: bool = False


def _only_copy(text: str, aids: tuple[Assistance, ...] = ()) -> tuple[Copy]:
    """A released game as a copy that no other follows. Of two, the longer counts as later."""
    return (Copy({f"{zlib.crc32(text.encode()):08x}": len(text)}, text, aids),)


def read_play(text: str) -> Contents:
    old, new = codec.read(text, _Play, "mitaine-play", 2), Contents()
    _choose(new, AIDS, warn=old.warn)
    _choose(new, AIDS, unseen=old.unseen)
    if old.record is not None:
        written = {"text": old.record} if isinstance(old.record, str) else old.record
        passed = codec.from_json(written, _Passed, "record")
        seed = SeatedGame.read(passed.text, passed.aids).game.seed
        new.add(GAMES, {f"seed-{seed}": _only_copy(passed.text, passed.aids)})
    return new


def read_referee(text: str) -> Contents:
    new = Contents()
    if text:
        if not fit_to_referee(read_record(text)):
            raise Problem("referee.unfit", most=MOST_DEALS)
        new.add(REFEREED, {f"text-{zlib.crc32(text.encode()):08x}": _only_copy(text)})
    return new


@dataclass(frozen=True)
class _Profiles:
    names: Mapping[ProfileId, LearnerName]
    current: ProfileId = ""


def read_profiles(text: str) -> Contents:
    old, new = codec.read(text, _Profiles, "mitaine-profiles", 1), Contents()
    new.add(PROFILES, {id: Named(0, name) for id, name in old.names.items()})
    return new
