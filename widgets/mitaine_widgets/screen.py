"""The widget: it carries the app's descriptions to the browser, and gestures back."""

import os
from pathlib import Path
from typing import Any, ClassVar
from uuid import uuid4

import anywidget
import ipywidgets
import traitlets
from traitlets.log import get_logger

from mitaine_tutor.app.ahead import send_ahead
from mitaine_tutor.app.app import App
from mitaine_tutor.app.host import Host
from mitaine_tutor.app.page import Page
from mitaine_tutor.app.pages.step import StepPage
from mitaine_tutor.app.route import Route

from .cells import on_update, run_cell

LOADER, SCRIPT, STYLE = (
    (Path(__file__).with_name("bundle") / name).read_text(encoding="utf-8")
    for name in ("loader.js", "widget.js", "widget.css")
)


class Bundle(ipywidgets.Widget):  # type: ignore[misc]
    """The browser code, as a model with no view, so that a kernel sends it once."""

    script = traitlets.Unicode(SCRIPT).tag(sync=True)
    style = traitlets.Unicode(STYLE).tag(sync=True)
    _open: ClassVar["Bundle | None"] = None

    @classmethod
    def shared(cls) -> "Bundle":
        if cls._open is None or cls._open.comm is None:
            cls._open = cls()
        return cls._open

    def set_state(self, sync_data: object) -> None:
        """Ignores the browser, which may set no trait."""


class Carrier(anywidget.AnyWidget):
    """What screens and controls share. Unless it is `alone`, it borrows the kernel's bundle."""

    _esm = LOADER
    _bundle = traitlets.Instance(Bundle, allow_none=True).tag(
        sync=True, **ipywidgets.widget_serialization
    )
    _id = traitlets.Unicode().tag(sync=True)  # by which js/late.ts finds the model
    shown = traitlets.Unicode().tag(sync=True)

    def __init__(
        self, home: Route | type[Page[Any, Any]] | None, alone: bool = False, **traits: Any
    ) -> None:
        lessons = Path(os.environ.get("MITAINE_LESSONS") or Path.cwd())
        # The kernel's own log goes to the server; its stderr would go to the visitor.
        self.app = App(Host(self.send, lessons, run_cell, log=get_logger()), home)
        if alone:
            self._esm, self._css = SCRIPT, STYLE
        id, bundle = uuid4().hex, None if alone else Bundle.shared()
        super().__init__(model_id=id, _id=id, _bundle=bundle, **traits)
        self.on_msg(self._receive)

    def open(self) -> None:
        """Opens the model, with its first frame."""
        self._redraw()
        super().open()

    def _redraw(self) -> None:
        self.shown = self.app.draw()

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        if self.app.receive(message):
            self._redraw()
            send_ahead(self.app)

    def set_state(self, sync_data: Any) -> None:
        """Ignores the browser, which may set no trait."""

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Its display, with the whole text form, which ipywidgets would cut short."""
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return {**data, "text/plain": repr(self)}, metadata


class Screen(Carrier):
    """A step, or a whole page. A page brings its own code: our template loads no other model."""

    def __init__(self, home: Route | type[Page[Any, Any]] | None = None) -> None:
        super().__init__(home, alone=not (isinstance(home, type) and issubclass(home, StepPage)))
        if not home:
            on_update(self._redraw)

    def __repr__(self) -> str:
        return repr(self.app.page)
