"""Which rules a set may use."""

from ....course.teaching import LESSON_ON
from ....learner.progress import Progress
from ....learner.supply import TOPICS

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


def rules_met(progress: Progress, asked: str | None = None) -> set[str]:
    """The topics of the lessons with a star, the themes practised, and the topic asked for."""
    lessons = {key.partition("/")[0] for key in progress.steps}
    taught = (topic for topic, lesson in LESSON_ON.items() if lesson in lessons)
    met = {*_FIRST, *taught, *progress.history.skills, *filter(None, [asked])}
    while brought := {each for topic in met for each in _BRINGS.get(topic, "").split()} - met:
        met |= brought
    return met | ({*TOPICS} - LESSON_ON.keys() - _BRINGS.keys())
