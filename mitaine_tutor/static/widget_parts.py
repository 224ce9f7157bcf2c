"""What a live widget is made of, as a build needs to know."""

import re
from collections.abc import Iterator
from typing import Any

from ipywidgets import CallbackDispatcher, Output, Widget
from ipywidgets.widgets.widget import _instances
from ipywidgets.widgets.widget_link import Link

_VARYING = re.compile(r"[0-9a-f]{32}| at 0x\w+")  # from one run to the next


def parts(id: str) -> list[Any]:
    """A widget, and every other that it holds or is linked to."""
    found = [_instances[id]] if id in _instances else []
    for part in found:
        found += [each for each in dict.fromkeys(_neighbours(part)) if each not in found]
    return found


def _neighbours(widget: Any) -> Iterator[Any]:
    held = [getattr(widget, name) for name in widget.keys if name != "_bundle"]
    links = (getattr(each, "__self__", None) for each in _observers(widget))
    held += [getattr(each, end, None) for each in links for end in ("source", "target")]
    held += [e for e in _instances.values() if isinstance(e, Link) and e.source[0] is widget]
    for value in held:
        values = value if isinstance(value, list | tuple) else [value]
        yield from (each for each in values if isinstance(each, Widget))


def _observers(widget: Any) -> list[Any]:
    by_kind = (each for kinds in widget._trait_notifiers.values() for each in kinds.values())
    clicks = (e.callbacks for e in vars(widget).values() if isinstance(e, CallbackDispatcher))
    return [observer for each in (*by_kind, *clicks) for observer in each]


def wiring(id: str) -> str:
    """The kind of each part, and how many callbacks it has."""
    return repr([(type(each).__name__, len(_observers(each))) for each in parts(id)])


def state(id: str) -> str:
    """All that the parts show."""
    return _VARYING.sub("", repr([(each, each.get_state()) for each in parts(id)]))


def outputs(id: str) -> list[dict[str, Any]]:
    """What its Output widgets show, in the form of a cell's outputs."""
    shown = (output for each in parts(id) if isinstance(each, Output) for output in each.outputs)
    return [e.get("data") or {"text/plain": e["text"], "stream": e["name"]} for e in shown]
