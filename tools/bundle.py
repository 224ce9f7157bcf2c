"""Builds the committed files of the browser code, so that installing needs no Node.js.

python -m tools.bundle
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .wire import typescript

ROOT = Path(__file__).parents[1]
WIDGETS = ROOT / "widgets" / "mitaine_widgets"
MODULES = ROOT / "node_modules"


def built() -> dict[Path, str]:
    """What each generated file should hold."""
    licences = "".join(
        f"\nIt includes {name}:\n\n{(MODULES / name.lower() / 'LICENSE').read_text('utf-8')}"
        for name in ("Preact", "idb", "lean-qr")
    )
    notice = f"/*! Written by `make bundle`.\n{licences}*/\n"
    style = _esbuild("css/index.css", "--target=chrome105,firefox121,safari16")  # with no nesting
    return {
        WIDGETS / "js" / "wire.ts": typescript(),
        WIDGETS / "bundle" / "widget.js": notice + _esbuild("js/widget.ts", "--target=es2022"),
        WIDGETS / "bundle" / "loader.js": _esbuild("js/loader.ts", "--target=es2022"),
        WIDGETS / "bundle" / "widget.css": style,
        WIDGETS / "bundle" / "manager.js": _manager(),
        WIDGETS / "bundle" / "manager.css": _esbuild("css/manager.css", "--legal-comments=none"),
        ROOT / "mitaine_tutor" / "explanation" / "artwork.json": _artwork(style),
    }


def _manager() -> str:
    """Jupyter's controls, under the licence of each package that has a part in them."""
    with TemporaryDirectory() as folder:
        script, listing = Path(folder, "manager.js"), Path(folder, "inputs.json")
        options = "--target=es2022", "--legal-comments=none"
        _esbuild("js/manager.ts", *options, f"--outfile={script}", f"--metafile={listing}")
        code, inputs = script.read_text("utf-8"), json.loads(listing.read_bytes())["inputs"]
    packages = re.findall(r"(?m)^(.*node_modules/(?:@[^/]+/)?[^/]+)/", "\n".join(inputs))
    names: dict[str, list[str]] = {}  # by licence
    for package in (ROOT / each for each in sorted(set(packages))):
        about = json.loads((package / "package.json").read_bytes())
        texts = [each.read_text("utf-8") for each in sorted(package.glob("LICENSE*"))]
        text = "\n".join(texts) or f"{about['license']}, by {about['author']}\n"
        names.setdefault(text, []).append(about["name"])
    licences = "".join(
        f"\nIt includes {', '.join(each)}:\n\n{text}" for text, each in names.items()
    )
    return f"/*! Written by `make bundle`.\n{licences}*/\n{code}"


def _artwork(style: str) -> str:
    """The faces and their colours, for the pictures that are drawn without a browser."""
    faces = _run("node", "--input-type=module", code=_esbuild("js/faces.ts"))
    rules = re.findall(r"(?<=\})\.mitaine (\.(?:face|red|black)\b[^{]*\{[^}]*\})", style)
    artwork = {
        "colours": dict(re.findall(r"--(felt|gold|wool): ?(#\w+)", style)),
        "style": "".join(f".mitaine-picture {rule}" for rule in rules),
        "faces": json.loads(faces),
    }
    return json.dumps(artwork, indent=1) + "\n"


def _esbuild(entry: str, *options: str) -> str:
    always = ("--bundle", "--minify", "--format=esm", "--log-level=warning")
    return _run(str(MODULES / ".bin" / "esbuild"), str(WIDGETS / entry), *options, *always)


def _run(*command: str, code: str | None = None) -> str:
    # A machine with no Node.js has one from PyPI, beside this Python.
    path = os.pathsep.join([os.environ["PATH"], str(Path(sys.executable).parent)])
    env = os.environ | {"PATH": path}
    return subprocess.check_output(command, input=code, cwd=ROOT, env=env, encoding="utf-8")


if __name__ == "__main__":
    for file, text in built().items():
        file.write_text(text, encoding="utf-8", newline="\n")
