"""Which puzzle comes next."""

from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from datetime import date
from functools import lru_cache
from itertools import chain, count, islice

from ..game import JACK, STANDARD, Group, Kind, Rules
from ..puzzles.bank import Listing, decision_listings, listings, posed_under
from ..puzzles.chance import Chance
from ..puzzles.decisions import banked as banked_decisions
from ..puzzles.generator import generate
from ..puzzles.kinds import KINDS, AnyQuestion, pose
from ..puzzles.levels import LEVELS
from ..puzzles.links import read_id, write_id
from ..puzzles.puzzle import DECIDE, Moment
from ..puzzles.rating import level_at
from ..puzzles.themes import THEMES, themes_of
from .history import History
from .ratings import rating_of
from .review import due_themes
from .sets import Turn

TOPICS = (*THEMES, *KINDS)
REVIEWS = 0.7  # how often the mix takes a theme that is due, when there is one
WARM_UP = (1, 2)  # the highest levels of a set's first puzzles
STREAK_STEP = 3  # right answers to a level
SHEET = 10  # puzzles on a worksheet
_FRESH_ROUNDS = 5  # to search for one question, before trying another
_FRESH_TRIES = 3  # fresh puzzles to choose the nearest level from
_FRESH_SEARCHES = 12  # for a puzzle that suits a set, before one is given again
_MOST_REPEATS = 25  # of one answer, to pass over where a score table may give no other
_DAILY_TRIES = 5
_EASIER = 150  # rating points below the learner's own: about two decisions in three come out right
_MOVE_NAMES = frozenset(map(str, Kind))
_WEEK = ("count", "name", "legal", "count", "odds", "best", "best")  # from Monday


def on_topic(topic: str | None) -> Sequence[Listing]:
    """The bank on a theme or of a kind."""
    if topic is None:
        return listings()
    if topic == DECIDE:
        return decision_listings()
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
    rules: Rules = STANDARD,
) -> AnyQuestion:
    """A puzzle that the learner has not met, near a level; a fresh one if the bank has none.

    `named` says that the learner knows the topic, which would give away a move's name.
    """
    pool = _pool(topic, named)
    target = level + chance.fraction() - 0.5

    def unmet(ids: Iterable[str]) -> Iterator[AnyQuestion]:
        new = (id for id in ids if id not in avoid and not history.has_seen(id))
        return posed_under(rules, new, topic)

    for question in unmet(_nearest_first(pool, target, chance)):
        return question
    while True:
        ask = _any_ask(pool, topic, chance)
        fresh = unmet(_fresh(ask, topic, chance))
        if found := list(islice(fresh, 1 if ask == "best" else _FRESH_TRIES)):
            return min(found, key=lambda question: abs(question.level - target))


def _pool(topic: str | None, named: bool) -> list[Listing]:
    telling = named and topic in _MOVE_NAMES
    return [entry for entry in on_topic(topic) if not (telling and entry.ask == "name")]


def _nearest_first(pool: Sequence[Listing], target: float, chance: Chance) -> Iterator[str]:
    for near in sorted(LEVELS, key=lambda level: abs(level - target)):
        yield from chance.shuffled(entry.id for entry in pool if entry.level == near)


def _any_ask(pool: Sequence[Listing], topic: str | None, chance: Chance) -> str:
    return chance.pick(pool).ask if pool else topic if topic in KINDS else "count"


def _fresh(ask: str, topic: str | None, chance: Chance) -> Iterator[str]:
    if ask == DECIDE:  # a new one would take many seconds to find
        return iter([_with_other_suits(chance.pick(decision_listings()).id, chance)])
    made = generate(str(chance.fraction()), ask, topic if topic in THEMES else None, _FRESH_ROUNDS)
    return (question.id for question in made)


def _with_other_suits(id: str, chance: Chance) -> str:
    moment = read_id(id)
    assert isinstance(moment, Moment)
    return write_id(moment.with_other_suits(str(chance.fraction())))


def next_decision(
    history: History,
    cause: str | None,
    met: Set[str],
    chance: Chance,
    avoid: Collection[str] = (),
    rules: Rules = STANDARD,
) -> AnyQuestion:
    """A decision near the learner's rating, where a mistake of this cause can be made.

    Those where it is the tempting move come first. Once all are done, they return in other suits.
    """
    bank, level = banked_decisions(), level_at(rating_of(history.contents).points - _EASIER)
    pool = [e for e in decision_listings() if not cause or cause in bank[e.id].causes]
    pool = [entry for entry in pool if met >= {*entry.themes}] or pool
    ids = [*_nearest_first(pool, level + 2 * chance.fraction() - 1, chance)]
    ids.sort(key=lambda id: bool(cause) and bank[id].causes[0] != cause)
    unmet = (id for id in ids if id not in avoid and not history.has_seen(id))
    again = (_with_other_suits(id, chance) for id in chance.shuffled(ids))
    for question in posed_under(rules, chain(unmet, again)):
        return question
    return choose(history, DECIDE, level, chance, avoid, rules=rules)


def level_for(history: History, topic: str | None) -> float:
    """A theme with no recent miss keeps up with the learner's general level."""
    if not (skill := history.skills.get(topic or "")):
        return history.level
    return max(skill.level, history.level) if skill.strength == 1 else skill.level


def next_theme(history: History, met: Set[str], now: float, chance: Chance) -> str:
    """A theme that is due; or else the next new one; or else any, the weak ones more often."""
    skills = history.skills
    due = due_themes(history, now)
    new = [theme for theme in THEMES if theme in met and theme not in skills]
    reviewing = due and chance.fraction() < REVIEWS
    if not reviewing and new and (not skills or chance.fraction() < _ready(history)):
        return new[0]
    among = due if reviewing else skills
    return chance.weighted({theme: 1.15 - skills[theme].strength for theme in among})


def _ready(history: History) -> float:
    """New themes come quickly to a learner who is doing well, and slowly to one who is not."""
    strengths = [skill.strength for skill in history.skills.values()]
    return max(0.1, 0.8 * sum(strengths) / len(strengths))


def rules_in(question: AnyQuestion) -> set[str]:
    """The topics that it takes to follow every move of a puzzle, and to answer it."""
    moves = (*question.puzzle.history, *question.facts)
    if not question.themed:
        return {question.kind, *{"three-players", "partners"}.intersection(themes_of(moves))}
    calls = {done.move.call for done in moves if done.move.call}
    unnamed = {
        "complete": calls,
        "calling": calls - {Group.MITTEN},
        "sweep": any(done.move.card.rank == JACK for done in moves),
    }
    used = (rule for rule, there in unnamed.items() if there)
    return {question.kind, *question.themes, *themes_of(moves), *used}


def next_in_set(
    history: History,
    turns: Sequence[Turn],
    topic: str | None,
    met: Set[str],
    now: float,
    chance: Chance,
    avoid: Collection[str] = (),
    rules: Rules = STANDARD,
) -> AnyQuestion:
    """What follows these turns, on a topic or in the mix, using no topic but those `met`."""
    if topic == DECIDE:
        return next_decision(history, None, met, chance, {*avoid, *(e.id for e in turns)}, rules)
    theme = topic or (next_theme(history, met, now, chance) if turns else None)
    level = min([level_for(history, theme), *WARM_UP[len(turns) :]])
    avoid = {*avoid, streak(history, rules).id, *(turn.id for turn in turns)}
    kinds = met & KINDS.keys()
    if topic not in KINDS:
        kinds -= _twice(turn.kind for turn in turns) if turns else {"best"}
    answers = _twice(turn.answer for turn in turns)

    def within(pool: Iterable[Listing]) -> list[Listing]:
        return [entry for entry in pool if entry.kind in kinds and met >= {*entry.themes}]

    def banked(
        pool: Iterable[Listing], seen: bool = False, on: str | None = None
    ) -> Iterator[AnyQuestion]:
        ids = _nearest_first(within(pool), level + chance.fraction() - 0.5, chance)
        yield from posed_under(rules, (id for id in ids if history.has_seen(id) == seen), on)

    def offers(seen: bool) -> Iterator[AnyQuestion]:
        yield from banked(_pool(theme, named=bool(topic)), seen, theme)
        if not topic:
            yield from banked(listings(), seen)

    def fresh() -> Iterator[AnyQuestion]:
        pool, unbanked = within(_pool(theme, named=bool(topic))), not on_topic(theme)
        for _ in range(_FRESH_SEARCHES if pool or unbanked else 0):
            made = _fresh(_any_ask(pool, theme, chance), theme, chance)
            yield from posed_under(rules, (id for id in made if not history.has_seen(id)), theme)

    def others() -> Iterator[AnyQuestion]:
        """More puzzles for a theme with too few kinds: a move to name that could be it, or any."""
        if topic in _MOVE_NAMES:
            yield from (each for each in banked(on_topic("name")) if topic in each.options)
        if topic in THEMES:
            yield from chain(banked(listings()), banked(listings(), seen=True))

    repeats = count()
    for question in chain(offers(False), fresh(), offers(True), others()):
        if question.id in avoid or not rules_in(question) <= met:
            continue
        if Turn.at(question).answer not in answers:
            return question
        if rules.points != STANDARD.points and next(repeats) == _MOST_REPEATS:
            return question
    return choose(history, theme, level, chance, avoid, bool(topic), rules)


def _twice(values: Iterable[str]) -> set[str]:
    """The last value, if the one before it was the same."""
    last = list(values)[-2:]
    return set(last) if last[:1] == last[1:] else set()


def assigned(
    topic: str | None,
    level: int,
    seed: str,
    rules: Rules,
    earlier: Sequence[str],
    met: Set[str] | None = None,
) -> AnyQuestion:
    """The next of a list that the seed decides, after the puzzles with these ids.

    It uses no topic but those `met`, for as long as the bank has such puzzles.
    """
    taken = [pose(read_id(id)).id for id in earlier]
    chance = Chance(f"{seed}/{len(taken)}")
    if met:
        pool = [e for e in _pool(topic, True) if met >= {e.kind, *e.themes} and e.id not in taken]
        for question in posed_under(rules, _nearest_first(pool, level, chance), topic):
            if rules_in(question) <= met:
                return question
    return choose(History(), topic, level, chance, taken, True, rules)


@lru_cache(maxsize=2)
def worksheet(
    topic: str | None, level: int, number: int, rules: Rules = STANDARD
) -> list[AnyQuestion]:
    """A sheet's puzzles, easiest first. Its number decides them, whoever prints it."""
    chance, questions = Chance(f"sheet/{number}"), list[AnyQuestion]()
    for _ in range(SHEET):
        taken = [question.id for question in questions]
        questions.append(choose(History(), topic, level, chance, taken, True, rules))
    return sorted(questions, key=lambda question: question.level)


def streak(history: History, rules: Rules = STANDARD) -> AnyQuestion:
    """The streak's length orders the bank, so the same puzzle waits until it is answered."""
    level = min(LEVELS[0] + history.streak // STREAK_STEP, LEVELS[-1])
    return choose(history, None, level, Chance(f"streak/{history.streak}"), rules=rules)


@lru_cache(maxsize=2)
def daily(day: date, rules: Rules = STANDARD) -> AnyQuestion:
    """The date and the rules alone decide it, so it outlives any rebuild of the bank."""
    made = generate(f"daily/{day}", _WEEK[day.weekday()], rounds=10_000)
    ids = (question.id for question in made if question.level in (2, 3, 4))
    banked = _nearest_first(on_topic(_WEEK[day.weekday()]), 3, Chance(str(day)))
    return next(posed_under(rules, chain(islice(ids, _DAILY_TRIES), banked)))
