"""What a code cell shows, as Markdown that needs nothing else."""

import re
from base64 import b64decode
from html import escape

from ..game import Problem
from .cells import Output
from .files import IMAGES, data_url
from .notes import without_notes

WIDGET = "application/vnd.jupyter.widget-view+json"
LONGEST_OUTPUT = 100_000  # characters, apart from images
_COLOURS = re.compile(r"\x1b\[[\d;]*[a-zA-Z]")
_OVERWRITTEN = re.compile(r"^.*\r(?!$)", re.MULTILINE)  # as by a progress bar


def as_markdown(output: Output, alt: str, faults: list[Problem]) -> str:
    """The richest form that the site can show. `alt` is for an image that has none."""
    if WIDGET in output:  # The browser draws it in this place, if it can.
        return f'<div class="output" id="widget-{escape(output[WIDGET]["model_id"])}"></div>'
    for kind in ("text/html", "text/markdown", "text/latex", *IMAGES.values(), "text/plain"):
        if content := output.get(kind):
            break
    else:
        content = ""
    if kind == "text/plain":
        richer = [other for other in output if "/" in other and output[other] and other != kind]
        faults += [Problem("content.no-such-output", text=other) for other in richer[:1]]
    if kind.startswith("image/"):
        return _image(output, kind, alt, faults)
    if kind in ("text/html", "text/markdown"):
        content = without_notes(content)
    if len(content) > LONGEST_OUTPUT and "data:image/" not in content:
        faults.append(Problem("content.too-long", limit=LONGEST_OUTPUT))
        content = content[:LONGEST_OUTPUT] + "…"
    if kind == "text/html":
        # A table from pandas brings a style sheet for what ours already does.
        return _framed(re.sub(r"(?s)<style scoped>.*?</style>", "", content))
    if kind != "text/plain":
        return str(content)
    text = _OVERWRITTEN.sub("", _COLOURS.sub("", content)).rstrip()
    return text and _framed(f"<pre>{_literal(text)}</pre>")


def _image(output: Output, kind: str, alt: str, faults: list[Problem]) -> str:
    content = output[kind]
    if isinstance(content, str):
        content = content.encode() if kind == "image/svg+xml" else b64decode(content)
    title = re.search(rb"<title>(.*?)</title>", content) if kind == "image/svg+xml" else None
    alt = alt or output.get("alt") or (title[1].decode(errors="replace") if title else "")
    if not alt:
        faults.append(Problem("content.untitled"))
    alt = _literal(alt or str(output.get("text/plain") or kind))
    width = f' width="{escape(str(output["width"]))}"' if output.get("width") else ""
    return _framed(f'<img src="{data_url(kind, content)}" alt="{alt}"{width}>')


def _literal(text: str) -> str:
    """The text, escaped so that it is read as neither HTML, mathematics nor code."""
    return re.sub(r"[$\\`~]", lambda found: f"&#{ord(found[0])};", escape(text))


def _framed(html: str) -> str:
    """The HTML in an output's frame."""
    # A blank line would end the HTML, and start Markdown again.
    lines = re.sub(r"\n(?=\s*\n)", "&#10;", html.strip())
    return f'<div class="output">{lines}</div>'
