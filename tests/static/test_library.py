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
