"""The Python files beside a notebook that it imports, cut down to what it uses of them."""

import ast
from collections.abc import Iterable
from importlib.util import decode_source
from pathlib import Path

from .statements import Program, Statement, is_remark, joined_source, statements_in


def imported_modules(folder: Path, nodes: Iterable[ast.AST], package: Path = Path()) -> set[str]:
    """The files of the folder that this code imports. `package` is the folder that it is in."""
    paths = set()
    for node in (inner for each in nodes for inner in ast.walk(each)):
        if isinstance(node, ast.Import):
            paths |= {Path(*alias.name.split(".")) for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            start = Path(*package.parts[: len(package.parts) + 1 - node.level])
            module = (start if node.level else Path()).joinpath(*(node.module or "").split("."))
            paths |= {module / alias.name for alias in node.names}
    places = {place.as_posix() for path in paths for place in (path, *path.parents) if place.name}
    files = {file for place in places for file in (f"{place}.py", f"{place}/__init__.py")}
    return {file for file in files if "*" not in file and (folder / file).is_file()}


def needed_modules(folder: Path, nodes: list[ast.AST]) -> dict[str, str]:
    """The modules of the folder that this code imports, each cut down to what is used of it."""
    programs: dict[str, Program] = {}
    kept: dict[str, list[Statement]] = {}
    while True:
        files, names = imported_modules(folder, nodes), _asked_of_modules(nodes)
        for file, statements in kept.items():
            inner: list[ast.AST] = [each.node for each in statements]
            files |= imported_modules(folder, inner, Path(file).parent)
            names |= _asked_of_modules(inner)
        programs |= {file: _module(folder / file) for file in files - programs.keys()}
        now = {
            file: program.needed_by(filter(_acts_on_import, program.statements), names)
            for file, program in sorted(programs.items())
        }
        if now == kept:
            return {file: joined_source(statements) for file, statements in kept.items()}
        kept = now


def whole_module(path: Path) -> bytes:
    """A Python file that is run in some other way than by `import`, less its notes."""
    statements = _module(path).statements
    return joined_source(each for each in statements if not is_remark(each.node)).encode()


def _module(path: Path) -> Program:
    try:
        return Program(statements_in(decode_source(path.read_bytes())))
    except (SyntaxError, ValueError):  # The cell that imports it will say so.
        return Program([])


def _acts_on_import(statement: Statement) -> bool:
    match statement.node:
        case ast.Expr():
            return bool(statement.calls - {"print", "display"})
        case ast.FunctionDef(decorator_list=[_, *_]):  # It may register itself.
            return True
    return False


def _asked_of_modules(nodes: list[ast.AST]) -> set[str]:
    """The names that this code may take from a module."""
    names, inner = set(), [node for each in nodes for node in ast.walk(each)]
    starred = any(isinstance(node, ast.alias) and node.name == "*" for node in inner)
    for node in inner:
        match node:
            case ast.Attribute(attr=name) | ast.alias(name):
                names.add(name)
            case ast.Call(ast.Name("getattr"), [_, ast.Constant(str(name)), *_]):
                names.add(name)
            case ast.Name(name) if starred:
                names.add(name)
    return names
