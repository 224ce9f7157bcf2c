"""Which lesson teaches what. A topic is a theme, a kind of puzzle, or a rule that has neither."""

_TAUGHT = {
    "matching": "match",
    "clearing": "clear-for-10",
    "mittens": "complete traps",
    "gloves-and-socks": "calling",
    "stealing": "outrank steal multiple-steals",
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
LESSON_ON = {topic: lesson for lesson, topics in _TAUGHT.items() for topic in topics.split()}
