"""The architecture page is true: a new question, page and stored value work as it says."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
STAKE = Path(__file__).with_name("stake.py")
TRY_IT = """
from pathlib import Path
from tests.course.test_exam import answer, sitting
from tests.course.test_teachers import save
from tests.holding import history_of, stars_of
from tests.solving import solve_step
from tests.visitor import Visitor

step = '''from mitaine_tutor.course import Pose
Pose("it", task="How much?", ask="stake", hands=["QC QH", "3S 8D"], pile="10D", first=["QC mitten"])
'''
save(Path("stakes.ipynb"), [("python", step)])
lesson = Visitor("learn/stakes", lessons=Path.cwd()).act("points", {"side-0": "10"})
assert "You said 10. The answer is 60." in lesson.text
solve_step(lesson.act("retry"))
assert stars_of(lesson) == {"stakes/it": 2}

tests = (sitting(seed, until="outrank") for seed in range(20))
assert "Right." in answer(next(t for t in tests if "How much is at stake?" in t.text)).text

practice = Visitor("practice/themes", "fr")
assert "L’enjeu" in practice.text
solve_step(practice.go("practice/theme/stake").reloaded())
assert history_of(practice).total.right == 1
"""
BOOKMARK_IT = """
from tests.store import gestures as do
from tests.visitor import Visitor

def marked(visitor):
    return visitor.go("bookmark/jacks").blocks("button")[0]["act"] is None

visitor = Visitor("bookmark/jacks").act("mark").reloaded()
assert marked(visitor)
file = do.exported(visitor)
assert "Your bookmarks" in do.asked(visitor.act("reset"))
assert not marked(visitor.act("erase"))
assert marked(do.imported(visitor, file))
"""


@pytest.fixture
def package(tmp_path):
    return shutil.copytree(ROOT / "mitaine_tutor", tmp_path / "mitaine_tutor")


def run(package, program):
    program = f"import sys; sys.path.append({str(ROOT)!r})\n{program}"
    ran = subprocess.run([sys.executable, "-c", program], cwd=package.parent, capture_output=True)
    assert ran.returncode == 0, ran.stderr.decode()


def test_a_file_dropped_among_the_kinds_is_asked_everywhere(package):
    shutil.copy(STAKE, package / "puzzles" / "kinds")
    run(package, TRY_IT)


def test_a_new_page_keeps_a_new_value_through_reset_and_import(package):
    added = {
        **dict(re.findall(r"(?s)```python\n# (\S+\.py)\n(.*?)```", PAGE)),
        "app/stored.py": "from ..learner.bookmarks import BOOKMARKS\nVALUES += (BOOKMARKS,)",
        "locales/en/store.ftl": "about-bookmarks = Your bookmarks",
        "locales/en/bookmark.ftl": "title = Keep my place",
    }
    for name, text in added.items():
        with (package / name).open("a", encoding="utf-8") as file:
            file.write(f"{text}\n")
    run(package, BOOKMARK_IT)


def test_the_architecture_page_shows_that_file():
    assert STAKE.read_text(encoding="utf-8") in PAGE
