"""What a code cell shows, as Markdown that needs nothing else."""

import json
import re
from base64 import b64decode
from html import escape

from ..game import Problem
from .cells import Output
from .files import IMAGES, data_url
from .notes import without_notes

WIDGET = "application/vnd.jupyter.widget-view+json"
LONGEST_OUTPUT = 100_000  # characters, apart from images and sounds
_COLOURS = re.compile(r"\x1b\[[\d;]*[a-zA-Z]")


def as_markdown(output: Output, alt: str, faults: list[Problem]) -> str:
    """The richest form that the site can show. `alt` is for an image that has none."""
    if WIDGET in output:  # The browser draws it in this place, if it can.
        return f'<div class="output" id="widget-{escape(output[WIDGET]["model_id"])}"></div>'
    if "application/json" in output and "text/html" not in output:
        output = {
            "text/plain": json.dumps(
                output["application/json"], indent=2, ensure_ascii=False, default=str
            )
        }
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
    if kind == "text/plain":
        content = _as_on_a_terminal(content)
    if len(content) > LONGEST_OUTPUT and not re.search("data:(image|audio|video)/", content):
        faults.append(Problem("content.too-long", limit=LONGEST_OUTPUT))
        content = content[:LONGEST_OUTPUT] + "…"
    if kind == "text/html":
        # A table from pandas brings a style sheet for what ours already does.
        return _framed(re.sub(r"(?s)<style scoped>.*?</style>", "", content))
    if kind != "text/plain":
        return str(content)
    return printed(content, output.get("stream", "stdout"))


def printed(text: str, stream: str) -> str:
    """Text as it is, in the frame of stdout, stderr or error."""
    style = "output" if stream == "stdout" else f"output output-{stream}"
    return _framed(f"<pre>{_literal(text.rstrip())}</pre>", style) if text.strip() else ""


def _as_on_a_terminal(text: str) -> str:
    """The text less its colours, and what a progress bar has since written over."""
    lines = []
    for line in _COLOURS.sub("", text).split("\n"):
        seen = ""
        for part in line.split("\r"):
            seen = part + seen[len(part) :]
        while re.search("[^\b]\b", seen):
            seen = re.sub("[^\b]\b", "", seen)
        lines.append(seen)
    return "\n".join(lines)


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


def _framed(html: str, style: str = "output") -> str:
    """The HTML in an output's frame."""
    # A blank line would end the HTML, and start Markdown again.
    lines = re.sub(r"\n(?=\s*\n)", "&#10;", html.strip())
    return f'<div class="{style}">{lines}</div>'
