"""The widget: it carries the app's descriptions to the browser, and gestures back."""

import os
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from traitlets.log import get_logger

from mitaine_tutor.app.app import App
from mitaine_tutor.app.host import Host
from mitaine_tutor.app.page import Page

from .cells import run_cell

BUNDLE = Path(__file__).with_name("bundle")


class Screen(anywidget.AnyWidget):
    _esm = (BUNDLE / "widget.js").read_text(encoding="utf-8")
    _css = (BUNDLE / "widget.css").read_text(encoding="utf-8")
    shown = traitlets.Unicode().tag(sync=True)

    def __init__(self, home: type[Page[Any]] | None = None) -> None:
        super().__init__()
        lessons = Path(os.environ.get("MITAINE_LESSONS") or Path.cwd())
        # The kernel's own log goes to the server; its stderr would go to the visitor.
        self.app = App(Host(self.send, lessons, run_cell, log=get_logger()), home)
        self.shown = self.app.draw()
        self.on_msg(self._receive)

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        if self.app.receive(message):
            self.shown = self.app.draw()

    def set_state(self, sync_data: object) -> None:
        """The browser may set no trait."""

    def __repr__(self) -> str:
        return repr(self.app.page)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """With the whole text form, which ipywidgets would cut short."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**data, "text/plain": repr(self)}, metadata
