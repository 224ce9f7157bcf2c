"""How each question went until it was first answered rightly, for the learner and a teacher."""

from collections.abc import Mapping
from functools import lru_cache, reduce
from typing import Annotated, Any, NamedTuple

from ..explanation import LANGUAGES, Words
from ..game import Move
from ..store.codec import Number, Stamp, at_most, between, converter, one_line
from ..store.merging import Merge, greatest, union
from ..store.values import Contents, Value

LONGEST_SAID = 80
MOST_MOVES = 12
MOST_SUSPECTS = 6

Key = Annotated[str, one_line(300)]


class Answer(NamedTuple):
    """A try or a hint, or their sum. From `moves` to `rules`, it is of a wrong first try."""

    lost: Number = 0  # tries
    hints: Number = 0
    won: bool = False
    moves: Annotated[tuple[Move, ...], at_most(MOST_MOVES)] = ()  # the learner's own
    # An answer that is no move: in each language, or once if they agree.
    said: Annotated[tuple[Annotated[str, one_line(LONGEST_SAID)], ...], at_most(2)] = ()
    mistakes: Annotated[tuple[Key, ...], at_most(MOST_SUSPECTS)] = ()  # each that fits it
    drawn: Key = ""  # the id of a test's puzzle; or else the seed of the test, or of a `Varied`
    rules: Key = ""  # the code of those that it was given under, unless they are the standard ones
    when: Stamp = 0  # of the first; a release that kept no time has 0

    @property
    def tries(self) -> int:
        return self.lost + self.won

    @property
    def right(self) -> bool:
        """Whether it was won at the first try."""
        return self.won and not self.lost

    def first(self, words: Words) -> str:
        """The wrong first answer. Empty if the learner gave up, or a link had no room for it."""
        if self.said:
            return self.said[LANGUAGES.index(words.lang) % len(self.said)]
        return ", ".join(map(words.move, self.moves))

    def then(self, later: "Answer") -> "Answer":
        first = self if self.lost else later
        lost, hints = self.lost + later.lost, self.hints + later.hints
        return first._replace(lost=lost, hints=hints, won=later.won, when=self.when)


_read_row, _read_stamp = converter.get_structure_hook(Answer), converter.get_structure_hook(Stamp)


@lru_cache(maxsize=4096, typed=True)
def _read_untimed(*parts: object) -> tuple[Any, ...]:
    return tuple(_read_row(list(parts), Answer)[:-1])


def _read_answer(data: object, _: object) -> Answer:
    """Most of a class's answers differ only in their time, so the rest is checked once."""
    if not isinstance(data, list) or len(data) > len(Answer._fields):
        raise TypeError("not an answer")
    parts = [tuple(part) if type(part) is list else part for part in data]
    when = _read_stamp(parts.pop(), Stamp) if len(parts) == len(Answer._fields) else 0
    return Answer._make((*_read_untimed(*parts), when))


converter.register_structure_hook(Answer, _read_answer)

Tries = Annotated[tuple[Answer, ...], bool]  # in the order of time
_fuller: Merge[Answer] = greatest(lambda each: (each.won, each.lost, each.hints))


def until_won(one: tuple[Answer, ...], other: tuple[Answer, ...]) -> tuple[Answer, ...]:
    """Every try in either, up to the first that was won, so that no retake passes for a first."""
    every = union(_fuller, *({each.when: each} for each in (*one, *other)))
    won = min((when for when, each in every.items() if each.won), default=max(every))
    return tuple(every[when] for when in sorted(every) if when <= won)


# By "lesson/step", and a test's questions by "lesson/step/rule".
ANSWERS: Value[Tries] = Value("answers", Tries, until_won, "answers", key=Key, by_lesson=True)
# By the puzzle's id, with its rules.
MISSES: Value[Tries] = Value("misses", Tries, until_won, "answers", key=Key)


def summed(tries: tuple[Answer, ...]) -> Answer:
    return reduce(Answer.then, tries)


class Diagnosed(NamedTuple):
    """How many first answers fitted a misconception, and one of them."""

    times: Annotated[int, between(1, 10**9)]
    example: Key  # a step's "lesson/step", or a puzzle's id


# By "misconception/topic": what a release counted before answers had their time.
EARLIER_MISTAKES: Value[Diagnosed] = Value("mistakes", Diagnosed, max, "answers", key=Key)


def mistakes_in(saved: Contents) -> Mapping[str, Diagnosed]:
    """The misconceptions that fitted a first answer, each with its latest example."""
    found = dict(saved[EARLIER_MISTAKES])
    firsts = [
        (first, key)
        for key, tries in (*saved[ANSWERS].items(), *saved[MISSES].items())
        if (first := next((each for each in tries if each.tries), None)) and first.when
    ]
    for first, key in sorted(firsts, key=lambda each: each[0].when):
        for name in first.mistakes:
            times = found[name].times if name in found else 0
            found[name] = Diagnosed(times + 1, first.drawn or key)
    return found
