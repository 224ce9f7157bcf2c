"""Only what a learner is shown, and the code that a step needs, is published, by any route."""

import gzip
import json
import re
import shutil
import subprocess
import sys
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from click.testing import CliRunner

from mitaine_tutor.cli import main
from mitaine_tutor.commands.edition import Edition
from mitaine_tutor.course import Course, Lesson
from mitaine_tutor.notebooks.notes import without_comments, without_notes
from mitaine_tutor.notebooks.privacy import holds_results, is_scratch
from mitaine_tutor.report import read_class, simulate_class
from mitaine_tutor.static.library import files_in, write
from tests.notebooks import IMPORTS, PNG, STEP, code, markdown, save
from tests.visitor import Visitor

RELEASED = Path(__file__).parents[1] / "released" / "fixtures" / "d5a5dff"
PROSE = """# Taking <!-- HUSHED-title -->

<!-- HUSHED-comment

HUSHED-paragraph, and [a link](noted.txt)

-->
[//]: # (HUSHED-reference)
<div hidden><div>HUSHED-hidden</div>HUSHED-nested</div><p style="display: none">HUSHED-style</p>

Shown prose, which mentions marks.csv. ![A pile](pile.png) ![Pasted](attachment:used.png)
[The sheet](sheet.txt) and [a slip](results/simulated-01.json)"""
SETUP = """import json, words  # HUSHED-code-comment
\"\"\"HUSHED-string\"\"\"
with open("marks.csv") as file:
    marks = {"HUSHED-variable": file.read()}
with open("pile.txt") as file:
    pile = file.read()
print("HUSHED-printed", pile)"""
WARNS = "import warnings\nwarnings.warn('Few deals')"
CLASS_READERS = {
    "direct": "from mitaine_tutor.report import read_class\nread_class('results')",
    "alias": "from mitaine_tutor.report import read_class as load\nload('results')",
    "module": "import roll\nroll.load()",
    "package": "from club.admin import table\ntable()",
    "run": "%run report.py",
}
# Only running these shows what they do.
QUIET_READERS = {
    "built": "import mitaine_tutor.report as r\ngetattr(r, 'read_' + 'class')('results')",
    "json": "import glob, json\nprint([json.load(open(f)) for f in glob.glob('results/*')])",
    "caught": "try: print(open('class.csv').read())\nexcept OSError: pass",
}
SCRATCH = ("Untitled", "Untitled1", "Sans titre", "1-taking-Copy1", "1-taking (1)")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A teacher's folder, in which all that is private has HUSHED in it."""
    folder = tmp_path_factory.mktemp("teacher")
    reading = "from mitaine_tutor.report import read_class\n"
    files = {
        "mitaine.toml": 'title = "Club #1"  # HUSHED-setting',
        "words.py": "'HUSHED-docstring'\nTASK = 'Take it.'  # HUSHED\nEXAM = 'HUSHED-unused'",
        "roll.py": f"{reading}def load(): return read_class('results')",
        "report.py": f"{reading}print(read_class('results'))",
        "club/admin.py": "from .inner import table",
        "club/inner.py": f"{reading}def table(): return read_class('results')",
        "pile.txt": "8D",
        "sheet.txt": "The shown sheet",
        **dict.fromkeys(("marks.csv", "noted.txt", "mentioned.txt"), "HUSHED-file"),
        ".ipynb_checkpoints/1-taking-checkpoint.ipynb": json.dumps({"cells": [markdown("HUSHED")]}),
    }
    write({name: text.encode() for name, text in files.items()} | {"pile.png": PNG}, folder)
    simulate_class(folder / "results", size=1)
    result = folder / "results" / "simulated-01.json"
    result.write_text(result.read_text().replace("Simulated", "HUSHED"))
    (folder / "class.csv").write_text(read_class(result).csv(), encoding="utf-8")
    assert "HUSHED" in (folder / "class.csv").read_text(encoding="utf-8")

    pasted = {
        name: {"image/png": b64encode(PNG + mark).decode()}
        for name, mark in (("used.png", b""), ("HUSHED-unused.png", b"HUSHED"))
    }
    saved = [{"output_type": "stream", "name": "stdout", "text": "HUSHED-saved"}]
    step = STEP.replace('"8D"', "pile").replace('"Take it."', "words.TASK")
    path = save(
        folder / "1-taking.ipynb",
        markdown(PROSE, "HUSHED-tag", attachments=pasted),
        markdown("HUSHED-note on [this](mentioned.txt)", "remove-cell"),
        markdown("HUSHED-input", "hide-input"),
        {"cell_type": "raw", "source": "HUSHED-raw", "metadata": {}},
        code(f"{IMPORTS}  # HUSHED, see mentioned.txt", comment="HUSHED-metadata"),
        code(SETUP, "remove-cell"),
        code("'HUSHED-output'", "remove-output"),
        code("answers = 'HUSHED-visible'\nprint('Shown', 'output')") | {"outputs": saved},
        code(step),
    )
    about = {"authors": ["HUSHED"], "widgets": {"state": "HUSHED"}, "mitaine": {"to-do": "HUSHED"}}
    path.write_text(json.dumps(json.loads(path.read_text()) | {"metadata": about}))
    save(
        folder / "2-reading.ipynb",
        code("print('HUSHED'); {}['HUSHED-error']", "remove-cell"),
        code(WARNS),
    )
    for name in SCRATCH:
        save(folder / f"{name}.ipynb", markdown("# HUSHED-scratch"))
    for name, source in CLASS_READERS.items():
        save(folder / f"{name}.ipynb", markdown("# HUSHED-class"), code(source, "hide-input"))
    for name, source in QUIET_READERS.items():
        save(folder / f"{name}.ipynb", code(source))
    yield folder
    sys.modules.pop("words", None)


def secrets(content):
    return set(re.findall(rb"HUSHED[\w-]*|" + b64encode(PNG + b"HUSHED")[-12:], content))


@pytest.mark.filterwarnings("ignore:Few")
def test_the_served_site_sends_nothing_private(folder, monkeypatch):
    monkeypatch.chdir(folder)
    monkeypatch.syspath_prepend(folder)
    visitor = Visitor("course", lessons=folder)
    sent = [visitor.shown]
    for path in folder.glob("*.ipynb"):
        sent.append(visitor.go(f"learn/{path.stem.removeprefix('1-').removeprefix('2-')}").shown)
        if path.stem in QUIET_READERS:
            assert "reads a class’s results" in visitor.text
    assert secrets("".join(sent).encode()) == set()

    assert "Shown prose" in visitor.go("learn/taking").text and "Shown output" in visitor.text
    for name in files_in(folder):
        visitor.send("fetch", name=name)
    assert {name for name, url in visitor.files.items() if url} == {"pile.png", "sheet.txt"}
    assert [tile["route"] for tile in visitor.go("course").blocks("notebook")] == ["learn/reading"]


def test_the_learners_edition_holds_nothing_private_and_still_plays(folder, tmp_path, monkeypatch):
    Edition(folder, tmp_path, "en").write()
    files = files_in(tmp_path)
    assert secrets(b"".join([*files.values(), " ".join(files).encode()])) == set()
    attached = {name for name in files if not name.endswith(".ipynb") and name[0] != "."}
    assert attached == {"mitaine.toml", "pile.png", "pile.txt", "sheet.txt", "words.py"}
    assert files["mitaine.toml"] == b'title = "Club #1"'

    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "words", raising=False)
    cells = json.loads(files["1-taking.ipynb"])["cells"]
    *before, last = [cell["source"] for cell in cells[2:] if cell["cell_type"] == "code"]
    exec("\n".join(before).replace("%%capture", ""), namespace := {})
    assert eval(last, namespace).task == "Take it."


def test_an_edition_gives_up_what_has_since_become_private(tmp_path):
    (tmp_path / "marks.txt").write_text("1")
    save(tmp_path / "mine.ipynb", markdown("[Marks](marks.txt)"))
    (edition := Edition.at(tmp_path, "en")).write()
    assert {"mine.ipynb", "marks.txt"} <= set(files_in(edition.folder))
    save(tmp_path / "mine.ipynb", code(CLASS_READERS["direct"]))
    Edition.at(tmp_path, "en").write()
    assert not {"mine.ipynb", "marks.txt"} & set(files_in(edition.folder))


@pytest.mark.slow
def test_a_build_holds_nothing_private_and_says_what_it_publishes(folder, tmp_path):
    command = ["build", str(tmp_path), "--lessons", str(folder)]
    ran = run_command(command)
    assert re.findall(r"(?m)^  (.+)", ran.stdout) == [
        "1-taking.ipynb", "2-reading.ipynb", "mitaine.toml", "pile.png", "pile.txt", "sheet.txt",
        "words.py",
    ]  # fmt: skip
    withheld = re.findall(r"(?m)^(.+)\.ipynb is not published", ran.stderr)
    assert sorted(withheld) == sorted([*SCRATCH, *CLASS_READERS, *QUIET_READERS])
    assert "read-only" not in ran.stderr

    files = files_in(tmp_path)
    files |= {name: gzip.decompress(each) for name, each in files.items() if name.endswith(".bin")}
    for name in ("app.bin", "library.bin", "pictures.bin", "spare.bin"):
        (archive,) = (each for path, each in files.items() if path.endswith(name))
        with ZipFile(BytesIO(archive)) as inside:
            files |= {name: inside.read(name) for name in inside.namelist()}
    everything = b"".join(files.values())
    assert secrets(everything) == set() and str(folder).encode() not in everything
    assert all(
        shown in everything
        for shown in (b"Shown prose", b"Shown output", b"shown sheet", b">UserWarning: Few deals<")
    )


def run_command(arguments):
    """In a process of its own, which IPython and the teacher's modules may change."""
    command = [sys.executable, "-P", "-m", "mitaine_tutor", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True)


def test_check_says_why_a_notebook_is_not_published(folder):
    ran = CliRunner().invoke(main, ["check", str(folder / "Untitled.ipynb")], env={"LC_ALL": "C"})
    assert "To publish it, rename it." in ran.output


def test_a_lesson_may_use_a_module_that_could_also_read_a_class(folder, tmp_path):
    (tmp_path / "both.py").write_text((folder / "roll.py").read_text() + "\nTASK = 'Go.'")
    save(tmp_path / "mine.ipynb", code("from both import TASK  # and not read_class"))
    assert Lesson.read(tmp_path / "mine.ipynb").private is None
    assert len(Course(tmp_path).notebooks()) == 1


def test_scratch_notebooks_are_known_by_their_names(tmp_path):
    save(tmp_path / "odds.ipynb")
    scratch = "untitled|Untitled-2|Sans titre1|sans-titre|Copie de odds|odds - Copie|odds copy 2"
    for name in scratch.split("|"):
        assert is_scratch(tmp_path / f"{name}.ipynb"), name
    for name in (
        "odds",
        "05-checkpoint",
        "how to copy",
        "Part (2)",
        "untitled-cards",
        "scratching",
    ):
        assert not is_scratch(tmp_path / f"{name}.ipynb"), name


def test_results_are_known_in_every_form_that_the_tutor_writes(folder, tmp_path):
    with ZipFile(tmp_path / "handed-in.zip", "w", ZIP_DEFLATED) as archive:
        archive.write(RELEASED / "result-1.json", "a/result.json")
    shutil.copy(folder / "class.csv", tmp_path)
    shutil.copy(folder / "results" / "simulated-01.json", tmp_path)
    (tmp_path / "saved.csv").write_text(read_class(folder / "results").csv(";"), encoding="utf-16")
    released = [RELEASED / name for name in ("export.json", "class.csv", "links.json")]
    assert [path for path in (*tmp_path.iterdir(), *released) if not holds_results(path)] == []
    assert not holds_results(folder / "sheet.txt") and not holds_results(folder / "absent")


@pytest.mark.parametrize(
    "shown",
    [
        "`<!-- code -->`",
        "```html\n<!-- code -->\n<p hidden>\n```",
        '<p title="hidden" aria-hidden="true">The hidden cards</p>',
        "[there]: #/rules 'Rules'",
    ],
)
def test_what_only_looks_like_a_note_stays(shown):
    assert without_notes(f"{shown}\n<!-- never closed") == f"{shown}\n"


def test_a_hash_in_a_string_is_no_comment():
    code = """a = "#1 \\" #2"  # it's a note\nb = '''\n# text'''"""
    assert without_comments(code) == code.replace("  # it's a note", "")
