"""The list of themes, and the learner's strength in each."""

import time

from mitaine_tutor.puzzles.history import RECENT, History
from mitaine_tutor.puzzles.puzzle import KINDS
from mitaine_tutor.puzzles.review import due_themes
from mitaine_tutor.puzzles.supply import on_topic
from mitaine_tutor.puzzles.themes import THEMES

from ...blocks import Block, bars, heading, items, link, panel, row, stack, text
from ...page import Page
from .modes import topic_name
from .stored import history_of

SUGGESTED = 3


class ThemesPage(Page):
    def title(self) -> str:
        return self.words("practice.title-themes")

    def blocks(self) -> list[Block | None]:
        history = history_of(self.visit)
        return [
            heading(self.words("practice.by-theme")),
            items(*(self._tile(history, theme) for theme in THEMES), style="tiles"),
            heading(self.words("practice.by-kind")),
            items(*(self._tile(history, kind) for kind in KINDS), style="tiles"),
        ]

    def _tile(self, history: History, topic: str) -> Block:
        words = self.words
        done = [history.has_seen(entry.id) for entry in on_topic(topic)]
        return stack(
            link(topic_name(words, topic), f"practice/theme/{topic}"),
            text(words(f"practice.about-{topic}")),
            text(words("practice.done-of", done=sum(done), count=len(done)), "quiet"),
            style="panel topic",
        )


class StrengthPage(Page):
    def title(self) -> str:
        return self.words("practice.title-strength")

    def blocks(self) -> list[Block | None]:
        words, history = self.words, history_of(self.visit)
        if not history.tries:
            onward = link(words("practice.to-mix"), "practice/mix", style="primary")
            return [panel(text(words("practice.no-history"))), row(onward)]
        figures = {
            "answered": history.tries,
            "right": words("puzzles.percent", percent=round(100 * history.right / history.tries)),
            "level": round(history.level),
            "best-streak": history.best_streak,
        }
        tiles = (
            panel(text(str(figure), "lead strong"), text(words(f"practice.figure-{name}"), "quiet"))
            for name, figure in figures.items()
        )
        due = due_themes(history, time.time())
        skills = history.skills
        weak = [theme for theme in THEMES if theme in skills and skills[theme].strength < 1]
        weak.sort(key=lambda theme: skills[theme].strength)
        work = [
            link(topic_name(words, theme), f"practice/theme/{theme}", style="plain")
            for theme in [*dict.fromkeys(weak + due)][:SUGGESTED]
        ]
        label = words("practice.strength")
        page = stack(
            row(*tiles, style="figures"),
            stack(heading(words("practice.work-on")), row(*work)) if work else None,
            heading(label),
            text(words("practice.strength-is", recent=RECENT), "quiet"),
            bars(label, (self._bar(history, theme, theme in due) for theme in THEMES)),
            style="narrow",
        )
        return [page]

    def _bar(self, history: History, theme: str, due: bool) -> tuple[str, float, str]:
        name = topic_name(self.words, theme)
        if not (skill := history.skills.get(theme)):
            return name, 0, self.words("practice.not-tried")
        counts = {"right": skill.recent.count("1"), "count": len(skill.recent)}
        return name, skill.strength, self.words("practice.recent", due=int(due), **counts)
