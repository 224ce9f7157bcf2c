"""`mitaine report`, and the same table in a notebook."""

import csv
import doctest
import io
import shutil

import pytest
from click.testing import CliRunner

from mitaine_tutor.cli import main
from mitaine_tutor.course import Course
from mitaine_tutor.report import read_class, simulate_class
from tests.classroom.results import FIRST, RELEASED, export, result
from tests.notebooks import IMPORTS, STEP, code, save
from tests.visitor import LESSONS


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(RELEASED, "Zoé.json")
    (tmp_path / "x.txt").write_text(result("<b>Léa").write(), encoding="utf-8")
    return tmp_path


def run(*arguments, lang="en"):
    return CliRunner().invoke(main, ["report", *arguments, "--lang", lang], catch_exceptions=False)


def test_the_csv_has_the_totals_then_each_lesson(folder):
    ran = run("Zoé.json", "x.txt", "--csv")
    assert (ran.exit_code, ran.stderr) == (0, "")
    assert ran.stdout_bytes.startswith(b"\xef\xbb\xbflearner,") and b"\r\r" not in ran.stdout_bytes
    head, lea, zoe = csv.reader(io.StringIO(ran.stdout_bytes.decode("utf-8-sig")))
    lessons = [each.id for each in Course(LESSONS).lessons()]
    assert head == ["learner", "steps", "stars", "puzzles_tried", "puzzles_right", *lessons]
    assert zoe[:11] == ["Zoé", "4", "9", "14", "11", "4", "2", "0", "0", "3", "0"]
    assert lea[:6] == ["<b>Léa", "1", "3", "0", "0", "3"]
    assert run(".", "--semicolons", "--output", "out.csv").stdout == ""
    assert (folder / "out.csv").read_bytes() == ran.stdout_bytes.replace(b",", b";")


@pytest.mark.parametrize(("lang", "said"), [("en", "self-reported"), ("fr", "La pile, étape 1")])
def test_a_damaged_file_is_named_and_the_others_count(folder, lang, said):
    (folder / "cut\x1b[2J.json").write_bytes(RELEASED.read_bytes()[:99])
    (folder / "\x1b[31mred.json").write_text(export({FIRST: 1}))
    ran = run(".", "missing.json", lang=lang)
    assert ran.exit_code == 1
    assert [line.split(".json")[0] for line in ran.stderr.splitlines()[:2]] == [
        "cut [2J",
        "missing",
    ]
    assert ["Zoé", "4", "9", "11/14", "4", "2", "3"] in map(str.split, ran.stdout.splitlines())
    assert said in ran.stdout
    table = read_class(".")
    assert "\x1b" not in repr(table) and "[31mred" in table["learner"]


def test_nothing_readable_overwrites_no_report(folder):
    (folder / "out.csv").write_text("last week")
    assert run("missing.json", "--output", "out.csv").exit_code == 1
    assert (folder / "out.csv").read_text() == "last week"


def test_a_teachers_lessons_are_the_columns_and_others_are_not_dropped_silently(folder):
    (folder / "mine").mkdir()
    save(folder / "mine" / "01-ours.ipynb", code(IMPORTS), code(STEP))
    (folder / "a.json").write_text(export({"ours/take": 2, FIRST: 3}))
    shutil.copy("a.json", "a (1).json")
    ran = run("a.json", "a (1).json", "--csv", "--lessons", "mine")
    assert ran.stdout.split()[1:] == ["a,2,5,0,0,2"]
    assert "no column for: matching" in ran.stderr and "a (1): two files" in ran.stderr
    assert ran.exit_code == 0


def test_in_a_notebook_it_is_a_table_whose_names_stay_text(folder):
    simulate_class(folder, size=2)
    table = read_class(folder)
    assert table["learner"] == ["<b>Léa", "Simulated 01", "Simulated 02", "Zoé"]
    assert all(row["stars"] == sum(row[id] for id in table.titles) > 0 for row in table.rows)
    assert "<td>&lt;b&gt;Léa</td>" in table._repr_html_()


def test_the_guides_example_runs():
    guide = str(LESSONS.parent / "docs" / "class.md")
    ran = doctest.testfile(guide, module_relative=False, encoding="utf-8")
    assert ran.attempted and not ran.failed
