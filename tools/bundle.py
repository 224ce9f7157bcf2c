"""Builds the committed files of the browser code, so that installing needs no Node.js.

python -m tools.bundle
"""

import os
import subprocess
import sys
from pathlib import Path

from .wire import typescript

ROOT = Path(__file__).parents[1]
WIDGETS = ROOT / "widgets" / "mitaine_widgets"
MODULES = ROOT / "node_modules"


def built() -> dict[Path, str]:
    """What each generated file should hold."""
    licence = (MODULES / "preact" / "LICENSE").read_text(encoding="utf-8")
    notice = f"/*! Written by `make bundle`. It includes Preact:\n\n{licence}*/\n"
    return {
        WIDGETS / "js" / "wire.ts": typescript(),
        WIDGETS / "bundle" / "widget.js": notice + _esbuild("js/widget.ts", "--target=es2022"),
        WIDGETS / "bundle" / "widget.css": _esbuild("css/index.css"),
    }


def _esbuild(entry: str, *options: str) -> str:
    command = [str(MODULES / ".bin" / "esbuild"), str(WIDGETS / entry), *options]
    # A machine with no Node.js has one from PyPI, beside this Python.
    path = os.pathsep.join([os.environ["PATH"], str(Path(sys.executable).parent)])
    return subprocess.check_output(
        [*command, "--bundle", "--minify", "--format=esm", "--log-level=warning"],
        cwd=ROOT,
        env=os.environ | {"PATH": path},
        encoding="utf-8",
    )


if __name__ == "__main__":
    for file, text in built().items():
        file.write_text(text, encoding="utf-8", newline="\n")
