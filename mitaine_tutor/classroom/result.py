"""What a learner hands in, as a file and as a link, and the one reader of both."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, NamedTuple, Self

from ..game import Problem
from ..game.records.decoding import lines_of
from ..learner.answers import ANSWERS, Answer, KeptAnswers, Key
from ..learner.history import Number, Second
from ..learner.progress import GAMES, MOST_STARS, PROGRESS, Progress
from ..learner.signature import SIGNATURE, LearnerId, LearnerName
from ..learner.studies import STUDIES
from ..store import codec
from ..store.storage import Storage
from .homework import AGENDA, MOST_OPEN, Checklist, StepIds
from .packing import pack, unpack

LARGEST_FILE = 2_000_000  # bytes: an export may hold two long games
LONGEST_LINK = 1_900  # characters of route. With a site's address, a message's 2,000
ROUTE = "class/add"
LINK = re.compile(rf"{ROUTE}/([A-Za-z0-9_-]+)")
WORK = "work"  # an exported file holds it beside the progress
FORMAT = "mitaine-result"


class Score(NamedTuple):
    """The latest try at a test, finished or not."""

    right: Number
    answered: Number


@dataclass(frozen=True)
class Result:
    """A plain export may have no id, name or time."""

    id: LearnerId = ""
    name: LearnerName = ""
    when: Second = 0
    stars: Mapping[Key, Annotated[int, codec.between(1, MOST_STARS)]] = field(default_factory=dict)
    puzzles_tried: Number = 0
    puzzles_right: Number = 0
    tests: Mapping[Key, Score] = field(default_factory=dict)  # like the stars, by "lesson/step"
    checklists: Annotated[tuple[Checklist, ...], codec.at_most(MOST_OPEN)] = ()
    answers: KeptAnswers = field(default_factory=KeptAnswers)
    abridged: bool = False  # to fit a link

    def __post_init__(self) -> None:
        shares = [(self.puzzles_right, self.puzzles_tried), *self.tests.values()]
        shares += [(task.done, task.of) for each in self.checklists for task in each.tasks]
        if any(part > whole for part, whole in shares):
            raise ValueError("a part is more than its whole")

    @classmethod
    def of(cls, storage: Storage, steps: StepIds) -> Self:
        """As last signed."""
        progress, signature = storage.open(PROGRESS).value, storage.open(SIGNATURE).value
        tests, opened = storage.open(STUDIES).value.tests, storage.open(AGENDA).value.opened
        return cls(
            signature.id,
            signature.name,
            signature.when,
            tests={
                key: Score(sum(kept.results), len(kept.results))
                for key, kept in tests.items()
                if kept.results
            },
            checklists=tuple(each.checklist(progress, steps) for each in opened),
            answers=storage.open(ANSWERS).value,
        ).showing(progress)

    def showing(self, progress: Progress) -> Self:
        tried, right = progress.history.tries, progress.history.right
        return replace(self, stars=progress.steps, puzzles_tried=tried, puzzles_right=right)

    def write(self) -> str:
        return codec.write(self, format=FORMAT, version=1)

    @classmethod
    def read(cls, text: str | bytes) -> Self:
        return codec.read(text, cls, FORMAT, 1)

    @property
    def word(self) -> str:
        """All of it, however long. In order, the steps are most like the known phrases."""
        answers = replace(self.answers, steps=dict(sorted(self.answers.steps.items())))
        return pack(replace(self, stars=dict(sorted(self.stars.items())), answers=answers).write())

    @property
    def route(self) -> str:
        return f"{ROUTE}/{self.word}"

    def for_link(self) -> Self | None:
        """The most of it that fits a message. None if even its stars do not."""
        fitting = (each for each in self._ever_shorter() if len(each.route) <= LONGEST_LINK)
        return next(fitting, None)

    def _ever_shorter(self) -> Iterator[Self]:
        yield self
        kept = self.answers
        puzzles = [*kept.puzzles.items()]
        for count in (20, 10, 5):
            if count < len(puzzles):
                yield self._abridged(puzzles=dict(puzzles[-count:]))
        yield self._abridged(puzzles={})
        yield self._abridged(puzzles={}, questions=_counts(kept.questions))
        bare = {"puzzles": {}, "questions": _counts(kept.questions), "steps": _counts(kept.steps)}
        yield self._abridged(**bare)
        yield self._abridged(**bare | {"questions": {}})
        most = sorted(kept.mistakes.items(), key=lambda each: -each[1].times)
        yield self._abridged(**bare | {"questions": {}, "mistakes": dict(most[:8])})
        yield self._abridged(puzzles={}, questions={}, steps={}, mistakes=dict(most[:8]))
        for count in (MOST_OPEN, 10, 3):
            latest = self.checklists[-count:]
            yield replace(self, checklists=latest, answers=KeptAnswers(), abridged=True)

    def _abridged(self, **parts: Any) -> Self:
        return replace(self, answers=replace(self.answers, **parts), abridged=True)


@dataclass(frozen=True)
class Work:
    """What an export holds for a teacher. Its result has no stars: they are the progress's."""

    result: str = Result().write()
    agenda: str = AGENDA.write(AGENDA.empty)


def _counts(answers: Mapping[str, Answer]) -> dict[str, Answer]:
    return {key: Answer(each.lost, each.hints, each.won) for key, each in answers.items()}


def read_result_link(word: str) -> Result:
    return Result.read(unpack(word, codec.LONGEST))


def read_result(source: str | bytes) -> Result:
    """A result's file, a text with a result's link in it, or an export of any release."""
    if len(source) > LARGEST_FILE:
        raise Problem("progress.too-large", limit=LARGEST_FILE // 1000)
    try:
        data = codec.parse(source)
    except Problem:
        text = ""
        with suppress(Problem):
            text = "\n".join(lines_of(source))
        if len(words := {*LINK.findall(text)}) > 1:
            raise Problem("work.several-links", count=len(words)) from None
        if words:
            return read_result_link(words.pop())
        if "work/do/" in text:
            raise Problem("work.not-a-result") from None
        raise
    if isinstance(data, dict) and data.get("format") == "mitaine-progress":
        data.pop(GAMES, None)
        work = codec.from_json(data.pop(WORK, {}), Work, WORK)
        progress = Progress.read(json.dumps(data, separators=(",", ":")))
        # Written and read again, since the progress takes any text as a step's name.
        return Result.read(Result.read(work.result).showing(progress).write())
    return Result.read(source)
