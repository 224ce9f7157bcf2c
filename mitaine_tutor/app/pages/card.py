"""The rules of thumb on one card, to print and take to a table."""

from ...bots import RULES_OF_THUMB, RuleOfThumb
from .. import routes
from ..blocks import Block, Blocks, Heading, Link, Para, Printer
from ..controls import items, row, stack
from ..page import NoMemo, Page
from ..prose import prose


class CardPage(Page[routes.ThumbCard, NoMemo]):
    def title(self) -> str:
        return self.words("lesson.chapter-rules-of-thumb")

    def blocks(self) -> Blocks:
        words = self.words
        tools = row(
            Printer(words("rulebook.print")),
            Link(words("site.to-course"), routes.Course(), "plain"),
            style="no-print",
        )
        return [
            stack(
                Heading(self.title(), 1),
                tools,
                Para(words("book.how-to-use")),
                items(*map(self._line, RULES_OF_THUMB), ordered=True),
                Para(words("book.terms"), "quiet"),
                Para(words("book.measured"), "quiet"),
                style="narrow table-sheet",
            )
        ]

    def _line(self, rule: RuleOfThumb) -> Block | None:
        words = self.words
        worth = words("book.worth", points=round(rule.worth))
        return prose(f"**{rule.title(words)}** ({worth}). {rule.sentence(words)}")
