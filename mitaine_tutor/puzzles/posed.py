"""A puzzle as a question: it knows its answer, and diagnoses a wrong one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, Self

from ..explanation import Words, seat_names
from ..explanation.voice import capital
from ..game import STANDARD, Problem, Rules
from ..game.rules import side_of
from .chance import Chance
from .levels import level_of, table_features
from .links import write_id
from .misconceptions import ALL_STANDARD, Mistake, guesses
from .puzzle import Puzzle
from .question import Answer, Positions, Question, Verdict
from .themes import Facts, themes_of

OPTIONS = 4
ASKS: dict[str, type["Posed[Any]"]] = {}  # every subclass, by the name that an id gives it


class Posed(Question[Answer], ABC):
    kind: ClassVar[str]  # what Practice lists it under: by default, what it asks
    place: ClassVar[int] = 99  # in that list
    themed: ClassVar[bool] = True  # its answer turns on the rules, so it counts toward their themes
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

    def under(self, rules: Rules) -> Self:
        question = type(self)(self.puzzle.under(rules), self.narrated)
        if not (question.prelude and question.posable):
            raise Problem("puzzles.link-no-question")
        _ = question.answer  # a search may fail too
        return question

    @property
    def opens_at(self) -> int:
        return len(self.puzzle.moves)

    @property
    def right(self) -> Answer:
        return self.answer

    @cached_property
    def id(self) -> str:
        """Names the cards alone, as the history knows the puzzle at any table."""
        return write_id(replace(self.puzzle, rules=STANDARD))

    @property
    def full_id(self) -> str:
        """Names the cards and the rules, for a link."""
        return write_id(self.puzzle)

    @cached_property
    def answer(self) -> Answer:
        return self.work_out()

    @cached_property
    def themes(self) -> tuple[str, ...]:
        return themes_of(self.facts) if self.themed else ()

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

    @property
    def on_a_theme(self) -> bool:
        """Whether it has a theme, if it is of a kind that should."""
        return bool(self.themes) or not self.themed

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

    def oversights(self) -> Iterator[tuple[Mistake, Answer]]:
        """The answer with one part of it overlooked. Unlike `mistakes`, these only diagnose."""
        return iter(())

    def alike(self, one: Answer, other: Answer) -> bool:
        return one == other

    def accepts(self, given: Answer) -> bool:
        return self.alike(given, self.answer)

    def defensible(self, option: Answer) -> bool:
        """Whether it could be argued for, and so must not be offered beside the answer."""
        return self.accepts(option)

    def look_alikes(self) -> Iterable[Answer]:
        """Options to offer when the misconceptions give too few."""
        return ()

    @cached_property
    def options(self) -> list[Answer]:
        """The answer among the misconceptions' answers, in an order that gives nothing away."""
        chance = Chance(self.id)
        options = [self.answer]
        for option in (*chance.shuffled(given for _, given in self.mistakes), *self.look_alikes()):
            new = not any(self.alike(option, kept) for kept in options)
            if new and len(options) < OPTIONS and not self.defensible(option):
                options.append(option)
        return chance.shuffled(options)

    def suspects(self, given: Answer) -> tuple[Mistake, ...]:
        """Every cause that fits. Where both tell of the same slip, the oversight stands for it."""
        overlooked, misread = (
            [mistake for mistake, wrong in found if self.alike(wrong, given)]
            for found in (self.oversights(), self.mistakes)
        )
        told = {mistake.misconception for mistake in overlooked}
        if any(mistake.misconception.ruling for mistake in misread):
            told.add(ALL_STANDARD)  # one rule is enough to explain it
        others = (mistake for mistake in misread if mistake.misconception not in told)
        return (*dict.fromkeys(overlooked), *others)

    def judge(self, words: Words, given: Answer) -> Verdict:
        answer, said = self.label(words, self.answer), self.label(words, given)
        if self.accepts(given):
            return Verdict(True, words("puzzles.right", answer=answer))
        suspects = self.suspects(given)
        told = (words("puzzles.said", said=said), guesses(words, suspects), self.show_me(words))
        return Verdict(False, " ".join(filter(None, told)), suspects)

    def seats(self, words: Words) -> tuple[str, ...]:
        return seat_names(words, self.puzzle.players, self.viewer)

    def sides(self, words: Words) -> list[str]:
        return side_names(words, self.puzzle.players, self.viewer)


def side_names(words: Words, players: int, viewer: int) -> list[str]:
    """The sides' names, in the order of the scores."""
    if players < 4:
        return list(seat_names(words, players, viewer))
    names = [words("puzzles.our-side"), words("puzzles.their-side")]
    return names[::-1] if side_of(viewer, players) else names
