"""The learner's edition: the lessons in one language, their code folded, behind a start page."""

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
from urllib.parse import quote, unquote

from ..app.routes import MENU
from ..course import Course, Lesson
from ..course.naming import step_ids, unused_step
from ..explanation import LANGUAGES, Words
from ..learner.defaults import FILE, read_defaults
from ..notebooks.bundled import bundled_lessons
from ..notebooks.text import in_language

START = "00-start.ipynb"
_OWN = ".mitaine"  # what was written, and JupyterLab's settings for the edition
_ROUTE = re.compile(r"(?<=\]\()#/([^)\s]*)")
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
Cell = dict[str, Any]


def language_of(folder: Path) -> str | None:
    """Of the edition in this folder, if it holds one."""
    return next((lang for lang in LANGUAGES if (folder / _OWN / f"{lang}.json").is_file()), None)


@dataclass
class Edition:
    source: Path
    folder: Path
    lang: str
    twin: str = ""  # a link to the other language's start page

    @classmethod
    def at(cls, folder: Path, lang: str) -> "Edition":
        """A teacher's folder gets the edition of its own lessons, in a folder inside it."""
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
        free = (page for page in MENU[1:] if f"{page}.ipynb" not in files.values())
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
        kept = []
        for name, content in self._contents():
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
            for page in MENU[1:]
            if page in self.files
        }
        links = " · ".join([*pages.values(), *filter(None, [self.twin])])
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
        sources = ""
        for lesson, after in zip(self.lessons, [*self.lessons[1:], None], strict=False):
            original = json.loads((self.source / lesson.file).read_bytes())["cells"]
            sources += "\n".join(cell.source for cell in lesson.cells)
            ways = [home]
            if after:
                title = re.sub(r"([][])", r"\\\1", in_language(after.title, self.lang))
                ways.append(f"**[{words('edition.next', title=title)} →]({quote(after.file)})**")
            cells = [*self._cells(lesson, original), _markdown(" · ".join(ways))]
            setup = self._setup(waits=lesson.file in self.played)
            yield (
                lesson.file,
                self._notebook([_markdown(home), setup, *cells], chapter=lesson.chapter),
            )
        yield from self._attached(f"{sources}\n{FILE}")

    def _cells(self, lesson: Lesson, original: list[Cell]) -> Iterator[Cell]:
        """As on the site, prose that lacks this language is shown in the other."""
        pairs = zip(lesson.cells, original, strict=True)
        for _, group in groupby(pairs, lambda pair: pair[0].kind):
            run = list(group)
            spoken = any(cell.lang == self.lang and not cell.hidden for cell, _ in run)
            for cell, raw in run:
                source = "".join(raw["source"])
                if cell.kind == "code":
                    yield self._code_of(lesson, source, cell.hidden)
                elif cell.kind == "raw" or cell.hidden:
                    continue
                elif cell.lang in (self.lang, None) or not spoken:
                    pasted = {"attachments": raw["attachments"]} if raw.get("attachments") else {}
                    yield _markdown(_ROUTE.sub(self._link, source)) | pasted

    def _code_of(self, lesson: Lesson, source: str, hidden: bool) -> Cell:
        """It shows what it shows on the site."""
        if hidden:
            return _code(f"%%capture\n{source}", True, "", tags=["hide-cell"])
        code = [cell.source for cell in lesson.cells if cell.kind == "code"]
        source = f"{source}\n{unused_step(source, code)}".strip()
        source = re.sub(r'(?m)^LANG = "\w\w"', f'LANG = "{self.lang}"', source)
        said = Words(self.lang)("edition.dealing") if step_ids([source]) else ""
        return _code(source, lesson.file in self.played, said)

    def _link(self, route: re.Match[str]) -> str:
        parts = unquote(route[1]).split("/")
        return quote(self.files.get("/".join(parts[:2])) or self.files.get(parts[0]) or START)

    def _attached(self, sources: str) -> Iterator[tuple[str, bytes]]:
        """Only the files that a lesson names: a teacher's folder may hold marks too."""
        sources = unquote(sources)
        for folder, inner, names in os.walk(self.source):
            here = Path(folder)
            inner[:] = [n for n in inner if n[0] not in "._" and not language_of(here / n)]
            for path in (here / name for name in names if not name.endswith(".ipynb")):
                name = path.relative_to(self.source).as_posix()
                module = re.escape(name.removesuffix(".py").replace("/", "."))
                named = rf"(?<![\w-]){re.escape(name)}(?!\w)|(from|import) {module}\b"
                if re.search(named, sources) and not path.is_symlink():
                    yield name, path.read_bytes()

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
    """What is `said` stands as its output until it runs."""
    data = {"text/markdown": f"*{said}*", "text/plain": said}
    return {
        "cell_type": "code",
        "metadata": {"jupyter": {"source_hidden": folded}, **metadata},
        "source": source,
        "execution_count": None,
        "outputs": [{"output_type": "display_data", "data": data, "metadata": {}}] if said else [],
    }


def _digest(content: bytes) -> str:
    """Of a notebook, only what was typed counts: running and saving it changes nothing."""
    with suppress(ValueError, LookupError, TypeError):
        cells = json.loads(content)["cells"]
        content = json.dumps(["".join(cell["source"]) for cell in cells]).encode()
    return sha256(content).hexdigest()
