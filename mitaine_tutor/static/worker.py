"""What runs in the browser: the app, over lessons that the build has prepared."""

import json
import os
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .. import course
from ..app.app import App
from ..app.host import Host
from ..explanation import LANGUAGES
from ..notebooks.cells import Ran, RunCell, run_cell
from ..notebooks.markdown import RICH_TEXTS

LESSONS = Path("/lessons")
PREPARED = ".prepared"
# By notebook and language, the Markdown that each code cell showed, with None for a step.
Shown = dict[str, dict[str, list[list[str | None]]]]


def steps_only(source: str, file: str, namespace: dict[str, Any]) -> Ran:
    shown: list[object] = []
    namespace["display"] = lambda *values, **_: shown.extend(values)
    shown += run_cell(source, file, namespace).outputs
    return Ran([each for each in shown if isinstance(each, course.Step)])


def replaying(shown: Shown) -> RunCell:
    """A cell runs for its steps alone. All else that it shows was drawn by the build."""

    def run(source: str, file: str, namespace: dict[str, Any]) -> Ran:
        steps = iter(steps_only(source, file, namespace).outputs)
        cells = shown[file].get(str(namespace.get("LANG"))) or shown[file][LANGUAGES[0]]
        outputs = next(namespace.setdefault("__shown__", iter(cells)))
        return Ran([next(steps) if each is None else {"text/markdown": each} for each in outputs])

    return run


def settle() -> None:
    """As in a kernel, but a lesson finds only its steps in `mitaine_widgets`: the rest draws."""
    sys.modules["mitaine_widgets"] = course
    sys.path.append(str(LESSONS))
    os.chdir(LESSONS)


def arrival(lang: str, route: str = "") -> dict[str, object]:
    """What a newcomer's browser says first."""
    browser = {"stored": [], "saving": True, "lang": lang, "languages": []}
    return {"type": "hello", "n": 1, "route": route, "memo": "", **browser}


def start(post: Callable[[str, str], None]) -> Callable[[str], None]:
    """Gives what takes the browser's messages. `post` takes a frame, or any other message."""
    settle()
    shown, texts = pickle.loads((LESSONS / PREPARED).read_bytes())
    RICH_TEXTS.update(texts)
    app = App(Host(lambda message: post("message", json.dumps(message)), LESSONS, replaying(shown)))

    def receive(message: str) -> None:
        if app.receive(json.loads(message)):
            post("frame", app.draw())

    return receive
