"""Boxes, and the controls that act. A child that is None is left out."""

from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ..game import Problem
from .blocks import (
    Action,
    Block,
    Box,
    Button,
    Choice,
    Details,
    Field,
    Form,
    Items,
    Live,
    Radio,
    Timer,
    Toggle,
    Upload,
    Uploads,
)  # fmt: skip

Then = Callable[[], object]
IDLE = 100  # milliseconds
MOST_FILES = 1000
MOST_AT_ONCE = 50_000_000  # bytes


def _kept(children: Sequence[Block | None]) -> list[Block]:
    return [child for child in children if child]


def stack(*children: Block | None, style: str = "") -> Box:
    """A column. A style is a CSS class, such as `narrow`, `no-print`, `print-only` or `tiles`."""
    return Box(_kept(children), f"stack {style}")


def row(*children: Block | None, style: str = "") -> Box:
    return Box(_kept(children), f"row {style}")


def panel(*children: Block | None, tone: str = "") -> Box:
    """Tones: good, bad, hint, task."""
    return stack(*children, style=f"panel {tone}")


def live(*children: Block | None, key: str = "live", reveal: bool = False) -> Live:
    """Read out when it changes, so keep it on the page when empty. `reveal` scrolls to it."""
    return Live(_kept(children), key, reveal)


def details(summary: str, *children: Block | None, key: str, opened: bool = False) -> Details:
    return Details(_kept(children), summary, key, opened)


def items(*children: Block | None, ordered: bool = False, style: str = "") -> Items:
    return Items(_kept(children), ordered, style)


def signposts(*ways: Block | None) -> Items:
    return items(*ways, style="signposts")


def answers(label: str, *options: Block) -> Box:
    return Box(options, "row answers", label=label)


def tap(key: str, then: Then | None, likely: bool = False) -> Action | None:
    return Action(key, lambda _: then(), likely=[None] if likely else []) if then else None


def one_of(
    key: str, offered: Mapping[str, Any], then: Callable[[Any], object], likely: Sequence[str] = ()
) -> Action:
    """An action that takes a name among those offered, and ignores anything else."""

    def run(sent: Any) -> None:
        if isinstance(sent, str) and sent in offered:
            then(offered[sent])

    return Action(key, run, likely=likely)


def button(
    label: str,
    then: Then | None,
    key: str,
    style: str = "",
    *,
    icon: str | None = None,
    focus: bool = False,
    repeats: bool = False,
    pressed: bool | None = None,
) -> Button:
    """Disabled when `then` is None. Styles: primary, quiet, danger, option.

    `focus` takes the keyboard when the button appears. Only one that `repeats` counts a double
    click as two.
    """
    likely = focus or "option" in style
    return Button(label, tap(key, then, likely), key, style, icon, focus, repeats, pressed)


def timer(milliseconds: int, then: Then, reading: bool = False) -> Timer:
    """Runs once the page has been on screen this long; at most one a page."""
    return Timer(milliseconds, Action("", lambda _: then(), timed=True), reading)


def when_idle(then: Then) -> Timer:
    """A timer for work that can wait. A tap made between two runs goes first."""
    return Timer(IDLE, Action("", lambda _: then(), timed=True), False, idle=True)


def choice(
    label: str, options: Mapping[Any, str], chosen: Any, then: Callable[[Any], object], key: str
) -> Choice:
    """Radio buttons that act at once. `options` maps each value to its label."""
    values = {str(index): value for index, value in enumerate(options)}
    radios = [Radio(name, options[value], value == chosen) for name, value in values.items()]
    return Choice(label, radios, one_of(key, values, then), key)


def toggle(label: str, on: bool, then: Callable[[bool], object], key: str) -> Toggle:
    return Toggle(label, on, Action(key, lambda sent: then(sent is True)), key)


def form(
    fields: Sequence[Field],
    submit: str,
    then: Callable[..., object] | None,
    key: str,
    focus: bool = False,
    *,
    edits: bool = False,
    keeps: bool = False,
) -> Form:
    """Fields to fill. `then` gets what was typed in each, and a Problem that it raises is shown."""

    def run(sent: Any) -> None:
        typed = []
        for box in fields:
            value = sent.get(box.name) if isinstance(sent, dict) else None
            if not isinstance(value, str):
                return
            if len(value) > box.limit:
                raise Problem("site.too-long", label=box.label, limit=box.limit)
            typed.append(value.encode(errors="replace").decode())
        if then:
            then(*typed)

    return Form(fields, submit, Action(key, run) if then else None, key, focus, edits, keeps)


def upload(label: str, then: Callable[[bytes], object], key: str, limit: int) -> Upload:
    """Opens a file of at most `limit` bytes. For a larger one the browser sends only its size."""

    return Upload(label, limit, Action(key, lambda sent: then(_content(sent, limit))), key)


def uploads(
    label: str, then: Callable[[list[tuple[str, bytes | Problem]]], object], key: str, limit: int
) -> Uploads:
    """Opens several files. `then` gets each one's name, with its content or why it has none."""

    def run(sent: Any) -> None:
        if not isinstance(sent, list) or len(sent) > MOST_FILES:
            raise Problem("site.too-many-files", most=MOST_FILES, limit=MOST_AT_ONCE // 1000)
        files: list[tuple[str, bytes | Problem]] = []
        for name, content in sent:
            name = str(name)[:255].encode(errors="replace").decode()
            try:
                files.append((name, _content(content, limit)))
            except Problem as problem:
                files.append((name, problem))
        then(files)

    return Uploads(label, limit, MOST_AT_ONCE, Action(key, run), key)


def _content(sent: Any, limit: int) -> bytes:
    if isinstance(sent, int) or (isinstance(sent, str) and len(sent) > (limit + 2) // 3 * 4):
        raise Problem("site.file-too-large", limit=limit // 1000)
    try:
        return b64decode(sent, validate=True)
    except (TypeError, ValueError):
        raise Problem("site.file-unread") from None
