"""The files that the browser gets are enough on their own."""

import subprocess
import sys

from mitaine_tutor.static import library

PROGRAM = """
import sys
from pathlib import Path
from mitaine_tutor.learner.defaults import read_defaults
print(ascii(read_defaults(Path()).title), "bs4.element" in sys.modules)
"""


def test_they_decode_and_read_a_clubs_defaults(tmp_path):
    library.write(library.sources(), tmp_path)
    (tmp_path / "mitaine.toml").write_text('title = "MarieÈve, 5 €"', encoding="cp1252")
    alone = [sys.executable, "-S", "-E", "-c", PROGRAM]
    done = subprocess.run(alone, cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (f"{'MarieÈve, 5 €'!a} False\n", "")


def test_the_decisions_come_after_the_start_and_can_then_be_rated(tmp_path):
    files = library.sources()
    assert "site/mitaine_tutor/puzzles/decisions.tsv" in library.spare(files, {})
    library.write(files, tmp_path)
    program = (
        "import sys; from mitaine_tutor.puzzles.rating import Rating, after_answer;"
        "print('openskill' in sys.modules, after_answer(Rating(), Rating(), True)[0] > Rating())"
    )
    alone = [sys.executable, "-S", "-E", "-c", program]
    done = subprocess.run(alone, cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("False True\n", "")
