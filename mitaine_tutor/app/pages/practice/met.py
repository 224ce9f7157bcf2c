"""Which rules a set may use."""

from collections.abc import Iterable

from ....course.teaching import LESSON_ON
from ....learner.history import SKILLS
from ....learner.stars import STARS
from ....learner.supply import TOPICS
from ....store.values import Contents

# A puzzle needs something to score. A trap is no rule of its own: a plain match is one.
_FIRST = ("match", "clear-for-10", "traps")
# Whoever has met a topic has seen these too. "Complete" stands for Mittens, "calling" for more.
_BRINGS = {
    "calling": "complete legal",
    "legal": "calling",
    "outrank": "steal",
    "steal": "outrank complete",
    "multiple-steals": "steal calling",
    "double-mitten": "complete",
    "double-glove": "calling",
    "jack-groups": "sweep complete",
    "add": "calling",
    "given-glove": "add",
    "opening-pair": "add",
    "best": "steal calling sweep",
}


def rules_met(saved: Contents, asked: str | None = None) -> set[str]:
    """The topics of the lessons with a star, the themes practised, and the topic asked for."""
    return rules_after({key.partition("/")[0] for key in saved[STARS]}, [*saved[SKILLS], asked])


def rules_after(lessons: set[str], topics: Iterable[str | None]) -> set[str]:
    """These topics, those of these lessons, and all that they build on."""
    taught = (topic for topic, lesson in LESSON_ON.items() if lesson in lessons)
    met = {*_FIRST, *taught, *filter(None, topics)}
    while brought := {each for topic in met for each in _BRINGS.get(topic, "").split()} - met:
        met |= brought
    return met | ({*TOPICS} - LESSON_ON.keys() - _BRINGS.keys())
