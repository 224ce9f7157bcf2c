"""Draw the slow cells of exploring.ipynb ahead of time: `python -m tools.exploring`.

Run it after a change to that notebook's code, or to how the bots play.
"""

import json
from base64 import b64encode
from typing import Any

from mitaine_tutor.course import Lesson
from mitaine_tutor.explanation import LANGUAGES
from mitaine_tutor.notebooks import cells
from mitaine_tutor.notebooks.bundled import bundled_lessons
from mitaine_tutor.notebooks.drawn_ahead import KEY, digest
from mitaine_widgets.cells import run_cell

NOTEBOOK = bundled_lessons() / "exploring.ipynb"


def drawn(lang: str) -> dict[int, list[dict[str, Any]]]:
    """What each cell that is marked to be drawn ahead shows when it is really run, by number."""
    lesson = Lesson.read(NOTEBOOK, run_cell)
    assert lesson
    slow = [n for n, cell in enumerate(lesson.cells, 1) if cell.drawn_ahead is not None]
    lesson.cells = [cell._replace(drawn_ahead=None) for cell in lesson.cells]
    lesson.speak(lang)
    if lesson.failures:
        raise lesson.failures[0]
    outputs: dict[int, list[Any]] = {number: lesson.ran.shown[number] for number in slow}
    # A progress bar has nothing to say afterwards.
    return {n: [_as_json(each) for each in outputs[n] if "stream" not in each] for n in slow}


def _as_json(output: cells.Output) -> dict[str, Any]:
    return {
        kind: b64encode(content).decode() if isinstance(content, bytes) else content
        for kind, content in output.items()
        if content
    }


def main() -> None:
    notebook = json.loads(NOTEBOOK.read_bytes())
    code = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    for lang in LANGUAGES:
        for number, outputs in drawn(lang).items():
            notebook["cells"][number - 1]["metadata"][KEY] |= {"code": digest(code), lang: outputs}
    text = json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True)
    NOTEBOOK.write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
