"""A new kind of question is one file, and works at once in a lesson, the test and Practice."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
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


def test_a_file_dropped_among_the_kinds_is_asked_everywhere(tmp_path):
    package = shutil.copytree(ROOT / "mitaine_tutor", tmp_path / "mitaine_tutor")
    shutil.copy(STAKE, package / "puzzles" / "kinds")
    program = f"import sys; sys.path.append({str(ROOT)!r})\n{TRY_IT}"
    ran = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert ran.returncode == 0, ran.stderr.decode()


def test_the_architecture_page_shows_that_file():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    assert STAKE.read_text(encoding="utf-8") in page
