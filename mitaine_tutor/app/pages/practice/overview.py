"""The list of themes, and the learner's strength in each."""

import time
from contextlib import suppress

from ....bots.coach import Cause
from ....learner.history import RECENT, History
from ....learner.ratings import RATINGS, SETTLED, rating_of
from ....learner.review import due_themes
from ....learner.supply import on_topic
from ....puzzles.decisions import StillComing
from ....puzzles.kinds import KINDS
from ....puzzles.themes import THEMES
from ... import routes
from ...blocks import (
    BarChart,
    Block,
    Blocks,
    Heading,
    Link,
    Para,
)
from ...controls import (
    items,
    panel,
    row,
    stack,
)
from ...page import NoMemo
from .tabs import PracticePage, topic_name

SUGGESTED = 3


class ThemesPage(PracticePage[routes.Themes, NoMemo]):
    tab = "themes"

    def body(self) -> Blocks:
        history = self.history
        return [
            Heading(self.words("practice.by-theme")),
            items(*(self._tile(history, theme) for theme in THEMES), style="tiles"),
            Heading(self.words("practice.by-kind")),
            items(*(self._tile(history, kind) for kind in KINDS), style="tiles"),
            Heading(self.words("decide.by-cause")),
            row(*(Link(it.heading(self.words), routes.Decide(it), "plain") for it in Cause)),
        ]

    def _tile(self, history: History, topic: str) -> Block:
        words, done = self.words, []
        with suppress(StillComing):
            done = [history.has_seen(listing.id) for listing in on_topic(topic)]
        count = words("practice.done-of", done=sum(done), count=len(done))
        return stack(
            Link(topic_name(words, topic), routes.Theme(topic)),
            Para(KINDS[topic].about(words) if topic in KINDS else words(f"practice.about-{topic}")),
            Para(count, "quiet") if done else None,
            style="panel topic",
        )


class StrengthPage(PracticePage[routes.Strength, NoMemo]):
    tab = "strength"

    def body(self) -> Blocks:
        words, history = self.words, self.history
        tried, right = history.total
        if not tried:
            onward = Link(words("practice.to-mix"), routes.Mix(), style="primary")
            return [panel(Para(words("practice.no-history"))), row(onward)]
        figures = {
            "answered": tried,
            "right": words("puzzles.percent", percent=round(100 * right / tried)),
            "level": round(history.level),
            "best-streak": history.best_streak,
        }
        tiles = (
            panel(Para(str(figure), "lead strong"), Para(words(f"practice.figure-{name}"), "quiet"))
            for name, figure in figures.items()
        )
        due = due_themes(history, time.time())
        skills = history.skills
        weak = [theme for theme in THEMES if theme in skills and skills[theme].strength < 1]
        weak.sort(key=lambda theme: skills[theme].strength)
        work = [
            Link(topic_name(words, theme), routes.Theme(theme), style="plain")
            for theme in [*dict.fromkeys(weak + due)][:SUGGESTED]
        ]
        label = words("practice.strength")
        page = stack(
            row(*tiles, style="measures"),
            self._rating(history),
            stack(Heading(words("practice.work-on")), row(*work)) if work else None,
            Heading(label),
            Para(words("practice.strength-is", recent=RECENT), "quiet"),
            BarChart(label, [self._bar(history, theme, theme in due) for theme in THEMES]),
            style="narrow",
        )
        return [page]

    def _rating(self, history: History) -> Block | None:
        words, answers = self.words, len(history.contents[RATINGS])
        if not answers:
            return None
        rating, settled = rating_of(history.contents), "yes" if answers >= SETTLED else "no"
        return panel(
            Heading(words("decide.figure-rating")),
            Para(f"{rating.points:.0f} ± {2 * rating.doubt:.0f}", "lead strong"),
            Para(words("decide.rating-is", settled=settled, enough=SETTLED), "quiet"),
        )

    def _bar(self, history: History, theme: str, due: bool) -> tuple[str, float, str]:
        name = topic_name(self.words, theme)
        if not (skill := history.skills.get(theme)):
            return name, 0, self.words("practice.not-tried")
        counts = {"right": skill.recent.count("1"), "count": len(skill.recent)}
        return name, skill.strength, self.words("practice.recent", due=int(due), **counts)
