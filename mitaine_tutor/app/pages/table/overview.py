"""A table's answers, its name, and the ways to share them: `table`."""

from functools import partial
from typing import Any

from ....explanation.typed import clean_name
from ....game import HOUSE_RULES, STANDARD, Rules
from ....learner.bot_game import PLAY
from ....learner.scorebook import REFEREE
from ....learner.settings import LONGEST_TABLE_NAME
from ...blocks import Block, Blocks, Field, Heading, Link, Para, Share
from ...controls import button, form, items, live, panel, row, stack
from ...house_rules import listed, table_name
from ...page import Page
from ...visit import Visit
from .questions import QUESTIONS, Answered, FigurePage, QuestionPage, answer_in_words
from .sharing import OfferPage, SheetPage, route_of


class TablePage(Page[Answered]):
    remembers = Answered

    @classmethod
    def suited(cls, visit: Visit, path: list[str]) -> type[Page[Any]]:
        match path:
            case []:
                return cls
            case ["sheet"]:
                return SheetPage
            case [name] | ["ask", name] if name in QUESTIONS:
                return QuestionPage if name in HOUSE_RULES else FigurePage
        return OfferPage

    def title(self) -> str:
        return self.words("house.title")

    def blocks(self) -> Blocks:
        visit, words, rules = self.visit, self.words, self.visit.settings.rules
        answers = panel(Heading(table_name(visit, rules)), self._answers(rules), self._resets())
        if self.memo.just_now:
            parts = [self._agreed(rules), self._sharing(), answers]
        else:
            begin = Link(words("house.begin", count=len(QUESTIONS)), f"table/ask/{QUESTIONS[0]}")
            begin.style = "primary" if rules == STANDARD else "plain"
            parts = [Para(words("house.about")), row(begin, self._back()), answers, self._sharing()]
        return [stack(Heading(self.title(), 1), *parts, style="narrow")]

    def _back(self) -> Block | None:
        back = partial(self.visit.go, *self.visit.studying)
        label = self.words("lesson.back")
        return button(label, back, "back", icon="back") if any(self.visit.studying) else None

    def _agreed(self, rules: Rules) -> Block:
        """What the answers come to, and the ways back to wherever the question arose."""
        words, storage = self.words, self.visit.storage
        last = storage.open(PLAY).value.record
        game = last if last and last.unfinished else None
        play = ("play.back-to-game", "play") if game else ("house.to-play", "play/new")
        referee = Link(words("site.nav-referee"), "referee", "plain")
        return stack(
            panel(
                Para(words("house.yours-now" if rules != STANDARD else "house.standard"), "strong"),
                listed(words, rules),
                Para(words("play.rules-changed")) if game and game.rules != rules else None,
                tone="good",
            ),
            row(
                self._back(),
                Link(words(play[0]), play[1], "plain"),
                referee if storage.open(REFEREE).value else None,
            ),
        )

    def _answers(self, rules: Rules) -> Block:
        lines = [
            Link(answer_in_words(self.words, name, rules), f"table/{name}") for name in QUESTIONS
        ]
        starred = any("★" in line.label for line in lines)
        note = Para(self.words("house.star" if starred else "house.tap-one"), "quiet")
        return stack(note, items(*lines, style="own-answers"))

    def _resets(self) -> Block | None:
        words, own, site = self.words, self.visit.settings, self.visit.defaults
        others = {(site.rules, site.table_name): "site", (STANDARD, ""): "standard"}
        resets = [
            button(words(f"house.to-{key}"), partial(self._reset, *table), f"to-{key}")
            for table, key in others.items()
            if table != (own.rules, own.table_name)
        ]
        return row(*resets) if resets else None

    def _reset(self, rules: Rules, name: str) -> None:
        own = self.visit.settings.rules
        self.visit.confirm("house.confirm", name=table_name(self.visit, own))
        self.visit.adopt(rules, name)

    def _sharing(self) -> Block:
        words, own = self.words, self.visit.settings
        label, hint = words("house.name"), words("house.name-hint")
        name = Field("name", label, own.table_name, limit=LONGEST_TABLE_NAME, hint=hint)
        link = Share(words("house.copy"), route_of(own.rules, own.table_name))
        return panel(
            Heading(words("house.share")),
            form([name], words("house.save-name"), self._name, "name"),
            live(Para(self.visit.news, "strong") if self.visit.news else None),
            row(Link(words("house.to-sheet"), "table/sheet", "plain"), link)
            if self.visit.on_site
            else None,
        )

    def _name(self, typed: str) -> None:
        self.visit.adopt(self.visit.settings.rules, clean_name(typed, LONGEST_TABLE_NAME))
        self.visit.tell(self.words("house.named"))
