"""What is kept of a learner's answers, for a teacher. Past a bound, the oldest go."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple, Self, TypeVar

from ..explanation import LANGUAGES, Words
from ..game import Move
from ..store import codec
from ..store.codec import at_most, between, plain
from ..store.storage import Format
from .history import Number

MOST = {"steps": 300, "questions": 100, "puzzles": 50, "mistakes": 100}
LARGEST = 100_000  # characters of JSON
LONGEST_SAID = 80
MOST_MOVES = 12
MOST_SUSPECTS = 6

T = TypeVar("T")
Part = Literal["steps", "questions", "puzzles"]
Key = Annotated[str, plain(300)]


class Answer(NamedTuple):
    """How a question went until it was first answered rightly. The rest is of a wrong first try."""

    lost: Number = 0  # tries
    hints: Number = 0
    won: bool = False
    moves: Annotated[tuple[Move, ...], at_most(MOST_MOVES)] = ()  # the learner's own
    # An answer that is no move: in each language, or once if they agree.
    said: Annotated[tuple[Annotated[str, plain(LONGEST_SAID)], ...], at_most(len(LANGUAGES))] = ()
    mistakes: Annotated[tuple[Key, ...], at_most(MOST_SUSPECTS)] = ()  # each that fits it
    drawn: Key = ""  # a test's question that was missed: its puzzle's id, or else the test's seed

    @property
    def tries(self) -> int:
        return self.lost + self.won

    @property
    def right(self) -> bool:
        """At the first try."""
        return self.won and not self.lost

    def first(self, words: Words) -> str:
        """The wrong first answer. Empty if the learner gave up, or a link had no room for it."""
        if self.said:
            return self.said[LANGUAGES.index(words.lang) % len(self.said)]
        return ", ".join(map(words.move, self.moves))

    def then(self, later: "Answer") -> "Answer":
        if self.won:
            return self
        first = self if self.lost else later
        return first._replace(
            lost=self.lost + later.lost, hints=self.hints + later.hints, won=later.won
        )


_check = codec.converter.get_structure_hook(Answer)
_checked: dict[str, Answer] = {}


def _shared(data: object, _: object) -> Answer:
    """Most of a class's answers are alike, so each is checked once."""
    if (key := repr(data)) not in _checked:
        if len(_checked) > 5000:
            _checked.clear()
        _checked[key] = _check(data, Answer)
    return _checked[key]


codec.converter.register_structure_hook(Answer, _shared)


class Diagnosed(NamedTuple):
    """How many first answers fitted a misconception, and the latest of them."""

    times: Annotated[int, between(1, 10**9)]
    example: Key  # a step's "lesson/step", or a puzzle's id


@dataclass(frozen=True)
class KeptAnswers:
    # By "lesson/step".
    steps: Annotated[Mapping[Key, Answer], at_most(MOST["steps"])] = field(default_factory=dict)
    # Of the tests, by "lesson/step/rule".
    questions: Annotated[Mapping[Key, Answer], at_most(MOST["questions"])] = field(
        default_factory=dict
    )
    # Only those missed, by id.
    puzzles: Annotated[Mapping[Key, Answer], at_most(MOST["puzzles"])] = field(default_factory=dict)
    # By "misconception/topic". They outlast the answers that showed them.
    mistakes: Annotated[Mapping[Key, Diagnosed], at_most(MOST["mistakes"])] = field(
        default_factory=dict
    )

    def noting(self, part: Part, key: str, answer: Answer) -> Self:
        """One more try, or one more hint."""
        kept: Mapping[str, Answer] = getattr(self, part)
        if part == "puzzles" and answer.won and key not in kept:
            return self
        before, mistakes = kept.get(key, Answer()), dict(self.mistakes)
        for name in () if before.tries else answer.mistakes:
            times = mistakes[name].times if name in mistakes else 0
            mistakes[name] = Diagnosed(times + 1, answer.drawn or key)
        return self._with(**{part: {**kept, key: before.then(answer)}}, mistakes=mistakes)

    def forget(self, lesson: str) -> Self:
        def others(kept: Mapping[str, Answer]) -> dict[str, Answer]:
            return {key: each for key, each in kept.items() if key.split("/")[0] != lesson}

        return replace(self, steps=others(self.steps), questions=others(self.questions))

    def merge(self, other: Self) -> Self:
        """Ours stand, so merging twice counts nothing twice."""
        return self._with(
            **{part: {**getattr(other, part), **getattr(self, part)} for part in MOST}
        )

    def _with(self, **parts: Mapping[str, object]) -> Self:
        latest = {part: _latest(kept, MOST[part]) for part, kept in parts.items()}
        fitted = replace(self, **latest)  # type: ignore[arg-type]
        while len(codec.write(fitted)) > LARGEST:
            part = max(MOST, key=lambda part: len(getattr(fitted, part)))
            kept = getattr(fitted, part)
            fitted = replace(fitted, **{part: _latest(kept, len(kept) * 9 // 10)})
        return fitted


def _latest(kept: Mapping[str, T], most: int) -> dict[str, T]:
    return dict([*kept.items()][max(len(kept) - most, 0) :])


ANSWERS = Format(
    "answers",
    KeptAnswers(),
    lambda text: codec.read(text, KeptAnswers, "mitaine-answers", 1),
    lambda answers: codec.write(answers, format="mitaine-answers", version=1),
)
