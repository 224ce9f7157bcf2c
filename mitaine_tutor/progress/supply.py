"""Which puzzle comes next."""

from collections.abc import Collection, Sequence
from datetime import date
from functools import lru_cache
from itertools import islice

from ..game import Kind
from ..puzzles.bank import Listing, listings
from ..puzzles.chance import Chance
from ..puzzles.generator import generate
from ..puzzles.kinds import KINDS, AnyQuestion, pose
from ..puzzles.levels import LEVELS
from ..puzzles.links import read_id
from ..puzzles.themes import THEMES
from .history import History
from .review import due_themes

TOPICS = (*THEMES, *KINDS)
REVIEWS = 0.7  # how often the mix takes a theme that is due, when there is one
STREAK_STEP = 3  # right answers to a level
SHEET = 10  # puzzles on a worksheet
_FRESH_ROUNDS = 5  # to search for one question, before trying another
_FRESH_TRIES = 3  # fresh puzzles to choose the nearest level from
_MOVE_NAMES = frozenset(map(str, Kind))
_WEEK = ("count", "name", "legal", "count", "odds", "best", "best")  # from Monday


def on_topic(topic: str | None) -> Sequence[Listing]:
    """The bank on a theme or of a kind."""
    if topic is None:
        return listings()
    if topic in KINDS:
        return [entry for entry in listings() if entry.kind == topic]
    return [entry for entry in listings() if topic in entry.themes]


def choose(
    history: History,
    topic: str | None,
    level: float,
    chance: Chance,
    avoid: Collection[str] = (),
    named: bool = False,
) -> AnyQuestion:
    """A puzzle that the learner has not met, near a level; a fresh one if the bank has none.

    `named` says that the learner knows the topic, which would give away a move's name.
    """
    telling = named and topic in _MOVE_NAMES
    pool = [entry for entry in on_topic(topic) if not (telling and entry.ask == "name")]
    target = level + chance.fraction() - 0.5
    distance = {each: abs(each - target) for each in LEVELS}
    for near in sorted(LEVELS, key=distance.__getitem__):
        for entry in chance.shuffled(entry for entry in pool if entry.level == near):
            if entry.id not in avoid and not history.has_seen(entry.id):
                return pose(read_id(entry.id))
    theme = topic if topic in THEMES else None
    while True:
        ask = chance.pick(pool).ask if pool else topic if topic in KINDS else "count"
        fresh = (
            question
            for question in generate(str(chance.fraction()), ask, theme, _FRESH_ROUNDS)
            if question.id not in avoid and not history.has_seen(question.id)
        )
        if found := list(islice(fresh, 1 if ask == "best" else _FRESH_TRIES)):
            return min(found, key=lambda question: distance[question.level])


def level_for(history: History, topic: str | None) -> float:
    skill = history.skills.get(topic or "")
    return skill.level if skill else history.level


def next_theme(history: History, now: float, chance: Chance) -> str:
    """A theme that is due; or else the next new one; or else any, the weak ones more often."""
    skills = history.skills
    due = due_themes(history, now)
    new = [theme for theme in THEMES if theme not in skills]
    reviewing = due and chance.fraction() < REVIEWS
    if not reviewing and new and (not skills or chance.fraction() < _ready(history)):
        return new[0]
    among = due if reviewing else skills
    return chance.weighted({theme: 1.15 - skills[theme].strength for theme in among})


def _ready(history: History) -> float:
    """New themes come quickly to a learner who is doing well, and slowly to one who is not."""
    strengths = [skill.strength for skill in history.skills.values()]
    return max(0.1, 0.8 * sum(strengths) / len(strengths))


def mixed(history: History, now: float, chance: Chance) -> AnyQuestion:
    theme = next_theme(history, now, chance)
    return choose(history, theme, level_for(history, theme), chance)


@lru_cache(maxsize=2)
def worksheet(topic: str | None, level: int, number: int) -> list[AnyQuestion]:
    """A sheet's puzzles, easiest first. Its number decides them, whoever prints it."""
    chance, questions = Chance(f"sheet/{number}"), list[AnyQuestion]()
    for _ in range(SHEET):
        taken = [question.id for question in questions]
        questions.append(choose(History(), topic, level, chance, taken, named=True))
    return sorted(questions, key=lambda question: question.level)


def streak_level(streak: int) -> int:
    return min(LEVELS[0] + streak // STREAK_STEP, LEVELS[-1])


@lru_cache(maxsize=2)
def daily(day: date) -> AnyQuestion:
    """The date alone decides it, so it outlives any rebuild of the bank."""
    questions = generate(f"daily/{day}", _WEEK[day.weekday()], rounds=10_000)
    return next(question for question in questions if question.level in (2, 3, 4))
