"""An author's Markdown as HTML. It depends on the text alone, so it can be done ahead of time."""

import re
from functools import lru_cache
from typing import NamedTuple

import mistune

from ..game import Problem
from .files import File

# Without any of these, Markdown gives only tags and links that are safe as they are.
RICH = re.compile(r"[<$]|!\[|\]\((?!#/|https?://)|\]:|\\begin\{|\\\\[(\[]")
_markdown = mistune.create_markdown(
    renderer=mistune.HTMLRenderer(escape=False, allow_harmful_protocols=True),
    plugins=["table", "strikethrough"],
)


class Rendered(NamedTuple):
    html: str
    files: tuple[File, ...] = ()
    faults: tuple[Problem, ...] = ()


# Rich texts, once rendered. A static site comes with this filled.
RICH_TEXTS: dict[str, Rendered] = {}


@lru_cache(maxsize=256)
def render(markdown: str) -> Rendered:
    if not RICH.search(markdown):
        return Rendered(str(_markdown(markdown)))
    if markdown in RICH_TEXTS:
        return RICH_TEXTS[markdown]
    # Most lessons never pay for these.
    from .markup import Page
    from .mathematics import set_aside

    text, formulas = set_aside(markdown)
    page = Page(str(_markdown(text)), formulas)
    RICH_TEXTS[markdown] = Rendered(page.html, tuple(page.files), tuple(page.faults))
    return RICH_TEXTS[markdown]
