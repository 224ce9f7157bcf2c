"""The code that goes in the learner's edition, and the files that it names."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from IPython.core.inputtransformer2 import TransformerManager

from ..course import Lesson
from ..course.naming import unused_step
from ..notebooks.markdown import RICH, render
from ..notebooks.notes import without_comments
from ..notebooks.statements import Program, Statement, is_remark, joined_source, statements_in

_AROUND_PYTHON = re.compile(r"\s*%%(time|timeit|capture|prun)\b.*\n")
_MAGIC = re.compile(r"get_ipython\(\)\.run_(?:line|cell)_magic\('(\w+)")
_DRAWS = re.compile(r"plot|plt\b|\bax|\bsns\b|display|interact|link$|hist|imshow")
_SETTINGS = {"config", "load_ext", "matplotlib", "precision", "run", "cd", "pip", "writefile"}


class LessonCode(NamedTuple):
    sources: list[str]  # one for each code cell
    nodes: list[ast.AST]


def code_of(lesson: Lesson, lang: str) -> LessonCode:
    """Code that is folded away loses its comments, and all that the learner's page can do without.

    In a notebook with no step, the code is there to be read, and stays as it is unless hidden.
    """
    cells = [cell for cell in lesson.cells if cell.kind == "code"]
    sources = [f"{cell.source}\n{unused_step(cell.source, lesson.code)}".strip() for cell in cells]
    sources = [re.sub(r'(?m)^LANG = "\w\w"', f'LANG = "{lang}"', source) for source in sources]
    parsed = [_statements(source) for source in sources]
    folded = [bool(lesson.step_ids) or cell.hidden or cell.hides_code for cell in cells]
    wanted: list[Statement] = []
    for cell, statements, is_folded in zip(cells, parsed, folded, strict=True):
        if not is_folded:
            wanted += statements
        elif cell.hidden:
            wanted += filter(_is_setting, statements)
        else:
            wanted += (each for each in statements if _may_show(each, each is statements[-1]))
    kept = Program([each for statements in parsed for each in statements]).needed_by(wanted)

    for at, statements in enumerate(parsed):
        if folded[at] and (statements or cells[at].hidden):
            sources[at] = _rewritten(sources[at], [each for each in statements if each in kept])
        elif folded[at]:  # It cannot be read, and running it says why.
            sources[at] = without_comments(sources[at])
    return LessonCode(sources, [each.node for each in kept])


def _statements(source: str) -> list[Statement]:
    if magic := _AROUND_PYTHON.match(source):
        source = source[magic.end() :]
    transformer: Any = TransformerManager
    with suppress(SyntaxError, ValueError):
        return statements_in(transformer().transform_cell(source))
    return []


def _rewritten(source: str, statements: list[Statement]) -> str:
    """The source of these statements, with any magic around them and any semicolon after."""
    magic, code = _AROUND_PYTHON.match(source), joined_source(statements)
    silenced = statements and without_comments(source).rstrip().endswith(";")
    opening = without_comments(magic[0]) if magic and code else ""
    return opening + code + (";" if silenced and isinstance(statements[-1].node, ast.Expr) else "")


def _is_setting(statement: Statement) -> bool:
    magic = _MAGIC.match(statement.source)
    return bool(magic and magic[1] in _SETTINGS)


def _may_show(statement: Statement, last: bool) -> bool:
    """Whether a statement of a cell that is not hidden may have a part in what the cell shows."""
    match statement.node:
        case node if is_remark(node):
            return last
        case ast.Expr() | ast.FunctionDef(decorator_list=[_, *_]):  # as under `@interact`
            return True
        case ast.Assign(value=ast.Call(function)):  # `figure, axes = plt.subplots()`, or a link
            return bool(_DRAWS.search(ast.unparse(function)))
    return bool(statement.calls)


def files_named(nodes: list[ast.AST]) -> Iterator[str]:
    """What this code may mean as a file's name, or as a part of one. A mention is not enough."""
    for node in (inner for each in nodes for inner in ast.walk(each)):
        match node:
            case ast.Constant(str(text)):
                yield text.removeprefix("./")
                yield from files_shown(text)
            case ast.Call(ast.Attribute(ast.Call(ast.Name("get_ipython"))), arguments):
                yield from re.findall(r"[\w./-]+", " ".join(map(ast.unparse, arguments)))


def files_shown(markdown: str) -> Iterator[str]:
    if RICH.search(markdown):
        yield from (file.name for file in render(markdown).files)
