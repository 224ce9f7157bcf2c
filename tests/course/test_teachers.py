"""The teachers' page is true: its examples are dropped into a copied lessons folder."""

import ast
import re
from pathlib import Path

import pytest

import mitaine_widgets
from mitaine_tutor.commands.check import opens
from mitaine_tutor.commands.lab import copy_lessons
from mitaine_tutor.course import Lesson, Step, goal
from mitaine_tutor.course.checking import findings
from mitaine_tutor.explanation import Words
from tests.course.notebooks import save
from tests.solving import solve_step
from tests.visitor import Visitor

PAGE, FRENCH = (
    (Path(__file__).parents[2] / "docs" / name).read_text(encoding="utf-8")
    for name in ("lessons.md", "lecons.md")
)
FILE = re.search(r"cells as `(.+?)`", PAGE)[1]
PYTHON = re.compile(r"```python\n(.*?)\n```", re.DOTALL)
KINDS = {
    name
    for name, value in vars(mitaine_widgets).items()
    if isinstance(value, type) and issubclass(value, Step)
}


def fenced(heading):
    """The language and text of each fenced block in a section."""
    section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"```(\w+)\n(.*?)\n```", section, re.DOTALL)


def example(old="", new=""):
    return [(kind, source.replace(old, new)) for kind, source in fenced("A whole lesson")]


@pytest.fixture
def folder(tmp_path):
    copy_lessons(tmp_path)
    return tmp_path


def tiles(visitor):
    return {tile["title"]: tile for tile in visitor.go("course").blocks("lesson")}


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_example_appears_on_the_map_and_can_be_finished(folder, lang):
    visitor = Visitor(lang=lang, lessons=folder)
    assert "Lone cards" not in tiles(visitor)
    save(folder / FILE, example())
    tile = tiles(visitor)["Lone cards"]
    assert visitor.blocks("heading")[-1]["text"] == visitor.visit.words("lesson.chapter-more")

    assert "<strong>one card</strong>" in visitor.go(tile["route"]).text
    assert "scores nothing for it" in visitor.play("JS").wait().text
    solve_step(visitor.act("retry"))
    visitor.go("learn/lone-cards/give-it-away")
    assert ("Qui marque?" in visitor.text) == (lang == "fr")
    solve_step(visitor)
    assert "Match a lone card, and you score 10." in visitor.go("course/end/lone-cards").text
    assert tiles(visitor)["Lone cards"]["share"] == 1


def test_every_kind_of_step_has_an_example_that_can_be_finished(folder):
    imports = ("python", f"from mitaine_widgets import {', '.join(KINDS)}, goal")
    save(folder / "kinds.ipynb", [imports, *example(), *fenced("Steps")])
    steps = Lesson.read(folder / "kinds.ipynb").contents.steps
    assert {type(step).__name__ for step in steps.values()} == KINDS
    visitor = Visitor(lessons=folder)
    for step in steps.values():
        step.check()
        solve_step(visitor.go(f"learn/kinds/{step.id}"))
    assert tiles(visitor)["Lone cards"]["share"] == 1


def test_the_french_guide_has_the_same_examples_and_both_pass_the_checks(tmp_path):
    summaries = []
    for name, page in ("en", PAGE), ("fr", FRENCH):
        blocks = re.findall(r"```(python|markdown)\n(.*?)\n```", page, re.DOTALL)
        save(tmp_path / f"{name}.ipynb", [("python", "from mitaine_widgets import *"), *blocks])
        lesson = Lesson.read(tmp_path / f"{name}.ipynb")
        assert [each.problem.code for each in findings(lesson, [lesson], opens)] == [
            "check.one-language"
        ]
        summaries.append([step.summary() for step in lesson.contents.steps.values()])
    assert summaries[0] == summaries[1]


@pytest.mark.parametrize("pair", [("lessons.md", "lecons.md"), ("content.md", "content.fr.md")])
def test_both_languages_have_one_set_of_examples_but_for_the_words(pair):
    def code(name):
        page = (Path(__file__).parents[2] / "docs" / name).read_text(encoding="utf-8")
        trees = [ast.parse(each.replace("%matplotlib", "#")) for each in PYTHON.findall(page)]
        for node in (node for tree in trees for node in ast.walk(tree)):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                node.value = ""
        return [ast.unparse(tree) for tree in trees]

    assert code(pair[0]) == code(pair[1]) != []


def test_the_french_guide_has_the_same_sections_fields_and_goals():
    french = FRENCH.replace("(classe.md)", "(class.md)").replace("(content.fr.md)", "(content.md)")
    for pattern in r"(?m)^#+ ", r"(?m)^\| `[^|]+` \|", r"(?m)^\|", r"\]\((?!le)[\w.]+\)":
        assert re.findall(pattern, french) == re.findall(pattern, PAGE)


def test_the_french_guide_quotes_the_real_message(tmp_path):
    save(tmp_path / FILE, example("score(10)", "score(100)"))
    lesson = Lesson.read(tmp_path / FILE)
    fault, *_ = findings(lesson, [lesson], opens)
    assert f"```text\n{Words('fr').problem(fault.problem.facts['cause'])}\n```" in FRENCH


def test_every_goal_is_on_the_page():
    goals = {name for name, value in vars(goal).items() if name.islower() and callable(value)}
    own = {name for name in goals if getattr(goal, name).__module__ == goal.__name__}
    assert set(re.findall(r"\| `goal\.(\w+)\(", PAGE)) == {n for n in own if n[0] != "_"}


BROKEN = {
    "bad JSON": ('{"cells": [', f"{FILE} cannot be read as a notebook"),
    "exception": (example("turns=1", "turns=1 / 0"), "cell 4. Step “clear-it”: ZeroDivisionError"),
    "bad syntax": (example("turns=1", "turns=="), "SyntaxError"),
    "card twice": (example('"6D"', '"6C"'), f"{FILE}, cell 4. Step “clear-it”"),
    "out of reach": (example("score(10)", "score(100)"), fenced("When something is wrong")[0][1]),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_notebook_spoils_only_its_own_page(folder, fault):
    content, cause = BROKEN[fault]
    visitor = Visitor(lessons=folder)
    sound = tiles(visitor)
    if isinstance(content, str):
        (folder / FILE).write_text(content)
    else:
        save(folder / FILE, content)
    (added,) = (tile for title, tile in tiles(visitor).items() if title not in sound)
    assert cause in visitor.go(added["route"]).text

    solve_step(visitor.go("learn/matching"))
    assert tiles(visitor).keys() > sound.keys()
    if fault == "out of reach":
        solve_step(visitor.go("learn/lone-cards/give-it-away"))

    save(folder / FILE, example())
    solve_step(visitor.go("learn/lone-cards"))
