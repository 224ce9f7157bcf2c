"""The Python files that the browser gets: ours, and the libraries that the app runs on."""

import io
import pickle
import re
from collections.abc import Iterable
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from zipfile import ZipFile, ZipInfo

from babel import localedata
from IPython import version_info
from IPython.core import formatters

from ..explanation import LANGUAGES
from ..puzzles.decisions import DECISIONS

PACKAGE = Path(__file__).parents[1]
# Each distribution, and what it installs. All are pure Python, or fall back on it.
LIBRARIES = {
    "attrs": ("attr", "attrs"),
    "babel": ("babel",),
    "beautifulsoup4": ("bs4.dammit", "bs4._typing"),  # all that decoding a file needs
    "cattrs": ("cattrs",),
    "fluent.runtime": ("fluent.runtime",),
    "fluent.syntax": ("fluent.syntax",),
    "fsrs": ("fsrs",),
    "justhtml": ("justhtml",),
    "latex2mathml": ("latex2mathml",),
    "mistune": ("mistune",),
    "openskill": ("openskill",),
    "pytz": ("pytz",),
    "tomli": ("tomli",),
    "typing-extensions": ("typing_extensions",),
}
# And those that only a notebook with live widgets loads.
WIDGET_LIBRARIES = {
    "anywidget": ("anywidget",),
    "comm": ("comm",),
    "ipython": ("IPython",),
    "ipywidgets": ("ipywidgets",),
    "psygnal": ("psygnal",),
    "traitlets": ("traitlets",),
}
if hasattr(formatters, "decorator"):  # in an older IPython
    WIDGET_LIBRARIES["decorator"] = ("decorator",)
# What would bring in the whole of IPython, or send the page code that it has. See shell.py.
_CUT_DOWN = {
    "IPython/__init__.py": (
        b"from .core.getipython import get_ipython\nversion_info = %a" % (version_info,)
    ),
    "IPython/core/interactiveshell.py": (
        b"class InteractiveShell:\n"
        b"    _instance = None\n"
        b"    instance = initialized = classmethod(lambda cls: cls._instance)"
    ),
    "anywidget/_version.py": (
        b"__version__ = _ANYWIDGET_SEMVER_VERSION = %a" % distribution("anywidget").version
    ),
    "mitaine_widgets/cells.py": (
        b"from mitaine_tutor.notebooks.cells import run_cell\non_update = lambda method: None"
    ),
    **{f"mitaine_widgets/bundle/{name}": b"" for name in ("widget.js", "widget.css")},
    "mitaine_widgets/bundle/loader.js": b"// The page draws it.\n",
}
LAYERS = (
    "game", "locales", "explanation", "bots", "puzzles", "store", "learner", "notebooks", "course",
    "classroom", "rooms", "app",
)  # fmt: skip
# The build renders rich text. This serves only for one that a retry or a `Varied` has changed.
_SELDOM = ("mitaine_tutor.notebooks.markup",)
# Of the rooms, a browser needs only what it says and is told.
_SERVICE = ("club", "held", "keeping", "kinds", "limits", "match", "service", "table")
_SPARE = (".py", ".txt", DECISIONS.name)  # how the names end of what may come after the start
_IN_PYODIDE = ("__init__", "worker", "rehearsal", "trimming")
_NUMBERS = ("plural_form", "ordinal_form", "number_symbols", "decimal_formats", "percent_formats")

Files = dict[str, bytes]


def files_in(folder: Path) -> Files:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write(files: Files, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def sources() -> Files:
    """Every module and its data, by path from the folder that goes on `sys.path`."""
    ours = [PACKAGE / "__init__.py"]
    ours += [PACKAGE / "static" / f"{name}.py" for name in _IN_PYODIDE]
    ours += [path for layer in LAYERS for path in (PACKAGE / layer).rglob("*.*")]
    ours = [path for path in ours if path.parent != PACKAGE / "rooms" or path.stem not in _SERVICE]
    wanted = (path for path in ours if path.suffix != ".pyc" and not path.name.startswith("."))
    files = {path.relative_to(PACKAGE.parent).as_posix(): _sent(path) for path in wanted}
    files |= _installed(name for names in LIBRARIES.values() for name in names)
    emptied = {f"{name}/__init__.py": b"" for name in ("fluent", "bs4", "latex2mathml")}
    return files | emptied | _locales()


def widget_sources() -> Files:
    """All that live widgets may need besides."""
    ours = (f"{__package__}.{name}" for name in ("comms", "shell", "widget_parts"))
    theirs = (name for names in WIDGET_LIBRARIES.values() for name in names)
    files = _installed([*ours, "mitaine_tutor.exploring", "mitaine_widgets", *theirs])
    return {path: each for path, each in files.items() if "/tests/" not in path} | _CUT_DOWN


def for_widgets(sources: Files, compiled: Files) -> Files:
    """What a notebook with live widgets loads: the modules that its rehearsal imported."""
    packages = {path.split("/")[1] for path in compiled if path.startswith("site/")}
    data = (path for path in sources if path.endswith(".txt") or "/bundle/" in path)
    return compiled | {f"site/{e}": sources[e] for e in data if e.split("/")[0] in packages}


def _installed(names: Iterable[str]) -> Files:
    files: Files = {}
    for name in names:
        spec = find_spec(name)
        origin = Path((spec and spec.origin) or name)
        package = origin.name.startswith("__init__.")  # which may be compiled
        root = origin.parents[name.count(".") + package]
        paths = (
            [*origin.parent.rglob("*.py"), *origin.parent.glob("*.txt")] if package else [origin]
        )
        files |= {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}
    return files


def _sent(path: Path) -> bytes:
    """A file of ours, less a catalogue's comments: they hold hashes, which do not compress."""
    content = path.read_bytes()
    return re.sub(rb"(?m)^#.*\n", b"", content) if path.suffix == ".ftl" else content


def _locales() -> Files:
    """Our languages' plurals and numbers, out of all that Babel knows."""
    files = {"babel/global.dat": pickle.dumps({"parent_exceptions": {}})}
    for lang in ("root", *LANGUAGES):
        known: Any = pickle.loads(Path(localedata.resolve_locale_filename(lang)).read_bytes())
        kept = {key: known[key] for key in (*_NUMBERS, "default_numbering_system") if key in known}
        files[f"babel/locale-data/{lang}.dat"] = pickle.dumps(kept)
    return files


def modules(files: Files) -> list[str]:
    """The modules of ours that a visit may import."""
    paths = (path for path in files if path.startswith("mitaine") and path.endswith(".py"))
    names = (path[:-3].removesuffix("/__init__").replace("/", ".") for path in paths)
    return sorted(name for name in names if name not in _SELDOM)


def zipped(files: Files) -> bytes:
    """A zip archive that depends only on the files. It is not compressed: the whole will be."""
    archive = io.BytesIO()
    with ZipFile(archive, "w") as written:
        for path in sorted(files):
            written.writestr(ZipInfo(path), files[path])
    return archive.getvalue()


def spare(files: Files, compiled: Files) -> Files:
    """Every module that was not compiled, as source, with its own data; and the decisions."""
    paths = {f"site/{name}": each for name, each in files.items() if name.endswith(_SPARE)}
    modules = {path: re.sub(r"[^/]+\.txt$", "__init__.py", path) for path in paths}
    return {path: each for path, each in paths.items() if f"{modules[path]}c" not in compiled}


def licences(live: bool) -> str:
    texts = []
    names = ("mitaine-tutor", *LIBRARIES, *(WIDGET_LIBRARIES if live else ()))
    for each in map(distribution, names):
        files = (file for file in each.files or () if file.name.upper().startswith("LICEN"))
        named = "\n".join(each.metadata.get_all("License") or ())
        text = "\n".join(file.read_text(encoding="utf-8") for file in files) or named
        texts.append(f"{each.name} {each.version}\n\n{text}")
    return "\n\n".join(texts)
