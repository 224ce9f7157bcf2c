"""The rulebook: `rules`, `rules/SECTION`, `rules/SECTION/EXAMPLE` and `rules/reference`."""

from unicodedata import normalize

from mitaine_tutor.explanation.rulebook import CLAUSES, EXAMPLES, GLOSSARY, RULING, SOURCES
from mitaine_tutor.explanation.words import LANGUAGES, Words
from mitaine_tutor.game import Problem

from ...blocks import Block, heading, items, link, prose, row, stack, text
from ...page import Page
from ...visit import Visit
from .example import ExampleTable
from .reference import reference
from .tables import TABLES, worded

PARTS = (*CLAUSES, "glossary", "sources")
INTRODUCED = ("real-table", "house-rules")


class RulebookPage(Page):
    """Every part is on the one page, which opens at the part or example that the route names."""

    def __init__(self, visit: Visit, path: list[str], memo: str = "") -> None:
        super().__init__(visit, path)
        self.example: ExampleTable | None = None
        match path:
            case [section, name] if name in EXAMPLES.get(section, ()):
                self.example = ExampleTable(visit, section, name, memo)
            case [part, *_] if part in (*PARTS, "contents", "reference"):
                self.path = [part]  # a link to an example that is gone opens its rule
            case [part, *_]:
                raise Problem("rulebook.no-section", text=part)

    def title(self) -> str:
        printable = self.path == ["reference"]
        return self.words("rulebook.reference-title" if printable else "rulebook.title")

    def memo(self) -> str:
        return self.example.memo() if self.example else ""

    def blocks(self) -> list[Block | None]:
        words = self.words
        if self.path == ["reference"]:
            return reference(words)
        blocks: list[Block | None] = [_opening(words)]
        for section in CLAUSES:
            blocks.append(_section(words, section))
            if self.example and self.example.section == section:
                blocks.append(self.example.block())
        return [*blocks, _glossary(words), _sources(words)]


def _name(words: Words, part: str) -> str:
    return words("glossary.title" if part == "glossary" else f"rulebook.{part}")


def _part(words: Words, part: str, *children: Block | None) -> Block:
    back = link(words("rulebook.to-contents"), "rules/contents")
    top = row(heading(_name(words, part), anchor=part), row(back, style="no-print"), style="spread")
    return stack(top, *children, style="narrow chapter")


def _opening(words: Words) -> Block:
    parts = (link(_name(words, part), f"rules/{part}") for part in PARTS)
    return stack(
        row(
            heading(words("rulebook.title"), 1),
            link(words("rulebook.reference"), "rules/reference", style="plain"),
            style="spread",
        ),
        text(worded(words, "aim"), "lead"),
        text(words("rulebook.about-rulings"), "quiet"),
        stack(
            heading(words("rulebook.contents"), anchor="contents"),
            items(*parts, ordered=True, style="contents"),
            style="panel no-print",
        ),
        style="narrow",
    )


def _section(words: Words, section: str) -> Block:
    clauses = CLAUSES[section]
    sources = [str(at) for at, source in enumerate(SOURCES, 1) if source in clauses.values()]
    credit = words("rulebook.from", count=len(sources), sources=words.join(sources))
    examples = (
        link(words(f"examples.title-{name}"), f"rules/{section}/{name}", style="plain")
        for name in EXAMPLES[section]
    )
    return _part(
        words,
        section,
        prose(words(f"rulebook.{section}-intro")) if section in INTRODUCED else None,
        *(_clause(words, f"{section}-{name}", source) for name, source in clauses.items()),
        TABLES[section](words) if section in TABLES else None,
        row(link(credit, "rules/sources"), style="credit") if sources else None,
        row(text(words("examples.try"), "strong"), *examples, style="examples no-print"),
    )


def _clause(words: Words, name: str, source: str) -> Block:
    badge = words("rulebook.ruling") if source == RULING else ""
    return {"type": "clause", "prose": prose(worded(words, name)), "ruling": badge}


def _glossary(words: Words) -> Block:
    """Each term in the reader's language, then in the other."""
    other = Words(next(lang for lang in LANGUAGES if lang != words.lang))
    terms = [
        [words(f"glossary.{term}"), other(f"glossary.{term}"), words(f"glossary.{term}-means")]
        for term in GLOSSARY
    ]
    terms.sort(key=lambda entry: normalize("NFD", entry[0]).casefold())
    return _part(words, "glossary", {"type": "glossary", "other": other.lang, "terms": terms})


def _sources(words: Words) -> Block:
    listed = items(*(text(worded(words, f"source-{name}")) for name in SOURCES), ordered=True)
    return _part(words, "sources", listed, text(words("rulebook.source-ruling")))
