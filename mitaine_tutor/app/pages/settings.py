"""Settings, house rules, and the learner's stored progress."""

from ...classroom.export import LARGEST_FILE, erase_work, export, take_in
from ...explanation import LANGUAGES, Words
from ...learner.progress import Progress
from ...learner.sets import SETS
from ...learner.settings import PACES, THEMES
from ...learner.studies import Studies
from ..blocks import Block, Blocks, Heading, Link, Para
from ..controls import button, choice, live, panel, row, stack, upload
from ..house_rules import in_force, rule_controls
from ..page import NoMemo, Page
from ..visit import Visit
from .work.tasks import step_ids


def setting(visit: Visit, name: str) -> Block:
    """The control for the pace or the theme."""
    values = {"pace": PACES, "theme": THEMES}[name]
    labels = {value: visit.words(f"settings.{name}-{value}") for value in values}
    label, chosen = visit.words(f"settings.{name}"), getattr(visit.settings, name)
    return choice(label, labels, chosen, lambda to: visit.choose(**{name: to}), name)


class SettingsPage(Page[NoMemo]):
    def title(self) -> str:
        return self.words("site.nav-settings")

    def blocks(self) -> Blocks:
        visit, words = self.visit, self.words
        languages = {lang: Words(lang)("site.language") for lang in LANGUAGES}
        language = choice(words("settings.language"), languages, words.lang, visit.speak, "lang")
        general = panel(language, setting(visit, "theme"), setting(visit, "pace"))
        own = visit.settings.rules
        switches = rule_controls(words, own, visit.adopt)
        rules = panel(Heading(words("settings.house-rules")), in_force(visit, own), *switches)
        label = "profiles.title" if visit.profiles.value.shared else "profiles.offer"
        others = row(Link(words(label), "learners"))
        parts = general, rules, self._progress(), others
        return [stack(Heading(self.title(), 1), *parts, style="narrow")]

    def _progress(self) -> Block:
        visit, words = self.visit, self.words
        return panel(
            Heading(words("progress.title")),
            Para(words("progress.where", count=len(visit.progress.value.steps)), "quiet"),
            Para(words("progress.keeping"), "quiet"),
            row(
                button(words("progress.export"), self._export, "export"),
                upload(words("progress.import"), self._import, "import", LARGEST_FILE),
                button(words("progress.reset"), self._reset, "reset"),
                Link(words("work.hand-in"), "work/hand-in", "plain"),
            ),
            live(Para(visit.news) if visit.news else None, reveal=True),
        )

    def _export(self) -> None:
        visit = self.visit
        visit.download(
            "mitaine-progress.json", export(visit.storage, visit.learner, step_ids(visit))
        )

    def _import(self, file: bytes) -> None:
        words = self.words
        steps, puzzles, settings, games, spared = take_in(self.visit.storage, file, words.lang)
        said = [words("progress.imported", steps=steps, puzzles=puzzles, games=games)]
        said += [words("progress.settings-replaced")] if settings else []
        said += [words("progress.games-spared")] if spared else []
        self.visit.tell(" ".join(said))

    def _reset(self) -> None:
        self.visit.confirm("progress.confirm")
        self.visit.progress.overwrite(Progress(settings=self.visit.progress.value.settings))
        self.visit.studies.overwrite(Studies())
        self.visit.storage.open(SETS).overwrite(SETS.empty)
        erase_work(self.visit.storage)
        self.visit.tell(self.words("progress.erased"))
