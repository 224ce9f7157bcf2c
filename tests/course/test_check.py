"""`mitaine check`: each check can fail, and says where."""

import sys

import nbformat
import pytest
from click.testing import CliRunner

from mitaine_tutor.cli import main
from mitaine_tutor.commands.check import opens
from mitaine_tutor.course import Course
from mitaine_tutor.course.checking import findings
from mitaine_tutor.explanation import Words
from mitaine_tutor.notebooks import cells
from tests.course.notebooks import save

STEP = """Play(
    "take", task=Text("Take.", "Ramasse."), hands=["8C 2D", "3H 4H"], pile="8D", goal=goal.take()
)"""
SOUND = [
    ("en", "# Taking"),
    ("fr", "# Ramasser"),
    ("python", "from mitaine_widgets import *"),
    ("en", "See [the rules](#/rules), [this](#/learn/mine/take) and ![a dot](dot.svg)."),
    ("fr", "Vois [les casse-têtes](#/practice)."),
    ("python", STEP),
]
STUCK = """class Stuck(Play):
    def right_move(self, positions):
        return None
Play = Stuck"""


def changed(old, new):
    assert old in "".join(source for _, source in SOUND)
    return [(kind, source.replace(old, new)) for kind, source in SOUND]


def after_the_imports(code):
    return changed("import *", f"import *\n{code}")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "dot.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    return tmp_path


def found(folder, notebook):
    save(folder / "7-mine.ipynb", notebook)
    course = Course(folder).notebooks()
    told = list(findings(course[-1], course, opens))
    assert all(Words("fr").problem(each.problem) for each in told)
    return [(each.fault, str(each.problem)) for each in told]


def test_a_sound_lesson_has_no_finding(folder):
    assert found(folder, SOUND) == []


FAULTS = {
    "cell 6. Step “take”: No way of playing": changed("take()", "score(90)"),
    "cell 6. Step “take”: ZeroDivisionError": changed('"8D"', "1 / 0"),
    "cell 6. Step “take”: After -, the learner has no way on": after_the_imports(STUCK),
    "cell 6. Step “take”: After 2D, ": after_the_imports(
        STUCK.replace("None", "positions[-1].judge('2D').move")
    ),
    "cell 6. Step “take”: It fails when it is played: KeyError": after_the_imports(
        STUCK.replace("None", "{}[1]")
    ),
    "cell 7. The lesson has two steps called “take”": [*SOUND, SOUND[-1]],
    "cell 6. The step “lost” is never shown": changed(
        STEP, STEP.replace('take"', 'lost"') + "\n" + STEP
    ),
    "cell 4. The file “dots.svg” was not found": changed("dot.svg", "dots.svg"),
    "cell 4. The link “#/rule” leads nowhere": changed("#/rules", "#/rule"),
    "cell 4. The link “#/learn/mine/give”": changed("mine/take", "mine/give"),
    "cell 4. The link “#/learn/yours/take”": changed("mine/take", "yours/take"),
    "cell 6. The link “#/nowhere”": changed("Take.", "[Take](#/nowhere)."),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_names_the_file_the_cell_and_the_step(folder, fault):
    ((is_fault, message),) = found(folder, FAULTS[fault])
    assert is_fault and message.startswith(f"7-mine.ipynb, {fault}")


WARNINGS = {
    "English or French, in cell 6.": changed('Text("Take.", "Ramasse.")', '"Take."'),
    "English or French, in cell 4.": SOUND[:4] + SOUND[5:],
    "Step “take”: The prose before it has 4": changed("Vois", "Vois " * 80),
    "has no title": SOUND[2:],
    "An image has no description": changed("a dot", ""),
    "The map cannot count it": [*SOUND, ("python", STEP.replace('"take"', "str(1)"))],
}


@pytest.mark.parametrize("warning", WARNINGS)
def test_a_warning_is_no_fault(folder, warning):
    ((is_fault, message),) = found(folder, WARNINGS[warning])
    assert not is_fault and warning in message


def test_two_lessons_may_not_share_an_id(folder):
    save(folder / "3-mine.ipynb", SOUND)
    ((is_fault, message),) = found(folder, SOUND)
    assert is_fault and "7-mine.ipynb and 3-mine.ipynb both have the id “mine”" in message


@pytest.mark.parametrize(
    ("limit", "fault", "cause"), [(2, False, "no time to try"), (0.5, True, "search was stopped")]
)
@pytest.mark.slow
def test_a_slow_step_is_never_passed_in_silence(folder, monkeypatch, limit, fault, cause):
    slow = "import time\nclass Slow(Play):\n    def check(self): time.sleep(1)\nPlay = Slow"
    assert found(folder, SOUND) == []  # so that no import counts against the limit
    monkeypatch.setattr(cells, "CELL_SECONDS", limit)
    ((is_fault, message),) = found(folder, after_the_imports(slow))
    assert is_fault == fault and cause in message


def check(*arguments):
    return CliRunner().invoke(main, ["check", *map(str, arguments)], env={"LC_ALL": "C"})


@pytest.mark.slow
def test_warnings_alone_exit_with_0(folder):
    save(folder / "mine.ipynb", SOUND[2:])
    (folder / "other.ipynb").write_text("{")
    result = check(folder / "mine.ipynb", "--lang", "fr")
    assert result.exit_code == 0 and "aucune erreur, 1 avertissement." in result.output


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="The lesson that hangs uses SIGALRM.")
def test_the_command_outlives_any_lesson_and_exits_with_1(folder, monkeypatch, capfd):
    deaf = "import signal\nsignal.signal(signal.SIGALRM, signal.SIG_IGN)\nwhile True: pass"
    save(folder / "1-deaf.ipynb", [("python", deaf)])
    save(folder / "2-exit.ipynb", [("markdown", "Bye"), ("python", "import os\nos._exit(0)")])
    (folder / "3-torn.ipynb").write_text("{")
    monkeypatch.setattr("mitaine_tutor.commands.check._GRACE", 2)
    result = check(folder, "--seconds", 0.5)
    assert result.exit_code == 1 and "Traceback" not in result.output + capfd.readouterr().err
    assert [line[:44] for line in result.output.splitlines()] == [
        "[1/3] 1-deaf.ipynb",
        "  Fault: 1-deaf.ipynb, cell 1. It was stoppe",
        "[2/3] 2-exit.ipynb",
        "  Fault: 2-exit.ipynb, cell 2. Python stoppe",
        "[3/3] 3-torn.ipynb",
        "  Fault: 3-torn.ipynb cannot be read as a no",
        "3 notebooks: 3 faults, no warnings.",
    ]


def test_a_folder_with_no_lesson_does_not_pass(folder):
    result = check(folder)
    assert result.exit_code == 1 and "no lesson to check" in result.output


@pytest.mark.parametrize(("club", "warned"), [("fr", False), (None, True)])
def test_a_lesson_may_be_in_the_clubs_language_alone(folder, club, warned):
    french = changed('Text("Take.", "Ramasse.")', '"Ramasse."')
    save(folder / "mine.ipynb", [cell for cell in french if cell[0] != "en"])
    save(folder / "mixed.ipynb", french)
    alone, mixed = course = Course(folder).notebooks()
    assert bool(list(findings(alone, course, opens, lang=club))) == warned
    assert list(findings(mixed, course, opens, lang=club))


def test_every_failed_cell_is_a_fault_unless_it_is_meant_to_fail(folder):
    save(
        folder / "mine.ipynb",
        [*SOUND, ("python", "1 / 0"), ("python", "int('J')"), ("python", "[][0]")],
    )
    notebook = nbformat.read(folder / "mine.ipynb", 4)
    notebook.cells[7].metadata.tags = ["raises-exception"]
    nbformat.write(notebook, folder / "mine.ipynb")
    (lesson,) = Course(folder).notebooks()
    told = [(each.fault, each.problem.facts["cell"]) for each in findings(lesson, [lesson], opens)]
    assert told == [(True, 7), (True, 9)] and "ValueError" in lesson.contents.recap.en
