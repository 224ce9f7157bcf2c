"""An author's Markdown as HTML. It depends on the text alone, so it can be done ahead of time."""

import re
from functools import lru_cache
from typing import NamedTuple

import mistune

from ..game import Problem
from .files import File
from .mathematics import set_aside

# Without any of these, Markdown gives only tags and links that are safe as they are.
RICH = re.compile(r"[<$]|!\[|\]\((?!#/|https?://)|\]:|\\begin\{|\\\\[(\[]|(```|~~~) *\{?mermaid")
_TASK = re.compile(r"(<li>(?:<p>)?)\[([ xX])\] ")  # an item of a list to tick off
_markdown = mistune.create_markdown(
    renderer=mistune.HTMLRenderer(escape=False, allow_harmful_protocols=True),
    plugins=["table", "strikethrough", "url"],
)


class Rendered(NamedTuple):
    html: str
    files: tuple[File, ...] = ()
    faults: tuple[Problem, ...] = ()


# The rich texts that a static site comes with, rendered by its build.
RICH_TEXTS: dict[str, Rendered] = {}


def as_html(markdown: str) -> str:
    """Markdown as HTML that is not yet safe to show."""
    html = str(_markdown(markdown))
    return _TASK.sub(lambda task: task[1] + ("☐ " if task[2] == " " else "☑ "), html)


def render(markdown: str) -> Rendered:
    """Markdown as safe HTML, with the files that it names and what it cannot show."""
    if not RICH.search(markdown):
        return _render_plain(markdown)
    return RICH_TEXTS.get(markdown) or _render_rich(markdown)


@lru_cache(maxsize=256)
def _render_plain(markdown: str) -> Rendered:
    return Rendered(as_html(markdown))


@lru_cache(maxsize=32)  # One may hold megabytes of images.
def _render_rich(markdown: str) -> Rendered:
    from .markup import Page  # which most lessons never pay for

    text, formulas = set_aside(markdown)
    page = Page(as_html(text), formulas)
    return Rendered(page.html, tuple(page.files), tuple(page.faults))
