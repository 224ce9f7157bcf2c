"""A notebook's title and summary, found in its Markdown and made plain for the map."""

import re
from collections.abc import Iterator
from html import unescape
from textwrap import shorten
from typing import NamedTuple

from .markdown import RICH, as_html
from .mathematics import MARK, set_aside
from .notes import CODE, without_notes
from .reading import Cell

LONGEST_SUMMARY = 200  # characters
_HEADING = re.compile(
    rf"""{CODE}
    | ^[ ]{{0,3}}(?P<hashes>\#{{1,6}})[ \t]+(?P<atx>.+?)(?:[ \t]+\#+)?[ \t\r]*$
    | <h(?P<level>[1-6])\b[^>]*>(?P<html>(?s:.*?))</h(?P=level)>
    | ^(?P<setext>[^\s<|].*)\n[ ]{{0,3}}===+[ \t\r]*$
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_MARKUP = re.compile(r"[*_`~<&$\\[]|^\s*([-+>]|\d+\.) ", re.MULTILINE)
_NO_SENTENCE = re.compile(r"\s*(#|\||---|\$\$|\\begin|<(h\d|table))|.*\n\s*\|?\s*:?--")
_LATEX = re.compile(r"[\\{}^_]")


class Heading(NamedTuple):
    """A cell's Markdown, divided at a heading."""

    level: int
    before: str  # such as a byline
    written: str
    after: str

    @property
    def title(self) -> str:
        return plain_words(self.written)

    @property
    def has_formula(self) -> bool:
        """Whether its plain form has had to keep some LaTeX."""
        return "$" in self.written and bool(_LATEX.search(self.title))

    @property
    def summary(self) -> str:
        """The first paragraph after it that is plain words, cut to fit a tile."""
        prose = re.sub(r"(?ms)^ *(```+|~~~+).*?^ *\1", "", self.after)
        for paragraph in re.split(r"\n\s*\n", prose):
            words = "" if _NO_SENTENCE.match(paragraph) else plain_words(paragraph)
            if words and not ("$" in paragraph and _LATEX.search(words)):
                long = len(words) > LONGEST_SUMMARY
                return shorten(words, LONGEST_SUMMARY, placeholder="…") if long else words
        return ""

    @property
    def says_more(self) -> bool:
        """Whether what follows it is more than a summary, which a lesson leaves to the map."""
        rich = RICH.search(self.after) or "](" in self.after
        return self.level > 1 or bool(rich) or plain_words(self.after) != self.summary


def title_headings(cells: list[Cell]) -> dict[int, Heading]:
    """The heading that gives the title in each language, by the index of its cell.

    It is the first `# Title`, unless the notebook's opening text has only lesser headings.
    """
    texts = [at for at, cell in enumerate(cells) if cell.kind == "markdown" and not cell.hidden]
    code = (at for at, cell in enumerate(cells) if cell.kind == "code" and texts and at > texts[0])
    opening_ends = next(code, len(cells))
    found = [
        (at, heading)
        for at in texts
        for heading in _headings(cells[at].source)
        if at < opening_ends or heading.level == 1
    ]
    chosen: dict[int, Heading] = {}
    for at, heading in sorted(found, key=lambda pair: (pair[0] > opening_ends, pair[1].level)):
        lang = cells[at].lang
        has_one = any(cells[other].lang in (lang, None) for other in chosen)
        # An untagged heading further on is a section, and no title for the other language.
        if not has_one and not (lang is None and chosen):
            chosen[at] = heading
    return chosen


def _headings(markdown: str) -> Iterator[Heading]:
    if not any(mark in markdown for mark in ("#", "<", "===")):
        return
    for found in _HEADING.finditer(markdown):
        written = found["atx"] or found["html"] or found["setext"]
        if written and plain_words(written):
            level = len(found["hashes"]) if found["hashes"] else int(found["level"] or 1)
            yield Heading(level, markdown[: found.start()], written, markdown[found.end() :])


def plain_words(markdown: str) -> str:
    """Markdown as the words that a reader sees, on one line."""
    if _MARKUP.search(markdown):
        text, formulas = set_aside(without_notes(markdown, also=("script", "style")))
        # In a title, “1. ” is a number, and starts no list.
        html = as_html(re.sub(r"\A\s*(\d+)\. ", r"\1\\. ", text))
        words = unescape(re.sub(r"<[^>]*>", "", re.sub(r"(?i)<br\b", " <br", html)))
        spelled = {str(at): _spelled(formula) for at, formula in enumerate(formulas)}
        markdown = MARK.sub(lambda mark: spelled.get(mark[1], ""), words)
    return re.sub(r"[ \t\r\n]+", " ", markdown).strip()


def _spelled(formula: str) -> str:
    """A formula less its dollars, with the signs that HTML knows by the same name, such as π."""

    def sign(command: re.Match[str]) -> str:
        character = unescape(f"&{command[1]};")
        return character if len(character) == 1 else command[0]

    return re.sub(r"\\([a-zA-Z]+)", sign, formula.strip("$ "))
