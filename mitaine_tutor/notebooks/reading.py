"""A notebook's cells, read from its JSON."""

import re
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from ..explanation import LANGUAGES
from .files import data_url
from .text import Text

_HIDING = re.compile(r"(remove|hide)[-_](cell|output)|hide|hidden")


class Cell(NamedTuple):
    kind: str  # code, markdown or raw, or title for the Markdown that holds one
    source: str
    lang: str | None
    hidden: bool = False
    alt: str = ""  # describes the images that it draws


def read_cell(cell: Any) -> Cell:
    about = cell.get("metadata", {})
    tags = about.get("tags", [])
    lang = next((lang for lang in LANGUAGES if lang in tags), None)
    hidden = any(_HIDING.fullmatch(str(tag)) for tag in tags)
    source = _with_attachments("".join(cell["source"]), cell.get("attachments") or {})
    return Cell(cell["cell_type"], source, lang, hidden, str(about.get("alt", "")))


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


def joined(cells: list[Cell]) -> Text:
    """These cells as one passage in each language.

    A cell with no language tag belongs to both. A language with no cell gets the other's.
    """

    def passage(lang: str) -> str:
        tagged = any(cell.lang == lang for cell in cells)
        kept = (cell.source for cell in cells if not tagged or cell.lang in (lang, None))
        return "\n\n".join(kept).strip()

    return Text(passage("en"), passage("fr"))
