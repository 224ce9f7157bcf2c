"""Runs the notebooks of the working folder in IPython, and prints what each cell shows, as JSON.

It is a program of its own because, as in a kernel, the shell must exist before the first import.
"""

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path

from IPython.core.displayhook import DisplayHook
from IPython.core.interactiveshell import InteractiveShell


class Outputs(DisplayHook):
    def write_format_data(self, format_dict, md_dict=None):
        self.latest = {"types": list(format_dict), "text": format_dict["text/plain"]}


def run(shell, notebook):
    from mitaine_tutor import report

    report.bundled_lessons = Path.cwd  # a report's columns are the lessons of its own release
    shell.user_ns.clear()
    shell.init_user_ns()
    for cell in json.loads(notebook.read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            shell.displayhook.latest = None
            shell.run_cell("".join(cell["source"])).raise_error()
            yield shell.displayhook.latest
            if "DEALS" in shell.user_ns:
                shell.user_ns["DEALS"] = 2  # the size of a simulation is the reader's to choose


if __name__ == "__main__":
    shell, shown = InteractiveShell.instance(displayhook_class=Outputs), {}
    with redirect_stdout(sys.stderr):
        for notebook in sorted(Path.cwd().glob("*.ipynb")):
            shown[notebook.name] = list(run(shell, notebook))
    print(json.dumps(shown))
