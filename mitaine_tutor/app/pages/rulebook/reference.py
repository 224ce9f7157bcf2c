"""The rules in brief, to print on one sheet."""

from ....explanation import Words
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
from ...prose import prose
from .tables import deal_table, marker_table, score_table, worded


def reference(words: Words) -> Blocks:
    def part(title: str, brief: str, table: Block | None = None) -> Block:
        summary = prose(worded(words, f"brief-{brief}"))
        return stack(Heading(words(f"rulebook.{title}")), summary, table)

    tools = row(
        Printer(words("rulebook.print")),
        Link(words("rulebook.all-rules"), "rules", style="plain"),
        style="no-print",
    )
    calls = ("calling", "stealing", "adding", "given-glove", "doubles")
    parts = stack(
        part("cards", "cards", score_table(words)),
        part("deal", "deal", deal_table(words)),
        part("brief-turn-title", "turn"),
        *(part(section, section) for section in calls),
        part("markers", "markers", marker_table(words)),
        part("game", "game"),
        style="columns",
    )
    top = row(Heading(words("rulebook.reference-title"), 1), tools, style="spread")
    return [stack(top, parts, Para(words("rulebook.dagger"), "quiet"), style="reference")]
