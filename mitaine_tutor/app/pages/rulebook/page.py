"""The rulebook, with its playable examples and its sheet to print."""

from dataclasses import dataclass, field
from functools import partial
from unicodedata import normalize

from ....course.teaching import LESSON_ON_SECTION
from ....explanation.rulebook import CHANGED_BY, CLAUSES, GLOSSARY, RULING, SOURCES, examples_at
from ....explanation.words import Words
from ....game import STANDARD, Problem, Rules
from ... import routes
from ...blocks import (
    Block,
    Blocks,
    Clause,
    Glossary,
    Heading,
    Link,
    Para,
)
from ...controls import (
    button,
    items,
    panel,
    row,
    stack,
)
from ...explaining import change_links
from ...house_rules import in_force
from ...page import Page
from ...prose import prose
from ...timeline import Trail
from .example import ExampleTable
from .reference import reference
from .tables import deal_table, marker_table, score_table, worded

PARTS = (*CLAUSES, "glossary", "sources")
INTRODUCED = ("real-table", "house-rules")


@dataclass(frozen=True)
class RulebookMemo:
    trail: Trail = field(default_factory=Trail)
    step: tuple[str, str] = ("", "")  # the route and the memo of the step to go back to


class RulebookPage(Page[routes.Rulebook, RulebookMemo]):
    """Every part is on the one page, which opens at the part or example that the route names."""

    remembers = RulebookMemo

    def open(self) -> None:
        self.rules = self.visit.settings.rules
        self.example: ExampleTable | None = None
        if (step := self.visit.studying) and not any(self.memo.step):
            self.remember(step=(str(step[0]), step[1]))
        section, name = self.route.section, self.route.example
        if section in CLAUSES and (example := examples_at(section, self.rules).get(name)):
            self.example = ExampleTable(self.visit, example, self.memo.trail, self.sets("trail"))
        elif section in ("", *PARTS, "contents", "reference"):
            self.route = routes.Rulebook(
                section
            )  # a link to an example that is gone opens its rule
        else:
            raise Problem("rulebook.no-section", text=section)

    def title(self) -> str:
        printable = self.route.section == "reference"
        return self.words("rulebook.reference-title" if printable else "rulebook.title")

    def blocks(self) -> Blocks:
        words = self.words
        if self.route.section == "reference":
            return reference(self.visit)
        blocks: list[Block | None] = [_opening(words, self.rules, in_force(self.visit, self.rules))]
        for section in CLAUSES:
            blocks.append(_section(words, section, self.rules, self._way_back(section)))
            if self.example and self.route.section == section:
                blocks.append(self.example.block(section, self.route.example))
        return [*blocks, _glossary(words), _sources(words)]

    def _way_back(self, section: str) -> Block | None:
        """A link to the step as it was left, from the rule opened; else to its lesson."""
        if any(self.memo.step) and self.route.section == section:
            address, memo = self.memo.step
            back = partial(self.visit.go, routes.read_route(address), memo)
            return button(self.words("lesson.back"), back, "back-to-lesson", icon="back")
        return self.visit.lesson_link(LESSON_ON_SECTION.get(section, ""))


def _name(words: Words, part: str) -> str:
    return words("glossary.title" if part == "glossary" else f"rulebook.{part}")


def _part(words: Words, part: str, *children: Block | None) -> Block:
    back = Link(words("rulebook.to-contents"), routes.Rulebook("contents"))
    top = row(Heading(_name(words, part), anchor=part), row(back, style="no-print"), style="spread")
    return stack(top, *children, style="narrow chapter")


def _opening(words: Words, rules: Rules, table: Block) -> Block:
    parts = (Link(_name(words, part), routes.Rulebook(part)) for part in PARTS)
    return stack(
        row(
            Heading(words("rulebook.title"), 1),
            Link(words("rulebook.reference"), routes.Rulebook("reference"), style="plain"),
            style="spread",
        ),
        Para(worded(words, "aim", rules), "lead"),
        Para(words("rulebook.about-rulings"), "quiet"),
        panel(table),
        stack(
            Heading(words("rulebook.contents"), anchor="contents"),
            items(*parts, ordered=True, style="contents"),
            style="panel no-print",
        ),
        style="narrow",
    )


def _section(words: Words, section: str, rules: Rules, lesson: Block | None) -> Block:
    clauses = CLAUSES[section]
    # A source is not credited with a clause that this table has changed.
    cited = [
        source
        for name, source in clauses.items()
        if not _changed(words, f"{section}-{name}", rules)
    ]
    sources = [str(at) for at, source in enumerate(SOURCES, 1) if source in cited]
    credit = words("rulebook.from", count=len(sources), sources=words.join(sources))
    examples = [
        Link(words(f"examples.title-{name}"), routes.Rulebook(section, name), style="plain")
        for name in examples_at(section, rules)
    ]
    return _part(
        words,
        section,
        lesson and row(lesson, style="no-print"),
        prose(words(f"rulebook.{section}-intro")) if section in INTRODUCED else None,
        *(_clause(words, f"{section}-{name}", source, rules) for name, source in clauses.items()),
        *_tables(words, section, rules),
        row(Link(credit, routes.Rulebook("sources")), style="credit") if sources else None,
        row(Para(words("examples.try"), "strong"), *examples, style="examples no-print")
        if examples
        else None,
    )


def _tables(words: Words, section: str, rules: Rules) -> Blocks:
    if section == "cards":
        star = Para(words("rulebook.star"), "quiet") if rules.points != STANDARD.points else None
        return [score_table(words, rules, starred=True), star]
    table = {"deal": deal_table, "markers": marker_table}.get(section)
    return [table(words)] if table else []


def _changed(words: Words, name: str, rules: Rules) -> bool:
    """Whether a clause reads otherwise at this table. A house rule is only described."""
    described = name.startswith("house-rules")
    return not described and worded(words, name, rules) != worded(words, name, STANDARD)


def _clause(words: Words, name: str, source: str, rules: Rules) -> Block:
    """A rule as this table plays it. One that is not standard is marked, and is not our ruling."""
    text, rule = worded(words, name, rules), CHANGED_BY.get(name)
    chosen = rule is not None and getattr(rules, rule) != getattr(STANDARD, rule)
    differs = chosen or _changed(words, name, rules)
    ours = words("rulebook.ruling") if source == RULING else ""
    clause = Clause(prose(text), words("rulebook.own") if differs else ours)
    ask = row(*change_links(words, rule), style="changes no-print") if rule else None
    return (
        stack(clause, ask, style="changeable differs" if differs else "changeable")
        if rule or differs
        else clause
    )


def _glossary(words: Words) -> Block:
    """Each term in the reader's language, then in the other."""
    other = words.other
    terms = [
        (words(f"glossary.{term}"), other(f"glossary.{term}"), words(f"glossary.{term}-means"))
        for term in GLOSSARY
    ]
    terms.sort(key=lambda entry: normalize("NFD", entry[0]).casefold())
    return _part(words, "glossary", Glossary(other.lang, terms))


def _sources(words: Words) -> Block:
    listed = items(
        *(Para(worded(words, f"source-{name}", STANDARD)) for name in SOURCES), ordered=True
    )
    return _part(words, "sources", listed, Para(words("rulebook.source-ruling")))
