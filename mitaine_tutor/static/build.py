"""From a folder of lessons to a folder that any file server can serve."""

import json
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from deflate import gzip_compress

from ..game import Problem
from ..learner.defaults import read_defaults
from . import library, pages, runtime
from .lessons import Published, first_pages
from .library import Files
from .recording import record_all
from .worker import STANDARD

RECORD = ".mitaine-build"  # lists what builds have written in the folder
REHEARSAL_SECONDS = 900
_OURS = "site/mitaine_tutor/"


class Built(NamedTuple):
    published: list[str]  # the files of the lessons' folder
    notes: list[Problem]  # all that the site does not show as its author wrote it


def build(out: Path, folder: Path, pyodide: Path | None, tell: Callable[[str], None]) -> Built:
    """Writes the site in `out`. `tell` hears of each stage."""
    _written_before(out)
    defaults = read_defaults(folder)
    notes: list[Problem] = []
    tell("static.fetching")
    python = runtime.pyodide(pyodide)
    tell("static.running")
    recordings = record_all(folder, notes)
    if not recordings:
        raise notes[0] if notes else Problem("hosting.no-lessons", path=str(folder))

    tell("static.compiling")
    sources, widget_sources = library.sources(), library.widget_sources()
    with TemporaryDirectory() as temporary:
        stage, prepared = Path(temporary), Path(temporary, "lessons")
        code = {each.lesson.file: each.code for each in recordings if each.runs_in_browser}
        texts = [text for each in recordings for text in each.varied_texts]
        asked = json.dumps({"modules": library.modules(sources), "lessons": code, "texts": texts})
        script = (pages.WEB / "rehearse.js").read_bytes()
        library.write({"asked.json": asked.encode(), "rehearse.mjs": script}, stage)
        library.write({"widgets.zip": library.zipped(widget_sources)}, stage)
        library.write(python, stage / "pyodide")
        library.write(sources, stage / "site")
        runtime.run("node", "rehearse.mjs", folder, cwd=stage, seconds=REHEARSAL_SECONDS)
        trimmed = json.loads((stage / "found.json").read_bytes())
        compiled = library.files_in(stage / "compiled")
        compiled_live = library.files_in(stage / "compiled-live")

        tell("static.writing")
        published = Published(folder, notes)
        for each in recordings:
            published.add(each, trimmed.get(each.lesson.file))
        names = published.finish(prepared)
        first = list(first_pages(prepared, published.replays))

    # An empty file stands for each picture until it comes.
    content, pictures = published.read | dict.fromkeys(published.pictures, b""), published.pictures
    assets = _archives(python, sources, compiled, content, pictures)
    if any(each.live for each in published.replays.values()):
        assets |= _for_widgets(library.for_widgets(sources | widget_sources, compiled_live))
    assets["pyodide.js"] = python["pyodide.mjs"]
    assets |= {f"ahead-{lang}.bin": _packed(json.dumps(ahead).encode()) for lang, _, ahead in first}
    frames = {lang: frame for lang, frame, _ in first}
    lock = json.loads(python["pyodide-lock.json"]) | {"packages": {}}
    _publish(pages.site(assets, frames, lock, defaults), out)
    return Built(names, notes)


def _archives(
    python: Files, sources: Files, compiled: Files, content: Files, pictures: Files
) -> Files:
    """What the worker downloads. Ours is apart from the rest, which a new build seldom changes."""
    standard = {path: each for path, each in compiled.items() if path.startswith(STANDARD)}
    ours = {path: each for path, each in compiled.items() if path.startswith(_OURS)}
    others = {path: compiled[path] for path in compiled.keys() - standard.keys() - ours.keys()}
    spare = library.spare(sources, compiled)
    data = {f"site/{path}": each for path, each in sources.items() if not path.endswith(".py")}
    ours |= {path: each for path, each in data.items() if path not in spare}
    # The start has only the standard modules that it needs. The whole then takes their place.
    standard = {path.removeprefix(f"{STANDARD}/"): each for path, each in standard.items()}
    large = {
        "engine": python["pyodide.asm.wasm"],
        "glue": python["pyodide.asm.mjs"],
        "standard": library.zipped(standard),
        "library": library.zipped(others),
        "app": library.zipped(ours | _in_lessons(content)),
        "pictures": library.zipped(_in_lessons(pictures)),
        "spare": library.zipped(spare),
        "modules": python["python_stdlib.zip"],
    }
    return {f"{name}.bin": _packed(each) for name, each in large.items()}


def _for_widgets(python: Files) -> Files:
    """What only a notebook with live widgets loads. Python itself expands its part."""
    script, style = (pages.BUNDLE / f"manager.{kind}" for kind in ("js", "css"))
    return {
        "widgets.bin": _packed(library.zipped(python)),
        "manager.bin": _packed(script.read_bytes()),
        "manager-style.bin": _packed(style.read_bytes()),
    }


def _packed(content: bytes) -> bytes:
    """Many servers compress nothing, so large files come compressed, and the page expands them."""
    return bytes(gzip_compress(content, 10))


def _in_lessons(files: Files) -> Files:
    return {f"lessons/{path}": each for path, each in files.items()}


def _written_before(out: Path) -> list[str]:
    if (out / RECORD).is_file():
        return (out / RECORD).read_text(encoding="utf-8").splitlines()
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise Problem("static.not-ours", path=str(out))
    return []


def _publish(files: Files, out: Path) -> None:
    """Writes the files so that `out` holds one whole site at every instant, and any of its own.

    An asset is named after its content, so the new ones can stand beside the old.
    """
    before = _written_before(out)
    (out / pages.ASSETS).mkdir(parents=True, exist_ok=True)
    partial = out / f"{RECORD}.partial"

    def put(name: str, content: bytes) -> None:
        partial.write_bytes(content)
        partial.replace(out / name)

    (out / RECORD).write_text("\n".join(sorted({*before, *files})), encoding="utf-8")
    for name, content in files.items():
        put(name, content)
    for path in (out / pages.ASSETS).iterdir():
        if (name := f"{pages.ASSETS}/{path.name}") in before and name not in files:
            path.unlink()
    put(RECORD, "\n".join(sorted(files)).encode())
