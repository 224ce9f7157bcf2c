"""The one script and one stylesheet that anywidget wants, joined from js/ and css/.

There is no build step. Modules may use `import { a } from "./b.js"` and `export` before a
function or a const; each keeps its own scope.
"""

import re
from pathlib import Path

HERE = Path(__file__).parent
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?function|const) (\w+)", re.MULTILINE)
_COMMENT = re.compile(r"^\s*(/\*(?:(?!\*/)[\s\S])*\*/|//.*)\n", re.MULTILINE)


def script() -> str:
    names: dict[Path, str] = {}
    parts: list[str] = []

    def include(path: Path) -> str:
        path = path.resolve()
        if path not in names:
            source = _IMPORT.sub(
                lambda found: f"const {found[1]} = {include(path.parent / found[2])};", _read(path)
            )
            exports = ", ".join(name for _, name in _EXPORT.findall(source))
            names[path] = f"module{len(names)}"
            body = _EXPORT.sub(r"\1 \2", source)
            parts.append(f"const {names[path]} = (() => {{\n{body}return {{ {exports} }};\n}})();")
        return names[path]

    for path in sorted((HERE / "js" / "blocks").glob("*.js")):
        include(path)
    main = include(HERE / "js" / "main.js")
    return "\n".join([*parts, f"export default {{ render: {main}.render }};"])


def stylesheet() -> str:
    return "".join(map(_read, sorted((HERE / "css").glob("*.css"))))


def _read(path: Path) -> str:
    return _COMMENT.sub("", path.read_text(encoding="utf-8"))
