"""The learner's edition: the lessons in one language, their code folded, behind a start page."""

import ast
import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import Any
from unicodedata import normalize
from urllib.parse import quote, unquote

from ..app.routes import MENU
from ..course import Course, Lesson
from ..course.naming import step_ids
from ..explanation import LANGUAGES, Words
from ..learner.defaults import FILE, read_defaults
from ..notebooks import reading
from ..notebooks.bundled import bundled_lessons
from ..notebooks.modules import needed_modules, whole_module
from ..notebooks.notes import uncommented_toml, without_notes
from ..notebooks.privacy import holds_results
from ..notebooks.text import in_language
from .edition_code import code_of, files_named, files_shown

START = "00-start.ipynb"
_OWN = ".mitaine"  # what was written, and JupyterLab's settings for the edition
_ROUTE = re.compile(r"(?<=\]\()#/([^)\s]*)")
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
Cell = dict[str, Any]


def language_of(folder: Path) -> str | None:
    """The language of the edition in this folder, if it holds one."""
    return next((lang for lang in LANGUAGES if (folder / _OWN / f"{lang}.json").is_file()), None)


@dataclass
class Edition:
    source: Path
    folder: Path
    lang: str
    other_language: str = ""  # a link to the other language's start page

    @classmethod
    def at(cls, folder: Path, lang: str) -> "Edition":
        """The edition for a folder. A teacher's gets one of its own lessons, inside it."""
        held, used = language_of(folder), any(folder.glob("*.ipynb"))
        inside = folder if held == lang or not used else folder / f"learner-{lang}"
        source = folder if used and not held else bundled_lessons()
        if held == lang and folder.name == f"learner-{lang}" and _is_teachers(folder.parent):
            source = folder.parent
        return cls(source, inside, lang)

    @cached_property
    def lessons(self) -> list[Lesson]:
        return [lesson for lesson in Course(self.source).notebooks() if not lesson.problem]

    @cached_property
    def files(self) -> dict[str, str]:
        """The notebook of each of the site's routes."""
        files = {f"learn/{lesson.id}": lesson.file for lesson in self.lessons}
        free = (page for page in map(str, MENU[1:]) if f"{page}.ipynb" not in files.values())
        return {"course": START, **{page: f"{page}.ipynb" for page in free}, **files}

    @cached_property
    def played(self) -> set[str]:
        """The notebooks that run as they open. In one with no step, the code is the point."""
        return {*self.files.values()} - {each.file for each in self.lessons if not each.step_ids}

    def write(self) -> list[str]:
        """Writes or updates it, and names the files that it left because somebody changed them."""
        record = self.folder / _OWN / f"{self.lang}.json"
        record.parent.mkdir(parents=True, exist_ok=True)
        written: dict[str, str] = {}
        with suppress(FileNotFoundError, ValueError, TypeError):
            written = dict(json.loads(record.read_bytes()))
        kept, contents = [], dict(self._contents())
        for name in sorted(written.keys() - contents.keys()):  # It may have become private.
            path = self.folder / name
            if path.is_file() and _digest(path.read_bytes()) == written[name]:
                path.unlink()
                del written[name]
        for name, content in contents.items():
            path, digest = self.folder / name, _digest(content)
            found = _digest(path.read_bytes()) if path.is_file() else None
            if found != digest and os.path.lexists(path) and found != written.get(name, ""):
                kept.append(name)
                continue
            if found != digest:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            written[name] = digest
        record.write_text(json.dumps(written, indent=1), encoding="utf-8")
        self._write_settings()
        return kept

    def _write_settings(self) -> None:
        settings = {
            "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
            "notebook-extension/tracker": {
                "windowingMode": "none",
                "scrollPastEnd": False,
                "showEditorForReadOnlyMarkdown": False,
                "kernelShutdown": True,
            },
            "translation-extension/plugin": {"locale": {"fr": "fr_FR"}.get(self.lang, "default")},
        }
        for plugin, values in settings.items():
            path = self.folder / _OWN / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(json.dumps(values), encoding="utf-8")

    def _contents(self) -> Iterator[tuple[str, bytes]]:
        words = Words(self.lang)
        pages = {
            page: f"[{words(f'site.nav-{page}')}]({self.files[page]})"
            for page in map(str, MENU[1:])
            if page in self.files
        }
        links = " · ".join([*pages.values(), *filter(None, [self.other_language])])
        welcome = _markdown(f"{words('edition.welcome')}\n\n{links}")
        if title := read_defaults(self.source).title or read_defaults(self.folder).title:
            as_text = "".join(c if c.isalnum() or c == " " else f"&#{ord(c)};" for c in title)
            welcome["source"] = f"**{as_text}**\n\n{welcome['source']}"
        yield START, self._notebook([welcome, self._setup("course")], lesson=False)
        home = f"[← {words('edition.home')}]({START})"
        for page in pages:
            yield (
                self.files[page],
                self._notebook([_markdown(home), self._setup(page)], lesson=False),
            )
        nodes: list[ast.AST] = []
        named: set[str] = set()
        for lesson, after in zip(self.lessons, [*self.lessons[1:], None], strict=False):
            code = code_of(lesson, self.lang)
            cells = list(self._cells(lesson, code.sources))
            nodes += code.nodes
            for cell in cells:
                if cell["cell_type"] == "markdown":
                    named.update(files_shown(cell["source"]))
            ways = [home]
            if after:
                title = re.sub(r"([][])", r"\\\1", in_language(after.title, self.lang))
                ways.append(f"**[{words('edition.next', title=title)} →]({quote(after.file)})**")
            setup = self._setup(waits=lesson.file in self.played)
            cells = [_markdown(home), setup, *cells, _markdown(" · ".join(ways))]
            yield lesson.file, self._notebook(cells, chapter=lesson.chapter)
        modules = needed_modules(self.source, nodes)
        named.update(files_named([*nodes, *map(ast.parse, modules.values())]))
        files = dict(self._attached(named)) | uncommented_toml(self.source, FILE)
        yield from (files | {name: code.encode() for name, code in modules.items()}).items()

    def _cells(self, lesson: Lesson, sources: list[str]) -> Iterator[Cell]:
        """A lesson's cells in this language. Prose that lacks it is shown in the other."""
        saved = json.loads((self.source / lesson.file).read_bytes())["cells"]
        remaining = iter(sources)
        for _, group in groupby(zip(lesson.cells, saved, strict=True), lambda pair: pair[0].kind):
            run = list(group)
            spoken = any(cell.lang == self.lang and not cell.hidden for cell, _ in run)
            for cell, raw in run:
                if cell.kind == "code":
                    if source := next(remaining):
                        yield self._code_cell(lesson, cell, source)
                elif cell.kind == "raw" or cell.hidden:
                    continue
                elif cell.lang in (self.lang, None) or not spoken:
                    yield self._prose_cell(raw)

    def _prose_cell(self, saved: Cell) -> Cell:
        """Markdown less its notes, with only the pasted images that it shows."""
        source = without_notes("".join(saved["source"]), also=("script",))
        pasted = {
            name: forms
            for name, forms in (saved.get("attachments") or {}).items()
            if f"attachment:{unquote(name)}" in unquote(source)
        }
        cell = _markdown(_ROUTE.sub(self._link, source))
        return cell | {"attachments": pasted} if pasted else cell

    def _code_cell(self, lesson: Lesson, cell: reading.Cell, source: str) -> Cell:
        """A cell that shows what it shows on the site."""
        if cell.hidden:
            return _code(f"%%capture\n{source}", True, "", tags=["hide-cell"])
        said = Words(self.lang)("edition.dealing") if step_ids([source]) else ""
        folded = lesson.file in self.played or cell.hides_code
        return _code(source, folded, said, tags=["raises-exception"] if cell.may_fail else [])

    def _link(self, route: re.Match[str]) -> str:
        parts = unquote(route[1]).split("/")
        return quote(self.files.get("/".join(parts[:2])) or self.files.get(parts[0]) or START)

    def _attached(self, named: set[str]) -> Iterator[tuple[str, bytes]]:
        """The files that the lessons use, and no others: a teacher's folder may hold marks too."""
        named = {normalize("NFC", name) for name in named}
        for folder, inner, names in os.walk(self.source):
            here = Path(folder)
            inner[:] = [n for n in inner if n[0] not in "._" and not language_of(here / n)]
            for path in (here / name for name in names if not name.endswith(".ipynb")):
                name = path.relative_to(self.source).as_posix()
                composed = normalize("NFC", name)
                used = composed in named or named.issuperset(composed.split("/"))
                if used and not path.is_symlink() and not holds_results(path):
                    yield name, whole_module(path) if path.suffix == ".py" else path.read_bytes()

    def _setup(self, page: str = "", waits: bool = True) -> Cell:
        names = "hide_answers, show, speak" if page else "hide_answers, speak"
        lines = [
            f"from mitaine_widgets import {names}\n",
            f'speak("{self.lang}")',
            "hide_answers()",
        ]
        said = Words(self.lang)("edition.waiting" if waits else "edition.run-it")
        return _code("\n".join([*lines, f'show("{page}")'] if page else lines), True, said)

    def _notebook(self, cells: list[Cell], **about: object) -> bytes:
        notebook = {
            "cells": [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells)],
            "metadata": {"kernelspec": _KERNEL, "mitaine": about},
            "nbformat": 4,
            "nbformat_minor": 5,
        }
        return json.dumps(notebook, indent=1, ensure_ascii=False).encode()


def lab_settings(root: Path, *editions: Edition) -> dict[str, dict[str, Any]]:
    """What makes a Jupyter server over `root` open the first of these editions, and play them."""
    folders = [edition.folder.relative_to(root) for edition in editions]
    pages = {
        (folder / file).as_posix(): {"route": route, "runs": file in edition.played}
        for folder, edition in zip(folders, editions, strict=True)
        for route, file in edition.files.items()
    }
    own = editions[0].folder / _OWN
    url = f"/doc/tree/{quote((folders[0] / START).as_posix())}"
    lab = {
        "default_url": url,
        "extra_labextensions_path": [str(Path(__file__).with_name("labextensions"))],
        "user_settings_dir": str(own / "settings"),
        "workspaces_dir": str(own / "workspaces"),
    }
    server = {
        "default_url": url,
        "tornado_settings": {"page_config_data": {"mitainePages": pages}},
    }
    return {"LabApp": lab, "ServerApp": server}


def _is_teachers(folder: Path) -> bool:
    return any(folder.glob("*.ipynb")) and not language_of(folder)


def _markdown(source: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {"editable": False}, "source": source}


def _code(source: str, folded: bool, said: str, **metadata: object) -> Cell:
    """A code cell. What is `said` stands as its output until it runs."""
    data = {"text/markdown": f"*{said}*", "text/plain": said}
    return {
        "cell_type": "code",
        "metadata": {"jupyter": {"source_hidden": folded}, **metadata},
        "source": source,
        "execution_count": None,
        "outputs": [{"output_type": "display_data", "data": data, "metadata": {}}] if said else [],
    }


def _digest(content: bytes) -> str:
    """A hash of a file. Of a notebook only what was typed counts, and not what running it saves."""
    with suppress(ValueError, LookupError, TypeError):
        cells = json.loads(content)["cells"]
        content = json.dumps(["".join(cell["source"]) for cell in cells]).encode()
    return sha256(content).hexdigest()
