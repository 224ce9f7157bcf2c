"""A notebook that Jupyter runs shows the same here: our outputs beside nbclient's."""

import json

import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from tests.notebooks import code, save

CELLS = [
    "10 + 50",
    "_ * 2, Out[1], _1, In[1]",
    "'quiet';  # by its semicolon",
    "import sys\nprint('out', flush=True)\nprint('err', file=sys.stderr, flush=True)\nprint('on')",
    "print('before')\nint('Jack')\nprint('after')",
    "def broken(:",
    "import asyncio\nlater = asyncio.ensure_future(asyncio.sleep(0.01, 'task'))",
    "async with asyncio.Lock():\n    print(await later)\nawait asyncio.sleep(0, 'awaited')",
    "from IPython.display import HTML, Markdown, Math, SVG, Audio, clear_output, update_display",
    "display(Markdown('*a*'), HTML('<b>b</b>'), Math('x^2'), SVG('<svg/>'))\nAudio(b'RIFF')",
    "for n in range(3):\n    print(n, flush=True)\n    clear_output(wait=True)",
    "print('wiped')\nclear_output()\n'kept'",
    "shown = display('score 0', display_id=True)\ndisplay(1, display_id='n');",
    "shown.update(Markdown('score 10'))\nupdate_display(2, display_id='n')",
    "%%capture heard\nprint('unheard')\ndisplay(1)",
    "lines = !echo shell\nheard.stdout, lines",
    "%precision 2\n1 / 3",
    "%%html\n<i>magic</i>",
    ">>> 1 + 1",
    "class Card:\n    def _repr_html_(self): return '<b>K</b>'\n"
    "    __repr__ = lambda _: 'K'\nCard()",
    "import pickle\ntype(pickle.loads(pickle.dumps(Card()))), __name__",
    "import logging\nlog = logging.getLogger(str(id(Card)))\n"
    "log.addHandler(logging.StreamHandler())",
    "log.warning('logged')",
    "import matplotlib.pyplot as plt\nplt.figure(figsize=(1, 1))\nprint('drawn');",
    "plt.figure(figsize=(1, 1)).gca().plot([1, 2]);",
    "%config InlineBackend.figure_formats = ['svg']\nplt.figure(figsize=(1, 1)).gca();",
    "%config InteractiveShell.ast_node_interactivity = 'last_expr_or_assign'",
    "points = 10",
    "from IPython.core.interactiveshell import InteractiveShell as Shell\n"
    "Shell.ast_node_interactivity = 'all'",
    "'Mitten'\n'Glove'",
]
# What must not last into the next notebook.
NEXT = ["'Mitten'\n1 / 3", CELLS[23], CELLS[24]]
# Ours run first, and in a kernel, as they do on the site.
OURS = """import json
from mitaine_tutor.course import Lesson
from mitaine_widgets.cells import run_cell

def shown(file):
    ran = Lesson.read(file, run_cell).ran
    return [
        [each for each in outputs if isinstance(each, dict)]
        + ([{"error": ran.failures[number]}] if number in ran.failures else [])
        for number, outputs in ran.shown.items()
    ]
with open("ours.json", "w") as file:
    json.dump([shown("first.ipynb"), shown("next.ipynb")], file, default=lambda _: "bytes")"""


def executed(sources, folder):
    notebook = new_notebook(cells=[new_code_cell(source) for source in sources])
    place = {"metadata": {"path": str(folder)}}
    NotebookClient(notebook, allow_errors=True, resources=place).execute()
    return [cell.outputs for cell in notebook.cells]


def comparable(output):
    """An output of either kind, less what differs from run to run."""
    if error := output.get("ename") or output.get("error"):
        return "error", error.partition(":")[0]
    if stream := output.get("name") or output.get("stream"):
        return stream, output.get("text") or output["text/plain"]
    data = {kind: each for kind, each in output.get("data", output).items() if "/" in kind}
    return {kind: "an image" if kind.startswith("image/") else each for kind, each in data.items()}


def seen(outputs):
    return [comparable(output) for output in outputs]


@pytest.mark.slow
def test_every_cell_shows_what_it_shows_in_jupyter(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.delenv("MPLBACKEND", raising=False)
    save(tmp_path / "first.ipynb", *map(code, CELLS))
    save(tmp_path / "next.ipynb", *map(code, NEXT))
    assert executed([OURS], tmp_path) == [[]]
    first, following = json.loads((tmp_path / "ours.json").read_text())
    theirs = executed(CELLS, tmp_path)
    for source, ours, jupyters in zip(CELLS, first, theirs, strict=True):
        assert seen(ours) == seen(jupyters), source
    fresh = [[{"text/plain": repr(1 / 3)}], theirs[23], theirs[24]]
    assert list(map(seen, following)) == list(map(seen, fresh))
