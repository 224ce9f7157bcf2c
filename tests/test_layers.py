"""Imports go one way."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BELOW_PAGES = {"course", "puzzles", "bots", "explanation", "game"}
MAY_IMPORT = {
    "game": {"game"},
    "explanation": {"explanation", "game"},
    "course": BELOW_PAGES,
    "puzzles": BELOW_PAGES,
    "bots": BELOW_PAGES,
    "site": {"site", "explanation", "game"},
}


def imported(path):
    package = ".".join(path.parent.relative_to(ROOT).parts)
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_what_is_below_it(layer):
    paths = list((ROOT / "mitaine_tutor" / layer).rglob("*.py"))
    assert paths
    for path in paths:
        for name in imported(path):
            top, part, *_ = f"{name}.".split(".")
            assert top not in ("mitaine_widgets", "anywidget"), f"{path.name}: {name}"
            assert top != "mitaine_tutor" or part in MAY_IMPORT[layer], f"{path.name}: {name}"
