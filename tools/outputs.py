"""Refresh the results that notebooks keep for nbval, with no kernel: `python -m tools.outputs`."""

import json
from contextlib import chdir
from pathlib import Path
from typing import Any

import click
from IPython.core.displayhook import DisplayHook
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from mitaine_tutor.course import Step

LESSONS = Path(__file__).parent.parent / "lessons"


class Results(DisplayHook):
    text: str | None = None

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        self.text = format_dict["text/plain"]

    def finish_displayhook(self) -> None:
        pass


def refresh(shell: Any, path: Path) -> bool:
    """Says whether the file changed."""
    before = path.read_text(encoding="utf-8")
    notebook, count = json.loads(before), 0
    shell.reset()
    shell.display_formatter.mimebundle_formatter.type_printers = {}
    shell.run_cell("__import__('mitaine_widgets').notebook.show_steps_in_cells()", silent=True)
    for number, cell in enumerate(notebook["cells"], 1):
        if cell["cell_type"] != "code":
            continue
        count, shell.displayhook.text = count + 1, None
        ran = shell.run_cell("".join(cell["source"]))
        text = shell.displayhook.text
        # A step that fails its checks shows only its name.
        if not ran.success or (isinstance(ran.result, Step) and "\n" not in text):
            raise click.ClickException(f"{path}: cell {number} failed.")
        result = {"output_type": "execute_result", "execution_count": count, "metadata": {}}
        data = {"text/plain": (text or "").splitlines(keepends=True)}
        cell.update(execution_count=count, outputs=[result | {"data": data}] if text else [])
    notebook["metadata"].pop("widgets", None)
    after = json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n"
    if after != before:
        path.write_text(after, encoding="utf-8", newline="\n")
    return after != before


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(paths: tuple[Path, ...]) -> None:
    """Run notebooks, and save the text of each cell's result in place of its outputs.

    By default, the numbered lessons. A notebook that prints or plots needs Jupyter.
    """
    config = Config({"HistoryManager": {"enabled": False}})
    shell = InteractiveShell.instance(config=config, displayhook_class=Results)
    for path in paths or sorted(LESSONS.glob("[0-9]*.ipynb")):
        with chdir(path.parent):
            changed = refresh(shell, Path(path.name))
        if changed:
            click.echo(f"Refreshed {path.name}")


if __name__ == "__main__":
    main()
