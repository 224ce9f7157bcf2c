"""An author's notes to themselves, taken out of Markdown and of code."""

import re
from pathlib import Path

from ..game.records.decoding import lines_of

# In Markdown, what is shown as typed.
CODE = r"^[ ]*(?P<fence>```+|~~~+)(?s:.*?)^[ ]*(?P=fence)|(?P<ticks>`+)[^`\n].*?(?P=ticks)"
_NOTE = re.compile(
    rf"""(?P<code>{CODE})
    | <!--(?s:.*?)(?:-->|\Z)
    | ^[ ]{{0,3}}\[[^]\n]*\]:[ \t]*(?:\#|<>)[ \t]+["'(].*  # [//]: # (a link that nothing uses)
    | <(?P<tag>[a-z]\w*)\b(?P<attributes>[^<>]*)>
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_INVISIBLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_QUOTED = re.compile(r"\"[^\"]*\"|'[^']*'")
_EMPTY_TAGS = ("br", "hr", "img", "input", "source", "wbr")
_COMMENT = re.compile(
    r"""(?P<text>
        '{3}(?:\\.|[^\\])*?'{3} | "{3}(?:\\.|[^\\])*?"{3}
      | '(?:\\.|[^'\\\n])*' | "(?:\\.|[^"\\\n])*"
    ) | [ \t]*\#[^\n]*""",
    re.VERBOSE | re.DOTALL,
)


def without_notes(markdown: str, also: tuple[str, ...] = ()) -> str:
    """Markdown or HTML, less its comments and invisible elements, and any with a tag in `also`."""
    if "<" not in markdown and "]:" not in markdown:
        return markdown
    kept, at = [], 0
    while found := _NOTE.search(markdown, at):
        tag = (found["tag"] or "").lower()
        if found["code"] or (tag and tag not in also and not _is_invisible(found["attributes"])):
            kept.append(markdown[at : found.end()])
            at = found.end()
        else:
            kept.append(markdown[at : found.start()])
            at = _end_of_element(markdown, found) if tag else found.end()
    return "".join([*kept, markdown[at:]])


def _is_invisible(attributes: str) -> bool:
    names = re.split(r"[\s=]", _QUOTED.sub("", attributes).lower())
    return "hidden" in names or bool(_INVISIBLE.search(attributes))


def _end_of_element(html: str, opening: re.Match[str]) -> int:
    if opening["tag"].lower() in _EMPTY_TAGS or opening[0].endswith("/>"):
        return opening.end()
    depth = 1
    for tag in re.compile(rf"(?i)<(/?){opening['tag']}\b[^<>]*>").finditer(html, opening.end()):
        depth += -1 if tag[1] else 1
        if not depth:
            return tag.end()
    return len(html)


def without_comments(code: str) -> str:
    """Python or TOML, less its comments. The lines keep their numbers."""
    return _COMMENT.sub(lambda found: found["text"] or "", code)


def uncommented_toml(folder: Path, name: str) -> dict[str, bytes]:
    """A settings file less its comments, by its name. Empty if the folder has none."""
    if not (folder / name).is_file():
        return {}
    return {name: without_comments("\n".join(lines_of((folder / name).read_bytes()))).encode()}
