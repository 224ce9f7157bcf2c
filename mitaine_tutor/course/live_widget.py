"""All that an exercise needs of its widget: a `model_id`, and a `value` to read and to set."""

import re
from collections.abc import Hashable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from typing import Any

from ..explanation import Words
from ..game import Problem, read_cards, read_move
from .numbers import is_number, write_number

_CARD = "(?:10|[2-9AJQK])[CDHS]"


class LiveWidget:
    def __init__(self, widget: Any) -> None:
        if isinstance(widget, type) or not hasattr(widget, "model_id"):
            raise Problem("author.not-a-widget")
        if not hasattr(widget, "value"):
            raise Problem("author.no-value", text=type(widget).__name__)
        self._widget, self.start = widget, _apart(widget.value)
        self._shown: Hashable = None

    @property
    def id(self) -> str:
        """By which the browser draws it."""
        return str(self._widget.model_id)

    @property
    def value(self) -> Any:
        return self._widget.value

    def put(self, value: Any) -> None:
        """Sets the value, as nearly as a learner could: a slider stops only at its steps."""
        widget = self._widget
        has_stops = hasattr(widget, "readout") and not hasattr(widget, "base")
        if has_stops and is_number(value) and (step := getattr(widget, "step", None)):
            stop = widget.min + round((value - widget.min) / step) * step
            value = value if abs(stop - value) < step / 1e6 else stop
        widget.value = _apart(value)

    def offer(self, value: Any) -> None:
        """Sets the value if the widget will take it. `mitaine check` tells if it will not."""
        with suppress(Exception):
            self.put(value)

    def show(self, moment: Hashable, value: Any, lang: str) -> None:
        """Follows the page: it takes the reader's language, and this value at each new `moment`."""
        for part in _parts(self._widget):
            if getattr(part, "lang", lang) != lang:
                part.lang = lang
        if moment != self._shown:
            self._shown = moment
            self.offer(value)

    def label(self, words: Words, value: Any) -> str:
        """A value in words: as the widget names it, or as cards, a move or a number."""
        options = getattr(self._widget, "options", ())
        for option in options.items() if isinstance(options, Mapping) else options:
            if isinstance(option, tuple | list) and len(option) == 2 and option[1] == value:
                return str(option[0])
        if isinstance(value, list | tuple | set | frozenset):
            return words.join(self.label(words, each) for each in value) or "–"
        if isinstance(value, bool):
            return words("exercise.yes" if value else "exercise.no")
        if is_number(value):
            return write_number(words, value)
        text = "" if value is None else str(value)
        if re.fullmatch(f"{_CARD} (mitten|glove|sock)", text):
            return words.move(read_move(text))
        if re.fullmatch(f"{_CARD}( {_CARD})*", text):
            return words.cards(read_cards(text))
        return text or "–"


def _apart(value: Any) -> Any:
    """A copy of a value that its widget might change in place."""
    return copy(value) if isinstance(value, list | dict | set) else value


def _parts(widget: Any) -> Iterator[Any]:
    yield widget
    for child in getattr(widget, "children", ()):
        yield from _parts(child)
