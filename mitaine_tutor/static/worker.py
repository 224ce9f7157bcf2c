"""What runs in the browser: the app, over lessons that the build has prepared."""

import json
import os
import pickle
import random
import sys
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module, invalidate_caches
from io import BytesIO, StringIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple
from zipfile import ZipFile
from zlib import crc32, decompress

from .. import course
from ..app.ahead import send_ahead
from ..app.app import App
from ..app.host import Host
from ..app.route import TABLE
from ..explanation import LANGUAGES
from ..notebooks.cells import Ran, RunCell, evaluate
from ..notebooks.markdown import RICH_TEXTS
from ..notebooks.outputs import WIDGET
from ..notebooks.text import Text

if TYPE_CHECKING:
    from .comms import Line

LESSONS = Path("/lessons")
PREPARED = ".prepared"
STANDARD = "lib/python314.zip"  # where Pyodide keeps the standard library


class Replay(NamedTuple):
    """What a notebook showed when the build ran it."""

    # For each code cell: its Markdown, the ids of its steps, and None for each live widget.
    cells: list[list[Text | str | None]]
    seed: int | None = None  # with which its steps draw the cards that its outputs speak of
    live: bool = False  # it needs ipywidgets


def seed_cell(seed: int | None, number: int) -> None:
    """Makes a cell draw what it drew in the build, even without the cells that are left out."""
    if seed is not None:
        random.seed(f"{seed}/{number}")


def steps_shown(source: str, file: str, namespace: dict[str, Any]) -> dict[str, course.Step]:
    """Runs code, and gives the steps that it shows, by id."""
    shown: list[object] = []
    namespace["display"] = lambda *values, **_: shown.extend(values)
    with redirect_stdout(StringIO()):
        shown.append(evaluate(source, file, namespace))
    return {each.id: each for each in shown if isinstance(each, course.Step)}


def live_parts(ran: Ran) -> tuple[dict[str, course.Step], list[str]]:
    """The steps that a cell showed, by id, and the ids of its widgets. Raises its error."""
    if ran.error:
        raise ran.error
    steps = {each.id: each for each in ran.outputs if isinstance(each, course.Step)}
    widgets = (each for each in ran.outputs if isinstance(each, dict) and WIDGET in each)
    return steps, [each[WIDGET]["model_id"] for each in widgets]


def replaying(
    replays: dict[str, Replay],
    run_live: RunCell,
    name_widget: Callable[[str, str], None] = lambda name, id: None,
) -> RunCell:
    """A way to run cells for their steps and widgets. All else was drawn by the build."""

    def run(source: str, file: str, namespace: dict[str, Any]) -> Ran:
        number = namespace["__cell__"] = namespace.get("__cell__", -1) + 1
        seed_cell(replays[file].seed, number)
        if replays[file].live:
            steps, widgets = live_parts(run_live(source, file, namespace))
        else:
            steps, widgets = steps_shown(source, file, namespace), []
        shown: list[Any] = []
        for each in replays[file].cells[number]:
            if each is None:
                # The prose around it was rendered by the build, so it needs a name that lasts.
                name = f"{crc32(repr((file, number, len(shown), namespace.get('LANG'))).encode())}"
                name_widget(name, widgets.pop(0))
                shown.append({WIDGET: {"model_id": name}})
            else:
                shown.append(each if isinstance(each, Text) else steps[each])
        return Ran(shown)

    return run


def enter_lessons() -> None:
    """Lets a cell find the files beside its notebook, and the steps of `mitaine_widgets`."""
    sys.modules["mitaine_widgets"] = course
    sys.path.append(str(LESSONS))
    os.chdir(LESSONS)


def add_modules(archive: str) -> None:
    """Unpacks a gzipped zip archive. Its standard modules join the others, in their own archive."""
    content = BytesIO(decompress(Path(archive).read_bytes(), wbits=31))
    Path(archive).unlink()
    with ZipFile(content) as files, ZipFile(f"/{STANDARD}", "a") as standard:
        for name in files.namelist():
            if name.startswith(STANDARD):
                standard.writestr(name.removeprefix(f"{STANDARD}/"), files.read(name))
            else:
                files.extract(name, "/")
    invalidate_caches()


def enter_widgets(post: Callable[[str], None]) -> tuple[RunCell, "Line"]:
    """Imports ipywidgets and the card controls, whose files must be there by now."""
    del sys.modules["mitaine_widgets"]
    chance = random.getstate()
    from .comms import Line
    from .shell import run_cell

    random.setstate(chance)
    return run_cell, Line(post)


def arrival(lang: str, route: str = "") -> dict[str, object]:
    """What a newcomer's browser says first."""
    return {"type": "hello", "n": 1, "route": route, "memo": "", "lang": lang}


def open_every_page(languages: Iterable[str] = LANGUAGES) -> None:
    """Imports and reads all that pages need. It runs no lesson, which might draw cards."""
    app = App(Host(lambda _: None, Path("/no-lessons")))
    for lang in languages:
        for route in TABLE:
            app.receive(arrival(lang, "/".join(route.AT)))
            app.draw()


def import_all(lang: str) -> None:
    """Readies a snapshot, so that a start from it needs no compiled module's file."""
    for path in sorted(Path("/site").rglob("*.pyc")):
        import_module(".".join(path.with_suffix("").parts[2:]).removesuffix(".__init__"))
        path.unlink()
    open_every_page([lang])


def start(post: Callable[[str, str], None], fetch: Callable[[], None]) -> Callable[[str], None]:
    """Gives what takes the browser's messages. `post` takes a frame, or any other message.

    `fetch` brings the files that live widgets need.
    """
    random.seed()  # a snapshot would give every start the same cards
    enter_lessons()
    replays, texts = pickle.loads((LESSONS / PREPARED).read_bytes())
    RICH_TEXTS.update(texts)

    @cache
    def widgets() -> tuple[RunCell, "Line"]:
        fetch()
        return enter_widgets(lambda message: post("widget", message))

    run = replaying(
        replays, lambda *cell: widgets()[0](*cell), lambda name, id: widgets()[1].name(name, id)
    )
    app = App(Host(lambda message: post("message", json.dumps(message)), LESSONS, run))

    def receive(text: str) -> None:
        if (message := json.loads(text)).get("type") == "comm":
            widgets()[1].receive(message)
        elif app.receive(message):
            post("frame", app.draw())
            send_ahead(app)

    return receive
