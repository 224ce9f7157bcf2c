"""What every card control does: check its traits, redraw, and show a callback's error."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import extract_tb, format_exception_only, print_exc
from typing import Any, ClassVar

import traitlets
from IPython.core.getipython import get_ipython

from mitaine_tutor.app.blocks import Blocks, Para
from mitaine_tutor.app.controls import live, panel
from mitaine_tutor.app.page import NoMemo, Page
from mitaine_tutor.app.routes import Front
from mitaine_tutor.explanation import Words
from mitaine_tutor.game import Problem

from .screen import Carrier

LONGEST_ERROR = 500


class BadValue(traitlets.TraitError, ValueError):
    pass


class Checked(traitlets.TraitType[Any, Any]):
    """A trait that keeps what `read` makes of a value. A `Problem` is worded for the author."""

    def __init__(self, read: Any, default: Any = None) -> None:
        super().__init__(default, allow_none=default is None)
        self.read = read

    def validate(self, obj: Any, value: Any) -> Any:
        with obj._checking(self.name):
            return self.read(value)


class Control(Carrier):
    """A page whose state is its traits. Gestures reach them through the actions of `_blocks`."""

    lang = Checked(lambda lang: Words(lang).lang, "en")
    description = traitlets.Unicode()
    _control = traitlets.Unicode().tag(sync=True)

    _kind: ClassVar[str]  # for the stylesheet
    _shows: ClassVar[tuple[str, ...]]  # the traits of its text form
    _answering = False  # the browser, so there is no cell for an error to appear in
    _error: tuple[str, ...] = ()

    def __init__(self, **traits: Any) -> None:
        control, name = self, type(self).__name__

        class Shown(Page[Front, NoMemo]):
            def title(self) -> str:
                return name

            def blocks(self) -> Blocks:
                return control._page()

        self._home = Shown
        for trait in traits:
            if not self.has_trait(trait):
                known = ", ".join((*self._shows, "lang", "description", "layout"))
                raise TypeError(Words()("controls.no-trait", name=name, text=trait, known=known))
        if "lang" in traits:  # first, so that an error in another is in that language
            traits = {"lang": traits["lang"], **traits}
        super().__init__(Shown, _control=self._kind, **traits)

    def _blocks(self, words: Words) -> Blocks:
        raise NotImplementedError

    def _speaks(self) -> str:
        return str(self.lang)

    def _take(self, value: object) -> None:
        """A `value` that the browser has set, as `jslink` does."""

    def _page(self) -> Blocks:
        words = self.app.visit.words = Words(self._speaks())
        failed = Para(words("controls.callback-failed"), "strong")
        error = panel(failed, *(Para(line, "code") for line in self._error), tone="bad")
        return [
            Para(self.description, "strong") if self.description else None,
            *self._blocks(words),
            live(error if self._error else None, key="error"),
        ]

    def _redraw(self) -> None:
        if self._at_home:
            self.app.visit.words = Words(self._speaks())
        super()._redraw()

    @property
    def _at_home(self) -> bool:
        """Whether it has followed no link, such as the one to a rule."""
        return self.app.page is None or isinstance(self.app.page, self._home)

    def _refresh(self) -> None:
        if self.comm is not None and not self._answering:
            if not self._at_home:
                self.app.receive({"type": "go", "route": "", "memo": ""})
            self._redraw()

    def notify_change(self, change: Any) -> None:
        if change["name"] in (*self._shows, "lang", "description"):
            self._refresh()
        with self._calling_back():
            super().notify_change(change)

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        with self._answer():
            self.app.receive(message)

    def set_state(self, sync_data: Any) -> None:
        """Lets the browser set `value` alone, to what gestures could have made it."""
        if isinstance(sync_data, dict) and "value" in sync_data and "value" in self.keys:
            with self._answer():
                self._take(sync_data["value"])
            self.send_state("value")

    @contextmanager
    def _answer(self) -> Iterator[None]:
        self._answering = True
        try:
            yield
        finally:
            self._answering = False
            self._redraw()

    @contextmanager
    def _calling_back(self) -> Iterator[None]:
        """Around an author's code. Lab hides a gesture's traceback in its log; Voilà drops it."""
        try:
            yield
        except Exception as error:
            if not self._answering:
                raise
            own = [at for at in extract_tb(error.__traceback__) if not _is_library(at.filename)]
            where = [f"{at.name}: {at.line}" if at.line else at.name for at in own[-1:]]
            what = "".join(format_exception_only(error)).strip()
            self._error = tuple(line[:LONGEST_ERROR] for line in (what, *where))
            shell.showtraceback() if (shell := get_ipython()) else print_exc()

    @contextmanager
    def _checking(self, trait: str) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            cause = Words(self.lang).problem(problem)
            raise BadValue(f"{type(self).__name__}.{trait}: {cause}") from None

    def __repr__(self) -> str:
        traits = (f"{name}={getattr(self, name)!r}" for name in self._shows)
        return f"{type(self).__name__}({', '.join(traits)})"


def _is_library(file: str) -> bool:
    folders = {"site-packages", "dist-packages", "mitaine_tutor", "mitaine_widgets"}
    return not folders.isdisjoint(Path(file).parts)
