"""A notebook's cells, read from its JSON."""

import re
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from ..explanation import LANGUAGES
from . import drawn_ahead
from .files import data_url
from .notes import without_notes
from .text import Text, in_language

_HIDING = re.compile(r"(remove|hide)[-_ ]?(cell|outputs?)|remove|hide|hidden", re.IGNORECASE)
_HIDING_INPUT = re.compile(r"(remove|hide)[-_ ]?input", re.IGNORECASE)


class Cell(NamedTuple):
    kind: str  # code, markdown or raw, or title for the Markdown that holds one
    source: str
    lang: str | None
    hidden: bool = False
    alt: str = ""  # describes the images that it draws
    hides_code: bool = False  # though what the code shows is not hidden
    may_fail: bool = False  # its error is what it is meant to show
    drawn_ahead: Any = None  # its outputs, if its metadata has them


def read_cell(cell: Any) -> Cell:
    """A cell, less the notes in its Markdown and anything that was saved with it."""
    kind, source, about = cell["cell_type"], "".join(cell["source"]), cell.get("metadata", {})
    tags = [str(tag).strip() for tag in about.get("tags", [])]
    lang = next((lang for lang in LANGUAGES if lang in tags), None)
    hidden, hides_input = any(map(_HIDING.fullmatch, tags)), any(map(_HIDING_INPUT.fullmatch, tags))
    if kind == "code":
        alt = str(about.get("alt", ""))
        may_fail, drawn = "raises-exception" in tags, about.get(drawn_ahead.KEY)
        return Cell(kind, source, lang, hidden, alt, hides_input, may_fail, drawn)
    source = _with_attachments(without_notes(source), cell.get("attachments") or {})
    return Cell(kind, source, lang, hidden or hides_input)


def _with_attachments(source: str, attachments: dict[str, Any]) -> str:
    """The Markdown with each pasted image written in, as a data URL."""
    for name, forms in attachments.items():
        for kind, content in forms.items():
            text = "".join(content)
            if text.lstrip().startswith("<"):  # SVG, which may be saved as it is
                url = data_url(kind, text.encode())
            else:
                url = f"data:{kind};base64,{''.join(text.split())}"
            spellings = "|".join(map(re.escape, (name, quote(name), unquote(name))))
            source = url.join(re.split(rf"""attachment:(?:{spellings})(?=[)"'>\s])""", source))
    return source


class Said(NamedTuple):
    """Markdown that a cell puts on the page."""

    text: Text | str
    lang: str | None  # the cell's


def joined(parts: list[Said]) -> Text:
    """Joins these into one passage in each language.

    A cell with no language tag belongs to both. A language with no cell gets the other's.
    """

    def passage(lang: str) -> str:
        tagged = any(part.lang == lang for part in parts)
        kept = (part.text for part in parts if not tagged or part.lang in (lang, None))
        return "\n\n".join(in_language(text, lang) for text in kept).strip()

    return Text(passage("en"), passage("fr"))
