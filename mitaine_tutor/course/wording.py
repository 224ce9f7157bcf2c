"""The rules that an author's words state, and those words at another table.

A figure or a sentence is marked as a link, which any Markdown viewer can show:
`[100](#/table "glove")`. The site puts the learner's own rule in its place.
"""

import re
from collections.abc import Collection, Iterator

from ..explanation import Words
from ..game import HOUSE_RULES, STANDARD, Rules
from ..game.rules import SCORES

_DOUBLES = {"double_mitten": "mitten", "double_glove": "glove"}
_NAMES = "|".join((*HOUSE_RULES, "target", *SCORES, *_DOUBLES))
_MARK = re.compile(rf'\[([^\[\]]*)\]\(#/table "({_NAMES})"\)')

_NO_POINTS = re.compile(
    r"(clear|netto)[^.]*?(for|pour)\s10\b"  # the move's name, whatever it pays
    r"|\d+\s(hands?\s|fois\s|mains?\s)?(in|sur)\s\d+|\d+\s?(%|♣|♦|♥|♠|cards|cartes)",
    re.IGNORECASE,
)
# A 10 is more often a rank.
_FIGURE = re.compile(
    r"\b(?!10\b)(\d{2,})\b|\b(10)\s(?:points?|for|pour)\b"
    r"|\b(?:worth|scores?|scored|for|of\s+only|instead\sof|vaut|marques?|pour)\s\**(10)\b",
    re.IGNORECASE,
)
_JACKS, _TEN = re.compile(r"(?i)jack|valet"), re.compile(r"10♦|10 of diamonds|10 de carreau")


def at_table(markdown: str, words: Words, table: Rules) -> str:
    """The words, with each mark as this table has it."""

    def own(mark: re.Match[str]) -> str:
        written, name = mark.groups()
        if name not in HOUSE_RULES:
            return str(_figure(name, table))
        if not getattr(table, name):
            return written
        line = words(f"house.{name}")
        return line if line.endswith("…") else f"{line}."

    return _MARK.sub(own, markdown)


def is_marked(markdown: str) -> bool:
    return bool(_MARK.search(markdown))


def stated(markdown: str, rules: Rules = STANDARD, shown: Collection[int] = ()) -> Iterator[str]:
    """The scores and the target whose figures are written here, unmarked and not `shown`."""
    for line in _MARK.sub("", markdown).splitlines():
        for found in _FIGURE.finditer(_NO_POINTS.sub("", line)):
            if (figure := int(found[found.lastindex or 0])) not in shown:
                yield from _worth(figure, line, rules)


def _worth(figure: int, line: str, rules: Rules) -> list[str]:
    """What a figure may stand for. The line that it is in tells apart those of equal worth."""
    times = (1, 2) if "doubl" in line.lower() else (1,)
    equal = [name for name in SCORES if figure in [n * _figure(name, rules) for n in times]]
    named = [
        name
        for name in equal
        if (_JACKS.search(line) or "jack" not in name)
        and (_TEN.search(line) or name != "ten_of_diamonds")
    ]
    return [*(named or equal), *["target"] * (figure == rules.target)]


def _figure(name: str, rules: Rules) -> int:
    if name in _DOUBLES:
        return 2 * _figure(_DOUBLES[name], rules)
    figure: int = getattr(rules.points if name in SCORES else rules, name)
    return figure
