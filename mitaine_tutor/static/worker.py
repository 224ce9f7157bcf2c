"""What runs in the browser: the app, over lessons that the build has prepared."""

import json
import os
import pickle
import random
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any, NamedTuple

from .. import course
from ..app.ahead import send_ahead
from ..app.app import App
from ..app.host import Host
from ..app.route import TABLE
from ..explanation import LANGUAGES
from ..notebooks.cells import Ran, RunCell, evaluate
from ..notebooks.markdown import RICH_TEXTS
from ..notebooks.text import Text

LESSONS = Path("/lessons")
PREPARED = ".prepared"


class Replay(NamedTuple):
    """What a notebook showed when the build ran it."""

    cells: list[list[Text | str]]  # for each code cell, its Markdown and the ids of its steps
    seed: int | None = None  # with which its steps draw the cards that its outputs speak of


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


def replaying(replays: dict[str, Replay]) -> RunCell:
    """A way to run cells for their steps alone. All else that they show was drawn by the build."""

    def run(source: str, file: str, namespace: dict[str, Any]) -> Ran:
        number = namespace["__cell__"] = namespace.get("__cell__", -1) + 1
        seed_cell(replays[file].seed, number)
        steps, shown = steps_shown(source, file, namespace), replays[file].cells[number]
        return Ran([each if isinstance(each, Text) else steps[each] for each in shown])

    return run


def enter_lessons() -> None:
    """Lets a cell find the files beside its notebook, and the steps of `mitaine_widgets`."""
    sys.modules["mitaine_widgets"] = course
    sys.path.append(str(LESSONS))
    os.chdir(LESSONS)


def arrival(lang: str, route: str = "") -> dict[str, object]:
    """What a newcomer's browser says first."""
    return {"type": "hello", "n": 1, "route": route, "memo": "", "lang": lang}


def open_every_page() -> None:
    """Imports and reads all that pages need. It runs no lesson, which might draw cards."""
    app = App(Host(lambda _: None, Path("/no-lessons")))
    for lang in LANGUAGES:
        for route in TABLE:
            app.receive(arrival(lang, "/".join(route.AT)))
            app.draw()


def start(post: Callable[[str, str], None]) -> Callable[[str], None]:
    """Gives what takes the browser's messages. `post` takes a frame, or any other message."""
    random.seed()  # a snapshot would give every start the same cards
    enter_lessons()
    replays, texts = pickle.loads((LESSONS / PREPARED).read_bytes())
    RICH_TEXTS.update(texts)
    run = replaying(replays)
    app = App(Host(lambda message: post("message", json.dumps(message)), LESSONS, run))

    def receive(message: str) -> None:
        if app.receive(json.loads(message)):
            post("frame", app.draw())
            send_ahead(app)

    return receive
