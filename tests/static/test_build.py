"""The parts of `mitaine build` that need no Pyodide."""

import ast
import io
import sys
import tarfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from mitaine_tutor.cli import main
from mitaine_tutor.notebooks.modules import needed_modules
from mitaine_tutor.static import build, runtime
from mitaine_tutor.static.library import files_in, write
from mitaine_tutor.static.trimming import Code, trim
from mitaine_tutor.static.worker import steps_shown
from tests.notebooks import IMPORTS, STEP


def refusal(*arguments):
    result = CliRunner().invoke(main, ["build", *map(str, arguments)], env={"LC_ALL": "C"})
    assert result.exit_code == 1
    return result.output


def test_a_folder_that_is_no_build_is_left_alone(tmp_path):
    write(files := {"index.html": b"mine"}, tmp_path)
    assert "Nothing was changed" in refusal(tmp_path)
    assert "Nothing was changed" in refusal(tmp_path / "index.html")
    assert files_in(tmp_path) == files


def test_a_new_build_replaces_only_the_old_one_and_a_failed_one_nothing(tmp_path):
    out = tmp_path / "site"
    build._publish({"assets/old": b"1", "index.html": b"old"}, out)
    write(own := {"CNAME": b"club.example", "assets/own": b"2"}, out)
    build._publish(new := {"assets/new": b"3", "index.html": b"new"}, out)
    whole = files_in(out)
    assert whole == new | own | {build.RECORD: b"assets/new\nindex.html"}
    assert "does not hold Pyodide" in refusal(out, "--pyodide", tmp_path)
    assert files_in(out) == whole


def test_a_download_with_another_hash_is_neither_used_nor_kept(tmp_path, monkeypatch):
    def npm(*arguments, **_):
        with tarfile.open(Path(arguments[-1], f"pyodide-{runtime.VERSION}.tgz"), "w:gz") as package:
            package.addfile(tarfile.TarInfo("package/pyodide.mjs"), io.BytesIO())

    monkeypatch.setattr(runtime, "run", npm)
    monkeypatch.setenv("MITAINE_CACHE", str(tmp_path))
    assert "expected hash" in refusal(tmp_path / "site")
    assert not list(tmp_path.iterdir())


def trimmed(folder, before, step):
    code = Code(sources=[IMPORTS, before, step], steps=[[], [], ["take"]], seed=0)
    return trim(folder, "a.ipynb", code)


@pytest.mark.parametrize(
    ("before", "change", "steps"),
    [
        ("import absent, math\nabsent.plot(math.pi)", "", ["take"]),
        ("import absent\npile = absent.pile()\npile = '8D'", "pile", ["take"]),
        ("import absent\npile = absent.pile()", "pile", []),
        ("import absent\npile = ['8D']\npile.append(absent.card())", "' '.join(pile)", []),
        ("import absent\npile = ['8D']\npile[0] = absent.card()", "pile[0]", []),
        ("import absent\ndef pile(n): return absent.pile() if n else '8D'", "pile(0)", []),
    ],
)
def test_a_step_stays_unless_it_depends_on_what_a_browser_lacks(tmp_path, before, change, steps):
    step = STEP.replace('"8D"', change or '"8D"')
    result = trimmed(tmp_path, before, step)
    assert result["steps"] == steps
    assert "absent" not in "".join(result["sources"])
    assert ("No module named 'absent'" in result["causes"][2]) == (not steps)


@pytest.mark.parametrize(
    "needed",
    [
        "pile = ['8D']",
        "pile = ['SECRET']\npile = ['8D']",
        "pile = []\nfor card in ['8D']: pile.append(card)",
        "pile = []\nother = pile\nother += ['8D']",
        "pile = ['8D', '9D']\nspare = pile.pop()",
        "def fill(cards): cards.append('8D')\npile = []\nfill(pile)",
        "def fill():\n 'SECRET'\n global pile\n pile = ['8D']  # SECRET\nfill()",
        "import heapq\npile = []\nheapq.heappush(pile, '8D')",
        "import random\nrandom.seed(1)\nskip = random.random()\npile = random.sample(['8D'], 1)",
        "with open(FOLDER + '/pile.txt') as file: pile = file.read().split()",
        "import beside\npile = beside.pile()",
        "from beside import *\npile = pile()",
    ],
)
def test_only_the_code_that_a_step_needs_is_kept(tmp_path, monkeypatch, needed):
    beside = "'SECRET'\nMARKS = 'SECRET'\nCARD = '8D'\ndef pile(): return [CARD]"
    write({"pile.txt": b"8D", "marks.txt": b"1", "beside.py": beside.encode()}, tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    private = (
        "import random\nwith open(FOLDER + '/marks.txt') as file: card = [file.read(), 'SECRET']\n"
        "random.choice(card)\ndef unused(): return 'SECRET'"
    )
    before = f"FOLDER = {str(tmp_path)!r}\n{private}\n{needed}\nprint('SECRET', pile)"
    result = trimmed(tmp_path, before, STEP.replace('"8D"', "' '.join(pile)"))
    code = "\n".join(result["sources"])
    modules = needed_modules(tmp_path, [ast.parse(code)])
    assert "SECRET" not in code + "".join(modules.values()) and "marks" not in code
    assert set(result["opened"]) == ({"pile.txt"} if "pile.txt" in needed else set())
    (step,) = steps_shown(code, "a.ipynb", {}).values()
    sys.modules.pop("beside", None)
    assert [str(card) for card in step.start.table.pile] == ["8D"]
