"""The learner's edition, as files; and what a cell shows, in IPython."""

import json
import os
import subprocess
import sys

import nbformat
import pytest
from click.testing import CliRunner

from mitaine_tutor.cli import main
from mitaine_tutor.commands.edition import START, Edition, lab_settings
from mitaine_tutor.course import Course
from mitaine_tutor.notebooks.text import in_language
from tests.course.notebooks import save
from tests.visitor import LESSONS

STEP = 'Ask("target", task="Combien?", answer=500, options=[100, 500])'
MINE = [
    ("en", "# Mine"),
    ("fr", "# La mienne"),
    ("en", "Only in English: ![a dot](art/dot.svg), [rules](#/rules/steal), [on](#/learn/next/x)"),
    ("remove-cell", "The answer is 500."),
    ("python", "from mitaine_widgets import Ask"),
    ("python", f"etape = {STEP}"),
]


def written(folder, lang="fr"):
    edition = Edition.at(folder, lang)
    assert edition.write() == []
    return edition


def typed(path):
    return "\n".join(cell.source for cell in nbformat.read(path, 4).cells)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_it_has_our_lessons_in_one_language_with_the_code_folded(tmp_path, lang):
    written(tmp_path, lang)
    ours, theirs = Course(LESSONS).lessons(), Course(tmp_path).lessons()
    assert [(each.id, each.chapter, each.step_ids) for each in theirs] == [
        (each.id, each.chapter, each.step_ids) for each in ours
    ]
    for original, lesson in zip(ours, theirs, strict=True):
        assert lesson.title.en == lesson.title.fr == in_language(original.title, lang)
        notebook = nbformat.read(tmp_path / lesson.file, 4)
        nbformat.validate(notebook)
        prose = [cell.source for cell in notebook.cells if cell.cell_type == "markdown"]
        for cell in original.cells:
            if cell.lang and "#/" not in cell.source:
                assert (cell.source in prose) == (cell.lang == lang and not cell.hidden)
        code = [cell for cell in notebook.cells if cell.cell_type == "code"]
        assert all(cell.metadata.jupyter.source_hidden for cell in code)
        assert "](#/" not in "".join(prose)
    assert min(path.name for path in tmp_path.glob("*.ipynb")) == START


def test_a_teachers_folder_gets_an_edition_of_its_own_lessons_and_their_files(tmp_path):
    save(tmp_path / "1-mine.ipynb", MINE)
    save(tmp_path / "2-next.ipynb", [("python", "print(1)")])
    (tmp_path / "art").mkdir()
    for name in "art/dot.svg", "marks.csv":
        (tmp_path / name).write_text(name)
    before = (tmp_path / "1-mine.ipynb").read_bytes()
    edition = written(tmp_path)
    assert edition.folder == tmp_path / "learner-fr"
    assert Edition.at(edition.folder, "fr") == edition
    assert (tmp_path / "1-mine.ipynb").read_bytes() == before
    text = typed(edition.folder / "1-mine.ipynb")
    assert "English: ![a dot](art/dot.svg), [rules](rules.ipynb), [on](2-next.ipynb)" in text
    assert f"{STEP}\netape" in text and "# Mine" not in text and "The answer" not in text
    assert (edition.folder / "art/dot.svg").exists() and not (edition.folder / "marks.csv").exists()

    settings = lab_settings(tmp_path, edition)["ServerApp"]
    pages = settings["tornado_settings"]["page_config_data"]["mitainePages"]
    assert settings["default_url"] == f"/doc/tree/learner-fr/{START}"
    assert pages["learner-fr/1-mine.ipynb"] == {"route": "learn/mine", "runs": True}
    assert not pages["learner-fr/2-next.ipynb"]["runs"]


def test_it_follows_its_lessons_but_spares_what_a_learner_typed(tmp_path):
    for name in "saved", "edited":
        save(tmp_path / f"{name}.ipynb", MINE)
    folder = written(tmp_path).folder
    for name in "saved", "edited":
        notebook = nbformat.read(folder / f"{name}.ipynb", 4)
        notebook.cells[1].outputs = []
        notebook.cells[0].source += " My note." * (name == "edited")
        nbformat.write(notebook, folder / f"{name}.ipynb")
        save(tmp_path / f"{name}.ipynb", [*MINE, ("markdown", "Added.")])
    for _ in range(2):
        assert Edition.at(tmp_path, "fr").write() == ["edited.ipynb"]
    assert "Added." in typed(folder / "saved.ipynb")
    assert "My note." in typed(folder / "edited.ipynb")


def lab(*arguments):
    return CliRunner().invoke(main, ["lab", *map(str, arguments)], env={"LC_ALL": "C"})


def test_an_edition_is_not_mixed_with_the_other_language_or_the_authors_copy(tmp_path):
    written(tmp_path)
    assert Edition.at(tmp_path, "en") == Edition(LESSONS, tmp_path / "learner-en", "en")
    result = lab(tmp_path)
    assert result.exit_code == 1 and "Add --lang fr" in result.output


@pytest.mark.parametrize(
    ("missing", "command"),
    [({"jupyterlab"}, "{} -m pip install"), ({"jupyterlab", "pip"}, "uv pip install --python {}")],
)
def test_without_jupyterlab_it_says_what_to_install_and_where(monkeypatch, missing, command):
    found = lambda name: None if name in missing else name  # noqa: E731
    monkeypatch.setattr("mitaine_tutor.commands.lab.find_spec", found)
    monkeypatch.setattr(sys, "executable", "/here/python")
    result = lab("--lang", "fr")
    assert result.exit_code == 1 and f"{command.format('/here/python')} jupyterlab" in result.output


# As in a kernel, the shell must exist before the first import.
SHELL = """
import json, sys
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
shell, shown = InteractiveShell.instance(), []
for source in json.load(sys.stdin):
    with capture_output(display=False) as output:
        shell.run_cell(source, store_history=True)
    shown.append(output.stdout + output.stderr)
print(json.dumps(shown))
"""


@pytest.mark.slow
def test_in_a_notebook_a_mistake_is_a_line_in_the_authors_language(tmp_path):
    far = 'Play("far", task="Go.", hands=["8C", "3H"], goal=goal.score(90))'
    cells = ["from mitaine_widgets import *", far, "speak('fr')", far, far.replace("3H", "8C")]
    cells += [f"{far}\n{STEP}", "1 / 0"]
    env = os.environ | {"IPYTHONDIR": str(tmp_path), "LC_ALL": "C.UTF-8"}
    ran = subprocess.run(
        [sys.executable, "-c", SHELL],
        input=json.dumps(cells).encode(),
        env=env,
        cwd=tmp_path,
        capture_output=True,
    )
    assert ran.returncode == 0, ran.stderr
    _, both, _, searched, read, dropped, python = json.loads(ran.stdout)
    assert "No way of playing" in both and "Aucune façon" in both
    assert "Aucune façon" in searched and "deux fois" in read and "jamais montrée" in dropped
    for told in searched, read, dropped:
        assert len(told) < 200 and "Step" not in told and "Traceback" not in told
    assert "Traceback" in python
