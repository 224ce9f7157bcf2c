"""The notebooks that a teacher copied still run, in the site and in a kernel."""

import json
import os
import re
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest

from mitaine_tutor.course import Course, Text
from tests.released import released, text_of
from tests.visitor import LESSONS, Visitor

OUTLINE = released("lessons")
LESSONS_OF_D5A5DFF = text_of("d5a5dff/class.csv").splitlines()[0].split(",")[5:]
WIDGET = "application/vnd.jupyter.widget-view+json"


def saved_outputs(notebook):
    """What each code cell gave in the release, or None."""
    for cell in json.loads(notebook.read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            results = [out for out in cell["outputs"] if out["output_type"] == "execute_result"]
            yield results[0]["data"] if results else None


def step_ids(folder):
    return {(lesson.id, step) for lesson in Course(folder).lessons() for step in lesson.step_ids}


def test_every_id_that_holds_stars_is_still_in_the_bundled_course(copied_d5a5dff):
    first = {(id, step) for id, lesson in OUTLINE.items() for step in lesson["steps"]}
    assert first < step_ids(copied_d5a5dff) <= step_ids(LESSONS)


def test_the_copy_has_the_same_outline(copied):
    outline = [
        (each.id, {"chapter": each.chapter, "title": [title.en, title.fr], "steps": each.step_ids})
        for each in Course(copied).lessons()
        for title in [each.title]
    ]
    assert outline == list(OUTLINE.items())


def digested(summary):
    """As a lesson that hides its answers saves it."""
    first, *more = summary.splitlines()
    return f"{first}\ndigest: {sha256(summary.encode()).hexdigest()[:12]}" if more else first


def assert_every_step_opens_and_has_its_saved_summary(folder, lesson, as_saved=str):
    steps, prose, recap = lesson.contents.steps, lesson.contents.prose, lesson.contents.recap
    assert list(steps) == list(prose) == lesson.step_ids
    assert isinstance(recap, Text)
    saved = ["".join(data["text/plain"]) for data in saved_outputs(folder / lesson.file) if data]
    assert [as_saved(step.summary()) for step in steps.values()] == saved
    for step in steps:
        page = Visitor(f"learn/{lesson.id}/{step}", "fr", lessons=folder).page
        assert (page["route"], page["title"]) == (f"learn/{lesson.id}/{step}", lesson.title.fr)


@pytest.mark.parametrize("id", OUTLINE)
def test_every_step_opens_and_has_its_saved_summary(copied, id):
    (lesson,) = (lesson for lesson in Course(copied).lessons() if lesson.id == id)
    assert_every_step_opens_and_has_its_saved_summary(copied, lesson)


@pytest.mark.parametrize("id", LESSONS_OF_D5A5DFF)
def test_every_step_of_d5a5dff_opens_and_has_its_saved_summary(copied_d5a5dff, id):
    (lesson,) = (lesson for lesson in Course(copied_d5a5dff).lessons() if lesson.id == id)
    assert_every_step_opens_and_has_its_saved_summary(copied_d5a5dff, lesson, digested)


@pytest.mark.parametrize("manual", ["manual.txt", "d5a5dff/manual.txt"])
def test_a_lesson_made_of_the_examples_in_the_teachers_manual_works(tmp_path, manual):
    examples = re.findall(r"```python\n(.*?)```", text_of(manual), re.DOTALL)
    sources = ["from mitaine_widgets import *", *examples]
    cells = [{"cell_type": "code", "source": source} for source in sources]
    notebook = {"cells": cells, "metadata": {"mitaine": {"chapter": "rules"}}}
    (tmp_path / "21-lone-cards.ipynb").write_text(json.dumps(notebook))
    (lesson,) = Course(tmp_path).lessons()
    assert (lesson.chapter, len(lesson.contents.steps)) == ("rules", len(examples) - 1)
    for id, step in lesson.contents.steps.items():
        step.check()
        page = Visitor(f"learn/lone-cards/{id}", lessons=tmp_path).page
        assert (page["route"], page["title"]) == (f"learn/lone-cards/{id}", lesson.title.en)


@pytest.mark.slow
@pytest.mark.parametrize("release", ["copied", "copied_d5a5dff"])
def test_every_cell_runs_in_ipython_and_shows_what_it_showed(release, request, tmp_path):
    copied = request.getfixturevalue(release)
    env = os.environ | {"IPYTHONDIR": str(tmp_path), "MPLBACKEND": "agg", "MITAINE_LESSONS": ""}
    command = [sys.executable, Path(__file__).with_name("shell.py")]
    ran = subprocess.run(command, cwd=copied, env=env, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stderr[-3000:]
    shown = json.loads(ran.stdout)
    for notebook in copied.glob("*.ipynb"):
        for now, then in zip(shown[notebook.name], saved_outputs(notebook), strict=True):
            if then is None:
                assert now is None, notebook.name
            elif notebook.stem == "exploring":
                assert set(then) <= set(now["types"])
            else:
                assert now["text"] == "".join(then["text/plain"]), notebook.name
                assert ("text/html" if "text/html" in then else WIDGET) in now["types"], (
                    notebook.name
                )
