"""A folder of notebooks, made again from what a learner is shown and the code that steps need.
A live widget needs code in the same way.

Nothing is copied from a notebook's file, so whatever else it holds stays private.
"""

import ast
import json
import pickle
import random
import re
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

from mitaine_widgets.cells import run_cell

from ..app.ahead import Ahead, far_ahead
from ..app.app import App
from ..app.host import Host
from ..course import Course, Step
from ..explanation import LANGUAGES, Words
from ..game import Problem
from ..learner.defaults import FILE
from ..notebooks.files import MEDIA
from ..notebooks.markdown import RICH, Rendered, render
from ..notebooks.modules import needed_modules, whole_module
from ..notebooks.notes import uncommented_toml, without_notes
from ..notebooks.outputs import WIDGET, as_markdown
from ..notebooks.reading import Cell
from ..notebooks.text import Text, in_language
from . import widget_parts
from .library import Files, write
from .recording import Recording
from .trimming import Trimmed
from .worker import PREPARED, Replay, arrival, replaying

PAGES_AHEAD = 250
DRAWS = 20  # enough to see two answers change places
_EMBEDDED = re.compile(r"data:([\w/+-]+);base64,([\w+/=]+)")
_SUFFIXES = {kind: suffix for suffix, kind in MEDIA.items()} | {"audio/x-wav": ".wav"}


@dataclass
class Published:
    """The lessons' folder, as the browser gets it."""

    source: Path  # the author's
    notes: list[Problem]  # all that the site does not show as its author wrote it
    read: Files = field(default_factory=dict)  # by the app
    pictures: Files = field(default_factory=dict)  # and other files that pages only show
    replays: dict[str, Replay] = field(default_factory=dict)
    _code: list[ast.AST] = field(default_factory=list)
    _opened: set[str] = field(default_factory=set)

    def add(self, recording: Recording, trimmed: Trimmed | None) -> None:
        """Adds a notebook. Its code has been trimmed if it has steps or widgets."""
        lesson = recording.lesson
        sources = [""] * len(lesson.code)
        playable = trimmed is not None and set(lesson.step_ids) <= set(trimmed["steps"])
        live: list[int] = []  # the numbers of the cells whose widgets work
        if trimmed and playable:
            cells_tried = zip(recording.numbers, trimmed["live"], trimmed["causes"], strict=True)
            for number, works, cause in cells_tried:
                if works:
                    live.append(number)
                elif recording.widget_count(number):
                    facts = {"file": lesson.file, "cell": number, "cause": cause or "?"}
                    self.notes.append(Problem("static.still", **facts))
            if live or lesson.step_ids:
                sources = trimmed["sources"]
                self._code += map(ast.parse, sources)
                self._opened.update(trimmed["opened"])
        elif trimmed:
            self.notes.append(_why_read_only(recording, trimmed))

        remaining = iter(sources)
        cells = [self._cell(cell, remaining) for cell in lesson.cells]
        notebook = {"cells": cells, "metadata": {"mitaine": {"chapter": lesson.chapter}}}
        self.read[lesson.file] = json.dumps(notebook).encode()
        shown = [self._shown(recording, n, playable, n in live) for n in recording.numbers]
        draws = any(isinstance(each, Text) for cell in shown for each in cell)
        needs_widgets = playable and recording.live and any(sources)
        self.replays[lesson.file] = Replay(
            shown, recording.seed if draws and playable else None, needs_widgets
        )

    def _cell(self, cell: Cell, sources: Iterator[str]) -> dict[str, Any]:
        """A hidden cell leaves an empty one, so that the others keep their numbers."""
        hidden = cell.hidden or cell.kind == "raw"
        metadata = {"tags": ["remove-cell" if hidden else cell.lang or ""]}
        if cell.kind == "code":
            return {"cell_type": "code", "source": next(sources), "metadata": metadata}
        source = "" if hidden else self._markdown(cell.source)
        return {"cell_type": "markdown", "source": source, "metadata": metadata}

    def _shown(
        self, recording: Recording, number: int, playable: bool, live: bool
    ) -> list[Text | str | None]:
        """What a code cell showed, as a `Replay` has it."""
        alt = recording.lesson.cells[number - 1].alt

        def drawn(outputs: list[Any], lang: str) -> str:
            return self._markdown("\n\n".join(_drawn(each, alt, lang) for each in outputs))

        english, french = (recording.shown[lang][number] for lang in LANGUAGES)
        if not playable:
            return [Text(drawn(english, "en"), drawn(french, "fr"))] if english or french else []
        pairs = zip(english, french if len(french) == len(english) else english, strict=True)
        shown: list[Text | str | None] = []
        for one, other in pairs:
            if isinstance(one, Step):
                shown.append(one.id)
            elif live and isinstance(one, dict) and WIDGET in one:
                shown.append(None)
            else:
                shown.append(Text(drawn([one], "en"), drawn([other], "fr")))
        return shown

    def _markdown(self, markdown: str) -> str:
        """Markdown less its scripts, which no page runs, with a file for each image or sound."""

        def file(image: re.Match[str]) -> str:
            with suppress(KeyError, ValueError):
                name = sha256(image[2].encode()).hexdigest()[:20] + _SUFFIXES[image[1]]
                self.pictures[name] = b64decode(image[2])
                return name
            return image[0]

        return _EMBEDDED.sub(file, without_notes(markdown, also=("script",)))

    def finish(self, folder: Path) -> list[str]:
        """Adds the files that the notebooks use, writes all in `folder`, and names the author's."""
        for name in self._opened - self.read.keys():
            path = self.source / name
            if ".." not in Path(name).parts and path.is_file():
                self.read[name] = whole_module(path) if path.suffix == ".py" else path.read_bytes()
        modules = needed_modules(self.source, self._code)
        self.read |= {name: code.encode() for name, code in modules.items()}
        self.read |= uncommented_toml(self.source, FILE)
        write(self.read, folder)

        rich = self._rich_texts(folder)
        names = set(self.read)
        for file in (file for rendered in rich.values() for file in rendered.files):
            with suppress(Problem):  # It is the build's own, or has been noted.
                content = file.path(self.source).read_bytes()
                if file.name not in names and not file.name.startswith(("/", "..")):
                    self.pictures[file.name] = content
                    names.add(file.name)
        write(self.pictures, folder)
        self.read[PREPARED] = pickle.dumps((self.replays, rich))
        return sorted(names)

    def _rich_texts(self, folder: Path) -> dict[str, Rendered]:
        """All that the site shows and a browser would need the sanitizer for, rendered."""
        texts: set[str] = set()
        for lesson in Course(folder, replaying(self.replays, run_cell)).notebooks():
            for lang in LANGUAGES:
                lesson.speak(lang)
                steps, prose, recap = lesson.contents
                for part in (*steps.values(), *prose.values(), recap, *lesson.parts()):
                    texts.update(filter(RICH.search, lesson.markdown_in(part)))
        return {text: render(text) for text in sorted(texts)}


def _why_read_only(recording: Recording, trimmed: Trimmed) -> Problem:
    """Names the first cell to have lost its step, or else the last to have lost anything."""
    causes = {
        n: cause for n, cause in zip(recording.numbers, trimmed["causes"], strict=True) if cause
    }
    with_steps = (number for number in causes if recording.step_ids(number))
    number = next(with_steps, max(causes, default=1))
    cause = causes.get(number, "?")
    return Problem("static.read-only", file=recording.lesson.file, cell=number, cause=cause)


def _drawn(output: Any, alt: str, lang: str) -> str:
    """An output as Markdown, with a note for what a browser cannot run."""
    words = Words(lang)
    if isinstance(output, Step):
        return f"{in_language(output.task, lang)}\n\n> {words('static.step')}"
    if isinstance(output, Text):
        return in_language(output, lang)
    if WIDGET in output:
        still = (e for e in widget_parts.outputs(output[WIDGET]["model_id"]) if WIDGET not in e)
        return "\n\n".join(
            [*(as_markdown(e, alt, []) for e in still), f"> {words('static.widget')}"]
        )
    return as_markdown(output, alt, [])


def first_pages(folder: Path, replays: dict[str, Replay]) -> Iterator[tuple[str, Any, Ahead]]:
    """What a newcomer is shown in each language, and what may follow, unless chance has a part."""

    def opened(lang: str) -> tuple[App, Any]:
        app = App(Host(lambda _: None, folder, replaying(replays, run_cell)))
        app.receive(arrival(lang))
        return app, json.loads(app.draw()) | {"memo": ""}  # which holds a seed

    for lang in LANGUAGES:
        chance = random.getstate()
        app, frame = opened(lang)
        ahead = far_ahead(app, PAGES_AHEAD)
        if all(opened(lang)[1] == frame for _ in range(DRAWS)):
            yield lang, frame, ahead if random.getstate() == chance else {}
