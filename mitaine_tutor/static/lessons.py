"""A folder of notebooks, prepared for a browser: all but their steps is drawn here, once."""

import json
import pickle
import re
import shutil
import sys
from base64 import b64decode
from collections.abc import Iterator
from contextlib import chdir, contextmanager, redirect_stderr, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from io import StringIO
from pathlib import Path
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager

from mitaine_widgets.cells import run_cell

from ..app.app import App
from ..app.host import Host
from ..course import Course, Lesson, Step
from ..course.naming import steps_in
from ..explanation import LANGUAGES, Words
from ..game import Problem
from ..notebooks.cells import Output, Ran
from ..notebooks.files import IMAGES
from ..notebooks.markdown import RICH_TEXTS, render
from ..notebooks.outputs import WIDGET, as_markdown
from ..notebooks.text import in_language
from .library import Files, files_in
from .rehearsal import Tried
from .worker import PREPARED, Shown, arrival, replaying

DRAWS = 20  # enough to see two answers change places
_IMAGE = re.compile(r"data:(image/[\w+]+);base64,([\w+/=]+)")
_SUFFIXES = {kind: suffix for suffix, kind in IMAGES.items()}


@dataclass
class Notebook:
    """As it ran on this machine, with IPython and whatever else is installed."""

    lesson: Lesson
    outputs: dict[str, list[list[Output | Step]]] = field(default_factory=dict)  # as in `Shown`

    @property
    def python(self) -> list[str]:
        """Its code, with magics written out. With no step, it need only learn its language."""
        cells = [cell.source for cell in self.lesson.cells if cell.kind == "code"]
        if not self.lesson.step_ids:
            return [f'LANG = "{LANGUAGES[0]}"' if not at else "" for at in range(len(cells))]
        return list(map(TransformerManager().transform_cell, cells))  # type: ignore[no-untyped-call]

    def run(self, lang: str) -> None:
        """A second language runs it again only if it follows the reader's."""

        def record(source: str, file: str, namespace: dict[str, Any]) -> Ran:
            with redirect_stderr(StringIO()):  # no host shows it
                ran = run_cell(source, file, namespace)
            self.outputs.setdefault(lang, []).append(list(ran.outputs))
            return ran

        self.lesson.run = record
        if not self.lesson.step_ids:
            self.lesson.speak(lang)
        self.lesson.contents  # noqa: B018


@contextmanager
def inside(folder: Path) -> Iterator[None]:
    """As in a kernel, a cell finds the files and the modules beside its notebook."""
    sys.path.append(str(folder))
    try:
        with chdir(folder):
            yield
    finally:
        sys.path.remove(str(folder))


def run_all(folder: Path, notes: list[Problem]) -> list[Notebook]:
    """Those that run. `notes` gets the others, and whatever the site cannot show."""
    notebooks = []
    for listed in Course(folder, run_cell).notebooks():
        notebook = Notebook(Lesson.read(folder / listed.file) or listed)
        try:
            with inside(folder):
                for lang in LANGUAGES:
                    notebook.run(lang)
        except Problem as problem:
            notes.append(Problem("static.left-out", file=listed.file, cause=problem))
        else:
            notebooks.append(notebook)
            notes += notebook.lesson.unshown
    return notebooks


def prepare(
    notebooks: list[Notebook], tried: dict[str, Tried], folder: Path, notes: list[Problem]
) -> Shown:
    """Writes them in `folder`, with their images and their rich text."""
    shown: Shown = {}
    RICH_TEXTS.clear()
    render.cache_clear()
    for notebook in notebooks:
        lesson, found = notebook.lesson, tried[notebook.lesson.file]
        numbers = [number for number, cell in enumerate(lesson.cells, 1) if cell.kind == "code"]
        if lacking := not set(lesson.step_ids) <= set(found["steps"]):
            # The last cell to have lost something, or better the first of those with a step.
            causes = [each for each in zip(numbers, found["causes"], strict=True) if each[1]]
            steps = (each for each in causes if steps_in(lesson.cells[each[0] - 1].source))
            number, cause = next(steps, causes[-1] if causes else (1, "?"))
            notes.append(Problem("static.read-only", file=lesson.file, cell=number, cause=cause))
        if lesson.live:
            notes.append(Problem("static.no-widgets", file=lesson.file))
        written = json.loads((lesson.folder / lesson.file).read_bytes())
        sources = found["sources"] if lesson.step_ids else notebook.python
        for number, source in zip(numbers, sources, strict=True):
            written["cells"][number - 1] |= {"source": "" if lacking else source, "outputs": []}
        alts = [lesson.cells[number - 1].alt for number in numbers]
        shown[lesson.file] = {
            lang: [
                [_drawn(output, alt, not lacking, folder) for output in cell]
                for cell, alt in zip(cells, alts, strict=True)
            ]
            for lang, cells in notebook.outputs.items()
        }
        (folder / lesson.file).write_text(json.dumps(written), encoding="utf-8")
    return shown


def _drawn(output: Output | Step, alt: str, playable: bool, folder: Path) -> str | None:
    def file(image: re.Match[str]) -> str:
        name = sha256(image[2].encode()).hexdigest()[:20] + _SUFFIXES.get(image[1], "")
        (folder / name).write_bytes(b64decode(image[2]))
        return name

    if not isinstance(output, Step):
        markdown = _note("static.widget") if WIDGET in output else as_markdown(output, alt, [])
        return _IMAGE.sub(file, markdown)
    if playable:
        return None
    tasks = dict.fromkeys(in_language(output.task, lang) for lang in LANGUAGES)
    return "\n\n".join([*tasks, _note("static.step")])


def _note(key: str) -> str:
    """A cell's output is the same in every language."""
    return "\n\n".join(f"> {Words(lang)(key)}" for lang in LANGUAGES)


def finish(source: Path, folder: Path, shown: Shown, opened: list[str]) -> tuple[Files, Files]:
    """What the app reads, and what pages only show. No other file of `source` is published."""
    for name in opened:
        _copy(source / name, folder, name)
    for lesson in Course(folder, replaying(shown)).notebooks():
        for lang in LANGUAGES:
            if not lesson.step_ids:
                lesson.speak(lang)
            with inside(source):
                _, prose, recap = lesson.contents
            lesson.unshown  # noqa: B018
            for text in (*prose.values(), recap, lesson.summary):
                render(in_language(text, lang))
    for file in (file for rendered in RICH_TEXTS.values() for file in rendered.files):
        with suppress(Problem):  # It is the build's own, or has been noted.
            _copy(file.path(source), folder, file.name)
    (folder / PREPARED).write_bytes(pickle.dumps((shown, RICH_TEXTS)))
    files = files_in(folder)
    read = {PREPARED, *shown, *opened}
    pictures = {name: content for name, content in files.items() if name not in read}
    return files | dict.fromkeys(pictures, b""), pictures


def _copy(file: Path, folder: Path, name: str) -> None:
    target = (folder / name).resolve()
    if file.is_file() and target.is_relative_to(folder.resolve()) and not target.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)


def first_frames(folder: Path, shown: Shown) -> Iterator[tuple[str, Any]]:
    """What a newcomer is shown in each language, unless chance has a part in it."""

    def drawn(lang: str) -> Any:
        app = App(Host(lambda _: None, folder, replaying(shown)))
        app.receive(arrival(lang))
        with inside(folder):
            return json.loads(app.draw()) | {"memo": ""}  # which holds a seed

    for lang in LANGUAGES:
        frame, *others = (drawn(lang) for _ in range(DRAWS))
        if all(other == frame for other in others):
            yield lang, frame
