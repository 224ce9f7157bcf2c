"""What most of a class got wrong: questions, and the misconceptions behind the answers."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import blake2s
from typing import NamedTuple

from ..course.exam import rule_message
from ..explanation import Words
from ..explanation.voice import capital
from ..game import Problem
from ..game.records.record import printable
from ..learner.answers import Answer
from ..learner.stars import MOST_STARS
from ..puzzles.links import read_id
from ..puzzles.posed import ASKS
from ..puzzles.puzzle import DECIDE
from .checklist import StepIds
from .result import Result

UNDER = "rules="  # starts the last part of an example that has house rules
MOST_NAMED = 4  # cards, in the name of a puzzle


class Missed(NamedTuple):
    """A step's "lesson/step", a test's "lesson/step/rule", or a puzzle's id."""

    key: str
    tried: int  # learners. A result keeps only the puzzles that it missed
    answers: list[Answer]  # of those who missed it, or took a hint

    @property
    def alike(self) -> list[Answer]:
        """The wrong answers to the commonest draw of the question, under the same rules."""
        asked = Counter((each.drawn, each.rules) for each in self.answers if each.lost)
        usual = max(sorted(asked), key=lambda each: (bool(each[0]), asked[each]), default=None)
        return [each for each in self.answers if each.lost and (each.drawn, each.rules) == usual]

    @property
    def example(self) -> str:
        return example_of(self.key, next(iter(self.alike), Answer()))

    def by(self, words: Words) -> str:
        if "/" not in self.key:
            return words("report.puzzle-missed-by", count=len(self.answers))
        return words("report.missed-by", count=len(self.answers), tried=self.tried)

    def usual(self, words: Words) -> tuple[str, int]:
        """The commonest wrong first answer to the example, and how many gave it."""
        given = [each.first(words) for each in self.alike]
        answer = _commonest([each for each in given if each])
        return answer, given.count(answer)


class Misconceived(NamedTuple):
    name: str
    topic: str
    learners: int
    times: int
    example: str  # a step or a puzzle

    def by(self, words: Words, size: int) -> str:
        return words("report.held-by", count=self.learners, size=size, times=self.times)


def example_of(key: str, answer: Answer) -> str:
    """The question that got this answer, as the projector's address has it, if it is known."""
    if "/" not in key:
        return key  # a puzzle's id holds its rules
    if key.count("/") > 1 and not answer.drawn.isdigit():
        return answer.drawn
    if answer.drawn:
        key = f"{key}/{answer.drawn}"
    return f"{key}/{UNDER}{answer.rules}" if answer.rules else key


def _example_in(result: Result, example: str) -> str:
    """A misconception's example: a step, a puzzle, or only the seed of a test."""
    kept = result.answers
    if example.isdigit():
        drawn = (example_of(key, e) for key, e in kept.questions.items() if e.drawn == example)
        return next(drawn, "")
    return example_of(example, kept.steps[example]) if example in kept.steps else example


def answers_of(result: Result) -> dict[str, Answer]:
    """Where no answer was kept, a star short of three tells of a miss or a hint."""
    kept, stars = result.answers, result.stars
    answers = {key: Answer(hints=int(stars[key] < MOST_STARS)) for key in stars.keys() - kept.steps}
    answers |= {**kept.steps, **kept.questions, **kept.puzzles}
    for test in (*result.tests, *(key for key in stars if key.startswith("chapter:"))):
        answers.pop(test, None)  # it goes by its questions
    return answers


def most_missed(results: Sequence[Result]) -> list[Missed]:
    """The questions missed, by the number of learners, then by their share of those who tried."""
    tried: Counter[str] = Counter()
    wrong: dict[str, list[Answer]] = defaultdict(list)
    for answers in map(answers_of, results):
        tried.update(answers.keys())
        for key, answer in answers.items():
            if answer.lost or answer.hints:
                wrong[key].append(answer)
    # A puzzle that one learner met alone says nothing of the class.
    found = (Missed(key, tried[key], each) for key, each in wrong.items() if "/" in key or each[1:])
    return sorted(found, key=lambda each: (-len(each.answers), each.tried, each.key))


def misconceptions(results: Sequence[Result]) -> list[Misconceived]:
    """The misconceptions, by the number of learners who gave an answer that fits each."""
    seen: dict[str, list[tuple[int, str, str]]] = defaultdict(list)
    times: Counter[str] = Counter()
    for number, result in enumerate(results):
        for key, diagnosed in result.answers.mistakes.items():
            name, _, topic = key.partition("/")
            seen[name].append((number, topic, _example_in(result, diagnosed.example)))
            times[name] += diagnosed.times
    found = [
        Misconceived(
            name,
            _commonest(topics),
            len({*learners}),
            times[name],
            _commonest([*filter(None, examples)]),
        )
        for name, each in seen.items()
        for learners, topics, examples in [zip(*each, strict=True)]
    ]
    return sorted(found, key=lambda each: (-each.learners, -each.times, each.name))


def question_name(words: Words, key: str, titles: Mapping[str, str], steps: StepIds) -> str:
    """One that this site lacks goes by its key."""
    match key.split("/"):
        case [_]:
            with suppress(Problem):
                return _puzzle_name(words, key)
        case [lesson, _] if lesson.startswith("exercise:") and lesson in titles:
            return titles[lesson]
        case [lesson, step] if step in steps.get(lesson, ()):
            number = steps[lesson].index(step) + 1
            return words("work.a-step", lesson=titles[lesson], number=number)
        case [lesson, _, rule] if lesson in titles and (name := _said(words, rule_message(rule))):
            return words("report.a-question", title=titles[lesson], rule=name)
    return printable(key)


def _puzzle_name(words: Words, id: str) -> str:
    """Names a puzzle by its kind and first cards, with a code since two may share those."""
    puzzle = read_id(id)
    cards = [*(move.card for move in puzzle.moves), *puzzle.pile[::-1]]
    if not puzzle.moves:  # or else the first hand may be a hidden one
        cards += puzzle.hands[0]
    if puzzle.ask == DECIDE:  # its first cards are long gone, so the hand names it
        cards = [*puzzle.hands[len(puzzle.moves) % puzzle.players]]
    return words(
        "work.a-puzzle",
        code=blake2s(id.encode(), digest_size=2).hexdigest(),
        kind=ASKS[puzzle.ask].title(words) if puzzle.ask in ASKS else puzzle.ask,
        cards=" ".join(map(words.card, cards[:MOST_NAMED])),
    )


def misconception_name(words: Words, name: str) -> str:
    """What the learner was told, unless that names the cards or says "you"."""
    told = _said(words, f"report.mistake-{name}") or _said(words, f"mistakes.{name}")
    return capital(words("report.mistake", reason=told)) if told else printable(name)


def _said(words: Words, key: str) -> str:
    """A message that takes no facts, or nothing: a result may come from a site that knows more."""
    return words(key) if words.has(key) else ""


def _commonest(items: Sequence[str]) -> str:
    return max(sorted(Counter(items).items()), key=lambda each: each[1], default=("", 0))[0]
