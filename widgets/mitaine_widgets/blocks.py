"""The plain parts of a page, as data for js/blocks/ to draw. A child that is None is left out."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import mistune

from mitaine_tutor.game import Problem

Block = dict[str, Any]
_markdown = mistune.create_markdown(escape=True, plugins=["table"])


@dataclass(frozen=True)
class Action:
    """What a gesture does. Its key names it to the browser; `run` checks the value it is sent."""

    key: str
    run: Callable[[Any], object]
    timed: bool = False


def one_of(key: str, offered: Mapping[str, Any], then: Callable[[Any], object]) -> Action:
    """An action that takes a name among those offered, and ignores anything else."""
    return Action(
        key, lambda sent: isinstance(sent, str) and sent in offered and then(offered[sent])
    )


def _box(kind: str, children: Iterable[Block | None], **more: Any) -> Block:
    return {"type": kind, "children": [child for child in children if child], **more}


def heading(words: str, level: int = 2, anchor: str | None = None) -> Block:
    """A page opens scrolled to the heading whose anchor ends its route."""
    return {"type": "heading", "text": words, "level": level, "anchor": anchor}


def text(words: str, tone: str = "") -> Block:
    """Plain text, safe for anything typed. Tones: quiet, lead, strong, code."""
    return {"type": "text", "text": words, "tone": tone}


@lru_cache(maxsize=256)
def _html(markdown: str) -> str:
    return str(_markdown(markdown))


def prose(markdown: str) -> Block | None:
    """An author's Markdown. Never pass it what a learner typed."""
    return {"type": "prose", "html": _html(markdown)} if markdown else None


def stack(*children: Block | None, style: str = "") -> Block:
    """A style is a CSS class, such as `narrow`, `no-print`, `print-only` or `tiles`."""
    return _box("box", children, style=f"stack {style}")


def row(*children: Block | None, style: str = "") -> Block:
    return _box("box", children, style=f"row {style}")


def panel(*children: Block | None, tone: str = "") -> Block:
    """Tones: good, bad, hint, task."""
    return _box("box", children, style=f"stack panel {tone}")


def live(*children: Block | None, key: str = "live", reveal: bool = False) -> Block:
    """Read out when it changes, so keep it on the page when empty. `reveal` scrolls to it."""
    return _box("live", children, key=key, reveal=reveal)


def details(summary: str, *children: Block | None, key: str, opened: bool = False) -> Block:
    return _box("details", children, summary=summary, key=key, open=opened)


def items(*children: Block | None, ordered: bool = False, style: str = "") -> Block:
    return _box("items", children, ordered=ordered, style=style)


def sheet(
    head: Sequence[str], rows: Iterable[Sequence[str | int | Block]], caption: str = ""
) -> Block:
    """A table of figures; each row's first cell heads it."""
    return {"type": "sheet", "head": list(head), "rows": [*map(list, rows)], "caption": caption}


def button(
    label: str,
    then: Callable[[], object] | None,
    *,
    key: str,
    style: str = "",
    icon: str | None = None,
    focus: bool = False,
    repeats: bool = False,
    pressed: bool | None = None,
) -> Block:
    """Disabled when `then` is None. Styles: primary, quiet, danger, option.

    `focus` takes the keyboard when the button appears. Only one that `repeats` counts a double
    click as two.
    """
    action = Action(key, lambda _: then()) if then else None
    looks = {"style": style, "icon": icon, "focus": focus, "pressed": pressed}
    return {"type": "button", "key": key, "label": label, "act": action, "repeats": repeats} | looks


def link(label: str, route: str, style: str = "", focus: bool = False) -> Block:
    """To a page of the site. With a button's style (or `plain`) it looks like one."""
    return {"type": "link", "label": label, "route": route, "style": style, "focus": focus}


def share(label: str, route: str) -> Block:
    """Copies a page's full address."""
    return {"type": "share", "label": label, "route": route}


def printer(label: str) -> Block:
    return {"type": "printer", "label": label}


def timer(milliseconds: int, then: Callable[[], object]) -> Block:
    """Runs once the page has been on screen this long; at most one a page."""
    return {"type": "timer", "delay": milliseconds, "act": Action("", lambda _: then(), timed=True)}


def choice(
    label: str, options: Mapping[Any, str], chosen: Any, then: Callable[[Any], object], *, key: str
) -> Block:
    """Radio buttons that act at once. `options` maps each value to its label."""
    values = {str(index): value for index, value in enumerate(options)}
    listed = [
        {"value": name, "label": options[value], "chosen": value == chosen}
        for name, value in values.items()
    ]
    action = one_of(key, values, then)
    return {"type": "choice", "key": key, "label": label, "options": listed, "act": action}


def toggle(label: str, on: bool, then: Callable[[bool], object], *, key: str) -> Block:
    action = Action(key, lambda sent: then(sent is True))
    return {"type": "toggle", "key": key, "label": label, "on": on, "act": action}


def field(
    name: str, label: str, value: str = "", *, lines: int = 1, limit: int = 200, hint: str = ""
) -> Block:
    """A form's text box. What was typed stays until `value` or the form's key changes."""
    box = {"name": name, "label": label, "value": value, "lines": lines}
    return box | {"limit": limit, "hint": hint}


def form(
    fields: Sequence[Block],
    submit: str,
    then: Callable[[dict[str, str]], object],
    *,
    key: str,
    focus: bool = False,
) -> Block:
    """A Problem raised by `then` is shown under the form."""

    def run(sent: Any) -> None:
        typed = {}
        for box in fields:
            value = sent.get(box["name"]) if isinstance(sent, dict) else None
            if not isinstance(value, str):
                return
            if len(value) > box["limit"]:
                raise Problem("site.too-long", label=box["label"], limit=box["limit"])
            typed[box["name"]] = value.encode(errors="replace").decode()
        then(typed)

    parts = {"fields": list(fields), "submit": submit, "focus": focus}
    return {"type": "form", "key": key, "act": Action(key, run)} | parts


def upload(label: str, then: Callable[[bytes], object], *, key: str, limit: int) -> Block:
    """Opens a file of at most `limit` bytes. For a larger one the browser sends only its size."""

    def run(sent: Any) -> None:
        if not isinstance(sent, str) or len(sent) > (limit + 2) // 3 * 4:
            raise Problem("site.file-too-large", limit=limit // 1000)
        try:
            content = b64decode(sent, validate=True)
        except ValueError:
            return
        then(content)

    return {"type": "upload", "key": key, "label": label, "limit": limit, "act": Action(key, run)}


def stars(earned: int, label: str) -> Block:
    return {"type": "stars", "earned": earned, "label": label}


def bars(label: str, rows: Iterable[tuple[str, float, str]]) -> Block:
    """A bar chart: each row's name, its length from 0 to 1, and its figure in words."""
    return {"type": "bars", "label": label, "rows": list(rows)}


def lines(label: str, series: Mapping[str, Sequence[float]], across: str) -> Block:
    """A line chart of up to three series. `label` must tell a screen reader what it shows."""
    drawn = [{"name": name, "values": list(values)} for name, values in series.items()]
    return {"type": "lines", "label": label, "series": drawn, "across": across}
