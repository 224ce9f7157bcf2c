"""A table's rules as a link, `table/1/NAME/CODE-CHECK`, and as a sheet to print."""

from ....explanation.typed import clean_name
from ....game import Problem, Rules
from ....game.records.packing import checked
from ....game.rule_codes import read_rules, write_rules
from ....learner.settings import LONGEST_TABLE_NAME, check_target
from ... import routes
from ...blocks import Blocks, Heading, Link, Para, Printer, QrCode, Share
from ...controls import button, items, panel, row, stack
from ...house_rules import listed, table_name
from ...page import NoMemo, Page
from ..rulebook.tables import score_table
from .questions import QUESTIONS, answer_in_words

VERSION = 1


def route_of(rules: Rules, name: str) -> routes.TableLink:
    return routes.TableLink(VERSION, (*filter(None, [name]), checked(write_rules(rules))))


def _table_at(route: routes.TableLink) -> tuple[Rules, str]:
    *name, last = route.parts or [""]
    last = last.rstrip(".,;:!?)")  # of the sentence that the link was pasted in
    if route.version != VERSION or last != checked(last[:-3]):
        raise Problem("house.unreadable", text="/".join(route.parts))
    return check_target(read_rules(last[:-3])), clean_name("/".join(name), LONGEST_TABLE_NAME)


class OfferPage(Page[routes.TableLink, NoMemo]):
    """Opening a link changes nothing."""

    def open(self) -> None:
        self.rules, self.name = _table_at(self.route)

    def rules_shown(self) -> Rules:
        return self.rules

    def title(self) -> str:
        return self.name or self.words("house.unnamed")

    def blocks(self) -> Blocks:
        words, own = self.words, self.visit.settings
        differing = listed(words, self.rules)
        against_standard = panel(
            Para(words("house.differs" if differing else "house.all-standard"), "strong"), differing
        )
        parts: Blocks
        if (own.rules, own.table_name) == (self.rules, self.name):
            ways = row(
                Link(words("house.to-play"), routes.NewGame(), "primary"),
                Link(words("site.to-course"), routes.Course(), "plain"),
            )
            parts = [panel(Para(words("house.yours-now"), "strong"), tone="good"), ways]
        else:
            changing = listed(words, self.rules, own.rules) if listed(words, own.rules) else None
            lead = Para(words("house.changes", name=table_name(self.visit, own.rules)), "strong")
            adopt = button(words("house.adopt"), self._adopt, "adopt", "primary")
            parts = [
                panel(lead, changing) if changing else None,
                Para(words("house.adopting")),
                row(adopt, Link(words("house.keep-mine"), routes.Course(), "plain")),
            ]
        return [stack(Heading(self.title(), 1), against_standard, *parts, style="narrow")]

    def _adopt(self) -> None:
        self.visit.adopt(self.rules, self.name)


class SheetPage(Page[routes.TableSheet, NoMemo]):
    def title(self) -> str:
        return table_name(self.visit, self.visit.settings.rules)

    def blocks(self) -> Blocks:
        words, own = self.words, self.visit.settings
        route = route_of(own.rules, own.table_name)
        tools = row(
            Printer(words("rulebook.print")),
            Link(words("house.all-questions"), routes.Table(), "plain"),
            Link(words("rulebook.reference-title"), routes.Rulebook("reference"), "plain"),
            Share(words("house.copy"), route),
            style="no-print",
        )
        lines = [answer_in_words(words, name, own.rules) for name in QUESTIONS[:-1]]
        return [
            stack(
                Heading(self.title(), 1),
                QrCode(words("house.qr"), route),
                Para(words("house.scan")),
                tools,
                items(*map(Para, lines)),
                score_table(words, own.rules, starred=True),
                Para(words("house.star"), "quiet"),
                style="narrow table-sheet",
            )
        ]
