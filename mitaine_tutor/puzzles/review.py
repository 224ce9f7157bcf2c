"""Spaced repetition: each theme is one FSRS card, reviewed by every puzzle on that theme."""

from datetime import UTC, datetime

from fsrs import Card, Rating, Scheduler, State

from .history import MOST_TRIES, RECENT, History, Memory, Skill, mark, stepped
from .kinds import AnyQuestion

LONGEST_WAIT = 180  # days
_MOST_STABLE = 36_500.0  # days

_SCHEDULER = Scheduler(maximum_interval=LONGEST_WAIT, enable_fuzzing=False)


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def _card(memory: Memory | None, now: float) -> Card:
    if memory is None:
        return Card(card_id=0, due=_moment(now))
    state = State(memory.state)
    return Card(
        card_id=0,
        state=state,
        step=None if state is State.Review else memory.step,
        stability=memory.stability,
        difficulty=memory.difficulty,
        due=_moment(memory.due),
        last_review=_moment(memory.reviewed),
    )


def _reviewed(memory: Memory | None, right: bool, now: float) -> Memory:
    rating = Rating.Good if right else Rating.Again
    card, _ = _SCHEDULER.review_card(_card(memory, now), rating, _moment(now))
    assert card.stability is not None and card.difficulty is not None
    stability, difficulty = round(min(card.stability, _MOST_STABLE), 3), round(card.difficulty, 3)
    due = int(card.due.timestamp())
    return Memory(int(card.state), card.step or 0, stability, difficulty, int(now), due)


def _practised(skill: Skill | None, level: float, right: bool, now: float) -> Skill:
    """A new theme starts from the learner's general level."""
    tries, recent, level, memory = skill or (0, "", level, None)
    recent = (recent + str(int(right)))[-RECENT:]
    memory = _reviewed(memory, right, now)
    return Skill(min(tries + 1, MOST_TRIES), recent, stepped(level, right), memory)


def record(history: History, question: AnyQuestion, right: bool, now: float) -> History:
    """Note an answer. Only the first to a puzzle tells anything about the learner's strength."""
    if mark(question.id) not in history.seen:
        skills = {
            theme: _practised(history.skills.get(theme), history.level, right, now)
            for theme in question.themes
        }
        history = history.with_first_answer(question.id, right, skills)
    return history.with_failure(question.id, not right)


def due_themes(history: History, now: float) -> list[str]:
    """The themes to review, weakest first."""
    due = [theme for theme, skill in history.skills.items() if skill.memory.due <= now]
    return sorted(due, key=lambda theme: history.skills[theme].strength)
