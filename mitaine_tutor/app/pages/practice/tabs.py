"""What the pages of Practice share: their tabs, and the names of the topics."""

from ....explanation import Words
from ....explanation.house_rules import differences
from ....game import Rules
from ....learner.history import History
from ....puzzles.kinds import KINDS
from ....puzzles.puzzle import of_play
from ...blocks import Block, Blocks, Heading, Link
from ...controls import row, stack
from ...page import M, Page

_TABS = ("mix", "themes", "daily", "streak", "retry", "strength", "worksheet")


def topic_name(words: Words, topic: str) -> str:
    return KINDS[topic].title(words) if topic in KINDS else words(f"puzzles.theme-{topic}")


def rules_line(words: Words, rules: Rules) -> str:
    """Names the rules that a puzzle is posed under."""
    lines = differences(words, of_play(rules))
    return (
        words("practice.house-rules", rules=" · ".join(lines)) if lines else words("practice.rules")
    )


class PracticePage(Page[M]):
    @property
    def history(self) -> History:
        return self.visit.progress.value.history

    def title(self) -> str:
        return self.words(f"practice.title-{self.path[0]}")

    def body(self) -> Blocks:
        raise NotImplementedError

    def meter(self) -> Block | None:
        return None

    def blocks(self) -> Blocks:
        here, failed = (
            {"theme": "themes", "three": "themes"}.get(self.path[0], self.path[0]),
            len(self.history.failed),
        )
        tabs = (
            Link(self.words(f"practice.tab-{to}", count=failed), f"practice/{to}", "tab", False, on)
            for to in _TABS
            for on in [to == here]
        )
        top = row(Heading(self.title(), 1), row(*tabs, style="tabs no-print"), style="spread")
        return [stack(top, self.meter(), style="practice-top"), *self.body()]
