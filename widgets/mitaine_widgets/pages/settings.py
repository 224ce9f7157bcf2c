"""Settings, house rules, and the learner's stored progress."""

from dataclasses import replace
from functools import partial

from mitaine_tutor.course import Progress
from mitaine_tutor.course.progress import LONGEST
from mitaine_tutor.course.settings import PACES, THEMES
from mitaine_tutor.explanation import LANGUAGES, Words
from mitaine_tutor.game import HOUSE_RULES

from ..blocks import Block, button, choice, heading, live, panel, row, stack, text, toggle, upload
from ..page import Page
from ..visit import Visit

TARGETS = (250, 500, 1000, 2000)


def house_rules(visit: Visit) -> Block:
    """The controls for the house rules that Play, Referee and Sandbox use."""
    words, rules = visit.words, visit.settings.rules

    def change(rule: str, value: bool | int) -> None:
        visit.choose(rules=replace(visit.settings.rules, **{rule: value}))  # type: ignore[arg-type]

    targets = {target: str(target) for target in sorted({*TARGETS, rules.target})}
    return stack(
        *(
            toggle(words(f"settings.{rule}"), getattr(rules, rule), partial(change, rule), key=rule)
            for rule in HOUSE_RULES
        ),
        choice(
            words("settings.target"), targets, rules.target, partial(change, "target"), key="target"
        ),
    )


def pace(visit: Visit) -> Block:
    paces = {name: visit.words(f"settings.pace-{name}") for name in PACES}
    label = visit.words("settings.pace")
    return choice(label, paces, visit.settings.pace, lambda to: visit.choose(pace=to), key="pace")


class SettingsPage(Page):
    confirming = False
    news = ""  # the message that tells what was just done

    def title(self) -> str:
        return self.words("site.nav-settings")

    def blocks(self) -> list[Block | None]:
        visit, words = self.visit, self.words
        languages = {lang: Words(lang)("site.language") for lang in LANGUAGES}
        themes = {name: words(f"settings.theme-{name}") for name in THEMES}
        theme = visit.settings.theme
        general = panel(
            choice(words("settings.language"), languages, words.lang, visit.speak, key="lang"),
            choice(words("settings.theme"), themes, theme, self._choose_theme, key="theme"),
            pace(visit),
        )
        rules = panel(
            heading(words("settings.house-rules")),
            text(words("settings.house-rules-apply"), "quiet"),
            house_rules(visit),
        )
        return [stack(heading(self.title(), 1), general, rules, self._progress(), style="narrow")]

    def _choose_theme(self, theme: str) -> None:
        self.visit.choose(theme=theme)

    def _progress(self) -> Block:
        words = self.words
        done = len(self.visit.progress.value.steps)
        confirm = panel(
            text(words("progress.confirm", count=done), "strong"),
            row(
                button(words("progress.keep"), partial(self._ask, False), key="keep", focus=True),
                button(words("progress.erase"), self._reset, key="erase", style="danger"),
            ),
            tone="bad",
        )
        news = self.news and not self.visit.problem and words(self.news, count=done)
        return panel(
            heading(words("progress.title")),
            text(words("progress.where", count=done), "quiet"),
            row(
                button(words("progress.export"), self._export, key="export"),
                upload(words("progress.import"), self._import, key="import", limit=LONGEST),
                button(words("progress.reset"), partial(self._ask, True), key="reset"),
            ),
            live(confirm if self.confirming else None, text(news) if news else None, reveal=True),
        )

    def _export(self) -> None:
        self.visit.download("mitaine-progress.json", self.visit.progress.value.write())

    def _import(self, file: bytes) -> None:
        self.news = ""
        imported = Progress.read(file)
        # A merge too large to be read back is refused before it is stored.
        Progress.read(self.visit.progress.value.merge(imported).write())
        self.visit.progress.change(lambda progress: progress.merge(imported))
        self.visit.speak(self.words.lang)
        self.news = "progress.imported"

    def _ask(self, confirming: bool) -> None:
        self.confirming, self.news = confirming, ""

    def _reset(self) -> None:
        self.visit.progress.overwrite(Progress(settings=self.visit.settings))
        self.confirming, self.news = False, "progress.erased"
