"""Running a lesson's code cell, with no kernel."""

import ast
from collections.abc import Callable
from typing import Any

# Runs a source, from a named file, in a namespace. Gives the value of its last expression.
RunCell = Callable[[str, str, dict[str, Any]], object]


def run_cell(source: str, file: str, namespace: dict[str, Any]) -> object:
    tree = ast.parse(source, file)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, file, "exec"), namespace)
    if isinstance(last, ast.Expr):
        return eval(compile(ast.Expression(last.value), file, "eval"), namespace)
    return None
