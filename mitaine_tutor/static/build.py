"""From a folder of lessons to a folder that any file server can serve."""

import json
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from deflate import gzip_compress

from ..game import Problem
from ..learner.defaults import read_defaults
from . import lessons, library, pages, runtime
from .library import Files

RECORD = ".mitaine-build"  # lists what builds have written in the folder
REHEARSAL_SECONDS = 900
STANDARD = "lib/python314.zip"  # where Pyodide keeps the standard library
_OURS = ("site/mitaine_tutor/", "lessons/")


def build(
    out: Path, folder: Path, pyodide: Path | None, tell: Callable[[str], None]
) -> list[Problem]:
    """`tell` hears of each stage. Gives all that the site does not show as its author wrote it."""
    _written_before(out)
    defaults = read_defaults(folder)
    notes: list[Problem] = []
    tell("static.fetching")
    python = runtime.pyodide(pyodide)
    tell("static.running")
    notebooks = lessons.run_all(folder, notes)
    if not notebooks:
        raise notes[0] if notes else Problem("hosting.no-lessons", path=str(folder))

    tell("static.compiling")
    sources = library.sources()
    with TemporaryDirectory() as temporary:
        stage, prepared = Path(temporary), Path(temporary, "lessons")
        code = {each.lesson.file: each.python for each in notebooks}
        asked = json.dumps({"modules": library.modules(sources), "notebooks": code})
        script = (pages.WEB / "rehearse.js").read_bytes()
        library.write({"asked.json": asked.encode(), "rehearse.mjs": script}, stage)
        library.write(python, stage / "pyodide")
        library.write(sources, stage / "site")
        runtime.run("node", "rehearse.mjs", folder, cwd=stage, seconds=REHEARSAL_SECONDS)
        found = json.loads((stage / "found.json").read_bytes())
        compiled = library.files_in(stage / "compiled")

        tell("static.writing")
        prepared.mkdir()
        shown = lessons.prepare(notebooks, found["notebooks"], prepared, notes)
        content, pictures = lessons.finish(folder, prepared, shown, found["opened"])
        frames = dict(lessons.first_frames(prepared, shown))

    assets = _archives(python, sources, compiled, content, pictures)
    assets["pyodide.js"] = python["pyodide.mjs"]
    lock = json.loads(python["pyodide-lock.json"]) | {"packages": {}}
    _publish(pages.site(assets, frames, lock, defaults), out)
    return notes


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
    spare[STANDARD] = library.zipped(library.unzipped(python["python_stdlib.zip"]))
    large = {
        "engine": python["pyodide.asm.wasm"],
        "glue": python["pyodide.asm.mjs"],
        "standard": library.zipped(standard),
        "library": library.zipped(others),
        "app": library.zipped(ours | _in_lessons(content)),
        "pictures": library.zipped(_in_lessons(pictures)),
        "spare": library.zipped(spare),
    }
    # Many servers compress nothing, so these come compressed, and the worker expands them.
    return {f"{name}.bin": bytes(gzip_compress(each, 10)) for name, each in large.items()}


def _in_lessons(files: Files) -> Files:
    return {f"lessons/{path}": each for path, each in files.items()}


def _written_before(out: Path) -> list[str]:
    if (out / RECORD).is_file():
        return (out / RECORD).read_text(encoding="utf-8").splitlines()
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise Problem("static.not-ours", path=str(out))
    return []


def _publish(files: Files, out: Path) -> None:
    """The folder holds one whole site at every instant, and keeps any file that is not ours.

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
