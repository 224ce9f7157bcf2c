"""What the pages of Practice share: their tabs, and the names of the topics."""

from functools import cached_property

from ....explanation import Words
from ....explanation.house_rules import differences
from ....game import Rules
from ....learner.history import HISTORY, History
from ....puzzles.kinds import KINDS
from ....puzzles.puzzle import of_play
from ... import routes
from ...blocks import Block, Blocks, Heading, Link
from ...controls import row, stack
from ...page import M, Page, R
from ...route import Route

_TABS: dict[str, Route] = {
    "mix": routes.Mix(),
    "themes": routes.Themes(),
    "daily": routes.Daily(),
    "streak": routes.Streak(),
    "retry": routes.Retry(),
    "strength": routes.Strength(),
    "worksheet": routes.Worksheet(),
}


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

    def meter(self) -> Block | None:
        return None

    def blocks(self) -> Blocks:
        words, failed = self.words, len(self.history.failed)
        tabs = (
            Link(words(f"practice.tab-{tab}", count=failed), to, "tab", current=tab == self.tab)
            for tab, to in _TABS.items()
        )
        top = row(Heading(self.title(), 1), row(*tabs, style="tabs no-print"), style="spread")
        return [stack(top, self.meter(), style="practice-top"), *self.body()]
