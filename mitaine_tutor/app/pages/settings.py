"""Settings, and the learner's stored progress."""

from ...explanation import LANGUAGES, Words
from ...learner.stars import STARS
from ...store import exports
from .. import routes
from ..blocks import Block, Blocks, Heading, Link, Para
from ..controls import button, choice, live, panel, row, stack, upload
from ..exporting import export, file_name, take_in
from ..house_rules import in_force
from ..page import NoMemo, Page
from ..stored import VALUES
from .setting import comforts, setting


class SettingsPage(Page[routes.Settings, NoMemo]):
    def title(self) -> str:
        return self.words("site.nav-settings")

    def blocks(self) -> Blocks:
        visit, words = self.visit, self.words
        languages = {lang: Words(lang)("site.language") for lang in LANGUAGES}
        language = choice(words("settings.language"), languages, words.lang, visit.speak, "lang")
        general = panel(language, setting(visit, "theme"), setting(visit, "pace"), comforts(visit))
        rules = panel(Heading(words("settings.house-rules")), in_force(visit, visit.settings.rules))
        label = "profiles.title" if len(visit.profiles) > 1 else "profiles.offer"
        others = row(
            Link(words(label), routes.Profiles()), Link(words("site.open-link"), routes.Bring())
        )
        parts = general, self._progress(), rules, others
        return [stack(Heading(self.title(), 1), *parts, style="narrow")]

    def _progress(self) -> Block:
        visit, words = self.visit, self.words
        own = button(words("progress.export-own"), self._export_own, "export-own")
        return panel(
            Heading(words("progress.title")),
            Para(words("progress.where", count=len(visit.saved[STARS])), "quiet"),
            Para(words("progress.keeping"), "quiet"),
            row(
                button(words("progress.export"), self._back_up, "export"),
                upload(words("progress.import"), self._import, "import", exports.LARGEST),
            ),
            Para(words("progress.two-files"), "quiet"),
            row(own, Link(words("work.hand-in"), routes.HandIn(), "plain")),
            row(button(words("progress.reset"), self._reset, "reset")),
            live(Para(visit.news) if visit.news else None, reveal=True),
        )

    def _back_up(self) -> None:
        self._save(self.words("progress.backup-name", date=str(self.visit.today)), "backup")

    def _export_own(self) -> None:
        self._save(f"{file_name(self.visit.learner or 'progress')}.json", "learner")

    def _save(self, name: str, kind: exports.Kind) -> None:
        self.visit.download(name, export(self.visit, kind))
        self.visit.tell(self.words("progress.exported", name=name))

    def _import(self, file: bytes) -> None:
        self.visit.tell(take_in(self.visit, file))

    def _reset(self) -> None:
        self.visit.erase("progress.confirm", {value: None for value in VALUES if value.reset})
        self.visit.tell(self.words("progress.erased"))
