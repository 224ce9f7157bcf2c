"""A table's answers, its name, and the ways to share them."""

from functools import partial

from ....explanation.typed import clean_name
from ....game import STANDARD, Rules
from ....learner.games import REFEREED, current_game
from ....learner.settings import LONGEST_TABLE_NAME
from ... import routes
from ...blocks import Block, Blocks, Field, Heading, Link, Para, Share
from ...controls import button, form, items, live, panel, row, stack
from ...house_rules import listed, table_name
from ...page import Page
from ..play.new_game import own_game
from .questions import QUESTIONS, Agreed, answer_in_words
from .sharing import route_of


class TablePage(Page[routes.Table, Agreed]):
    remembers = Agreed

    def title(self) -> str:
        return self.words("house.title")

    def blocks(self) -> Blocks:
        visit, words, rules = self.visit, self.words, self.visit.settings.rules
        answers = panel(Heading(table_name(visit, rules)), self._answers(rules), self._resets())
        if self.memo.just_now:
            parts = [self._agreed(rules), self._sharing(), answers]
        else:
            begin = Link(words("house.begin", count=len(QUESTIONS)), routes.TableTour(QUESTIONS[0]))
            begin.style = "primary" if rules == STANDARD else "plain"
            parts = [Para(words("house.about")), row(begin, self._back()), answers, self._sharing()]
        return [stack(Heading(self.title(), 1), *parts, style="narrow")]

    def _back(self) -> Block | None:
        if not (step := self.visit.studying):
            return None
        return button(self.words("lesson.back"), partial(self.visit.go, *step), "back", icon="back")

    def _agreed(self, rules: Rules) -> Block:
        """What the answers come to, and the ways back to wherever the question arose."""
        words, last = self.words, own_game(self.visit)
        game = last if last and last.unfinished else None
        play = Link(words("house.to-play"), routes.NewGame(), "plain")
        if game:
            play = Link(words("play.back-to-game"), routes.Play(), "plain")
        referee = Link(words("site.nav-referee"), routes.Referee(), "plain")
        return stack(
            panel(
                Para(words("house.yours-now" if rules != STANDARD else "house.standard"), "strong"),
                listed(words, rules),
                Para(words("play.rules-changed")) if game and game.rules != rules else None,
                tone="good",
            ),
            row(
                self._back(),
                play,
                referee if current_game(self.visit.saved, REFEREED) else None,
            ),
        )

    def _answers(self, rules: Rules) -> Block:
        lines = [
            Link(answer_in_words(self.words, name, rules), routes.TableQuestion(name))
            for name in QUESTIONS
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
            form([name], words("house.save-name"), self._name, "name", edits=True),
            live(Para(self.visit.news, "strong") if self.visit.news else None),
            row(Link(words("house.to-sheet"), routes.TableSheet(), "plain"), link)
            if self.visit.on_site
            else None,
        )

    def _name(self, typed: str) -> None:
        self.visit.adopt(self.visit.settings.rules, clean_name(typed, LONGEST_TABLE_NAME))
        self.visit.tell(self.words("house.named"))
