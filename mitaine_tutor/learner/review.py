"""Spaced repetition: each theme is one FSRS card, reviewed by every puzzle on that theme."""

from datetime import UTC, datetime

from fsrs import Card, Rating, Scheduler, State

from .history import RECENT, History, Skill, stepped

LONGEST_WAIT = 180  # days
_MOST_STABLE = 36_500.0  # days

_SCHEDULER = Scheduler(maximum_interval=LONGEST_WAIT, enable_fuzzing=False)
# One position is remembered for a while, so it never comes back on the same day.
BY_DAYS = Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=LONGEST_WAIT, enable_fuzzing=False
)


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def _card(skill: Skill | None, now: float) -> Card:
    if skill is None:
        return Card(card_id=0, due=_moment(now))
    return Card(
        card_id=0,
        state=State(skill.state),
        step=None if skill.state == State.Review else skill.step,
        stability=skill.stability,
        difficulty=skill.difficulty,
        due=_moment(skill.due),
        last_review=_moment(skill.reviewed),
    )


def reviewed(
    skill: Skill | None, level: float, right: bool, now: float, scheduler: Scheduler = _SCHEDULER
) -> Skill:
    """A theme's skill after a first answer. A new theme starts from the learner's general level."""
    tries, recent, level = skill[:3] if skill else (0, "", level)
    rating = Rating.Good if right else Rating.Again
    card, _ = scheduler.review_card(_card(skill, now), rating, _moment(now))
    assert card.stability is not None and card.difficulty is not None
    return Skill(
        tries + 1,
        (recent + str(int(right)))[-RECENT:],
        stepped(level, right),
        int(card.state),
        card.step or 0,
        round(min(card.stability, _MOST_STABLE), 3),
        round(card.difficulty, 3),
        int(now),
        int(card.due.timestamp()),
    )


def due_themes(history: History, now: float) -> list[str]:
    """The themes to review, weakest first."""
    due = [theme for theme, skill in history.skills.items() if skill.due <= now]
    return sorted(due, key=lambda theme: history.skills[theme].strength)
