"""A puzzle as a question: it knows its answer, and diagnoses a wrong one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, ClassVar

from ..explanation import Words, seat_names
from ..explanation.voice import capital
from ..game.rules import side_of
from .chance import Chance
from .levels import level_of, table_features
from .links import write_id
from .misconceptions import Mistake
from .puzzle import Puzzle
from .question import Answer, Positions, Question, Verdict
from .themes import Facts, themes_of

OPTIONS = 4
ASKS: dict[str, type["Posed[Any]"]] = {}  # every subclass, by the name that an id gives it


class Posed(Question[Answer], ABC):
    kind: ClassVar[str]  # what Practice lists it under: by default, what it asks
    place: ClassVar[int] = 99  # in that list
    examines: ClassVar[tuple[str, ...]] = ()  # the themes on which the final test may ask it

    def __init_subclass__(cls, ask: str, kind: str = "") -> None:
        ASKS[ask], cls.kind = cls, kind or ask

    def __init__(self, puzzle: Puzzle, narrated: bool = False) -> None:
        self.puzzle, self.narrated = puzzle, narrated

    @classmethod
    def title(cls, words: Words) -> str:
        return words(f"puzzles.kind-{cls.kind}")

    @classmethod
    def about(cls, words: Words) -> str:
        return words(f"practice.about-{cls.kind}")

    @property
    def prelude(self) -> Positions:
        return self.puzzle.positions

    @property
    def opens_at(self) -> int:
        return len(self.puzzle.moves)

    @property
    def right(self) -> Answer:
        return self.answer

    @cached_property
    def id(self) -> str:
        return write_id(self.puzzle)

    @cached_property
    def answer(self) -> Answer:
        return self.work_out()

    @cached_property
    def themes(self) -> tuple[str, ...]:
        return themes_of(self.facts)

    @property
    def features(self) -> dict[str, bool]:
        return table_features(self.facts, len(self.puzzle.moves))

    @property
    def level(self) -> int:
        return level_of(self.features)

    @property
    def facts(self) -> Facts:
        """The moves that the answer turns on."""
        return self.puzzle.history

    @property
    def sight(self) -> str:
        """What the learner is shown, up to suits. No two puzzles of the bank share it."""
        return f"{self.puzzle.ask}:{self.puzzle.public_shape}"

    @property
    def posable(self) -> bool:
        """Whether the question makes sense here. It must be quick: links are untrusted."""
        return bool(self.puzzle.moves)

    @property
    def worthwhile(self) -> bool:
        """Whether the generator keeps it."""
        return True

    @abstractmethod
    def work_out(self) -> Answer: ...

    def exported(self) -> object:
        """The answer as JSON."""
        return self.answer

    def label(self, words: Words, answer: Answer) -> str:
        return str(answer)

    def choices(self, words: Words) -> dict[Any, str]:
        return {option: capital(self.label(words, option)) for option in self.options}

    def show_me(self, words: Words) -> str:
        return words("puzzles.answer-is", answer=self.label(words, self.answer))

    def recomputed(self) -> Iterator[tuple[Mistake, Answer]]:
        """The answer under each known misconception."""
        return iter(())

    @cached_property
    def mistakes(self) -> list[tuple[Mistake, Answer]]:
        return [(mistake, given) for mistake, given in self.recomputed() if not self.accepts(given)]

    def alike(self, one: Answer, other: Answer) -> bool:
        return one == other

    def accepts(self, given: Answer) -> bool:
        return self.alike(given, self.answer)

    def look_alikes(self) -> Iterable[Answer]:
        """Options to offer when the misconceptions give too few."""
        return ()

    @cached_property
    def options(self) -> list[Answer]:
        """The answer among the misconceptions' answers, in an order that gives nothing away."""
        chance = Chance(self.id)
        options = [self.answer]
        for option in (*chance.shuffled(given for _, given in self.mistakes), *self.look_alikes()):
            if len(options) < OPTIONS and not any(self.alike(option, kept) for kept in options):
                options.append(option)
        return chance.shuffled(options)

    def suspects(self, given: Answer) -> tuple[Mistake, ...]:
        return tuple(mistake for mistake, wrong in self.mistakes if self.alike(wrong, given))

    def judge(self, words: Words, given: Answer) -> Verdict:
        answer, said = self.label(words, self.answer), self.label(words, given)
        if self.accepts(given):
            return Verdict(True, words("puzzles.right", answer=answer))
        suspects = self.suspects(given)
        reasons = [mistake.reason(words) for mistake in suspects]
        if len(reasons) == 1:
            diagnosis = words("puzzles.said-because", said=said, reason=reasons[0])
        elif reasons:
            either = words("puzzles.or-that").join(reasons)
            diagnosis = words("puzzles.said-either", said=said, reasons=either)
        else:
            diagnosis = words("puzzles.said", said=said)
        return Verdict(False, f"{diagnosis} {self.show_me(words)}", suspects)

    def seats(self, words: Words) -> tuple[str, ...]:
        return seat_names(words, self.puzzle.players, self.viewer)

    def sides(self, words: Words) -> list[str]:
        return side_names(words, self.puzzle.players, self.viewer)


def side_names(words: Words, players: int, viewer: int) -> list[str]:
    """In the order of the scores."""
    if players < 4:
        return list(seat_names(words, players, viewer))
    names = [words("puzzles.our-side"), words("puzzles.their-side")]
    return names[::-1] if side_of(viewer, players) else names
