"""What the pages of Practice share: their top, and the names of the topics."""

from functools import cached_property

from ....explanation import Words
from ....explanation.house_rules import differences
from ....game import Rules
from ....learner.history import HISTORY, History
from ....puzzles.kinds import KINDS
from ....puzzles.puzzle import of_play
from ... import routes
from ...blocks import Block, Blocks, Heading, Link, Meter
from ...controls import row, stack
from ...page import M, Page, R


def topic_name(words: Words, topic: str) -> str:
    return KINDS[topic].title(words) if topic in KINDS else words(f"puzzles.theme-{topic}")


def rules_line(words: Words, rules: Rules) -> str:
    """Names the rules that a puzzle is posed under."""
    lines = differences(words, of_play(rules))
    return (
        words("practice.house-rules", rules=" · ".join(lines)) if lines else words("practice.rules")
    )


class PracticePage(Page[R, M]):
    tab = ""

    @cached_property
    def history(self) -> History:
        """The learner's puzzles, as they stood when the page was drawn."""
        self.visit.saved.load(*HISTORY)
        return History.of(self.visit.saved)

    def title(self) -> str:
        return self.words(f"practice.title-{self.tab}")

    def body(self) -> Blocks:
        raise NotImplementedError

    def meter(self) -> Meter | None:
        return None

    def blocks(self) -> Blocks:
        meter = self.meter()
        heading = Heading(self.title(), 1, place=meter.label if meter else "")
        return [stack(heading, self._others(), meter, style="practice-top"), *self.body()]

    def _others(self) -> Block | None:
        """A notebook's cell has no doors."""
        if self.visit.on_site:
            return None
        return row(Link(self.words("practice.other-ways"), routes.PracticeDoor()), style="no-print")
