"""Which lesson teaches what. A topic is a theme, a kind of puzzle, or a rule that has neither."""

_TAUGHT = {
    "matching": "match",
    "clearing": "clear-for-10",
    "mittens": "complete traps",
    "gloves-and-socks": "calling",
    "stealing": "steal outrank multiple-steals",
    "doubles": "double-mitten double-glove",
    "jacks": "sweep jack-groups",
    "ten-of-diamonds": "ten-of-diamonds",
    "adding": "add opening-pair",
    "giving-a-glove": "given-glove",
    "dealing": "dealing game opening-pile",
    "markers": "markers",
    "three-players": "three-players",
    "partners": "partners",
    "real-table": "cut",
    "counting-cards": "odds",
    "last-round": "best",
}
_PRACTISED = _TAUGHT | {"when-to-call": "calling", "chances": "odds", "hidden-hand": "odds"}
LESSON_ON = {topic: lesson for lesson, topics in _TAUGHT.items() for topic in topics.split()}
LESSON_ON_SECTION = LESSON_ON | {  # of the rulebook
    "cards": "gloves-and-socks",
    "deal": "dealing",
    "turn": "matching",
    "calling": "mittens",
    "completing": "mittens",
    **{same: same for same in ("stealing", "adding", "doubles", "real-table")},
}


def topics_of(lesson: str) -> list[str]:
    """What it teaches or goes deeper into, the main one first."""
    return _PRACTISED.get(lesson, "").split()


def topics_up_to(lesson: str) -> set[str]:
    """The topics taught up to a lesson, or None for a teacher's own."""
    lessons = list(_PRACTISED)
    met = lessons[: lessons.index(lesson) + 1] if lesson in lessons else []
    return {topic for each in met for topic in topics_of(each)}
