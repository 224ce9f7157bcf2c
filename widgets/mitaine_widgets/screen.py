"""The widget: it carries a visit's descriptions to the browser, and gestures back."""

import os
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from .bundle import script, stylesheet
from .visit import Opener, Visit


class Screen(anywidget.AnyWidget):
    _esm = script()
    _css = stylesheet()
    shown = traitlets.Unicode().tag(sync=True)

    def __init__(self, home: Opener | None = None) -> None:
        super().__init__()
        lessons = Path(os.environ.get("MITAINE_LESSONS") or Path.cwd())
        self.visit = Visit(self.send, lessons, home)
        self.shown = self.visit.draw()
        self.on_msg(self._receive)

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        if self.visit.receive(message):
            self.shown = self.visit.draw()

    def set_state(self, sync_data: object) -> None:
        """The browser may set no trait."""

    def __repr__(self) -> str:
        return repr(self.visit.page)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """With the whole text form, which ipywidgets would cut short."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**data, "text/plain": repr(self)}, metadata
