import re

from tests.visitor import LESSONS


def test_lessons_call_the_seats_what_the_table_calls_them():
    """West and East, as "Right" reads as a verdict."""
    for lesson in LESSONS.glob("*.ipynb"):
        text = lesson.read_text(encoding="utf-8")
        assert not re.findall(r"\b(?:Left|Gauche|Droite|Right(?= \w+s\b))\b", text), lesson.name
