"""The rules in brief, to print on one sheet."""

from ....game import STANDARD
from ... import routes
from ...blocks import (
    Block,
    Blocks,
    Heading,
    Link,
    Para,
    Printer,
)
from ...controls import (
    row,
    stack,
)
from ...house_rules import table_name
from ...prose import prose
from ...visit import Visit
from .tables import deal_table, marker_table, score_table, worded


def reference(visit: Visit) -> Blocks:
    words, rules = visit.words, visit.settings.rules

    def part(title: str, brief: str, table: Block | None = None) -> Block:
        summary = prose(worded(words, f"brief-{brief}", rules))
        return stack(Heading(words(f"rulebook.{title}")), summary, table)

    tools = row(
        Printer(words("rulebook.print")),
        Link(words("rulebook.all-rules"), routes.Rulebook(), style="plain"),
        style="no-print",
    )
    calls = ("calling", "stealing", "adding", "given-glove", "doubles")
    parts = stack(
        part("cards", "cards", score_table(words, rules, starred=True)),
        part("deal", "deal", deal_table(words)),
        part("brief-turn-title", "turn"),
        *(part(section, section) for section in calls),
        part("markers", "markers", marker_table(words)),
        part("game", "game"),
        style="columns",
    )
    name = Para(table_name(visit, rules), "strong")
    top = row(Heading(words("rulebook.reference-title"), 1), name, tools, style="spread")
    marks = [words("rulebook.dagger"), *([words("rulebook.star")] if rules != STANDARD else [])]
    return [stack(top, parts, Para(" ".join(marks), "quiet"), style="reference")]
